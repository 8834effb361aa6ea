// 演習 range の解答例です。教材の Move（深さ優先探索）をそのまま使います。
// Reference solution for the exercise "range". It uses the lesson's Move, a depth-first search.
//
//   lianliankan grade range range.cpp

#include <iostream>

const int MAX_SIDE = 50;

int W, H;
// x が列、y が行なので、配列の添字は [y][x] の順です。すべての要素が 0 で初期化されます。
// x is the column and y is the row, so the array is indexed as [y][x]. It is initialized to zero.
int MapMoveData[MAX_SIDE][MAX_SIDE];

void Move(int x, int y, int MoveNum) {
    // ベースケース：移動量が残っていないか、マップの外に出たら戻ります。
    // Base case: no moves remain, or the cell is outside the map.
    if (MoveNum <= 0) return;
    if (x < 0 || x >= W || y < 0 || y >= H) return;
    // 枝刈り：すでにもっと大きい移動量で到達したマスは調べません。
    // 後からもっと大きい移動量で到達することがあるので、訪問済みフラグでは代用できません。
    // Pruning: skip a cell that was already reached with more moves remaining. A visited flag
    // would not work here, because a later call may arrive with more moves remaining.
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
    int x, y, MoveNum;
    std::cin >> W >> H >> x >> y >> MoveNum;
    Move(x, y, MoveNum);
    for (int row = 0; row < H; row++) {
        for (int col = 0; col < W; col++) std::cout << MapMoveData[row][col];
        std::cout << '\n';
    }
    return 0;
}
