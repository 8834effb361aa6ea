lianliankan answer range
