//! Names a mistake, but only one that accounts for everything that the program did.
//!
//! A known mistake is a wrong rule, so it predicts replies. A shrunk input fits many wrong
//! rules, and the whole run fits few. We keep the rules that predict every reply of every
//! case. Then we run fresh inputs, chosen where those rules differ from each other or from
//! the right one. Only a rule that predicts those too is named.

use super::findings::Diagnosis;
use crate::grading::marks::problem::Slip;
use crate::grading::marks::trial::Trial;
use crate::random::Random;

/// One wrong reply fits too many rules.
const LEAST_WRONG_REPLIES: usize = 2;
/// We run this many fresh inputs as they come, and then at most as many chosen ones.
const RUNS: usize = 12;
/// So many fresh inputs are looked at to find the chosen ones. That takes no runs.
const INPUTS_LOOKED_AT: usize = 1500;

/// `failure` is shrunk. `trials` are the cases, the smallest first.
pub fn name(diagnosis: &mut Diagnosis<'_>, failure: &Trial, trials: &[&Trial]) -> Option<Slip> {
    let mut slips = failure.problem.slips();
    slips.retain(|slip| fits(slip, failure) && trials.iter().all(|trial| fits(slip, trial)));
    if trials.iter().flat_map(|trial| trial.wrong_marks()).count() < LEAST_WRONG_REPLIES {
        return None;
    }
    let (mut random, mut runs) = (Random::new(1), 0);
    for _ in 0..INPUTS_LOOKED_AT / slips.len().isqrt().max(1) {
        let Some(problem) = failure.problem.fresh(&mut random) else { continue };
        let right =
            problem.find_replies(&diagnosis.exercise.right_output(&problem.input())?).replies;
        // Slips that first leave the right replies at different places cannot both hold.
        let departs = |slip: &Slip| slip.first_misfit(&problem, &right);
        let first = departs(slips.first()?);
        let tests_the_first = first.is_some() && runs < RUNS + LEAST_WRONG_REPLIES;
        if runs < RUNS || tests_the_first || slips[1..].iter().any(|other| departs(other) != first)
        {
            let trial = diagnosis.runner.experiment(&problem, failure)?;
            slips.retain(|slip| fits(slip, &trial));
            runs += 1;
        }
        if runs == 2 * RUNS || (runs >= RUNS + LEAST_WRONG_REPLIES && slips.len() == 1) {
            break;
        }
    }
    slips.into_iter().next()
}

/// Whether the slip predicts every reply. Replies that a crash prevented do not count.
fn fits(slip: &Slip, trial: &Trial) -> bool {
    let misfit = slip.first_misfit(&trial.problem, &trial.replies);
    misfit.is_none_or(|at| at >= trial.replies.len() && trial.broke_off())
}
