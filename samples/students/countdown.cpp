// 教材の 1 つ目のプログラムです（誤記は直してあります）。入力は読みません。
// The lesson's first program, with its slips corrected. It reads no input.
//
//   lianliankan grade golden --cases samples/golden/countdown samples/students/countdown.cpp

#include <iostream>

void func1(int Num) {
    // この行がないと、再帰が止まりません。
    // Without this line, the recursion would never end.
    if (Num == 0) return;
    std::cout << "Num = " << Num << '\n';
    func1(Num - 1);
}

int main() {
    func1(3);
    std::cout << '\n';
    func1(5);
    std::cout << '\n';
    return 0;
}
