//! Runs and scores an exercise's test cases. This module uses only [`Scorable`], so scores cannot
//! depend on diagnosis.
//!
//! Test cases are judged independently, with one exception: extra responses that appear in every
//! test case, such as a banner, are ignored. The order of the test cases never affects the result.

use super::outcome::Outcome;
use super::problem::Scorable;
use super::rubric::{self, Rubric};
use crate::error::Result;
use crate::grading::case::Case;
use crate::grading::report::results::Item;
use crate::grading::runner::Runner;
use std::sync::Arc;

pub fn run<P: Scorable>(runner: &Runner<'_>, cases: &[Arc<Case<P>>]) -> Result<Vec<Outcome<P>>> {
    let mut outcomes = run_each(runner, cases)?;
    if let Some(count) = banner_length(&outcomes) {
        outcomes.iter_mut().for_each(|outcome| outcome.skip_extra_responses(count));
    }
    Ok(outcomes)
}

/// Like [`run`], but without looking for a banner.
pub fn run_each<P: Scorable>(
    runner: &Runner<'_>,
    cases: &[Arc<Case<P>>],
) -> Result<Vec<Outcome<P>>> {
    runner.run_all(cases, |case, run| {
        let outcome = Outcome::new(case, run);
        let failure = outcome.result().failure();
        Ok((outcome, failure))
    })
}

pub fn rubric_items<P: Scorable>(rubric: &Rubric, outcomes: &[Outcome<P>]) -> Vec<Item> {
    let check_results: Vec<_> = outcomes.iter().map(|outcome| &outcome.check_results[..]).collect();
    let answered = outcomes.iter().filter(|outcome| outcome.is_answered());
    let endings: Vec<bool> = answered.map(Outcome::exits_normally).collect();
    rubric::items(rubric, &check_results, &endings)
}

/// Returns the number of leading responses to skip if every test case has the same number of extra
/// responses.
///
/// Extra responses can appear at the start (a banner) or at the end (reading past the end of
/// input). This function chooses the split that results in the fewest failed checks.
fn banner_length<P: Scorable>(outcomes: &[Outcome<P>]) -> Option<usize> {
    let whole = outcomes.iter().filter(|outcome| !outcome.terminated_early());
    let least = whole.clone().map(Outcome::extra_responses).min().filter(|&least| least > 0)?;
    let is_usual = |outcome: &Outcome<P>| {
        outcome.extra_responses() == least || outcome.has_unbounded_responses()
    };
    if !whole.clone().all(is_usual) {
        return None;
    }
    let failed_checks = |&skipped: &usize| {
        let check_results =
            whole.clone().flat_map(|one| one.problem().judge(&one.responses[skipped..]));
        check_results.filter(|check_result| !check_result.is_correct).count()
    };
    (0..=least).min_by_key(failed_checks)
}
