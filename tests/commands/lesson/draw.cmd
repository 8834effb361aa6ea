lianliankan range --map samples/lesson/terrain.txt --at 1,1 --move-num 12 --draw
