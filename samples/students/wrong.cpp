// A solution to the exercise "game" that looks correct but contains one bug. Try to find the bug
// before you run the grader:
//
//   lianliankan grade game wrong.cpp

#include <iostream>
#include <string>

const int MAX_SIDE = 50;
const char EMPTY = '-';

int rows, cols;
// Rows and columns are numbered from 1. Rows 0 and rows + 1 and columns 0 and cols + 1 form
// the ring, a border of empty cells around the board.
char board[MAX_SIDE + 2][MAX_SIDE + 2];

bool on_board(int r, int c) { return r >= 1 && r <= rows && c >= 1 && c <= cols; }

// Depth-first search: takes one step from (r,c) in direction `way`, and returns true if the goal
// can be reached from there with at most `corners_left` more corners (90-degree turns).
bool reaches(int r, int c, int way, int corners_left, int goal_r, int goal_c) {
    static const int DOWN[4] = {-1, 0, 1, 0}, RIGHT[4] = {0, 1, 0, -1};
    r += DOWN[way];
    c += RIGHT[way];
    if (r == goal_r && c == goal_c) return true;
    if (r < 1 || r > rows + 1 || c < 1 || c > cols + 1 || board[r][c] != EMPTY) return false;
    if (reaches(r, c, way, corners_left, goal_r, goal_c)) return true;
    return corners_left > 0 && (reaches(r, c, (way + 1) % 4, corners_left - 1, goal_r, goal_c) ||
                                reaches(r, c, (way + 3) % 4, corners_left - 1, goal_r, goal_c));
}

bool can_link(int r1, int c1, int r2, int c2) {
    if (!on_board(r1, c1) || !on_board(r2, c2) || (r1 == r2 && c1 == c2)) return false;
    if (board[r1][c1] == EMPTY || board[r1][c1] != board[r2][c2]) return false;
    for (int way = 0; way < 4; way++)
        if (reaches(r1, c1, way, 2, r2, c2)) return true;
    return false;
}

bool find_hint(int &r1, int &c1, int &r2, int &c2) {
    for (r1 = 1; r1 <= rows; r1++)
        for (c1 = 1; c1 <= cols; c1++)
            for (r2 = r1; r2 <= rows; r2++)
                for (c2 = 1; c2 <= cols; c2++)
                    if (can_link(r1, c1, r2, c2)) return true;
    return false;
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
