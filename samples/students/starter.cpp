// A starter for the exercise "game" (see: lianliankan task game).
// It does only the input and output. Write can_link and find_hint, then:
//
//   c++ -o student starter.cpp
//   lianliankan grade game ./student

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

int main() {
    std::cin >> rows >> cols;
    for (int r = 0; r <= rows + 1; r++)
        for (int c = 0; c <= cols + 1; c++) board[r][c] = EMPTY;
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++) std::cin >> board[r][c];

    std::string word;
    while (std::cin >> word) {
        int r1, c1, r2, c2;
        if (word == "??") {
            std::cin >> word;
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
        } else {
            std::cout << "NO" << std::endl;
        }
    }
    return 0;
}
