lianliankan range --map terrain.txt --at 1,1 --move-num 12 --draw
