lianliankan --board samples/play/small.txt --color always
