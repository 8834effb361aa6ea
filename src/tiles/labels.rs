//! The link rule as the assignment teaches it: label cells in rounds.
//!
//! Empty cells in a straight line from the first tile get 1. Unlabelled cells in a
//! straight line from a 1 get 2, and those from a 2 get 3. A label is one more than
//! the corners needed to get there, so two tiles link if the second gets 1, 2 or 3.
//!
//! ```text
//! $ printf '3 3\nAB-\n-B-\n--A\nwhy 1 1\n' | lianliankan --board - --quiet --no-ring
//! WHY: A at (1,1) can pair with 1 tile: (3,3)
//!   0 1 2 3 4
//! 0 - - - - -
//! 1 - A B - -
//! 2 - 1 B - -
//! 3 - 1 2 A -
//! 4 - - - - -
//! ```
//!
//! The cost grows with the board's area. `link.rs` gives the same verdict faster.

use super::occupancy::Occupancy;
use super::pos::{DIRECTIONS, Move, Pos, Ring};
use crate::grid::Grid;

/// The rounds that the assignment's limit of two corners allows.
pub const ROUNDS: u32 = 3;

/// The label of each cell of the board and its ring. Tiles get one too, but pass none on.
pub type Labels = Grid<Option<u32>>;

pub fn label(board: &Occupancy, ring: Ring, start: Pos, rounds: u32) -> Labels {
    let mut labels = Grid::filled(board.rows() as usize + 2, board.cols() as usize + 2, None);
    labels[start] = Some(0);
    let mut newest = vec![start];
    let mut round = 0;
    while round < rounds && !newest.is_empty() {
        round += 1;
        for from in std::mem::take(&mut newest) {
            newest.extend(label_lines(board, ring, from, round, &mut labels));
        }
    }
    labels
}

/// Labels the four straight lines from one cell. Returns the empty cells newly labelled.
fn label_lines(
    board: &Occupancy,
    ring: Ring,
    from: Pos,
    round: u32,
    labels: &mut Labels,
) -> Vec<Pos> {
    let mut labelled = Vec::new();
    for direction in DIRECTIONS {
        for pos in from.ray(direction) {
            if board.has_tile(pos) {
                labels[pos].get_or_insert(round);
            }
            // Past an older label there is nothing to do: that cell has lines of its own.
            if !board.is_free(pos, ring) || labels[pos].is_some_and(|label| label < round) {
                break;
            }
            if labels[pos].replace(round).is_none() {
                labelled.push(pos);
            }
        }
    }
    labelled
}

/// The fewest corners of any path between two different tiles, however many that is.
pub fn corners_needed(board: &Occupancy, ring: Ring, pair: Move) -> Option<u32> {
    label(board, ring, pair.from, u32::MAX)[pair.to]?.checked_sub(1)
}
