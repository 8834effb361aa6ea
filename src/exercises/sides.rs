//! The four directions, as the models of mistakes and the similar inputs name them.

use crate::lang::Phrase;
use crate::text::show::alternatives;
use crate::tiles::pos::{DIRECTIONS, DOWN, Direction, LEFT, RIGHT, UP};

/// Every choice of sides, the most usual first.
pub const SIDES: [&[Direction]; 15] = [
    &DIRECTIONS,
    &[UP, LEFT],
    &[DOWN, RIGHT],
    &[UP, DOWN],
    &[LEFT, RIGHT],
    &[UP],
    &[DOWN],
    &[LEFT],
    &[RIGHT],
    &[UP, RIGHT],
    &[DOWN, LEFT],
    &[UP, DOWN, LEFT],
    &[UP, DOWN, RIGHT],
    &[UP, LEFT, RIGHT],
    &[DOWN, LEFT, RIGHT],
];

pub const OUTER_LINES: [Phrase; 4] =
    [Phrase("first row"), Phrase("last row"), Phrase("first column"), Phrase("last column")];
pub const DIRECTION_NAMES: [Phrase; 4] =
    [Phrase("up"), Phrase("down"), Phrase("left"), Phrase("right")];
pub const BESIDE: [Phrase; 4] =
    [Phrase("above"), Phrase("below"), Phrase("to the left of"), Phrase("to the right of")];

pub const CHECK_THE_BOUNDS: Phrase =
    Phrase("Check your boundary conditions and the contents of those cells.");
pub const CHECK_THE_DIRECTIONS: Phrase = Phrase("Check that you handle all four directions.");

// What we say of an input that is similar to a failing one, and that the program gets right.
pub const ONE_ROW_MORE: Phrase = Phrase("The output is correct when a row is added at the bottom:");
pub const ONE_COLUMN_MORE: Phrase =
    Phrase("The output is correct when a column is added on the right:");

/// Picks one of `words` for each direction. They are in the order up, down, left, right.
pub fn named(ways: &[Direction], words: [Phrase; 4]) -> String {
    let chosen = DIRECTIONS.iter().zip(words).filter(|(way, _)| ways.contains(way));
    alternatives(&chosen.map(|(_, word)| word).collect::<Vec<_>>())
}

/// The 24 orders in which a program can try the four directions.
pub fn orders_of_four() -> impl Iterator<Item = [Direction; 4]> {
    let lists = (0..256).map(|code| [6, 4, 2, 0].map(|shift| DIRECTIONS[code >> shift & 3]));
    lists.filter(|order| DIRECTIONS.iter().all(|way| order.contains(way)))
}
