#include <stdio.h>

int n, m;
char board[52][52];

int clear(int r1, int c1, int r2, int c2) {
    for (; board[r1][c1] == '-'; r1 += (r2 > r1) - (r2 < r1), c1 += (c2 > c1) - (c2 < c1))
        if (r1 == r2 && c1 == c2) return 1;
    return 0;
}

int can_link(int r1, int c1, int r2, int c2) {
    if (r1 < 1 || r1 > n || c1 < 1 || c1 > m || r2 < 1 || r2 > n || c2 < 1 || c2 > m) return 0;
    char kind = board[r1][c1];
    if (kind == '-' || kind != board[r2][c2] || (r1 == r2 && c1 == c2)) return 0;
    int found = 0;
    board[r1][c1] = board[r2][c2] = '-';
    for (int r = 1; r <= n; r++) found |= clear(r1, c1, r, c1) && clear(r, c1, r, c2) && clear(r, c2, r2, c2);
    for (int c = 1; c <= m; c++) found |= clear(r1, c1, r1, c) && clear(r1, c, r2, c) && clear(r2, c, r2, c2);
    board[r1][c1] = board[r2][c2] = kind;
    return found;
}

int main(void) {
    int r1, c1, r2, c2;
    scanf("%d%d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", board[r] + 1);
    for (char word[9]; scanf("%8s", word) == 1;) {
        if (sscanf(word, "%d", &r1) != 1) {
            scanf("%8s", word);
            puts("HINT: none");
            continue;
        }
        scanf("%d%d%d", &c1, &r2, &c2);
        int ok = can_link(r1, c1, r2, c2);
        if (ok) board[r1][c1] = board[r2][c2] = '-';
        puts(ok ? "OK" : "NO");
    }
    return 0;
}
