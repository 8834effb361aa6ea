#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include "text.h"

int strip_end(char *word) {
    char *last = word + strlen(word) - 1;
    for (char *p = word; *p != '\0'; p++) *p = tolower(*p);
    if (*last != '.' && *last != '!' && *last != '?') return 0;
    *last = '\0';
    return 1;
}

// 常用词保存在自己的数据文件里
int is_common(const char *word) {
    char common[64];
    int found = 0;
    FILE *file = fopen("common.txt", "r");
    while (fscanf(file, "%63s", common) == 1)
        if (strcmp(common, word) == 0) found = 1;
    fclose(file);
    return found;
}
