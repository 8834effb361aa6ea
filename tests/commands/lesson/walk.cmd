lianliankan range --map island.map --at 0,0 --to 5,3
