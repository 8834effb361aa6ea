//! The reference solution to the assignment: checking a move and finding a hint.
//!
//! Two matching tiles can be removed if a path through empty cells connects them with at most two
//! corners (90-degree turns). Such a path has at most three straight segments.
//!
//! To find one, we label cells in three rounds, starting from the first tile. This is a
//! breadth-first search in which each step is a whole straight segment rather than a single cell:
//! round N labels the cells that need exactly N segments. The diagram omits the ring (the border of
//! empty cells around the board):
//!
//! ```text
//! A B 3 3     Round 1: cells in a straight line from the first A get 1.
//! 1 B 3 3     Round 2: unlabeled cells in a straight line from a 1 get 2.
//! 1 2 2 2     Round 3: unlabeled cells in a straight line from a 2 get 3.
//! B B B A     The second A is in line with a 2, so it gets 3. The tiles are connected.
//! ```
//!
//! The original code in the course text uses the same algorithm. However, it has two bugs, leaves
//! one check to its caller, and is slow. The comments marked "Bug 1", "Bug 2", "Tile types" and
//! "Speed" show where this version differs.

pub const MAX_SIDE: usize = 50;
/// The side length of the arrays, including the ring on both sides of the board.
pub const SIZE: usize = MAX_SIDE + 2;
pub const EMPTY: u8 = 0;
pub const NO_LABEL: u8 = 0;

/// The row and column offsets for one step up, down, left and right.
const STEP_ROW: [i32; 4] = [-1, 1, 0, 0];
const STEP_COL: [i32; 4] = [0, 0, -1, 1];

pub struct Board {
    pub rows: i32,
    pub cols: i32,
    /// Whether a path may use the ring.
    pub ring: bool,
    /// The tiles are stored in `cell[1][1]` to `cell[rows][cols]`. Each number is a tile type.
    pub cell: [[u8; SIZE]; SIZE],
}

pub type Labels = [[u8; SIZE]; SIZE];

/// The result of checking a move: either `Legal` or the first check that failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legality {
    Legal,
    OffBoard,
    SameCell,
    EmptyCell,
    DifferentTypes,
    NoLink,
}

fn cell_at(board: &Board, r: i32, c: i32) -> u8 {
    // Array indexes must be `usize`. Coordinates are `i32` so that they can be negative.
    board.cell[r as usize][c as usize]
}

fn is_on_board(board: &Board, r: i32, c: i32) -> bool {
    r >= 1 && r <= board.rows && c >= 1 && c <= board.cols
}

fn path_may_enter(board: &Board, r: i32, c: i32) -> bool {
    if board.ring {
        return r >= 0 && r <= board.rows + 1 && c >= 0 && c <= board.cols + 1;
    }
    is_on_board(board, r, c)
}

/// Labels the cells in a straight line from the given cell, in all four directions.
fn label_lines(board: &Board, labels: &mut Labels, from_r: i32, from_c: i32, round: u8) {
    for direction in 0..4 {
        let mut r = from_r + STEP_ROW[direction];
        let mut c = from_c + STEP_COL[direction];
        while path_may_enter(board, r, c) {
            // Keep any existing label, because the search may not have expanded that cell yet.
            if labels[r as usize][c as usize] == NO_LABEL {
                labels[r as usize][c as usize] = round;
            }
            // A tile is labeled too, but it blocks the rest of the line.
            if cell_at(board, r, c) != EMPTY {
                break;
            }
            r += STEP_ROW[direction];
            c += STEP_COL[direction];
        }
    }
}

