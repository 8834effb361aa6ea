//! Says what all the failures have in common, and what an experiment on them shows.

use super::experiments::Experiments;
use super::naming::LEAST_EVIDENCE;
use super::shrink::time_to_fail;
use crate::grading::marks::problem::{AnyProblem, Conclusion, Control};
use crate::grading::marks::scheme::Mark;
use crate::grading::marks::trial::Trial;
use crate::lang::Phrase;
use crate::text::wrap::{beside, wrapped};
use std::time::Duration;

const MOST_FACTS: usize = 3;
/// A fact is worth telling if luck would make it true of every failure less often than this.
const CHANCE: f64 = 0.02;
const FAILURES_FROM_A_CASE: usize = 6;
const MOST_FAILURES_TRIED: usize = 40;

/// Lists, for moves and for hints apart, what is true of every one of `failures`.
pub fn in_common(failures: &[&Mark], trials: &[&Trial]) -> String {
    let mut headings: Vec<Phrase> = failures.iter().map(|mark| mark.check.heading).collect();
    headings.sort_by_key(|heading| heading.0);
    headings.dedup();
    let list = |heading: Phrase| {
        let wrong =
            Vec::from_iter(failures.iter().copied().filter(|mark| mark.check.heading == heading));
        listed(heading, &wrong, &right_marks(trials, Some(heading)))
    };
    headings.into_iter().map(list).collect()
}

pub fn right_marks<'a>(trials: &[&'a Trial], heading: Option<Phrase>) -> Vec<&'a Mark> {
    let marks = trials.iter().flat_map(|trial| &trial.marks);
    marks
        .filter(|mark| mark.is_right && heading.is_none_or(|heading| mark.check.heading == heading))
        .collect()
}

/// Gives `heading` and the facts that set `wrong` apart from `right`, or nothing.
pub fn listed(heading: Phrase, wrong: &[&Mark], right: &[&Mark]) -> String {
    if wrong.len() < LEAST_EVIDENCE {
        return String::new();
    }
    let facts = String::from_iter(
        telling_facts(wrong, right).iter().map(|fact| beside("  -", 4, &fact.to_string())),
    );
    if facts.is_empty() { facts } else { wrapped(&heading.to_string()) + &facts }
}

/// Takes the fact that is rarest among the right replies. The next must then be rare among
/// the right replies that share the first, so that we never say one thing twice.
fn telling_facts(wrong: &[&Mark], right: &[&Mark]) -> Vec<Phrase> {
    let has = |mark: &Mark, fact: &Phrase| mark.check.about == *fact || mark.facts.contains(fact);
    let mut shared = [&[wrong[0].check.about][..], &wrong[0].facts].concat();
    shared.retain(|fact| wrong.iter().all(|mark| has(mark, fact)));
    let (mut told, mut alike) = (Vec::new(), right.to_vec());
    while told.len() < MOST_FACTS
        && let Some(&fact) =
            shared.iter().min_by_key(|fact| alike.iter().filter(|mark| has(mark, fact)).count())
    {
        let before = alike.len() + wrong.len();
        alike.retain(|mark| has(mark, &fact));
        let rate = (alike.len() + wrong.len()) as f64 / before as f64;
        if rate.powf(wrong.len() as f64) >= CHANCE {
            break;
        }
        told.push(fact);
    }
    told
}

/// Tries each experiment in turn, and returns the conclusion of the first that comes out the
/// same on every failure that we try it on.
pub fn by_experiment(
    experiments: &mut Experiments<'_, '_>,
    trials: &[&Trial],
) -> Option<Conclusion> {
    // A program that loses its place in the input would fool all of these experiments.
    if trials
        .iter()
        .any(|trial| trial.first_wrong().is_some() && (!trial.is_answered() && !trial.broke_off()))
    {
        return None;
    }
    let controls_of = |trial: &&Trial| {
        let wrong = trial.wrong_marks().take(FAILURES_FROM_A_CASE);
        Vec::from_iter(wrong.filter_map(|mark| trial.problem.controls(&trial.replies, mark.at)))
    };
    let failures: Vec<Vec<Control>> =
        trials.iter().flat_map(controls_of).take(MOST_FAILURES_TRIED).collect();
    // An experiment on a large board needs as long as that case took.
    let failed = trials.iter().filter(|trial| trial.first_wrong().is_some());
    let time = failed.map(|trial| time_to_fail(experiments, trial)).max()?;
    let mut conclusions = failures.first()?.iter().map(|control| control.conclusion);
    conclusions.find(|&conclusion| {
        let controls: Option<Vec<&Control>> = failures
            .iter()
            .map(|all| all.iter().find(|control| control.conclusion == conclusion))
            .collect();
        controls.is_some_and(|controls| all_come_out(experiments, &controls, time))
    })
}

fn all_come_out(
    experiments: &mut Experiments<'_, '_>,
    controls: &[&Control],
    time: Duration,
) -> bool {
    let mut is_right = |problem: &AnyProblem| {
        let trial = experiments.run_for(problem, time).filter(Trial::is_answered)?;
        Some(trial.first_wrong().is_none())
    };
    if controls.len() < LEAST_EVIDENCE
        || !controls.iter().all(|control| is_right(&control.passes) == Some(true))
    {
        return false;
    }
    let mut fails = controls.iter().filter_map(|control| control.fails.as_ref()).peekable();
    fails.peek().is_none() || fails.any(|problem| is_right(problem) == Some(false))
}
