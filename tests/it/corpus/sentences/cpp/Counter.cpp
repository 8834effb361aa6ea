#include "Counter.h"
#include <cctype>
#include <set>

static const std::set<std::string> COMMON = {"a", "is", "it", "the", "was"};

void Counter::add(std::string word) {
    switch (word.back()) {
    case '.':
    case '!':
    case '?':
        sentences++;
        word.pop_back();
    }
    for (char &c : word) c = std::tolower(c);
    if (COMMON.count(word) == 0) keywords++;
}
