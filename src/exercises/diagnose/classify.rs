//! Identifies a known mistake that explains all of a program's responses.
//!
//! Each known mistake is modeled as an incorrect rule that predicts responses. Many rules match a
//! single shrunk input, so candidates must first predict every response in every test case. The
//! program is then run on new inputs, chosen so that the candidates disagree with each other or
//! with the correct rule. A mistake is reported only if it also predicts those responses.

use super::experiments::Experiments;
use crate::exercises::diagnose::diagnosable::{Diagnosable, Mistake};
use crate::exercises::outcome::Outcome;
use crate::random::Random;

/// The minimum number of wrong responses needed. A single one matches too many mistakes.
const LEAST_WRONG_RESPONSES: usize = 2;
/// The number of random inputs to run, and the maximum number of selected inputs to run afterward.
const RUNS: usize = 12;
/// The maximum number of random inputs to select from. Selection does not run the program.
const INPUTS_LOOKED_AT: usize = 1500;

/// Returns the known mistake that explains the program's responses, if any.
///
/// `failure` is the shrunk failure, and `cases` contains the test case outcomes, smallest first.
pub fn name<P: Diagnosable>(
    experiments: &Experiments<'_>,
    failure: &Outcome<P>,
    cases: &[&Outcome<P>],
) -> Option<Mistake<P>> {
    // After an early stop, there is often only one wrong response. Continue anyway, because the
    // random inputs generated below can provide more evidence.
    let wrong_count = cases.iter().flat_map(|outcome| outcome.failed_checks()).count();
    if wrong_count < LEAST_WRONG_RESPONSES && !experiments.has_stopped_early() {
        return None;
    }
    let mut mistakes = failure.problem().mistakes();
    mistakes.retain(|one| fits(one, failure) && cases.iter().all(|outcome| fits(one, outcome)));
    let (mut random, mut runs) = (Random::new(1), 0);
    for _ in 0..INPUTS_LOOKED_AT / mistakes.len().isqrt().max(1) {
        let Some(problem) = failure.problem().random(&mut random) else { continue };
        let right = problem.correct_responses();
        // If two mistakes first differ from the correct responses at different positions, this
        // input rules out at least one of them.
        let departs = |mistake: &Mistake<P>| (mistake.first_mismatch)(&problem, &right);
        let first = departs(mistakes.first()?);
        let tests_the_first = first.is_some() && runs < RUNS + LEAST_WRONG_RESPONSES;
        if runs < RUNS || tests_the_first || mistakes[1..].iter().any(|one| departs(one) != first) {
            let outcome = experiments.run(problem, failure)?;
            mistakes.retain(|mistake| fits(mistake, &outcome));
            runs += 1;
        }
        if runs == 2 * RUNS || (runs >= RUNS + LEAST_WRONG_RESPONSES && mistakes.len() == 1) {
            break;
        }
    }
    mistakes.into_iter().next()
}

/// Returns `true` if `mistake` predicts every response, ignoring any that are missing because the
/// program terminated early.
fn fits<P: Diagnosable>(mistake: &Mistake<P>, outcome: &Outcome<P>) -> bool {
    let mismatch = (mistake.first_mismatch)(outcome.problem(), &outcome.responses);
    mismatch.is_none_or(|at| at >= outcome.responses.len() && outcome.terminated_early())
}
