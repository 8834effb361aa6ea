//! The `game` and `assignment` exercises, in which a program validates moves and gives hints. In
//! `assignment`, the program must also deal its own board.

mod cases;
mod deal_runs;
mod dealing;
mod input;
mod mistakes;
mod problem;
mod response;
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
use crate::exercises::rubric::{ENDING, Rubric};
use crate::exercises::scoring;
use crate::exercises::statement::{Heading, Statement, form, text};
use crate::grading::case::Case;
use crate::grading::report::results::Results;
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
use response::Response;
use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

pub use input::Variant;

const GAME: Heading = Heading {
    name: "game",
    about: Phrase("Validate moves and give hints for a given board"),
    exit_instructions: Phrase(
        "At the end of the input, exit with code 0. In C, stop when scanf returns EOF, and return \
         0 from int main. In Python, loop over sys.stdin.",
    ),
    timeout: Duration::from_secs(2),
};

const ASSIGNMENT: Heading = Heading {
    name: "assignment",
    about: Phrase("The full assignment: deal a board, validate moves and give hints"),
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

    fn rubric(&self) -> Rubric {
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
            let response = match question {
                Question::Hint => Response::Hint(rule::hint(&board, ring)),
                Question::Pair(pair) if rule::test_move(&board, ring, pair) == Legality::Legal => {
                    remove(&mut board, pair);
                    Response::Ok
                }
                Question::Pair(_) => Response::No,
            };
            writeln!(out, "{response}")?;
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
        if findings.is_empty() { Vec::from_iter(diagnosis.abnormal_exit(&deals)) } else { findings }
    }

    fn flag_for_review(&self, outcomes: &[Outcome<GameInput>], results: &mut Results) {
        let responses = || outcomes.iter().flat_map(|outcome| &outcome.responses);
        let has_printed = outcomes.iter().any(|outcome| !outcome.printed.trim_ascii().is_empty());
        let missing = [Response::Ok, Response::No]
            .into_iter()
            .find(|word| responses().all(|one| one != word));
        if has_printed && responses().all(|response| matches!(response, Response::Deal(_))) {
            results.doubt = Some(vec![t!(
                "the program never prints OK, NO or HINT; it may be using a different output \
                 format"
            )]);
        } else if let Some(word) = missing.filter(|_| results.failures().next().is_some()) {
            results.review = Some(t!("the program never answers {word}", word));
        }
    }

    fn statement(&self) -> Statement {
        let on_the_ring = match self.ring {
            Open => t!(
                "A path may also pass through the ring, which is the border of empty cells just \
                 outside the board on all four sides."
            ),
            Closed => t!("A path must stay inside the board."),
        };
        let mut statement = Statement {
            task: vec![
                t!("You are given a board of tiles, followed by queries, one per line. Answer \
                     each query until the end of the input."),
                t!("Two different cells form a removable pair if they contain tiles of the same \
                     type and are connected by a path. A path runs horizontally and vertically, \
                     passes through empty cells only, and has at most two corners (90-degree \
                     turns). Rows and columns are numbered from 1, and the row is given first."),
                on_the_ring,
            ],
            grading_note: Some(t!(
                "If your responses to moves already allow three corners or miss the ring, the \
                 same mistake in a hint is not penalized again."
            )),
            picture: PICTURE,
            caption: t!(
                "In this example, (1,1) and (3,4) can be connected. The path is drawn with *, and \
                 its two corners with +."
            ),
            input: vec![
                text(t!(
                    "The first line contains two integers, ROWS and COLS (1 to 50 each). Each of \
                     the next ROWS lines contains COLS characters: A, B, C or D for a tile, or - \
                     for an empty cell. The board is not empty, and each tile type appears an \
                     even number of times. Each remaining line is one of these queries:"
                )),
                form(
                    "r1 c1 r2 c2",
                    t!("a move; each number is between 0 and 99, so a cell may be outside the \
                         board"),
                ),
                form("?? ??", t!("a request for a hint")),
                text(t!("If a move clears the board, no more queries follow.")),
            ],
            output: vec![
                text(t!("For each query, print one line:")),
                form("OK", t!("the move is legal; both tiles are removed")),
                form("NO", t!("the move is illegal; the board is unchanged")),
                form("HINT: r1 c1 r2 c2", t!("a currently removable pair; the board is unchanged")),
                form("HINT: none", t!("no removable pair exists")),
                text(t!(
                    "\"lianliankan grade\" accepts any legal hint. It ignores prompts, boards and \
                     other text, provided that the uppercase words OK, NO and HINT appear only in \
                     responses. For a grader that compares output byte for byte, print only the \
                     responses, and choose the hint whose four numbers are lexicographically \
                     smallest."
                )),
            ],
            example: match self.ring {
                Open => "2 4\nABBA\nC--C\n?? ??|HINT: 1 1 1 4\n1 1 1 2|NO\n1 1 1 4|OK",
                Closed => "2 4\nABBA\nC--C\n?? ??|HINT: 1 2 1 3\n1 1 1 4|NO\n1 2 1 3|OK",
            },
        };
        if self.deals {
            statement.input.push(text(t!(
                "If the first line is \"0 0\", no board is given, and your program must deal \
                 (generate) its own. The grader then sends only \"?? ??\" queries, but a person \
                 can also enter moves to play your game."
            )));
            statement.output.push(text(t!(
                "After reading \"0 0\", first print your board, starting on a new line. The board \
                 must be at least 20 by 20, and 10% to 20% of its cells must be empty (printed as \
                 -). The other cells must contain the uppercase letters A, B, C and D, each an \
                 even number of times. You may include spaces, row numbers and column numbers. \
                 Your hints are checked against this board. The grader requests several deals, \
                 and awards the points for a rule only if every deal satisfies it."
            )))
        }
        statement
    }
}
