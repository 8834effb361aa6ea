// 练习 assignment 和 game 的参考答案。算法是以线段为一步的广度优先搜索，分三轮标记格子。
// Reference solution for the exercises "assignment" and "game". It finds paths with a
// breadth-first search over straight segments, labeling cells in three rounds.
//
//   lianliankan grade assignment answer.cpp
//
// 试玩方法：编译并运行程序，然后输入 0 0 生成棋盘；输入 quit 退出。
// To play, compile and run the program, then type "0 0" to deal a board. Type "quit" to exit.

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
// 行号、列号从 1 开始。第 0 行、第 rows + 1 行、第 0 列和第 cols + 1 列是外圈，始终为空。
// Rows and columns are numbered from 1. Rows 0 and rows + 1 and columns 0 and cols + 1 form
// the ring, a border of empty cells around the board.
char board[MAX_SIDE + 2][MAX_SIDE + 2];
// 标记值是到达该格所需的最少线段数（拐角数 + 1）；0 表示尚未到达。
// A cell's label is the smallest number of segments needed to reach it (the number of corners,
// or 90-degree turns, plus one). A label of 0 means that the cell has not been reached.
int label[MAX_SIDE + 2][MAX_SIDE + 2];

bool on_board(int r, int c) { return r >= 1 && r <= rows && c >= 1 && c <= cols; }

bool path_may_enter(int r, int c) { return r >= 0 && r <= rows + 1 && c >= 0 && c <= cols + 1; }

// 从一格出发，沿四个方向直线扫描，标记尚未标记的格子。遇到棋子时，标记该棋子后停止。
// Scans outward from a cell in all four directions and labels the unlabeled cells. A tile stops
// the scan, but also receives a label.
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
        // Bug 1：教材代码的这两个循环从 1 开始。必须从 0 开始，路径才能在上方和左侧的外圈拐弯。
        // Bug 1: the original code starts these loops at 1. They must start at 0 so that a path
        // can turn in the top row or left column of the ring.
        for (int r = 0; r <= rows + 1; r++)
            for (int c = 0; c <= cols + 1; c++)
                if (label[r][c] == round - 1 && board[r][c] == EMPTY) label_lines(r, c, round);
}

bool can_link(int r1, int c1, int r2, int c2) {
    if (!on_board(r1, c1) || !on_board(r2, c2)) return false;
    // Bug 2：第一枚棋子自身也会被标记，所以必须排除两次选中同一格的情况。
    // Bug 2: the first tile also receives a label, so reject a move that selects it twice.
    if (r1 == r2 && c1 == c2) return false;
    if (board[r1][c1] == EMPTY) return false;
    // 棋子种类：搜索不区分种类，所以在这里比较。教材代码把这项检查留给了调用者。
    // Tile types: the search ignores them. The original code leaves this check to its caller.
    if (board[r1][c1] != board[r2][c2]) return false;
    label_from(r1, c1);
    return label[r2][c2] != 0;
}

// 速度：搜索一次就能找出一枚棋子的所有配对，不必对每一对棋子都搜索一次。
// Speed: one search finds all of a tile's partners, so there is no need to search for every pair.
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

// 随机生成棋盘。棋子成对生成，所以每种的个数都是偶数。400 格中留 60 个空位。
// Generates a random board. Tiles are created in pairs, so each type appears an even number of
// times. Of the 400 cells, 60 are left empty.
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
        if (is_cleared()) {
            // 这条消息不属于回答，所以写到标准错误（cerr）：玩家能看到，但它不参与评分。
            // This message is not a response to a query, so it goes to standard error (cerr).
            // The player can see it, but it is not graded.
            std::cerr << "The board is cleared. You win!" << std::endl;
            break;
        }
    }
    return 0;
}
