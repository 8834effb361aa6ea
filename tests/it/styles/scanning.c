/* Tries a straight path, then one corner, then scans in four directions for a two-corner path. */
#include "frame.h"

int straight(int r1, int c1, int r2, int c2) {
    if (r1 != r2 && c1 != c2) return 0;
    int top = r1 < r2 ? r1 : r2, bottom = r1 + r2 - top;
    int left = c1 < c2 ? c1 : c2, right = c1 + c2 - left;
    for (int r = top + 1; r < bottom; r++)
        if (board[r][c1] != 0) return 0;
    for (int c = left + 1; c < right; c++)
        if (board[r1][c] != 0) return 0;
    return 1;
}

int one_corner(int r1, int c1, int r2, int c2) {
    if (board[r1][c2] == 0 && straight(r1, c1, r1, c2) && straight(r1, c2, r2, c2)) return 1;
    if (board[r2][c1] == 0 && straight(r1, c1, r2, c1) && straight(r2, c1, r2, c2)) return 1;
    return 0;
}

int connects(int r1, int c1, int r2, int c2) {
    if (straight(r1, c1, r2, c2) || one_corner(r1, c1, r2, c2)) return 1;
    for (int r = r1 - 1; r >= 1 - RING && board[r][c1] == 0; r--)
        if (one_corner(r, c1, r2, c2)) return 1;
    for (int r = r1 + 1; r <= n + RING && board[r][c1] == 0; r++)
        if (one_corner(r, c1, r2, c2)) return 1;
    for (int c = c1 - 1; c >= 1 - RING && board[r1][c] == 0; c--)
        if (one_corner(r1, c, r2, c2)) return 1;
    for (int c = c1 + 1; c <= m + RING && board[r1][c] == 0; c++)
        if (one_corner(r1, c, r2, c2)) return 1;
    return 0;
}
