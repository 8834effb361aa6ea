#include <stdio.h>
#include <string.h>

#define DISCOUNT(total) \
    ((total) * 0.9)

struct item { char name[20]; double price; } items[50];

int main(void) {
    char customer[20], name[20];
    int count = 0, quantity;
    double total = 0;
    FILE *fp = fopen("prices.txt", "r");
    if (fp == NULL) return 1;
    // 価格を読み込む機能
    while (fscanf(fp, "%s %lf", items[count].name, &items[count].price) == 2) count++;
    fclose(fp);
    scanf("%s", customer);
    while (scanf("%s %d", name, &quantity) == 2)
        for (int i = 0; i < count; i++)
            if (!strcmp(items[i].name, name)) total += items[i].price * quantity;
    if (!strcmp(customer, "会員")) total = DISCOUNT(total);
    puts("料金表");
    printf("合計 %.2f\n", total);
    return 0;
}
