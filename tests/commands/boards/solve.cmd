lianliankan solve trap.txt
