//! Names a mistake, but only one that accounts for everything that the program did.
//!
//! A known mistake is a wrong rule, so it predicts replies. A shrunk input fits many wrong
//! rules, and the whole run fits few. We keep the rules that predict every reply of every
//! case. Then we run fresh inputs, chosen where those rules differ from each other or from
//! the right one. Only a rule that predicts those too is named.

use super::experiments::Experiments;
use super::shrink::{Failure, shrink};
use crate::grading::marks::problem::{AnyProblem, Slip};
use crate::grading::marks::trial::{Trial, Verdict};
use crate::random::Random;
use std::rc::Rc;

/// The wrong replies that we must see in the cases, and again on fresh inputs.
pub const LEAST_EVIDENCE: usize = 2;
const RANDOM_INPUTS: usize = 12;
const CHOSEN_INPUTS: usize = 12;
/// So many random inputs are looked at to find the chosen ones. That takes no runs.
const INPUTS_LOOKED_AT: usize = 1500;
const MOST_TO_COMBINE: usize = 30;

/// One slip, or two together.
type Theory = Vec<Rc<dyn Slip>>;

/// A slip, and a small failure that shows it.
pub type Named = (Rc<dyn Slip>, Trial);

/// `failure` is shrunk. `trials` are the cases, the smallest first.
pub fn name(
    experiments: &mut Experiments<'_, '_>,
    failure: &Trial,
    trials: &[&Trial],
) -> Vec<Named> {
    let alone = suspects(failure, trials);
    let theories = alone.iter().map(|slip| vec![slip.clone()]).collect();
    if let Some(theory) = confirmed(experiments, theories, &[failure], trials) {
        return vec![(theory[0].clone(), failure.clone())];
    }
    name_two(experiments, failure, alone, trials).unwrap_or_default()
}

fn name_two(
    experiments: &mut Experiments<'_, '_>,
    failure: &Trial,
    mut firsts: Vec<Rc<dyn Slip>>,
    trials: &[&Trial],
) -> Option<Vec<Named>> {
    let failed = Vec::from_iter(
        trials.iter().filter(|trial| trial.first_wrong().is_some()).take(MOST_TO_COMBINE),
    );
    let explained = |slip: &Rc<dyn Slip>| {
        failed.iter().filter(|trial| fits(std::slice::from_ref(slip), trial)).count()
    };
    firsts.sort_by_cached_key(|slip| std::cmp::Reverse(explained(slip)));
    firsts.truncate(MOST_TO_COMBINE);
    let best = [firsts.first()?.clone()];
    let left_over = |trial: &Trial| {
        misfit(&best, trial).filter(|&at| trial.wrong_marks().any(|mark| mark.at == at))
    };
    let other = shrink(
        experiments,
        trials.iter().find(|trial| left_over(trial).is_some())?,
        Failure::WrongReply(&left_over),
    );
    let mut seconds = suspects(&other, trials);
    seconds.retain(|second| best[0].is_apart_from(&**second));
    seconds.truncate(MOST_TO_COMBINE);
    let pairs = firsts
        .iter()
        .flat_map(|first| seconds.iter().map(move |second| vec![first.clone(), second.clone()]));
    let pairs = pairs.filter(|pair| pair[0].is_apart_from(&*pair[1])).collect();
    let theory = confirmed(experiments, pairs, &[failure, &other], trials)?;
    Some(vec![(theory[0].clone(), failure.clone()), (theory[1].clone(), other)])
}

/// The slips that would fail just like this, and would not fail the cases that passed.
fn suspects(failure: &Trial, trials: &[&Trial]) -> Vec<Rc<dyn Slip>> {
    let passed = trials.iter().filter(|trial| trial.verdict() == Verdict::Pass);
    let mut slips = failure.problem.slips();
    slips.retain(|slip| {
        fits(std::slice::from_ref(slip), failure)
            && passed.clone().all(|trial| fits(std::slice::from_ref(slip), trial))
    });
    slips
}

/// The first of `theories` that predicts all the cases, and fresh inputs too.
fn confirmed(
    experiments: &mut Experiments<'_, '_>,
    mut theories: Vec<Theory>,
    failures: &[&Trial],
    trials: &[&Trial],
) -> Option<Theory> {
    theories.retain(|theory| failures.iter().chain(trials).all(|trial| fits(theory, trial)));
    theories.first()?;
    let mut random = Random::new(1);
    let mut fresh = std::iter::from_fn(|| failures[0].problem.fresh(&mut random));
    let mut wrong_replies = 0;
    let mut test = |problem: &AnyProblem, theories: &mut Vec<Theory>| {
        let trial = experiments.run(problem)?;
        wrong_replies += trial.wrong_marks().count();
        theories.retain(|theory| fits(theory, &trial));
        theories.first().map(drop)
    };
    let similar = failures.iter().flat_map(|failure| failure.problem.variations());
    for problem in similar.chain(fresh.by_ref().take(RANDOM_INPUTS).map(|(problem, _)| problem)) {
        test(&problem, &mut theories)?;
    }
    let mut chosen = 0;
    for (problem, right) in fresh.take(INPUTS_LOOKED_AT / theories.len().isqrt()) {
        // Theories that first leave the right replies at different places cannot both hold.
        let departs = |theory: &Theory| problem.first_misfit(theory, &right);
        let first = departs(&theories[0]);
        let is_telling = (first.is_some() && chosen < LEAST_EVIDENCE)
            || theories[1..].iter().any(|other| departs(other) != first);
        if is_telling {
            test(&problem, &mut theories)?;
            chosen += 1;
        }
        if chosen == CHOSEN_INPUTS || (chosen >= LEAST_EVIDENCE && theories.len() == 1) {
            break;
        }
    }
    (wrong_replies >= LEAST_EVIDENCE).then(|| theories.swap_remove(0))
}

/// The first reply that the slips do not predict. Replies that a crash prevented do not count.
fn misfit(slips: &[Rc<dyn Slip>], trial: &Trial) -> Option<usize> {
    let at = trial.problem.first_misfit(slips, &trial.replies)?;
    (at < trial.replies.len() || !trial.broke_off()).then_some(at)
}

fn fits(slips: &[Rc<dyn Slip>], trial: &Trial) -> bool {
    misfit(slips, trial).is_none()
}
