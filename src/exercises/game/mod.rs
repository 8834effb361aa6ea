//! The exercises `game` and `assignment`: moves and hints on one board. In `assignment` the
//! program must also deal a board of its own.

mod cases;
mod deal_runs;
mod dealing;
mod input;
mod mistakes;
mod problem;
mod reply;
mod shrinking;

use crate::course::assignment::Legality;
use crate::error::Result;
use crate::exercises::diagnose::Diagnosis;
use crate::exercises::diagnose::finding::Draft;
use crate::exercises::exercise::Exercise;
use crate::exercises::linking::boards::remove;
use crate::exercises::linking::checks::{EDGE, LONG_PATHS, RING, SHORT_PATHS, TILES};
use crate::exercises::linking::puzzle::Question;
use crate::exercises::outcome::Outcome;
use crate::exercises::scheme::{ENDING, Scheme};
use crate::exercises::scoring;
use crate::exercises::statement::{Heading, Statement, form, text};
use crate::grading::case::Case;
use crate::grading::runner::Runner;
use crate::grading::submission::work_folder::Built;
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::text::{InputError, Lines, RunError};
use crate::tiles::pos::Ring::{Closed, Open};
use crate::tiles::rule;
use dealing::DEALING;
use input::{GameInput, next_question};
use problem::HINTS;
use reply::Reply;
use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

pub use input::Variant;

const GAME: Heading = Heading {
    name: "game",
    about: Phrase("Judge moves and give hints on a given board"),
    how_to_end: Phrase(
        "Stop when the input ends, and end with status 0. In C, stop when scanf returns \
         EOF, and return 0 from int main. In Python, loop over sys.stdin.",
    ),
    timeout: Duration::from_secs(2),
};

const ASSIGNMENT: Heading = Heading {
    name: "assignment",
    about: Phrase("The whole assignment: deal a board, judge moves and give hints"),
    ..GAME
};

const PICTURE: &str = "  1 2 3 4
1 A * + B
2 C C * D
3 B D + A";

impl Exercise for Variant {
    type Problem = GameInput;

    fn heading(&self) -> Heading {
        if self.deals { ASSIGNMENT } else { GAME }
    }

    fn scheme(&self) -> Scheme {
        let edge = if self.ring == Open { RING } else { EDGE };
        let all = [DEALING, TILES, SHORT_PATHS, LONG_PATHS, edge, HINTS, ENDING];
        let points =
            if self.deals { [20, 10, 15, 20, 10, 20, 5] } else { [0, 15, 20, 25, 10, 25, 5] };
        all.into_iter().zip(points).filter(|&(_, points)| points > 0).collect()
    }

    fn read(&self, lines: &mut Lines<'_>) -> Result<Self::Problem, InputError> {
        GameInput::read_whole(lines, *self)
    }

    fn answer(&self, lines: &mut Lines<'_>, out: &mut dyn Write) -> Result<(), RunError> {
        let GameInput { puzzle, ring, is_dealt, .. } = GameInput::read_start(lines, *self)?;
        let mut board = puzzle.board;
        if is_dealt {
            write!(out, "{board}")?;
        }
        while let Some(question) = next_question(lines)? {
            let reply = match question {
                Question::Hint => Reply::Hint(rule::hint(&board, ring)),
                Question::Pair(pair) if rule::test_move(&board, ring, pair) == Legality::Legal => {
                    remove(&mut board, pair);
                    Reply::Ok
                }
                Question::Pair(_) => Reply::No,
            };
            writeln!(out, "{reply}")?;
        }
        Ok(())
    }

    fn cases(&self, random: &mut Random) -> Vec<(String, Self::Problem)> {
        cases::all(random, *self)
    }

    fn trial_case<'a>(
        &self,
        cases: &'a [Arc<Case<GameInput>>],
    ) -> Option<&'a Arc<Case<GameInput>>> {
        cases.iter().min_by_key(|case| case.judge.is_dealt)
    }

    fn run(
        &self,
        runner: &Runner<'_>,
        cases: &[Arc<Case<GameInput>>],
    ) -> Result<Vec<Outcome<GameInput>>> {
        let (deals, given): (Vec<_>, Vec<_>) =
            cases.iter().cloned().partition(|case| case.judge.is_dealt);
        let mut outcomes = scoring::run(runner, &given)?;
        outcomes.extend(deal_runs::run(runner, &deals)?);
        Ok(outcomes)
    }

    fn diagnose(
        &self,
        runner: &Runner<'_>,
        built: Option<&Built>,
        outcomes: &[Outcome<GameInput>],
    ) -> Vec<Draft<GameInput>> {
        let (deals, given): (Vec<_>, Vec<_>) =
            outcomes.iter().partition(|one| one.problem().is_dealt);
        let diagnosis = Diagnosis::new(runner, built, self.heading(), given);
        let findings =
            diagnosis.findings(|is_alone| deal_runs::finding(&diagnosis, &deals, is_alone));
        if findings.is_empty() { Vec::from_iter(diagnosis.bad_ending(&deals)) } else { findings }
    }

    fn statement(&self) -> Statement {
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
                                 nothing more if your moves already show that mistake.")),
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
        statement
    }
}
