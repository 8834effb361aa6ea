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
char board[MAX_SIDE + 2][MAX_SIDE + 2];
int label[MAX_SIDE + 2][MAX_SIDE + 2];

bool on_board(int r, int c) { return r >= 1 && r <= rows && c >= 1 && c <= cols; }

bool path_may_enter(int r, int c) { return r >= 0 && r <= rows + 1 && c >= 0 && c <= cols + 1; }
void label_lines(int from_r, int from_c, int round) {
    for (int way = 0; way < 4; way++) {
        int r = from_r + STEP_ROW[way], c = from_c + STEP_COL[way];
        while (path_may_enter(r, c)) {
            label[r][c] = round;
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
void deal() {
    rows = cols = 20;
    std::vector<char> cells(60, EMPTY);
    for (int pair = 0; pair < 170; pair++) cells.insert(cells.end(), 2, char('A' + pair % 4));
    std::shuffle(cells.begin(), cells.end(), std::mt19937(std::random_device()()));
    for (int at = 0; at < rows * cols; at++) board[at / cols + 1][at % cols + 1] = cells[at];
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
    std::string word;
    while (std::cin >> word) {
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
