// 訪問済みフラグを使った、誤った Move です。到達できる 25 マスのうち 4 マスが 0 のまま残ります。
// An incorrect version of Move that uses a visited flag. It misses 4 of the 25 reachable cells.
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
    // ここがバグです。先に遠回りの経路で到達すると、後から短い経路で到達しても値を更新できません。
    // This is the bug. If a longer path reaches this cell first, a shorter path cannot update it.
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
