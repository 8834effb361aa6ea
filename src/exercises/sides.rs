//! Direction names and combinations shared by the mistake models and similar inputs.

use crate::lang::Phrase;
use crate::text::show::alternatives;
use crate::tiles::pos::{DIRECTIONS, DOWN, Direction, LEFT, RIGHT, UP};

/// Every non-empty combination of sides, ordered from most to least common.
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

// Messages shown when the program correctly answers an input similar to the failing one.
pub const ONE_ROW_MORE: Phrase = Phrase("The output is correct when a row is added at the bottom:");
pub const ONE_COLUMN_MORE: Phrase =
    Phrase("The output is correct when a column is added on the right:");

/// Formats the words for `ways` as a list. `words` must be in the order up, down, left, right.
pub fn named(ways: &[Direction], words: [Phrase; 4]) -> String {
    let chosen = DIRECTIONS.iter().zip(words).filter(|(way, _)| ways.contains(way));
    alternatives(&chosen.map(|(_, word)| word).collect::<Vec<_>>())
}

/// Returns all 24 permutations of the four directions.
pub fn orders_of_four() -> impl Iterator<Item = [Direction; 4]> {
    let lists = (0..256).map(|code| [6, 4, 2, 0].map(|shift| DIRECTIONS[code >> shift & 3]));
    lists.filter(|order| DIRECTIONS.iter().all(|way| order.contains(way)))
}
