// 教材の 2 つ目のプログラムです（誤記は直してあります）。入力は読みません。
// The lesson's second program, with its typos corrected. It reads no input.
//
//   lianliankan grade golden --cases samples/golden/lesson samples/students/move.cpp

#include <iostream>

const int MapW = 5, MapH = 5;
// グローバル配列は、すべての要素が 0 で初期化されます。
// A global array is initialized to zero.
int MapMoveData[MapH][MapW];

void Move(int x, int y, int MoveNum) {
    // ベースケース：移動量が残っていないか、マップの外に出たら戻ります。
    // Base case: no moves remain, or the cell is outside the map.
    if (MoveNum <= 0) return;
    if (x < 0 || x >= MapW || y < 0 || y >= MapH) return;
    // 枝刈り：すでにもっと大きい移動量で到達したマスは調べません。
    // Pruning: skip a cell that was already reached with more moves remaining.
    if (MapMoveData[y][x] > MoveNum) return;

    MapMoveData[y][x] = MoveNum;

    // 再帰ケース：移動量を 1 減らして、上・下・左・右のマスを調べます。
    // Recursive case: explore up, down, left and right, with one fewer move remaining.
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
