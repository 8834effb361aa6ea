/* The three-round labeling algorithm from the assignment. */
#include "frame.h"

int label[SIZE][SIZE];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

void spread(int row, int col, int round) {
    for (int d = 0; d < 4; d++) {
        int r = row + dr[d], c = col + dc[d];
        while (r >= 1 - RING && r <= n + RING && c >= 1 - RING && c <= m + RING) {
            if (label[r][c] == 0) label[r][c] = round;
            if (board[r][c] != 0) break;
            r += dr[d];
            c += dc[d];
        }
    }
}

int connects(int r1, int c1, int r2, int c2) {
    for (int r = 0; r <= n + 1; r++)
        for (int c = 0; c <= m + 1; c++) label[r][c] = 0;
    spread(r1, c1, 1);
    for (int round = 2; round <= 3; round++)
        for (int r = 0; r <= n + 1; r++)
            for (int c = 0; c <= m + 1; c++)
                if (label[r][c] == round - 1 && board[r][c] == 0) spread(r, c, round);
    return label[r2][c2] != 0;
}
