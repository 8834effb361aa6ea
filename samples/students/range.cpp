// 演習 range の解答例です。教材の Move をそのまま使います。
// A right answer to the exercise "range": the lesson's Move.
//
//   lianliankan grade range range.cpp

#include <iostream>

const int MAX_SIDE = 50;

int W, H;
// x が列、y が行なので、配列の添字は [y][x] の順です。最初はすべて 0 です。
// x is the column and y is the row, so the array is [y][x]. It starts as all zeros.
int MapMoveData[MAX_SIDE][MAX_SIDE];

void Move(int x, int y, int MoveNum) {
    if (MoveNum <= 0) return;
    if (x < 0 || x >= W || y < 0 || y >= H) return;
    // ここで訪問済みフラグを使うのは誤りです。後からもっと大きな移動量で着くことがあります。
    // A visited flag would be wrong here: a later call may bring more moves.
    if (MapMoveData[y][x] > MoveNum) return;

    MapMoveData[y][x] = MoveNum;

    // 移動量を 1 減らして、上・下・左・右へ進みます。
    // Go up, down, left and right, with one move less.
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
