//! Names a mistake, but only one that accounts for everything that the program did.
//!
//! A known mistake is a wrong rule, so it predicts replies. A shrunk input fits many wrong
//! rules, and the whole run fits few. We keep the rules that predict every reply of every
//! case. Then we run fresh inputs, chosen where those rules differ from each other or from
//! the right one. Only a rule that predicts those too is named.

use super::experiments::Experiments;
use crate::grading::marks::problem::{AnyProblem, Slip};
use crate::grading::marks::trial::Trial;
use crate::random::Random;
use std::rc::Rc;

/// The wrong replies that we must see in the cases, and again on fresh inputs.
const LEAST_EVIDENCE: usize = 2;
const RANDOM_INPUTS: usize = 12;
const CHOSEN_INPUTS: usize = 12;
/// So many random inputs are looked at to find the chosen ones. That takes no runs.
const INPUTS_LOOKED_AT: usize = 1500;

/// `failure` is shrunk. `trials` are the cases, the smallest first.
pub fn name(
    experiments: &mut Experiments<'_>,
    failure: &Trial,
    trials: &[&Trial],
) -> Option<Rc<dyn Slip>> {
    let mut slips = failure.problem.slips();
    slips.retain(|slip| [&failure].into_iter().chain(trials).all(|trial| fits(slip, trial)));
    if slips.is_empty()
        || trials.iter().flat_map(|trial| trial.wrong_marks()).count() < LEAST_EVIDENCE
    {
        return None;
    }
    let (time, mut wrong_replies) = (experiments.time_for(failure), 0);
    let mut rule_out = |problem: &AnyProblem, slips: &mut Vec<Rc<dyn Slip>>| {
        let trial = experiments.run(problem, time)?;
        wrong_replies += trial.wrong_marks().count();
        slips.retain(|slip| fits(slip, &trial));
        slips.first().map(drop)
    };
    let mut random = Random::new(1);
    let mut fresh = std::iter::from_fn(|| failure.problem.fresh(&mut random));
    let drawn = fresh.by_ref().take(RANDOM_INPUTS).map(|(problem, _)| problem);
    for problem in failure.problem.variations().into_iter().chain(drawn) {
        rule_out(&problem, &mut slips)?;
    }
    let mut chosen = 0;
    for (problem, right) in fresh.take(INPUTS_LOOKED_AT / slips.len().isqrt()) {
        // Slips that first leave the right replies at different places cannot both hold.
        let departs = |slip: &Rc<dyn Slip>| problem.first_misfit(&**slip, &right);
        let first = departs(&slips[0]);
        let needs_more_evidence = first.is_some() && chosen < LEAST_EVIDENCE;
        if needs_more_evidence || slips[1..].iter().any(|other| departs(other) != first) {
            rule_out(&problem, &mut slips)?;
            chosen += 1;
        }
        if chosen == CHOSEN_INPUTS || (chosen >= LEAST_EVIDENCE && slips.len() == 1) {
            break;
        }
    }
    (wrong_replies >= LEAST_EVIDENCE).then(|| slips.swap_remove(0))
}

/// Whether the slip predicts every reply. Replies that a crash prevented do not count.
fn fits(slip: &Rc<dyn Slip>, trial: &Trial) -> bool {
    let misfit = trial.problem.first_misfit(&**slip, &trial.replies);
    misfit.is_none_or(|at| at >= trial.replies.len() && trial.broke_off())
}
