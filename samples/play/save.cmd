lianliankan --board small.txt --quiet
