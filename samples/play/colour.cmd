lianliankan --board small.txt --color always
