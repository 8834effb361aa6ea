//! The exercise `range`: the lesson's array, on an open map.

mod mistake;

use super::problem::{Clue, Problem, Size};
use super::trial::shown;
use crate::random::Random;
use crate::range::map::{MAX_MOVE_NUM, MAX_SIDE, Map, MoveData, Point};
use crate::range::print::write_grid;
use crate::range::queue;
use crate::text::scanner::Scanner;
use crate::text::show::escaped;
use crate::text::{InputError, Lines, RunError};
use mistake::Mistake;
use std::fmt;
use std::io::Write;

#[derive(Clone, Copy)]
pub struct Range {
    width: i32,
    height: i32,
    at: Point,
    move_num: i32,
}

const fn range([width, height, x, y, move_num]: [i32; 5]) -> Range {
    Range { width, height, at: Point::new(x, y), move_num }
}

const AIMED: [(&str, [i32; 5]); 15] = [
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

impl Problem for Range {
    const NAME: &'static str = "range";
    const ABOUT: &'static str = "The lesson: a unit's movement range on an open map";
    const STATEMENT: &'static str = include_str!("statement.txt");
    const TIMEOUT_SECONDS: u64 = 2;

    type Mistake = Mistake;

    fn read(lines: &mut Lines<'_>) -> Result<Self, InputError> {
        let mut numbers = Scanner::new(lines);
        let (width, height) =
            (numbers.within("W", 1..=MAX_SIDE)?, numbers.within("H", 1..=MAX_SIDE)?);
        let (x, y) = (numbers.within("x", 0..=width - 1)?, numbers.within("y", 0..=height - 1)?);
        Ok(range([width, height, x, y, numbers.within("MoveNum", 0..=MAX_MOVE_NUM)?]))
    }

    fn answer(lines: &mut Lines<'_>, mut out: &mut dyn Write) -> Result<(), RunError> {
        let input = Self::read(lines)?;
        Ok(write_grid(&input.filled(), input.move_num, &mut out)?)
    }

    fn small_cases(random: &mut Random) -> Vec<(String, Self)> {
        let drawn = (0..8).map(|_| {
            let (width, height) = (random.between(2, 20), random.between(2, 20));
            let (x, y) = (random.between(0, width - 1), random.between(0, height - 1));
            ("random", [width, height, x, y, random.between(2, 9)])
        });
        named(AIMED.into_iter().chain(drawn))
    }

    fn cases_at_the_limit(_random: &mut Random) -> Vec<(String, Self)> {
        named([
            ("largest-map", [50, 50, 25, 24, 9]),
            ("largest-map-far-corner", [50, 50, 49, 49, 9]),
        ])
    }

    /// A reply is a row.
    fn replies_in(line: &str) -> impl Iterator<Item = String> {
        Some(line.split_whitespace().collect::<String>()).filter(|row| !row.is_empty()).into_iter()
    }

    fn is_well_formed(reply: &str) -> bool {
        reply.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn replies_due(&self) -> usize {
        self.height as usize
    }

    /// A mistake must account for the whole array, or for none of it.
    fn accepts(&self, replies: &[String], mistake: Option<Mistake>) -> Vec<bool> {
        let expected =
            rows_of(&mistake.map_or_else(|| self.filled(), |mistake| mistake.fill(*self)));
        match mistake {
            Some(_) if expected.iter().take(self.replies_due() + 1).eq(replies) => {
                vec![true; self.replies_due()]
            }
            Some(_) => vec![false],
            None => {
                expected.iter().enumerate().map(|(y, row)| replies.get(y) == Some(row)).collect()
            }
        }
    }

    fn explain(&self, replies: &[String], at: usize) -> String {
        const MOST_SHOWN: usize = 12;
        let expected = rows_of(&self.filled());
        let width = self.width as usize;
        if expected.len() > MOST_SHOWN || replies.iter().any(|row| row.len() > 30) || width > 30 {
            return format!(
                "In row {at}:\n  expected: {}\n  actual:   {}\n",
                shown(expected.get(at)),
                shown(replies.get(at))
            );
        }
        let mut text = format!(
            "Row {at} is the first that differs:\n  expected{:1$}  actual\n",
            "",
            width.saturating_sub(8)
        );
        for y in 0..expected.len().max(replies.len()) {
            let ours = expected.get(y).map_or("", String::as_str);
            let theirs = replies.get(y).map_or("(nothing)".to_owned(), |row| escaped(row));
            text += &format!("  {ours:8}  {theirs}\n");
        }
        text
    }

    fn size(&self) -> Size {
        [self.width * self.height, self.move_num, self.at.x, self.at.y]
            .map(|number| number as usize)
    }

    fn sides(&self) -> (i32, i32) {
        (self.height, self.width)
    }

    fn simpler(&self, _at: Option<usize>) -> impl Iterator<Item = Self> {
        let (numbers, Point { x, y }) = (self.numbers(), self.at);
        let (half_width, half_height) = (self.width / 2, self.height / 2);
        let changes = [
            [half_width, half_height, x - x / 2, y - y / 2, 0],
            [half_width, 0, 0, 0, 0],
            [half_width, 0, half_width, 0, 0],
            [0, half_height, 0, 0, 0],
            [0, half_height, 0, half_height, 0],
        ];
        let by_one = (1..32).map(|bits: i32| [0, 1, 2, 3, 4].map(|bit| bits >> bit & 1));
        let less = changes.into_iter().chain(by_one);
        less.map(move |less| range(std::array::from_fn(|part| numbers[part] - less[part])))
            .filter(Self::is_lawful)
    }

    fn suspects(&self) -> Vec<Mistake> {
        Mistake::all()
    }

    fn variations(&self) -> Vec<Self> {
        let [width, height, x, y, move_num] = self.numbers();
        let like = [
            [width + 1, height, x, y, move_num],
            [width, height + 1, x, y, move_num],
            [width + 2, height + 2, x + 1, y + 1, move_num + 1],
            [width, height, width - 1 - x, height - 1 - y, move_num],
        ];
        like.into_iter().map(range).filter(Self::is_lawful).collect()
    }

    fn clues(&self) -> Vec<Clue<Self>> {
        let [width, height, x, y, move_num] = self.numbers();
        let (side, reach) = (width.max(height), move_num.max(1));
        let squares = [
            [side, side, x, y, move_num],
            [side, side, side - 1, side - 1, move_num],
            [side, side, 0, 0, move_num],
        ];
        let not_square = Clue::if_it_passes(
            squares.map(range),
            "Likely mistake: W and H, or x and y, are mixed up somewhere. Square maps \
             come out right.",
        );
        let at_the_edge = Clue::if_it_passes(
            [range([2 * reach + 1, 2 * reach + 1, reach, reach, move_num])],
            "Also seen: with the same MoveNum far from every edge of the map, it is right.",
        );
        let clues = (width != height).then_some(not_square).into_iter().chain([at_the_edge]);
        clues.filter_map(|clue| clue.try_map(|input| input.is_lawful().then_some(input))).collect()
    }
}

impl Range {
    fn numbers(&self) -> [i32; 5] {
        [self.width, self.height, self.at.x, self.at.y, self.move_num]
    }

    fn is_lawful(&self) -> bool {
        let on_map = (0..self.width).contains(&self.at.x) && (0..self.height).contains(&self.at.y);
        on_map && self.width.max(self.height) <= 50 && (0..=9).contains(&self.move_num)
    }

    fn filled(&self) -> MoveData {
        queue::fill(&Map::open(self.width, self.height), self.at, self.move_num, |_| {})
    }
}

fn named<'a>(cases: impl IntoIterator<Item = (&'a str, [i32; 5])>) -> Vec<(String, Range)> {
    cases.into_iter().map(|(name, numbers)| (name.to_owned(), range(numbers))).collect()
}

fn rows_of(data: &MoveData) -> Vec<String> {
    data.rows().map(|row| row.iter().map(i32::to_string).collect()).collect()
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [width, height, x, y, move_num] = self.numbers();
        writeln!(f, "{width} {height} {x} {y} {move_num}")
    }
}
