lianliankan answer hdu1175
