//! Generates puzzles that differ from a failing puzzle in a single way. If the program answers one
//! correctly, the difference helps to locate the mistake.

use super::puzzle::Puzzle;
use crate::exercises::sides;
use crate::lang::Phrase;

pub const ASKED_ALONE: Phrase =
    Phrase("The output is correct when the last query is the only one:");

/// Returns variants of `puzzle` with an extra row or column of `filler`. The caller must discard
/// any variant whose answers differ.
pub fn puzzles(puzzle: &Puzzle, filler: i64) -> Vec<(Phrase, Puzzle)> {
    let (rows, cols) = puzzle.sides();
    vec![
        (sides::ONE_ROW_MORE, puzzle.moved(rows + 1, cols, filler, |pos| pos)),
        (sides::ONE_COLUMN_MORE, puzzle.moved(rows, cols + 1, filler, |pos| pos)),
    ]
}
