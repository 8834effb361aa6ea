/* The lesson's Move function, with the number of remaining segments instead of MoveNum. */
#include "frame.h"

char left[SIZE][SIZE][4];

void Move(int r, int c, int way, int legs) {
    if (legs <= 0) return;
    if (r < 1 - RING || r > n + RING || c < 1 - RING || c > m + RING) return;
    if (left[r][c][way] >= legs) return;
    left[r][c][way] = legs;
    if (board[r][c] != 0) return;
    Move(r - 1, c, 0, way == 0 ? legs : legs - 1);
    Move(r + 1, c, 1, way == 1 ? legs : legs - 1);
    Move(r, c - 1, 2, way == 2 ? legs : legs - 1);
    Move(r, c + 1, 3, way == 3 ? legs : legs - 1);
}

int connects(int r1, int c1, int r2, int c2) {
    for (int r = 0; r <= n + 1; r++) memset(left[r], 0, 4 * (m + 2));
    Move(r1 - 1, c1, 0, 3);
    Move(r1 + 1, c1, 1, 3);
    Move(r1, c1 - 1, 2, 3);
    Move(r1, c1 + 1, 3, 3);
    for (int way = 0; way < 4; way++)
        if (left[r2][c2][way] > 0) return 1;
    return 0;
}
