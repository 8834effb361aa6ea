lianliankan deal --seed 1 --rows 8 --cols 18 --kinds 36 --empty 0
