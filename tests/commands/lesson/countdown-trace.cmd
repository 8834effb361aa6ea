lianliankan countdown 3 --trace
