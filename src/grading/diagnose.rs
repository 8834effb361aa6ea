//! Names a mistake, but only on evidence.
//!
//! A known mistake is a wrong rule, so it predicts replies. It is named if it predicts the
//! shrunk failure and others, and the program is hardly ever right where it would be wrong.
//! Failing that, a clue is given if its controlled experiments come out as it says.

use super::problem::{Clue, Problem};
use super::shrink::Lab;
use super::trial::{Trial, Verdict};

/// Wrong replies that a mistake must predict.
const LEAST_SUPPORT: usize = 3;
/// A second mistake can hide the first now and then, so a rare right reply is forgiven.
const SUPPORT_TO_FORGIVE_ONE: usize = 12;
const MOST_FORGIVEN: usize = 25;
/// A wrong rule shows on a board smaller than this. What does not is a matter of size.
const LARGEST_PLAIN_SIDE: i32 = 9;

/// The known mistake that best accounts for reply `at` of `failure`, and for the `cases`.
pub fn known_mistake<P: Problem>(
    lab: &mut Lab<'_>,
    failure: &Trial<P>,
    at: usize,
    cases: &[&Trial<P>],
) -> Option<P::Mistake> {
    let mut suspects = failure.problem.suspects();
    suspects.retain(|&mistake| failure.fits(mistake).get(at) == Some(&true));
    let variations = if suspects.is_empty() { Vec::new() } else { failure.problem.variations() };
    let variations: Vec<Trial<P>> =
        variations.into_iter().filter_map(|like| lab.run(like)).collect();
    let trials: Vec<&Trial<P>> = variations.iter().chain(cases.iter().copied()).collect();
    let weighed =
        suspects.into_iter().filter_map(|mistake| Some((weight(mistake, &trials)?, mistake)));
    // Of equals `max_by_key` takes the last, and the first is wanted.
    weighed.rev().max_by_key(|&(weight, _)| weight).map(|(_, mistake)| mistake)
}

/// How well a mistake accounts for the trials. `None` if not well enough.
fn weight<P: Problem>(mistake: P::Mistake, trials: &[&Trial<P>]) -> Option<usize> {
    let (mut support, mut against, mut wrong) = (0, 0, 0);
    for trial in trials
        .iter()
        .filter(|trial| [Verdict::Pass, Verdict::WrongAnswer].contains(&trial.verdict()))
    {
        for (&is_right, fits) in trial.marks.iter().zip(trial.fits(mistake)) {
            support += usize::from(!is_right && fits);
            against += usize::from(is_right && !fits);
        }
        wrong += trial.marks.iter().filter(|&&is_right| !is_right).count();
        if against > MOST_FORGIVEN {
            return None;
        }
    }
    // A program that gets nothing right fits many a mistake here and there, by chance.
    if 2 * support < wrong && trials.iter().all(|trial| trial.verdict() != Verdict::Pass) {
        return None;
    }
    support.checked_sub(against * SUPPORT_TO_FORGIVE_ONE).filter(|&weight| weight >= LEAST_SUPPORT)
}

/// What the first clue says whose experiments all come out.
pub fn clue<P: Problem>(lab: &mut Lab<'_>, failure: &Trial<P>) -> Option<String> {
    let (rows, cols) = failure.problem.sides();
    if rows.max(cols) > LARGEST_PLAIN_SIDE {
        return Some(format!(
            "Likely mistake: an array, a queue or a limit is too small. It took {rows} by {cols} \
             cells to show this, and the smaller inputs tried came out right."
        ));
    }
    let mut all_end_in = |inputs: &[P], verdict: Verdict| {
        inputs
            .iter()
            .all(|input| lab.run(input.clone()).is_some_and(|trial| trial.verdict() == verdict))
    };
    let holds = |clue: &Clue<P>| {
        all_end_in(&clue.passes, Verdict::Pass) && all_end_in(&clue.fails, failure.verdict())
    };
    failure.problem.clues().into_iter().find(holds).map(|clue| clue.says)
}
