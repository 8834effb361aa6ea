// 教材の 2 つ目のプログラムです（誤記は直してあります）。入力は読みません。
// The lesson's second program, with its slips corrected. It reads no input.
//
//   lianliankan grade golden --cases samples/golden/lesson samples/students/move.cpp

#include <iostream>

const int MapW = 5, MapH = 5;
// グローバルな配列は、最初はすべて 0 です。
// A global array starts as all zeros.
int MapMoveData[MapH][MapW];

void Move(int x, int y, int MoveNum) {
    if (MoveNum <= 0) return;
    if (x < 0 || x >= MapW || y < 0 || y >= MapH) return;
    if (MapMoveData[y][x] > MoveNum) return;

    MapMoveData[y][x] = MoveNum;

    Move(x, y - 1, MoveNum - 1);
    Move(x, y + 1, MoveNum - 1);
    Move(x - 1, y, MoveNum - 1);
    Move(x + 1, y, MoveNum - 1);
}

int main() {
    Move(2, 2, 3);
    for (int y = 0; y < MapH; y++) {
        for (int x = 0; x < MapW; x++) std::cout << MapMoveData[y][x];
        std::cout << '\n';
    }
    return 0;
}
