lianliankan solve --gravity trap.txt falls.txt spreadsheet.csv
