# 常用词保存在自己的数据文件里
with open('data/common.txt') as file:
    COMMON = file.read().split()


def ends_sentence(word):
    return word[-1] in ('.', '!', '?')


def is_keyword(word):
    return word.rstrip('.!?').lower() not in COMMON
