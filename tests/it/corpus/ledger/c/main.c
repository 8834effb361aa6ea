#include <stdio.h>
#include <string.h>

int main() {
    int n, i;
    char type[32];
    double amount, balance = 0;
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        scanf("%s %lf", type, &amount);
        if (strcmp(type, "收入") == 0) balance += amount;
        else if (strcmp(type, "支出") == 0) balance -= amount;
        else printf("未知类型：%s\n", type);
    }
    printf("余额：%.2f元\n", balance);
    return 0;
}
