//! The `range` exercise, in which a program computes the lesson's movement array on an open map.

mod checks;
mod input;
mod mistakes;
mod problem;

use crate::exercises::exercise::Exercise;
use crate::exercises::rubric::{ENDING, Rubric};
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
            about: Phrase("From the lesson: compute a unit's movement range on an open map"),
            exit_instructions: Phrase(
                "Print the array once, then exit with code 0. In C, return 0 from int main.",
            ),
            timeout: Duration::from_secs(2),
        }
    }

    fn rubric(&self) -> Rubric {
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
                t!("A unit stands at column x and row y of a map with W columns and H rows. \
                     Columns and rows are numbered from 0. The unit has MoveNum moves, and each \
                     step up, down, left or right costs one move."),
                t!("Initialize an array to 0, then fill it by calling the recursive function \
                     Move(x, y, MoveNum). The function returns immediately if MoveNum is 0 or \
                     less, if the cell is outside the map, or if the cell already contains a \
                     greater value. Otherwise, it stores MoveNum in the cell and calls itself \
                     with MoveNum-1 for the cells above, below, to the left and to the right."),
            ],
            grading_note: None,
            picture: PICTURE,
            caption: t!("This is the array after Move(1, 1, 3). Nonzero cells are reachable."),
            input: vec![text(t!(
                "A single line contains five integers: W H x y MoveNum. W and H are between 1 and \
                 50, (x,y) is on the map, and MoveNum is between 0 and 9."
            ))],
            output: vec![text(t!(
                "Print the array as H lines of W digits. Do not print anything else. \
                 \"lianliankan grade\" allows spaces between the digits, but a grader that \
                 compares output byte for byte does not."
            ))],
            example: "5 3 1 1 3|12100\n|23210\n|12100",
        }
    }
}
