import sys

from words import ends_sentence, is_keyword

words = sys.stdin.read().split()  # 读入全部单词
print('Sentences:', sum(map(ends_sentence, words)))
print('Keywords:', sum(map(is_keyword, words)))
