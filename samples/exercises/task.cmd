lianliankan task
