#pragma once
#include <string>

struct Counter {
    int sentences = 0; // 句子数
    int keywords = 0;  // 关键词数
    void add(std::string word);
};
