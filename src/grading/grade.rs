//! Runs a program on every case of an exercise, and gathers the report.

use super::case::{self, Case, Selection, TeachersCase};
use super::findings::{findings, how_it_ended};
use super::problem::Problem;
use super::process::Program;
use super::report::{Outcome, Report};
use super::shrink::Lab;
use super::trial::{Trial, Verdict, marks, shown};
use crate::text::InputError;
use std::io;
use std::time::Duration;

/// Our first cases are a few cells each. A program that hangs on all of these would only
/// keep its author waiting through the rest.
const TIMEOUTS_TO_GIVE_UP: usize = 3;

pub enum Cases {
    BuiltIn(Selection),
    Teachers(Vec<TeachersCase>),
}

pub struct Setup<'a> {
    pub program: &'a Program,
    pub cases: Cases,
    pub timeout: Duration,
    pub progress: &'a mut dyn FnMut(&str),
}

pub enum GradeError {
    CannotStart(io::Error),
    BadCase { file: String, error: InputError },
}

pub fn grade<P: Problem>(setup: Setup<'_>) -> Result<Report, GradeError> {
    let Setup { program, cases, timeout, progress } = setup;
    let may_give_up = matches!(cases, Cases::BuiltIn(_));
    let cases = load::<P>(cases)?;
    let count = cases.len();
    let mut results: Vec<(Case<P>, Trial<P>)> = Vec::new();
    let mut outcomes = Vec::new();
    for case in cases {
        let all_hung = results.iter().all(|(_, trial)| trial.verdict() == Verdict::Timeout);
        if may_give_up && all_hung && results.len() == TIMEOUTS_TO_GIVE_UP {
            outcomes.push(Outcome { name: case.name, verdict: None, detail: String::new() });
            continue;
        }
        progress(&format!("case {} of {count}: {}", results.len() + 1, case.name));
        let trial =
            Trial::run(program, case.problem.clone(), timeout).map_err(GradeError::CannotStart)?;
        outcomes.push(outcome(&case, &trial));
        results.push((case, trial));
    }
    let findings = findings(&mut Lab::new(program, timeout, progress), &results);
    let overruled = results.iter().enumerate().filter(|(_, (case, _))| case.overruled_by.is_some());
    Ok(Report {
        exercise: P::NAME,
        overruled: overruled.map(|(index, _)| index).collect(),
        outcomes,
        findings,
    })
}

fn load<P: Problem>(cases: Cases) -> Result<Vec<Case<P>>, GradeError> {
    let read = |given: TeachersCase| {
        case::from_teacher(&given).map_err(|error| GradeError::BadCase { file: given.file, error })
    };
    match cases {
        Cases::BuiltIn(selection) => Ok(case::built_in(selection)),
        Cases::Teachers(given) => given.into_iter().map(read).collect(),
    }
}

fn outcome<P: Problem>(case: &Case<P>, trial: &Trial<P>) -> Outcome {
    let (verdict, detail) = match (trial.verdict(), &case.overruled_by) {
        (Verdict::Pass | Verdict::WrongAnswer, Some(theirs)) => against_teacher(trial, theirs),
        (Verdict::Crash, _) => (Verdict::Crash, how_it_ended(trial)),
        (verdict, _) => (
            verdict,
            trial.first_wrong_besides(&[]).map(|at| trial.explain(at)).unwrap_or_default(),
        ),
    };
    Outcome { name: case.name.clone(), verdict: Some(verdict), detail }
}

/// A reply counts if it is the teacher's, or if both are right, as two hints can be.
fn against_teacher<P: Problem>(trial: &Trial<P>, theirs: &[String]) -> (Verdict, String) {
    let (ours, their_marks) = (&trial.replies, marks(&trial.problem, theirs, None));
    let both_right =
        |at: usize| [&trial.marks, &their_marks].iter().all(|marks| marks.get(at) == Some(&true));
    let differs = |&at: &usize| ours.get(at) != theirs.get(at) && !both_right(at);
    match (0..ours.len().max(theirs.len())).find(differs) {
        None => (Verdict::Pass, String::new()),
        Some(at) => {
            let (expected, actual) = (shown(theirs.get(at)), shown(ours.get(at)));
            (
                Verdict::WrongAnswer,
                format!("Reply {}:\n  expected: {expected}\n  actual:   {actual}\n", at + 1),
            )
        }
    }
}
