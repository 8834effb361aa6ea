lianliankan range --map samples/lesson/terrain.txt --at 1,1 --to 7,2 --draw
