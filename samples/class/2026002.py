import random
import sys


def reach(tile):
    ends, seen = [tile], {tile}
    for _ in range(3):
        starts, ends = ends, []
        for start in starts:
            for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                r, c = start[0] + dr, start[1] + dc
                while 1 <= r <= rows and 1 <= c <= cols:
                    if (r, c) in tiles:
                        yield r, c
                        break
                    if (r, c) not in seen:
                        seen.add((r, c))
                        ends.append((r, c))
                    r, c = r + dr, c + dc


def partners(tile):
    return (other for other in reach(tile) if other != tile and tiles[other] == tiles[tile])


rows, cols = map(int, input().split())
lines = [input() for _ in range(rows)]
if rows == 0:
    rows = cols = 20
    cells = list("ABCD" * 84 + "-" * 64)
    random.shuffle(cells)
    lines = ["".join(cells[at:at + 20]) for at in range(0, 400, 20)]
    print("\n".join(lines))
tiles = {(r + 1, c + 1): kind for r, line in enumerate(lines) for c, kind in enumerate(line) if kind != "-"}
for line in sys.stdin:
    if line.startswith("?"):
        hints = ("%d %d %d %d" % (tile + other) for tile in tiles for other in partners(tile))
        print("HINT:", next(hints, "none"))
        continue
    r1, c1, r2, c2 = map(int, line.split())
    if (r1, c1) in tiles and (r2, c2) in partners((r1, c1)):
        del tiles[r1, c1], tiles[r2, c2]
        print("OK")
    else:
        print("NO")
