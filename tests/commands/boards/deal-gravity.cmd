lianliankan deal --seed 1 --rows 5 --cols 10 --gravity
