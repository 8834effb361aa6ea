lianliankan --board -
