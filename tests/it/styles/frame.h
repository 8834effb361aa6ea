/* I/O code shared by the five solutions, each of which defines connects(). The task is
   hdu1175 with -DHDU, and game otherwise. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef HDU
#define SIZE 1002
#define RING 0
#else
#define SIZE 52
#define RING 1
#endif

int n, m, board[SIZE][SIZE];
int connects(int r1, int c1, int r2, int c2);

int can_link(int r1, int c1, int r2, int c2) {
    if (r1 < 1 || r1 > n || c1 < 1 || c1 > m) return 0;
    if (r2 < 1 || r2 > n || c2 < 1 || c2 > m) return 0;
    if (r1 == r2 && c1 == c2) return 0;
    if (board[r1][c1] == 0) return 0;
    if (board[r1][c1] != board[r2][c2]) return 0;
    return connects(r1, c1, r2, c2);
}

#ifdef HDU
int main(void) {
    int q, r1, c1, r2, c2;
    while (scanf("%d%d", &n, &m) == 2 && n > 0) {
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= m; c++) scanf("%d", &board[r][c]);
        scanf("%d", &q);
        while (q-- > 0) {
            scanf("%d%d%d%d", &r1, &c1, &r2, &c2);
            puts(can_link(r1, c1, r2, c2) ? "YES" : "NO");
        }
    }
    return 0;
}
#else
void hint(void) {
    for (int r1 = 1; r1 <= n; r1++)
        for (int c1 = 1; c1 <= m; c1++)
            for (int r2 = r1; r2 <= n; r2++)
                for (int c2 = 1; c2 <= m; c2++)
                    if (can_link(r1, c1, r2, c2)) {
                        printf("HINT: %d %d %d %d\n", r1, c1, r2, c2);
                        return;
                    }
    puts("HINT: none");
}

int main(void) {
    char word[99];
    int r1, c1, r2, c2;
    scanf("%d%d", &n, &m);
    for (int r = 1; r <= n; r++) {
        scanf("%s", word);
        for (int c = 1; c <= m; c++) board[r][c] = word[c - 1] == '-' ? 0 : word[c - 1];
    }
    while (scanf("%s", word) == 1) {
        if (word[0] == '?') {
            scanf("%s", word);
            hint();
            continue;
        }
        r1 = atoi(word);
        scanf("%d%d%d", &c1, &r2, &c2);
        if (can_link(r1, c1, r2, c2)) {
            board[r1][c1] = 0;
            board[r2][c2] = 0;
            puts("OK");
        } else {
            puts("NO");
        }
    }
    return 0;
}
#endif
