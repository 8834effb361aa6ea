/* Depth-first search with backtracking and a success flag. Temporarily clears the second tile. */
#include "frame.h"

int found, goal_r, goal_c;
char visited[SIZE][SIZE];
int dr[4] = {1, -1, 0, 0}, dc[4] = {0, 0, 1, -1};

void search(int r, int c, int from, int turns) {
    if (found || turns > 2) return;
    if (turns == 2 && r != goal_r && c != goal_c) return;
    if (r == goal_r && c == goal_c) found = 1;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 1 - RING || nr > n + RING || nc < 1 - RING || nc > m + RING) continue;
        if (board[nr][nc] != 0 || visited[nr][nc]) continue;
        visited[nr][nc] = 1;
        search(nr, nc, d, from == -1 || from == d ? turns : turns + 1);
        visited[nr][nc] = 0;
    }
}

int connects(int r1, int c1, int r2, int c2) {
    int kind = board[r2][c2];
    board[r2][c2] = 0;
    found = 0;
    goal_r = r2;
    goal_c = c2;
    search(r1, c1, -1, 0);
    board[r2][c2] = kind;
    return found;
}
