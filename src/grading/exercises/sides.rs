//! The four directions, as the models of mistakes choose among them and name them.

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
pub const WAYS: [Phrase; 4] = [Phrase("up"), Phrase("down"), Phrase("left"), Phrase("right")];
pub const BESIDE: [Phrase; 4] =
    [Phrase("above"), Phrase("below"), Phrase("left of"), Phrase("right of")];

/// Picks one of `words` for each direction. They are in the order up, down, left, right.
pub fn named(ways: &[Direction], words: [Phrase; 4]) -> String {
    let chosen = DIRECTIONS.iter().zip(words).filter(|(way, _)| ways.contains(way));
    alternatives(&Vec::from_iter(chosen.map(|(_, word)| word)))
}

/// The 24 orders in which a program can try the four directions.
pub fn orders_of_four() -> impl Iterator<Item = [usize; 4]> {
    let digits = (0..256).map(|code| [6, 4, 2, 0].map(|shift| code >> shift & 3));
    digits.filter(|order| (0..4).all(|way| order.contains(&way)))
}
