lianliankan --load samples/play/saved.txt
