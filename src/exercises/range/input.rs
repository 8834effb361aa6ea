//! The input format and test cases for `range`.

use crate::lang::Phrase;
use crate::random::Random;
use crate::range::map::{MAX_MAP_SIDE, MAX_MOVE_NUM, Map, MoveData, Point};
use crate::range::queue;
use crate::text::scanner::Scanner;
use crate::text::{InputError, Lines};

#[derive(Clone, Copy)]
pub struct RangeInput {
    pub width: i32,
    pub height: i32,
    pub at: Point,
    pub move_num: i32,
}

pub const fn range([width, height, x, y, move_num]: [i32; 5]) -> RangeInput {
    RangeInput { width, height, at: Point::new(x, y), move_num }
}

const TARGETED: [(&str, [i32; 5]); 15] = [
    ("the-lessons-example", [5, 5, 2, 2, 3]),
    ("no-moves", [3, 3, 1, 1, 0]),
    ("one-move", [3, 3, 1, 1, 1]),
    ("one-cell", [1, 1, 0, 0, 5]),
    ("a-better-way-to-a-visited-cell", [7, 7, 3, 3, 4]),
    ("x-is-the-column", [5, 5, 3, 1, 3]),
    ("wide-map", [7, 3, 5, 1, 4]),
    ("tall-map", [3, 7, 1, 5, 4]),
    ("top-left-corner", [4, 4, 0, 0, 4]),
    ("bottom-right-corner", [4, 4, 3, 3, 4]),
    ("rows-do-not-wrap-left", [6, 3, 0, 1, 3]),
    ("rows-do-not-wrap-right", [6, 3, 5, 1, 3]),
    ("one-row", [9, 1, 2, 0, 6]),
    ("one-column", [1, 9, 0, 6, 6]),
    ("most-moves", [17, 17, 8, 8, 9]),
];

pub fn cases(random: &mut Random) -> Vec<(String, RangeInput)> {
    let drawn = (0..8).map(|_| ("random", random_numbers(random, 20)));
    // A missing column bounds check overflows into the adjacent row only at the maximum width.
    let largest = [
        ("largest-map", [50, 50, 25, 24, 9]),
        ("largest-map-far-corner", [50, 50, 49, 49, 9]),
        ("largest-map-left-edge", [50, 50, 0, 5, 9]),
    ];
    let all = TARGETED.into_iter().chain(drawn).chain(largest);
    all.map(|(name, numbers)| (name.to_owned(), range(numbers))).collect()
}

pub fn random_numbers(random: &mut Random, longest_side: i32) -> [i32; 5] {
    let (width, height) = (random.between(2, longest_side), random.between(2, longest_side));
    let (x, y) = (random.between(0, width - 1), random.between(0, height - 1));
    [width, height, x, y, random.between(2, 9)]
}

impl RangeInput {
    pub fn read(lines: &mut Lines<'_>) -> Result<Self, InputError> {
        let mut numbers = Scanner::new(lines);
        let width = numbers.within(Phrase("W"), 1..=MAX_MAP_SIDE)?;
        let height = numbers.within(Phrase("H"), 1..=MAX_MAP_SIDE)?;
        let x = numbers.within(Phrase("x"), 0..=width - 1)?;
        let y = numbers.within(Phrase("y"), 0..=height - 1)?;
        Ok(range([width, height, x, y, numbers.within(Phrase("MoveNum"), 0..=MAX_MOVE_NUM)?]))
    }

    pub fn numbers(&self) -> [i32; 5] {
        [self.width, self.height, self.at.x, self.at.y, self.move_num]
    }

    pub fn is_valid(&self) -> bool {
        let on_map = (0..self.width).contains(&self.at.x) && (0..self.height).contains(&self.at.y);
        on_map && self.width.max(self.height) <= 50 && (0..=9).contains(&self.move_num)
    }

    pub fn filled(&self) -> MoveData {
        queue::fill(&Map::open(self.width, self.height), self.at, self.move_num, |_| {})
    }
}

pub fn rows_of(data: &MoveData) -> Vec<String> {
    data.rows().map(|row| row.iter().map(i32::to_string).collect()).collect()
}
