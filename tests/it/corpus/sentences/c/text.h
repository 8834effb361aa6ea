#ifndef TEXT_H
#define TEXT_H
int strip_end(char *word); // 去掉句末标点
int is_common(const char *word);
#endif
