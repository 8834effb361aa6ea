lianliankan answer game
