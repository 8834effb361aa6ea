lianliankan deal --seed 1 --rows 8 --cols 16 --kinds 8 --gaps center
