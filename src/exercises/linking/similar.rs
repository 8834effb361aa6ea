//! Puzzles that differ from a failing one in one way. If the program gets such a puzzle right,
//! the difference points at its mistake.

use super::puzzle::Puzzle;
use crate::exercises::sides;
use crate::lang::Phrase;

pub const ASKED_ALONE: Phrase =
    Phrase("The output is correct when the last query is the only one:");

/// A new row or column holds `filler`. The caller keeps only the puzzles with the same answers.
pub fn puzzles(puzzle: &Puzzle, filler: i64) -> Vec<(Phrase, Puzzle)> {
    let (rows, cols) = puzzle.sides();
    vec![
        (sides::ONE_ROW_MORE, puzzle.moved(rows + 1, cols, filler, |pos| pos)),
        (sides::ONE_COLUMN_MORE, puzzle.moved(rows, cols + 1, filler, |pos| pos)),
    ]
}
