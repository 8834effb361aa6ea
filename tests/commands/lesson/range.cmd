lianliankan range