/// Runs the three rounds of the breadth-first search from a tile. Each cell's label is the number
/// of segments needed to reach it (corners plus one), or `NO_LABEL` if it was not reached.
pub fn label(board: &Board, tile_r: i32, tile_c: i32) -> Labels {
    // Start each search with fresh labels. Stale labels would connect tiles that have no path.
    let mut labels = [[NO_LABEL; SIZE]; SIZE];
    label_lines(board, &mut labels, tile_r, tile_c, 1);
    for round in 2..=3 {
        // Bug 1: the original starts these two loops at 1. It never turns in row 0 or column 0, so
        // it rejects paths that go around the top or left edge.
        for r in 0..=board.rows + 1 {
            for c in 0..=board.cols + 1 {
                if labels[r as usize][c as usize] == round - 1 && cell_at(board, r, c) == EMPTY {
                    label_lines(board, &mut labels, r, c, round);
                }
            }
        }
    }
    labels
}

/// Checks whether the tiles at (r1,c1) and (r2,c2) can be removed (requirement 2).
///
/// # Example
///
/// ```
/// use lianliankan::course::assignment::{Board, EMPTY, Legality, SIZE, test_move};
///
/// // One row of three tiles: A B A.
/// let mut board = Board { rows: 1, cols: 3, ring: true, cell: [[EMPTY; SIZE]; SIZE] };
/// board.cell[1][1] = b'A';
/// board.cell[1][2] = b'B';
/// board.cell[1][3] = b'A';
///
/// // The path goes around B through the ring, with two corners.
/// assert_eq!(test_move(&board, 1, 1, 1, 3), Legality::Legal);
/// assert_eq!(test_move(&board, 1, 1, 1, 2), Legality::DifferentTypes);
///
/// // Without the ring, B blocks the only path.
/// board.ring = false;
/// assert_eq!(test_move(&board, 1, 1, 1, 3), Legality::NoLink);
/// ```
pub fn test_move(board: &Board, r1: i32, c1: i32, r2: i32, c2: i32) -> Legality {
    // Check the bounds first, so that the other checks never index outside the array.
    if !is_on_board(board, r1, c1) || !is_on_board(board, r2, c2) {
        return Legality::OffBoard;
    }
    // Bug 2: the search also labels the first tile, so the original matches a tile with itself.
    if r1 == r2 && c1 == c2 {
        return Legality::SameCell;
    }
    if cell_at(board, r1, c1) == EMPTY || cell_at(board, r2, c2) == EMPTY {
        return Legality::EmptyCell;
    }
    // Tile types: the search ignores tile types, and the original leaves this check to its caller.
    // Without it, A could be matched with B.
    if cell_at(board, r1, c1) != cell_at(board, r2, c2) {
        return Legality::DifferentTypes;
    }
    let labels = label(board, r1, c1);
    if labels[r2 as usize][c2 as usize] == NO_LABEL {
        return Legality::NoLink;
    }
    Legality::Legal
}

/// Returns the first legal move as `[r1, c1, r2, c2]`, or `None` if there is none (requirement 3).
///
/// # Example
///
/// ```
/// use lianliankan::course::assignment::{Board, EMPTY, SIZE, hint};
///
/// // An empty board has no legal move.
/// let mut board = Board { rows: 2, cols: 2, ring: true, cell: [[EMPTY; SIZE]; SIZE] };
/// assert_eq!(hint(&board), None);
///
/// board.cell[1][1] = b'A';
/// board.cell[2][2] = b'A';
/// assert_eq!(hint(&board), Some([1, 1, 2, 2]));
/// ```
pub fn hint(board: &Board) -> Option<[i32; 4]> {
    for r1 in 1..=board.rows {
        for c1 in 1..=board.cols {
            if cell_at(board, r1, c1) == EMPTY {
                continue;
            }
            // Speed: the original clears and scans the whole array for every pair. One search finds
            // all the tiles that a tile can reach, so we search only once per tile.
            let labels = label(board, r1, c1);
            for r2 in r1..=board.rows {
                for c2 in 1..=board.cols {
                    let is_later = r2 > r1 || c2 > c1;
                    let is_equal = cell_at(board, r2, c2) == cell_at(board, r1, c1);
                    if is_later && is_equal && labels[r2 as usize][c2 as usize] != NO_LABEL {
                        return Some([r1, c1, r2, c2]);
                    }
                }
            }
        }
    }
    None
}
