lianliankan solve --gravity falls.txt
