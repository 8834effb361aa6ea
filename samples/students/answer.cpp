// 练习 assignment 和 game 的参考答案，用的是三轮标记法。
// A right answer to the exercises "assignment" and "game", by the three labelling rounds.
//
//   lianliankan grade assignment answer.cpp
//
// 想自己玩：编译运行后输入 0 0；输入 quit 退出。
// To play it yourself, build it, start it, and type: 0 0

#include <algorithm>
#include <cstring>
#include <iomanip>
#include <iostream>
#include <random>
#include <string>
#include <vector>

const int MAX_SIDE = 50;
const char EMPTY = '-';
const int STEP_ROW[4] = {-1, 1, 0, 0};
const int STEP_COL[4] = {0, 0, -1, 1};

int rows, cols;
// 行号、列号从 1 开始。第 0 行、第 0 列以及最后多出的一行、一列是外圈。
// Rows and columns count from 1. Row and column 0, and one past the last, are the ring.
char board[MAX_SIDE + 2][MAX_SIDE + 2];
// 标记值 = 到达该格所需的拐弯次数 + 1；0 表示还没有到达。
// A label is one more than the corners needed to reach the cell, or 0.
int label[MAX_SIDE + 2][MAX_SIDE + 2];

bool on_board(int r, int c) { return r >= 1 && r <= rows && c >= 1 && c <= cols; }

bool path_may_enter(int r, int c) { return r >= 0 && r <= rows + 1 && c >= 0 && c <= cols + 1; }

// 从一格出发，沿四个方向直走并标记。遇到棋子时也标记，然后停下。
// Walks from a cell in all four directions. A tile gets a label too, but ends the line.
void label_lines(int from_r, int from_c, int round) {
    for (int way = 0; way < 4; way++) {
        int r = from_r + STEP_ROW[way], c = from_c + STEP_COL[way];
        while (path_may_enter(r, c)) {
            if (label[r][c] == 0) label[r][c] = round;
            if (board[r][c] != EMPTY) break;
            r += STEP_ROW[way];
            c += STEP_COL[way];
        }
    }
}

void label_from(int tile_r, int tile_c) {
    std::memset(label, 0, sizeof label);
    label_lines(tile_r, tile_c, 1);
    for (int round = 2; round <= 3; round++)
        // 循环从 0 开始，路径才能在外圈拐弯。
        // These loops start at 0, so that a path can turn in the ring.
        for (int r = 0; r <= rows + 1; r++)
            for (int c = 0; c <= cols + 1; c++)
                if (label[r][c] == round - 1 && board[r][c] == EMPTY) label_lines(r, c, round);
}

bool can_link(int r1, int c1, int r2, int c2) {
    if (!on_board(r1, c1) || !on_board(r2, c2)) return false;
    if (r1 == r2 && c1 == c2) return false;
    if (board[r1][c1] == EMPTY) return false;
    if (board[r1][c1] != board[r2][c2]) return false;
    label_from(r1, c1);
    return label[r2][c2] != 0;
}

// 对一枚棋子标记一次，就能找出所有能和它配对的棋子。
// One set of labels shows all the partners of a tile.
bool find_hint(int &r1, int &c1, int &r2, int &c2) {
    for (r1 = 1; r1 <= rows; r1++)
        for (c1 = 1; c1 <= cols; c1++) {
            if (board[r1][c1] == EMPTY) continue;
            label_from(r1, c1);
            for (r2 = 1; r2 <= rows; r2++)
                for (c2 = 1; c2 <= cols; c2++) {
                    bool is_other = r2 != r1 || c2 != c1;
                    if (is_other && board[r2][c2] == board[r1][c1] && label[r2][c2] != 0) return true;
                }
        }
    return false;
}

// 棋子成对生成，所以每种都是偶数个。400 格中留 60 个空位。
// Tiles are made in pairs, so every count is even. 60 of the 400 cells stay empty.
void deal() {
    rows = cols = 20;
    std::vector<char> cells(60, EMPTY);
    for (int pair = 0; pair < 170; pair++) cells.insert(cells.end(), 2, char('A' + pair % 4));
    std::shuffle(cells.begin(), cells.end(), std::mt19937(std::random_device()()));
    for (int at = 0; at < rows * cols; at++) board[at / cols + 1][at % cols + 1] = cells[at];
}

bool is_cleared() {
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++)
            if (board[r][c] != EMPTY) return false;
    return true;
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
        if (is_cleared()) {
            // 这句话不是回答，所以输出到 cerr：你能看到，评测程序不会读它。
            // This is no reply, so it goes to cerr. You see it, and a grader does not.
            std::cerr << "The board is cleared. You win!" << std::endl;
            break;
        }
    }
    return 0;
}
