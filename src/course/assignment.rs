//! The model answer to the assignment: may two tiles be removed, and where is a pair?
//!
//! Two equal tiles vanish if a path through empty cells joins them with at most two
//! corners. We find out by labelling cells in three rounds, from the first tile.
//! This picture leaves out the ring round the board:
//!
//! ```text
//! A B 3 3     Round 1: cells in a straight line from the first A get 1.
//! 1 B 3 3     Round 2: unlabelled cells in a straight line from a 1 get 2.
//! 1 2 2 2     Round 3: unlabelled cells in a straight line from a 2 get 3.
//! B B B A     The second A is in line with a 2, so it gets 3. The two tiles link.
//! ```
//!
//! The answer in the course text has four faults. The word "Fault" marks each of the
//! lines that avoid them.

pub const MAX_SIDE: usize = 50;
/// The arrays have room for the ring: the empty cells just outside the board.
pub const SIZE: usize = MAX_SIDE + 2;
pub const EMPTY: u8 = 0;
pub const NO_LABEL: u8 = 0;

/// One step up, down, left and right.
const STEP_ROW: [i32; 4] = [-1, 1, 0, 0];
const STEP_COL: [i32; 4] = [0, 0, -1, 1];

pub struct Board {
    pub rows: i32,
    pub cols: i32,
    /// Whether a path may use the ring.
    pub ring: bool,
    /// The tiles are in `cell[1][1]` to `cell[rows][cols]`. Equal numbers are equal kinds.
    pub cell: [[u8; SIZE]; SIZE],
}

pub type Labels = [[u8; SIZE]; SIZE];

/// A move is legal, or this is the first thing that is wrong with it.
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
    // Rust indexes an array with `usize`. We count in `i32`, so that -1 is possible.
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

/// Walks from a cell in all four directions, and labels the cells on the way.
fn label_lines(board: &Board, labels: &mut Labels, from_r: i32, from_c: i32, round: u8) {
    for direction in 0..4 {
        let mut r = from_r + STEP_ROW[direction];
        let mut c = from_c + STEP_COL[direction];
        while path_may_enter(board, r, c) {
            // An older label must stay, because its own round may still need it.
            if labels[r as usize][c as usize] == NO_LABEL {
                labels[r as usize][c as usize] = round;
            }
            // A tile gets a label too, but the line ends there.
            if cell_at(board, r, c) != EMPTY {
                break;
            }
            r += STEP_ROW[direction];
            c += STEP_COL[direction];
        }
    }
}

/// The three rounds. A cell's label is one more than the corners needed to reach it.
pub fn label(board: &Board, tile_r: i32, tile_c: i32) -> Labels {
    // Every search starts with new labels. Old ones would link tiles that have no path.
    let mut labels = [[NO_LABEL; SIZE]; SIZE];
    label_lines(board, &mut labels, tile_r, tile_c, 1);
    for round in 2..=3 {
        // Fault 1: the original starts these two loops at 1. It never turns in row 0 or
        // column 0, so it refuses the paths that go round the top or the left edge.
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

/// The second requirement: may the tiles at (r1,c1) and (r2,c2) be removed?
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
/// assert_eq!(test_move(&board, 1, 1, 1, 2), Legality::DifferentKinds);
///
/// // Without the ring, B blocks the only path.
/// board.ring = false;
/// assert_eq!(test_move(&board, 1, 1, 1, 3), Legality::NoLink);
/// ```
pub fn test_move(board: &Board, r1: i32, c1: i32, r2: i32, c2: i32) -> Legality {
    // This test comes first, so that the others never look outside the array.
    if !is_on_board(board, r1, c1) || !is_on_board(board, r2, c2) {
        return Legality::OffBoard;
    }
    // Fault 2: the first tile gets a label too, so the original pairs it with itself.
    if r1 == r2 && c1 == c2 {
        return Legality::SameCell;
    }
    if cell_at(board, r1, c1) == EMPTY || cell_at(board, r2, c2) == EMPTY {
        return Legality::EmptyCell;
    }
    // Fault 3: the labels know nothing about kinds, so the original links A with B.
    if cell_at(board, r1, c1) != cell_at(board, r2, c2) {
        return Legality::DifferentTypes;
    }
    let labels = label(board, r1, c1);
    if labels[r2 as usize][c2 as usize] == NO_LABEL {
        return Legality::NoLink;
    }
    Legality::Legal
}

/// The third requirement: the first legal move as `[r1, c1, r2, c2]`, if there is one.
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
            // Fault 4: the original clears and scans the whole array for every pair. One
            // set of labels shows all the partners of a tile, so we label once for each tile.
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
