//! Breadth-first search over straight segments, for any board size and any number of rounds.
//!
//! The search also records the length of the shortest path to each cell. This makes it possible to
//! reconstruct the best path even if it has too many corners, to show why a move is illegal.

use super::lanes;
use crate::grid::Grid;
use crate::tiles::occupancy::Occupancy;
use crate::tiles::pos::{DIRECTIONS, Move, Path, Pos, Ring};

/// The number of rounds that corresponds to the assignment's limit of two corners.
pub const ROUNDS: u32 = 3;

/// The label and path length for each cell of the board and its ring. Unreached cells have label 0.
pub type Reached = Grid<(u32, u32)>;

pub fn label(board: &Occupancy, ring: Ring, start: Pos, rounds: u32) -> Reached {
    let mut reached = Grid::filled(board.rows() as usize + 2, board.cols() as usize + 2, (0, 0));
    let mut newest = vec![start];
    let mut round = 0;
    while round < rounds && !newest.is_empty() {
        round += 1;
        for from in std::mem::take(&mut newest) {
            label_lines(board, ring, from, round, &mut reached, &mut newest);
        }
    }
    reached
}

/// Labels the cells in all four directions from `from`, and appends newly reached empty
/// cells to `newest`.
fn label_lines(
    board: &Occupancy,
    ring: Ring,
    from: Pos,
    round: u32,
    reached: &mut Reached,
    newest: &mut Vec<Pos>,
) {
    for direction in DIRECTIONS {
        for (pos, steps) in from.ray(direction).zip(reached[from].1 + 1..) {
            let is_free = board.is_free(pos, ring);
            if !is_free && !board.has_tile(pos) {
                break;
            }
            let (label, old_steps) = reached[pos];
            if label == 0 && is_free {
                newest.push(pos);
            }
            if label == 0 || (label == round && steps < old_steps) {
                reached[pos] = (round, steps);
            }
            // Stop at a tile, or where an earlier round reached this cell in no more steps.
            if !is_free || (label != 0 && (label + 1, old_steps) <= (round, steps)) {
                break;
            }
        }
    }
}

/// Returns the minimum number of corners between two distinct tiles, or `None` if there is no path
/// with at most `most` corners.
pub fn corners_needed(board: &Occupancy, ring: Ring, pair: Move, most: u32) -> Option<u32> {
    label(board, ring, pair.from, most.saturating_add(1))[pair.to].0.checked_sub(1)
}

/// Returns the best path between two distinct tiles, with any number of corners. Paths are ranked
/// as in [`lanes::best_path`].
pub fn best_path(board: &Occupancy, ring: Ring, pair: Move) -> Option<Path> {
    lanes::best_path(board, ring, pair).or_else(|| {
        // Search from the second tile, then follow decreasing labels from the first.
        let reached = label(board, ring, pair.to, u32::MAX);
        let (mut corners, mut here) = (Vec::new(), pair.from);
        for label in (1..reached[pair.from].0).rev() {
            let line = |direction| here.ray(direction).take_while(|&pos| board.is_free(pos, ring));
            let is_next = |&pos: &Pos| {
                reached[pos].0 == label && reached[pos].1 + here.steps_to(pos) == reached[here].1
            };
            here = DIRECTIONS.into_iter().flat_map(line).filter(is_next).min()?;
            corners.push(here);
        }
        (!corners.is_empty()).then_some(Path { pair, corners })
    })
}
