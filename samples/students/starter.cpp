// A starter for the exercise "assignment" (see: lianliankan task assignment).
// It does only the input and output. Write can_link, find_hint and deal, then:
//
//   lianliankan grade assignment starter.cpp
//
// To play your game, build it, start it, and type: 0 0

#include <cstring>
#include <iomanip>
#include <iostream>
#include <string>

const int MAX_SIDE = 50;
const char EMPTY = '-';

int rows, cols;
// Rows and columns count from 1. Row and column 0, and one past the last, are the ring.
char board[MAX_SIDE + 2][MAX_SIDE + 2];

// May the tiles at (r1,c1) and (r2,c2) be removed? The cells may be off the board.
bool can_link(int r1, int c1, int r2, int c2) {
    return false;  // Your code goes here.
}

// If some pair may be removed, store its cells and return true.
bool find_hint(int &r1, int &c1, int &r2, int &c2) {
    return false;  // Your code goes here.
}

// Put A, B, C and D on the board, each an even number of times. Leave 10% to 20% of it empty.
void deal() {
    rows = cols = 20;  // Your code goes here.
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

    // The loop ends when the input does. A word that is no number asks for a hint.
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
