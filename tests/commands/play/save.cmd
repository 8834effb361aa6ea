lianliankan --board samples/play/small.txt --quiet
