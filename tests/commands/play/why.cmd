lianliankan --board - --quiet
