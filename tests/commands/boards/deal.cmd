lianliankan deal --seed 1
