// 訪問済みフラグを使った、誤った Move です。届くはずの 25 マスのうち 4 マスが 0 のまま残ります。
// A wrong Move, with a visited flag. Of the 25 cells in reach, it leaves 4 at 0.
//
//   c++ -o visited visited.cpp && ./visited
//   lianliankan range --move-num 4

#include <iostream>

const int MapW = 7, MapH = 7;
int MapMoveData[MapH][MapW];
bool Visited[MapH][MapW];

void Move(int x, int y, int MoveNum) {
    if (MoveNum <= 0) return;
    if (x < 0 || x >= MapW || y < 0 || y >= MapH) return;
    // ここが誤りです。先に遠回りで着くと、後から近道で来ても入れません。
    // This is the mistake. If a long way gets here first, the short way is shut out.
    if (Visited[y][x]) return;

    Visited[y][x] = true;
    MapMoveData[y][x] = MoveNum;

    Move(x, y - 1, MoveNum - 1);
    Move(x, y + 1, MoveNum - 1);
    Move(x - 1, y, MoveNum - 1);
    Move(x + 1, y, MoveNum - 1);
}

int main() {
    Move(3, 3, 4);
    for (int y = 0; y < MapH; y++) {
        for (int x = 0; x < MapW; x++) std::cout << MapMoveData[y][x];
        std::cout << '\n';
    }
    return 0;
}
