//! The exercise `hdu1175`: yes-or-no queries on boards with no ring.

mod cases;
mod input;
mod problem;

use crate::exercises::exercise::Exercise;
use crate::exercises::linking::checks::{EDGE, LONG_PATHS, SHORT_PATHS, TILES};
use crate::exercises::linking::puzzle::{Puzzle, Question};
use crate::exercises::scheme::{ENDING, Scheme};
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
            about: Phrase("The link rule alone, as the online judge HDU sets it"),
            how_to_end: Phrase(
                r#"Stop at the line "0 0", and end with status 0. In C, return 0 from int main."#,
            ),
            timeout: Duration::from_secs(10),
        }
    }

    fn scheme(&self) -> Scheme {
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
            task: vec![t!("For each query, say whether two cells hold equal tiles that a path \
                           joins. A path runs along rows and columns, through empty cells only, \
                           with at most two corners. It may not leave the board. Nothing is \
                           removed, so queries do not affect each other. Rows and columns count \
                           from 1, row first.")],
            on_marking: None,
            picture: PICTURE,
            caption: t!("Here (1,1) and (3,4) pair. The path is *, and its two corners are +."),
            input: vec![
                text(t!(r#"Boards, one after another, until a line "0 0". Each is:"#)),
                form("n m", t!("the rows (1 to 1000) and columns (1 to 999)")),
                form(
                    "a a a ...",
                    t!(
                        "n lines of m integers: 0 is an empty cell, and a positive number (at most \
                        1000000000) is a kind of tile"
                    ),
                ),
                form("q", t!("the number of queries, 1 to 49")),
                form("r1 c1 r2 c2", t!("q lines, each with two different cells of the board")),
            ],
            output: vec![text(t!("YES or NO, one line a query, and nothing else."))],
            example: "2 3\n7 5 7\n0 0 5\n2\n1 1 1 3|NO\n1 2 2 3|YES\n0 0",
        }
    }
}
