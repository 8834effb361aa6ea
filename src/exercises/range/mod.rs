//! The exercise `range`: the lesson's array, on an open map.

mod checks;
mod input;
mod mistakes;
mod problem;

use crate::exercises::exercise::Exercise;
use crate::exercises::scheme::{ENDING, Scheme};
use crate::exercises::statement::{Heading, Statement, text};
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::range::print::write_grid;
use crate::text::{InputError, Lines, RunError};
use checks::{CORNERS, EDGE, LINES, START};
use input::RangeInput;
use std::io::Write;
use std::time::Duration;

const PICTURE: &str = r"y\x 0 1 2 3 4
  0 1 2 1 0 0
  1 2 3 2 1 0
  2 1 2 1 0 0";

pub struct OpenMap;

impl Exercise for OpenMap {
    type Problem = RangeInput;

    fn heading(&self) -> Heading {
        Heading {
            name: "range",
            about: Phrase("The lesson: a unit's movement range on an open map"),
            how_to_end: Phrase(
                "Print the array once, and end with status 0. In C, return 0 from int main.",
            ),
            timeout: Duration::from_secs(2),
        }
    }

    fn scheme(&self) -> Scheme {
        vec![(START, 20), (LINES, 25), (CORNERS, 30), (EDGE, 20), (ENDING, 5)]
    }

    fn read(&self, lines: &mut Lines<'_>) -> Result<Self::Problem, InputError> {
        RangeInput::read(lines)
    }

    fn answer(&self, lines: &mut Lines<'_>, mut out: &mut dyn Write) -> Result<(), RunError> {
        let input = RangeInput::read(lines)?;
        Ok(write_grid(&input.filled(), input.move_num, &mut out)?)
    }

    fn cases(&self, random: &mut Random) -> Vec<(String, Self::Problem)> {
        input::cases(random)
    }

    fn statement(&self) -> Statement {
        Statement {
            task: vec![
                t!("A unit stands on a map of W columns and H rows, in column x and row y, both \
                    counted from 0. It has MoveNum moves, and each step up, down, left or right \
                    uses one."),
                t!("Fill an array, all zeros at first, with Move(x, y, MoveNum). It returns if \
                    MoveNum is 0 or less, if the cell is off the map, or if the cell already holds \
                    a greater value. Otherwise it stores MoveNum in the cell, and calls itself \
                    with one less for the cells above, below, left and right."),
            ],
            on_marking: None,
            picture: PICTURE,
            caption: t!(
                "This is the array after Move(1, 1, 3). A cell that is not 0 can be reached."
            ),
            input: vec![text(t!(
                "One line: W H x y MoveNum. W and H are from 1 to 50, (x,y) is on the map, and \
                    MoveNum is from 0 to 9."
            ))],
            output: vec![text(t!(
                "H lines of W digits, and nothing else. \"lianliankan grade\" allows spaces \
                    between the digits; a grader that compares byte for byte does not."
            ))],
            example: "5 3 1 1 3|12100\n|23210\n|12100",
        }
    }
}
