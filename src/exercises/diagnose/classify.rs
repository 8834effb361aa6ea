//! Names a mistake, but only one that accounts for everything that the program did.
//!
//! A known mistake is a wrong rule, so it predicts replies. A shrunk input fits many wrong
//! rules, and the whole run fits few. We keep the rules that predict every reply of every
//! case. Then we run fresh inputs, chosen where those rules differ from each other or from
//! the right one. Only a rule that predicts those too is named.

use super::experiments::Experiments;
use crate::exercises::diagnose::diagnosable::{Diagnosable, Mistake};
use crate::exercises::outcome::Outcome;
use crate::random::Random;

/// One wrong reply fits too many rules.
const LEAST_WRONG_RESPONSES: usize = 2;
/// We run this many fresh inputs as they come, and then at most as many chosen ones.
const RUNS: usize = 12;
/// So many fresh inputs are looked at to find the chosen ones. That takes no runs.
const INPUTS_LOOKED_AT: usize = 1500;

/// `failure` is shrunk. `cases` are the outcomes of the cases, the smallest first.
pub fn name<P: Diagnosable>(
    experiments: &Experiments<'_>,
    failure: &Outcome<P>,
    cases: &[&Outcome<P>],
) -> Option<Mistake<P>> {
    if cases.iter().flat_map(|outcome| outcome.failed_checks()).count() < LEAST_WRONG_RESPONSES {
        return None;
    }
    let mut mistakes = failure.problem().mistakes();
    mistakes.retain(|one| fits(one, failure) && cases.iter().all(|outcome| fits(one, outcome)));
    let (mut random, mut runs) = (Random::new(1), 0);
    for _ in 0..INPUTS_LOOKED_AT / mistakes.len().isqrt().max(1) {
        let Some(problem) = failure.problem().random(&mut random) else { continue };
        let right = problem.correct_responses();
        // Mistakes that first leave the right replies at different places cannot both hold.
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

/// Whether the mistake predicts every reply. Replies that a crash prevented do not count.
fn fits<P: Diagnosable>(mistake: &Mistake<P>, outcome: &Outcome<P>) -> bool {
    let mismatch = (mistake.first_mismatch)(outcome.problem(), &outcome.responses);
    mismatch.is_none_or(|at| at >= outcome.responses.len() && outcome.terminated_early())
}
