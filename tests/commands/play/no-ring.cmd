lianliankan --board samples/play/small.txt --no-ring --quiet
