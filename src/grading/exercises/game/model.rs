//! The two exercises: their marking schemes, their model answer and their statement.

use super::cases;
use super::dealing::DEALING;
use super::input::{GameInput, next_question};
use super::problem::HINTS;
use super::reply::Response;
use crate::course::assignment::Legality;
use crate::grading::exercise::{Exercise, Model};
use crate::grading::exercises::linking::boards::remove;
use crate::grading::exercises::linking::checks::{EDGE, LONG_PATHS, RING, SHORT_PATHS, TILES};
use crate::grading::exercises::linking::puzzle::Question;
use crate::grading::exercises::statement::{Statement, form, text};
use crate::grading::marks::problem::{AnyProblem, Case, any};
use crate::grading::marks::scheme::{ENDING, Requirement};
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::text::{InputError, Lines, RunError};
use crate::tiles::pos::Ring::{self, Closed, Open};
use crate::tiles::rule;
use std::io::Write;
use std::time::Duration;

pub const GAME: Exercise = Exercise {
    name: "game",
    about: Phrase("Judge moves and give hints on a given board"),
    how_to_end: Phrase(
        "Stop when the input ends, and end with status 0. In C, stop when scanf returns \
         EOF, and return 0 from int main. In Python, loop over sys.stdin.",
    ),
    timeout: Duration::from_secs(2),
    patience: 5.0,
    model: Some(&Variant { ring: Open, deals: false }),
};

pub const ASSIGNMENT: Exercise = Exercise {
    name: "assignment",
    about: Phrase("The whole assignment: deal a board, judge moves and give hints"),
    model: Some(&Variant { ring: Open, deals: true }),
    ..GAME
};

const PICTURE: &str = "  1 2 3 4
1 A * + B
2 C C * D
3 B D + A";

#[derive(Clone, Copy)]
pub struct Variant {
    pub ring: Ring,
    /// Whether `0 0` asks the program to deal its own board.
    pub deals: bool,
}

impl Model for Variant {
    fn scheme(&self) -> Vec<(Requirement, usize)> {
        let edge = if self.ring == Open { RING } else { EDGE };
        let all = [DEALING, TILES, SHORT_PATHS, LONG_PATHS, edge, HINTS, ENDING];
        let points =
            if self.deals { [20, 10, 15, 20, 10, 20, 5] } else { [0, 15, 20, 25, 10, 25, 5] };
        all.into_iter().zip(points).filter(|&(_, points)| points > 0).collect()
    }

    fn read(&self, lines: &mut Lines<'_>) -> Result<AnyProblem, InputError> {
        GameInput::read_whole(lines, *self).map(any)
    }

    fn answer(&self, lines: &mut Lines<'_>, out: &mut dyn Write) -> Result<(), RunError> {
        let GameInput { puzzle, ring, is_dealt, .. } = GameInput::read_start(lines, *self)?;
        let mut board = puzzle.board;
        if is_dealt {
            write!(out, "{board}")?;
        }
        while let Some(question) = next_question(lines)? {
            let reply = match question {
                Question::Hint => Response::Hint(rule::hint(&board, ring)),
                Question::Pair(pair) if rule::test_move(&board, ring, pair) == Legality::Legal => {
                    remove(&mut board, pair);
                    Response::Ok
                }
                Question::Pair(_) => Response::No,
            };
            writeln!(out, "{reply}")?;
        }
        Ok(())
    }

    fn cases(&self, random: &mut Random) -> Vec<Case> {
        cases::all(random, *self)
    }

    fn without_ring(&self) -> Option<&'static dyn Model> {
        Some(match self.deals {
            true => &Variant { ring: Closed, deals: true },
            false => &Variant { ring: Closed, deals: false },
        })
    }

    fn statement(&self, exercise: &Exercise) -> String {
        let on_the_ring = match self.ring {
            Open => t!("A path may also use the ring: the empty cells just outside the board, on \
                        all four sides."),
            Closed => t!("A path may not leave the board."),
        };
        let mut statement = Statement {
            task: vec![
                t!("Read a board, then answer each line that follows it, until the input ends."),
                t!(
                    "Two different cells pair if they hold equal tiles, and a path joins them that \
                    runs along rows and columns, through empty cells only, with at most two \
                    corners. Rows and columns count from 1, row first."
                ),
                on_the_ring,
            ],
            on_marking: Some(t!("A hint that is wrong about three corners or the ring costs \
                                 nothing more if your moves already show that slip.")),
            picture: PICTURE,
            caption: t!("Here (1,1) and (3,4) pair. The path is *, and its two corners are +."),
            input: vec![
                text(t!(
                    "A line ROWS COLS, each from 1 to 50. Then ROWS lines of COLS characters: a \
                        tile A, B, C or D, or - for an empty cell. There are some tiles, and each \
                        kind comes an even number of times. Then lines of two sorts:"
                )),
                form(
                    "r1 c1 r2 c2",
                    t!("a move; each number is from 0 to 99, so it may be off the board"),
                ),
                form("?? ??", t!("a request for a hint")),
                text(t!("No line follows a move that empties the board.")),
            ],
            output: vec![
                text(t!("One line for each of those lines:")),
                form("OK", t!("the two cells pair; both tiles are now removed")),
                form("NO", t!("they do not; nothing changes")),
                form("HINT: r1 c1 r2 c2", t!("a pair that could be removed now; nothing changes")),
                form("HINT: none", t!("there is no such pair")),
                text(t!(
                    "\"lianliankan grade\" takes any legal hint, and ignores prompts, boards \
                        and other text, as long as the capital words OK, NO and HINT are kept for \
                        replies. A grader that compares byte for byte needs the replies alone, and \
                        the hint that sorts first as four numbers."
                )),
            ],
            example: match self.ring {
                Open => "2 4\nABBA\nC--C\n?? ??|HINT: 1 1 1 4\n1 1 1 2|NO\n1 1 1 4|OK",
                Closed => "2 4\nABBA\nC--C\n?? ??|HINT: 1 2 1 3\n1 1 1 4|NO\n1 2 1 3|OK",
            },
        };
        if self.deals {
            statement.input.push(text(t!(
                "If the first line is \"0 0\", no board follows. Deal your own. The grader then \
                    sends only \"?? ??\" lines, but a person can type moves too, and so play your \
                    game."
            )));
            statement.output.push(text(t!(
                "After \"0 0\", first print your board, starting on a line of its own. It is at \
                    least 20 by 20. From 10% to 20% of its cells are empty, shown as -. The others \
                    are the capitals A, B, C and D, each an even number of times. Spaces, and row \
                    and column numbers, are allowed. Your hints are judged on that board. You deal \
                    several times, and a rule earns its points only if every deal keeps it."
            )))
        }
        statement.laid_out(exercise)
    }
}
