/* Breadth-first search that stores the minimum number of corners per cell and direction. */
#include "frame.h"

struct Step { short r, c, d, turns; } queue[SIZE * SIZE * 8];
char best[SIZE][SIZE][4];
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};

int connects(int r1, int c1, int r2, int c2) {
    int head = 0, tail = 0;
    for (int r = 0; r <= n + 1; r++) memset(best[r], 9, 4 * (m + 2));
    for (int d = 0; d < 4; d++) queue[tail++] = (struct Step){r1, c1, d, 0};
    while (head < tail) {
        struct Step now = queue[head++];
        for (int d = 0; d < 4; d++) {
            int r = now.r + dr[d], c = now.c + dc[d];
            int turns = now.turns + (d != now.d);
            if (turns > 2) continue;
            if (r < 1 - RING || r > n + RING || c < 1 - RING || c > m + RING) continue;
            if (r == r2 && c == c2) return 1;
            if (board[r][c] != 0 || best[r][c][d] <= turns) continue;
            best[r][c][d] = turns;
            queue[tail++] = (struct Step){r, c, d, turns};
        }
    }
    return 0;
}
