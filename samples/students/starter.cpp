// 练习 assignment 的初始代码。输入输出已经写好，请补全 can_link、find_hint 和 deal。
// A starter for the exercise "assignment" (see: lianliankan task assignment).
// It does only the input and output. Write can_link, find_hint and deal, then:
//
//   lianliankan grade assignment starter.cpp
//
// 想自己玩：编译运行后输入 0 0；输入 quit 退出。
// To play your game, build it, start it, and type: 0 0

#include <cstring>
#include <iomanip>
#include <iostream>
#include <string>

const int MAX_SIDE = 50;
const char EMPTY = '-';

int rows, cols;
// 行号、列号从 1 开始。第 0 行、第 0 列以及最后多出的一行、一列是外圈。
// Rows and columns count from 1. Row and column 0, and one past the last, are the ring.
char board[MAX_SIDE + 2][MAX_SIDE + 2];

// (r1,c1) 和 (r2,c2) 上的棋子能否消去？注意坐标可能在棋盘之外。
// May the tiles at (r1,c1) and (r2,c2) be removed? The cells may be off the board.
bool can_link(int r1, int c1, int r2, int c2) {
    return false;  // 在这里写你的代码。 Your code goes here.
}

// 如果有可以消去的一对，记下它们的坐标并返回 true。
// If some pair may be removed, store its cells and return true.
bool find_hint(int &r1, int &c1, int &r2, int &c2) {
    return false;  // 在这里写你的代码。 Your code goes here.
}

// 在棋盘上放置 A、B、C、D，每种都是偶数个，并留出 10% 到 20% 的空位。
// Put A, B, C and D on the board, each an even number of times. Leave 10% to 20% of it empty.
void deal() {
    rows = cols = 20;  // 在这里写你的代码。 Your code goes here.
}

void print_board() {
    std::cout << "  ";
    for (int c = 1; c <= cols; c++) std::cout << std::setw(3) << c;
    for (int r = 1; r <= rows; r++) {
        std::cout << '\n' << std::setw(2) << r;
        for (int c = 1; c <= cols; c++) std::cout << std::setw(3) << board[r][c];
    }
    std::cout << std::endl;
}

int main() {
    std::memset(board, EMPTY, sizeof board);
    std::cin >> rows >> cols;
    bool is_dealt = rows == 0;
    if (is_dealt) {
        deal();
        print_board();
    } else {
        for (int r = 1; r <= rows; r++)
            for (int c = 1; c <= cols; c++) std::cin >> board[r][c];
    }

    // 读到输入结束或 quit 就退出循环；其他不是数字的输入都当作请求提示。
    // The loop ends with the input, or at "quit". Any other word asks for a hint.
    std::string word;
    while (std::cin >> word && word != "quit") {
        int r1, c1, r2, c2;
        if (word[0] < '0' || word[0] > '9') {
            std::getline(std::cin, word);
            if (find_hint(r1, c1, r2, c2))
                std::cout << "HINT: " << r1 << ' ' << c1 << ' ' << r2 << ' ' << c2 << std::endl;
            else
                std::cout << "HINT: none" << std::endl;
            continue;
        }
        r1 = std::stoi(word);
        std::cin >> c1 >> r2 >> c2;
        if (can_link(r1, c1, r2, c2)) {
            board[r1][c1] = board[r2][c2] = EMPTY;
            std::cout << "OK" << std::endl;
            if (is_dealt) print_board();
        } else {
            std::cout << "NO" << std::endl;
        }
    }
    return 0;
}
