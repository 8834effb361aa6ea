lianliankan --board small.txt --no-ring --quiet
