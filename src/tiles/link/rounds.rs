//! The labelling rounds on a board of any size, for as many rounds as are needed.
//!
//! Each cell also keeps the length of its shortest path. From those lengths we can draw the
//! best path, even one with too many corners, to show why a move is refused.

use super::lanes;
use crate::grid::Grid;
use crate::tiles::occupancy::Occupancy;
use crate::tiles::pos::{DIRECTIONS, Move, Path, Pos, Ring};

/// The rounds that the assignment's limit of two corners allows.
pub const ROUNDS: u32 = 3;

/// For each cell of the board and its ring: its label, and the steps to get there.
/// The label is 0 where there is none.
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

/// Labels the four straight lines from one cell, and adds the new empty cells to `newest`.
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

/// The fewest corners of any path between two different tiles, if that is `most` or less.
pub fn corners_needed(board: &Occupancy, ring: Ring, pair: Move, most: u32) -> Option<u32> {
    label(board, ring, pair.from, most.saturating_add(1))[pair.to].0.checked_sub(1)
}

/// Ranks paths as [`lanes::best_path`] does. The cells are two different tiles.
pub fn best_path(board: &Occupancy, ring: Ring, pair: Move) -> Option<Path> {
    lanes::best_path(board, ring, pair).or_else(|| {
        // The labels count from the second tile, so the path follows them downwards.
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
