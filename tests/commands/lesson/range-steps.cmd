lianliankan range --move-num 2 --steps
