lianliankan range --trace
