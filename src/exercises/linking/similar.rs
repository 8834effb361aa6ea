//! Puzzles that differ from a failing one in one way. If the program gets such a puzzle right,
//! the difference points at its mistake.

use super::boards::{EMPTY, board_of, has_equal_tiles};
use super::puzzle::Puzzle;
use crate::exercises::sides;
use crate::lang::Phrase;
use crate::tiles::link::lanes::best_path;
use crate::tiles::pos::Ring;

pub const ASKED_ALONE: Phrase = Phrase("It is right when its last question is asked alone:");
const ONE_WAY: Phrase = Phrase(
    "It is right when the other empty cells are filled, so that no wrong turn can be taken:",
);

/// A new row or column holds `filler`. The caller keeps only the puzzles with the same answers.
pub fn puzzles(puzzle: &Puzzle, filler: i64) -> Vec<(Phrase, Puzzle)> {
    let (rows, cols) = puzzle.sides();
    let mut all: Vec<_> =
        corridor(puzzle).map(|corridor| (ONE_WAY, corridor)).into_iter().collect();
    all.extend([
        (sides::ONE_ROW_MORE, puzzle.moved(rows + 1, cols, filler, |pos| pos)),
        (sides::ONE_COLUMN_MORE, puzzle.moved(rows, cols + 1, filler, |pos| pos)),
    ]);
    all.retain(|(_, other)| other != puzzle);
    all
}

/// The board with every empty cell filled but those of the last pair's path.
/// It is `None` if no path joins that pair on the board itself.
fn corridor(puzzle: &Puzzle) -> Option<Puzzle> {
    let (old, wall) = (&puzzle.board, puzzle.wall_kind());
    let pair = puzzle.pairs().last().filter(|&pair| has_equal_tiles(old, pair))?;
    let path = best_path(old.occupancy(), Ring::Closed, pair)?;
    let mut board = board_of(old.rows(), old.cols(), |pos| match old.number(pos) {
        EMPTY => wall,
        kind => kind,
    });
    board.notation = old.notation;
    path.cells().for_each(|pos| board.set_number(pos, EMPTY));
    Some(Puzzle { board, questions: puzzle.questions.clone() })
}
