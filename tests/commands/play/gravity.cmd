lianliankan --board - --gravity
