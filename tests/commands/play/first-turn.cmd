lianliankan --seed 2026
