lianliankan solve numbers.py
