//! The `hdu1175` exercise, which asks whether two tiles can be connected on a board with no ring.

mod cases;
mod input;
mod problem;

use crate::exercises::exercise::Exercise;
use crate::exercises::linking::checks::{EDGE, LONG_PATHS, SHORT_PATHS, TILES};
use crate::exercises::linking::puzzle::{Puzzle, Question};
use crate::exercises::rubric::{ENDING, Rubric};
use crate::exercises::statement::{Heading, Statement, form, text};
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::text::scanner::Scanner;
use crate::text::{InputError, Lines, RunError};
use crate::tiles::link::moves::is_legal;
use crate::tiles::pos::Ring;
use input::Queries;
use std::io::Write;
use std::time::Duration;

const PICTURE: &str = "  1 2 3 4
1 7 * + 5
2 3 3 * 4
3 5 4 + 7";

pub struct Hdu1175;

impl Exercise for Hdu1175 {
    type Problem = Queries;

    fn heading(&self) -> Heading {
        Heading {
            name: "hdu1175",
            about: Phrase("Check whether two tiles can be connected (HDU Online Judge)"),
            exit_instructions: Phrase(
                r#"After reading the line "0 0", exit with code 0. In C, return 0 from int main."#,
            ),
            timeout: Duration::from_secs(10),
        }
    }

    fn rubric(&self) -> Rubric {
        vec![(TILES, 20), (SHORT_PATHS, 25), (LONG_PATHS, 35), (EDGE, 15), (ENDING, 5)]
    }

    fn read(&self, lines: &mut Lines<'_>) -> Result<Self::Problem, InputError> {
        let (mut numbers, mut puzzles) = (Scanner::new(lines), Vec::new());
        while let Some((board, count)) = input::board(&mut numbers)? {
            let questions = (0..count).map(|_| input::query(&mut numbers).map(Question::Pair));
            puzzles.push(Puzzle { board, questions: questions.collect::<Result<_, _>>()? });
        }
        Ok(Queries(puzzles))
    }

    fn answer(&self, lines: &mut Lines<'_>, out: &mut dyn Write) -> Result<(), RunError> {
        let mut numbers = Scanner::new(lines);
        while let Some((board, count)) = input::board(&mut numbers)? {
            for _ in 0..count {
                let links = is_legal(&board, Ring::Closed, input::query(&mut numbers)?);
                out.write_all(if links { b"YES\n" } else { b"NO\n" })?;
            }
        }
        Ok(())
    }

    fn cases(&self, random: &mut Random) -> Vec<(String, Self::Problem)> {
        cases::all(random)
    }

    fn statement(&self) -> Statement {
        Statement {
            task: vec![t!(
                "For each query, determine whether the two cells contain tiles of the same type \
                 that are connected by a path. A path runs horizontally and vertically, passes \
                 through empty cells only, has at most two corners (90-degree turns), and must \
                 stay inside the board. No tiles are removed, so the queries are independent. \
                 Rows and columns are numbered from 1, and the row is given first."
            )],
            grading_note: None,
            picture: PICTURE,
            caption: t!(
                "In this example, (1,1) and (3,4) can be connected. The path is drawn with *, and \
                 its two corners with +."
            ),
            input: vec![
                text(t!(
                    "The input is a sequence of boards, terminated by the line \"0 0\". Each \
                     board has this format:"
                )),
                form("n m", t!("the number of rows (1 to 1000) and columns (1 to 999)")),
                form(
                    "a a a ...",
                    t!("n lines of m integers: 0 for an empty cell, or a positive number (at \
                         most 1000000000) for a tile type"),
                ),
                form("q", t!("the number of queries (1 to 49)")),
                form("r1 c1 r2 c2", t!("q lines, each giving two different cells on the board")),
            ],
            output: vec![text(t!(
                "For each query, print YES or NO on its own line. Do not print anything else."
            ))],
            example: "2 3\n7 5 7\n0 0 5\n2\n1 1 1 3|NO\n1 2 2 3|YES\n0 0",
        }
    }
}
