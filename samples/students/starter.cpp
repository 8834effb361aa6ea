// 练习 assignment 的初始代码。输入输出已经写好，请补全 can_link、find_hint 和 deal。
// Starter code for the exercise "assignment" (see: lianliankan task assignment).
// Input and output are already handled. Implement can_link, find_hint and deal, then run:
//
//   lianliankan grade assignment starter.cpp
//
// 试玩方法：编译并运行程序，然后输入 0 0 生成棋盘；输入 quit 退出。
// To play, compile and run the program, then type "0 0" to deal a board. Type "quit" to exit.

#include <cstring>
#include <iomanip>
#include <iostream>
#include <string>

const int MAX_SIDE = 50;
const char EMPTY = '-';

int rows, cols;
// 行号、列号从 1 开始。第 0 行、第 rows + 1 行、第 0 列和第 cols + 1 列是外圈，始终为空。
// Rows and columns are numbered from 1. Rows 0 and rows + 1 and columns 0 and cols + 1 form
// the ring, a border of empty cells around the board.
char board[MAX_SIDE + 2][MAX_SIDE + 2];

// 判断 (r1,c1) 和 (r2,c2) 上的棋子能否消去。注意坐标可能在棋盘之外。
// Returns true if the tiles at (r1,c1) and (r2,c2) can be removed. Note that the coordinates
// may be outside the board.
bool can_link(int r1, int c1, int r2, int c2) {
    return false;  // 在这里写你的代码。 Your code goes here.
}

// 如果存在可以消去的一对棋子，把坐标存入四个参数并返回 true；否则返回 false。
// If a pair of tiles can be removed, stores their coordinates in the four parameters and
// returns true. Otherwise, returns false.
bool find_hint(int &r1, int &c1, int &r2, int &c2) {
    return false;  // 在这里写你的代码。 Your code goes here.
}

// 在棋盘上放置 A、B、C、D，每种都是偶数个，并留出 10% 到 20% 的空位。
// Fills the board with the tiles A, B, C and D, using each an even number of times and
// leaving 10% to 20% of the cells empty.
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

    // 读到输入末尾或 quit 时退出循环；其他不以数字开头的输入都视为请求提示。
    // Read until the end of the input or "quit". Any other word that does not start with a digit
    // is treated as a request for a hint.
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
