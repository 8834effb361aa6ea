#include <iostream>
#include "Counter.h"
using namespace std;

int main() {
    Counter counter; // 计数器
    string word;
    while (cin >> word) counter.add(word);
    cout << "Sentences: " << counter.sentences << endl;
    cout << "Keywords: " << counter.keywords << endl;
}
