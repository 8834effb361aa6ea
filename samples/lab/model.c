/* Reference solution for the assignment whose test cases are in ../golden/scores.
 *
 * Each line of scores.txt contains a name and three scores. For each name in the input, print
 * that student's best score and average score, with the average to two decimal places. */
#include <stdio.h>
#include <string.h>

static void report(const char *wanted) {
    FILE *file = fopen("scores.txt", "r");
    char name[32];
    int a, b, c;
    while (fscanf(file, "%31s %d %d %d", name, &a, &b, &c) == 4) {
        if (strcmp(name, wanted) == 0) {
            int best = a > b ? a : b;
            printf("%s: best %d, average %.2f\n", name, best > c ? best : c, (a + b + c) / 3.0);
            fclose(file);
            return;
        }
    }
    printf("%s: not found\n", wanted);
    fclose(file);
}

int main(void) {
    char name[32];
    while (scanf("%31s", name) == 1) report(name);
    return 0;
}
