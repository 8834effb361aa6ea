lianliankan range --move-num 5 --method pruned --stats
