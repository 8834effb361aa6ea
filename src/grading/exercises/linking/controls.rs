//! Experiments on one wrongly answered move: change one thing, and see whether the program
//! is then right.

use super::boards::{EMPTY, board_of, has_equal_tiles};
use super::puzzle::Puzzle;
use crate::grading::marks::problem::Conclusion;
use crate::lang::Phrase;
use crate::tiles::link::lanes::best_path;
use crate::tiles::pos::Ring;

pub const LEFT_OVER: Conclusion = Conclusion::Mistake(Phrase(
    "one search leaves something behind for the next, such as labels or visited marks that are \
     not cleared, a queue that is not emptied, or a cell that is not put back. Asked alone, \
     the same moves come out right. Reset every label, mark and flag before each search.",
));

pub const EARLIER_LINES: Conclusion = Conclusion::Observation(Phrase(
    "Also seen: asked alone, on the board as it should be by then, the same moves come out \
     right. So look at what an earlier line changes.",
));

pub const WRONG_TURNS: Conclusion = Conclusion::Observation(Phrase(
    "Also seen: it finds the same paths when all the other empty cells are filled, so a wrong \
     turn is what spoils them. If your search marks cells as visited, check that it may enter \
     a cell again from another direction.",
));

/// The board with every empty cell filled but those of the last pair's path.
/// It is `None` if no path joins that pair on the board itself.
pub fn corridor(puzzle: &Puzzle) -> Option<Puzzle> {
    let (old, wall) = (&puzzle.board, puzzle.wall_kind());
    let pair = puzzle.pairs().last().filter(|&pair| has_equal_tiles(old, pair))?;
    let path = best_path(old.occupancy(), Ring::Closed, pair)?;
    let mut board = board_of(old.rows(), old.cols(), |pos| {
        if pair.ends().contains(&pos) { old.number(pos) } else { wall }
    });
    path.cells().for_each(|pos| board.set_number(pos, EMPTY));
    // Filling the cells must be the only change that can matter.
    (board.tile_count() > old.tile_count())
        .then(|| Puzzle { board, questions: puzzle.questions.clone() })
}
