lianliankan --quiet
