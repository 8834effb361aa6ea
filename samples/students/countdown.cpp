// 教材の 1 つ目のプログラムです（誤記は直してあります）。入力は読みません。
// The lesson's first program, with its typos corrected. It reads no input.
//
//   lianliankan grade golden --cases samples/golden/countdown samples/students/countdown.cpp

#include <iostream>

void func1(int Num) {
    // ベースケース：この条件がないと、再帰が止まりません。
    // Base case: without this check, the recursion would never end.
    if (Num == 0) return;
    std::cout << "Num = " << Num << '\n';
    // 再帰ケース：呼び出すたびに、Num がベースケースに近づきます。
    // Recursive case: each call brings Num closer to the base case.
    func1(Num - 1);
}

int main() {
    func1(3);
    std::cout << '\n';
    func1(5);
    std::cout << '\n';
    return 0;
}
