lianliankan --load saved.txt
