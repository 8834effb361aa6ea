lianliankan check
