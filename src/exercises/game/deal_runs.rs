//! Runs and explains the test cases in which a program deals its own board.

use super::input::GameInput;
use super::response::Response;
use crate::error::Result;
use crate::exercises::diagnose::Diagnosis;
use crate::exercises::diagnose::finding::Draft;
use crate::exercises::outcome::Outcome;
use crate::exercises::scoring::run_each;
use crate::grading::case::Case;
use crate::grading::runner::Runner;
use crate::lang::t;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// The number of distinct boards to check. A program that does not ensure even tile counts still
/// deals a valid board one time in eight.
const BOARDS_WANTED: usize = 3;

/// Runs the dealing test cases. A program that uses the clock as its random seed deals the same
/// board for a whole second, so passing cases are rerun each second until enough distinct boards
/// have been seen or no new board appears.
pub fn run(runner: &Runner<'_>, cases: &[Arc<Case<GameInput>>]) -> Result<Vec<Outcome<GameInput>>> {
    let mut outcomes = run_each(runner, cases)?;
    let mut boards: Vec<Response> = Vec::new();
    let mut deals: Vec<&mut Outcome<GameInput>> = outcomes.iter_mut().collect();
    loop {
        let seen_before = boards.len();
        for board in deals.iter().filter_map(|outcome| outcome.responses.first()) {
            if !boards.contains(board) {
                boards.push(board.clone());
            }
        }
        deals.retain(|outcome| outcome.has_correct_responses());
        let is_enough = boards.len() >= BOARDS_WANTED || boards.len() == seen_before;
        if is_enough || deals.is_empty() || runner.monitor.should_stop() {
            return Ok(outcomes);
        }
        wait_for_the_next_second();
        let again = run_each(runner, &Vec::from_iter(deals.iter().map(|one| one.case.clone())))?;
        if again.len() == deals.len() {
            deals.iter_mut().zip(again).for_each(|(outcome, again)| **outcome = again);
        }
    }
}

fn wait_for_the_next_second() {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    // Add a margin, because the clock used by C programs may lag by a few milliseconds.
    std::thread::sleep(Duration::from_millis(1020 - u64::from(now.subsec_millis())));
}

/// Explains a failed dealing test case. If there are other findings, only an invalid board is
/// reported, since a wrong hint probably has the same cause as those findings.
pub fn finding(
    diagnosis: &Diagnosis<'_, GameInput>,
    deals: &[&Outcome<GameInput>],
    is_alone: bool,
) -> Option<Draft<GameInput>> {
    if let Some(outcome) = deals.iter().find(|outcome| outcome.first_wrong() == Some(0)) {
        let heading = t!("The program did not deal a valid board for this input:");
        let finding = Draft::new(t!("invalid deal"), &heading, outcome).showing(&outcome.explain());
        let has_no_board = outcome.responses.is_empty();
        let finding = if is_alone && has_no_board { finding.with_outputs() } else { finding };
        return Some(diagnosis.with_diagnostic(finding));
    }
    let outcome = deals.iter().find(|outcome| is_alone && !outcome.has_correct_responses())?;
    let heading =
        t!(r#"After "0 0", the dealt board is missing, or a response is missing or incorrect:"#);
    let finding = Draft::new(outcome.verdict().to_string(), &heading, outcome);
    Some(diagnosis.with_diagnostic(finding.with_outputs().showing(&outcome.explain())))
}
