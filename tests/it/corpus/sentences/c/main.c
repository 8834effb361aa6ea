/* 实验一：统计句子和关键词 */
#include <stdio.h>
#include "text.h"

int main(void) {
    char word[64];
    int sentences = 0, keywords = 0;
    while (scanf("%63s", word) == 1) {
        sentences += strip_end(word);
        if (!is_common(word)) keywords++;
    }
    printf("Sentences: %d\nKeywords: %d\n", sentences, keywords);
    return 0;
}
