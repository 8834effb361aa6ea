//! Turns many failed cases into a few things to mend, each told once.

use super::case::Case;
use super::diagnose;
use super::problem::Problem;
use super::process::{Ending, MOST_OUTPUT};
use super::report::Finding;
use super::shrink::{Lab, Shrunk, shrink};
use super::trial::{Trial, Verdict};

const ON_LOOPS: &str =
    "Check that every loop ends, and that the program stops when its input does.";

const MOST_MISTAKES: usize = 3;
/// Failures that no known mistake explains are probably all one, so few are shrunk.
const MOST_UNEXPLAINED: usize = 3;

pub fn findings<P: Problem>(lab: &mut Lab<'_>, results: &[(Case<P>, Trial<P>)]) -> Vec<Finding> {
    let mut by_size: Vec<&(Case<P>, Trial<P>)> =
        results.iter().filter(|(case, _)| case.overruled_by.is_none()).collect();
    by_size.sort_by_cached_key(|(case, _)| case.problem.size());
    let trials: Vec<&Trial<P>> = by_size.iter().map(|(_, trial)| trial).collect();
    let smallest = |verdict| by_size.iter().find(|(_, trial)| trial.verdict() == verdict);
    let has_replied =
        trials.iter().flat_map(|trial| &trial.replies).any(|reply| P::is_well_formed(reply));
    let has_passed = smallest(Verdict::Pass).is_some();

    let mut found = match smallest(Verdict::WrongAnswer) {
        Some((_, trial)) if !has_replied => vec![no_replies(trial)],
        _ => {
            let small = by_size.iter().filter(|(case, _)| !case.at_the_limit);
            wrong_answers(lab, &trials, &Vec::from_iter(small.map(|(_, trial)| trial)))
        }
    };
    found.extend(smallest(Verdict::Crash).map(|(_, trial)| crash(lab, trial, has_passed)));
    found.extend(smallest(Verdict::TooMuchOutput).map(|(_, trial)| flood(trial)));
    found.extend(
        smallest(Verdict::Timeout).map(|(case, trial)| timeout(lab, case, trial, has_passed)),
    );
    found
}

fn wrong_answers<P: Problem>(
    lab: &mut Lab<'_>,
    trials: &[&Trial<P>],
    evidence: &[&Trial<P>],
) -> Vec<Finding> {
    let mut known: Vec<P::Mistake> = Vec::new();
    let mut named: Vec<WrongAnswer> = Vec::new();
    let mut unexplained: Vec<WrongAnswer> = Vec::new();
    for trial in trials {
        if known.len() == MOST_MISTAKES || unexplained.len() == MOST_UNEXPLAINED {
            break;
        }
        if trial.first_wrong_besides(&known).is_none() {
            continue;
        }
        let shrunk = shrink(lab, trial, &known);
        let Some(at) = shrunk.trial.first_wrong_besides(&known) else { continue };
        match diagnose::known_mistake(lab, &shrunk.trial, at, evidence) {
            Some(mistake) => {
                let advice = Some(format!("Likely mistake: {mistake}"));
                if named.iter().all(|other| other.finding.advice != advice) {
                    named.push(WrongAnswer::new(&shrunk.trial, at, advice));
                }
                known.push(mistake);
            }
            None => unexplained.push(WrongAnswer::new(&shrunk.trial, at, clue(lab, &shrunk))),
        }
    }
    // The same wrong reply as a named mistake gives may well be that mistake again.
    unexplained.retain(|wrong| named.iter().all(|other| other.reply_tag != wrong.reply_tag));
    let rank = |wrong: &WrongAnswer| (!wrong.finding.names_a_mistake(), wrong.finding.size);
    named.extend(unexplained.into_iter().min_by_key(rank));
    named.into_iter().map(|wrong| wrong.finding).collect()
}

struct WrongAnswer {
    finding: Finding,
    /// The letters that the wrong reply starts with.
    reply_tag: String,
}

impl WrongAnswer {
    fn new<P: Problem>(trial: &Trial<P>, at: usize, advice: Option<String>) -> Self {
        let reply = trial.replies.get(at);
        let malformed = reply.is_none_or(|reply| !P::is_well_formed(reply))
            || at >= trial.problem.replies_due();
        let on_format =
            format!("\"lianliankan task {}\" gives the form and number of the replies.", P::NAME);
        let advice = advice.or(malformed.then_some(on_format));
        let heading = "Wrong answer. The smallest input found that shows it:";
        let letters =
            reply.into_iter().flat_map(|reply| reply.chars().take_while(char::is_ascii_alphabetic));
        Self {
            finding: finding(heading, trial, trial.explain(at), advice),
            reply_tag: letters.collect(),
        }
    }
}

/// Clues lean on every simpler input having passed.
fn clue<P: Problem>(lab: &mut Lab<'_>, shrunk: &Shrunk<P>) -> Option<String> {
    shrunk.is_minimal.then(|| diagnose::clue(lab, &shrunk.trial))?
}

fn finding<P: Problem>(
    heading: &str,
    trial: &Trial<P>,
    detail: String,
    advice: Option<String>,
) -> Finding {
    let (input, size) = (Some(trial.problem.to_string()), trial.problem.size());
    Finding { heading: heading.to_owned(), input, size, detail, advice }
}

fn no_replies<P: Problem>(trial: &Trial<P>) -> Finding {
    let advice = format!("\"lianliankan task {}\" says what to print.", P::NAME);
    let heading = "The program gave no replies at all, even to this input:";
    finding(heading, trial, first_output(trial), Some(advice))
}

fn crash<P: Problem>(lab: &mut Lab<'_>, trial: &Trial<P>, has_passed: bool) -> Finding {
    let shrunk = shrink(lab, trial, &[]);
    let advice = has_passed.then(|| clue(lab, &shrunk)).flatten();
    let heading = "Crash. The smallest input found that shows it:";
    finding(heading, &shrunk.trial, how_it_ended(&shrunk.trial), advice)
}

fn flood<P: Problem>(trial: &Trial<P>) -> Finding {
    let heading = format!("Too much output: over {} MiB, for this input:", MOST_OUTPUT >> 20);
    finding(&heading, trial, first_output(trial), Some(ON_LOOPS.to_owned()))
}

fn timeout<P: Problem>(
    lab: &mut Lab<'_>,
    case: &Case<P>,
    trial: &Trial<P>,
    has_passed: bool,
) -> Finding {
    let seconds = lab.timeout.as_secs_f64();
    if case.at_the_limit {
        let heading = format!(
            "Too slow at the size limit: {} was not done in {seconds} s. That is slowness, \
             not a wrong rule. Look for work that is repeated for every query.",
            case.name
        );
        return Finding { input: None, ..finding(&heading, trial, String::new(), None) };
    }
    let smaller = has_passed.then(|| shrink_timeout(lab, trial)).flatten();
    let heading = format!("Timeout: not done in {seconds} s, for this input:");
    finding(&heading, smaller.as_ref().unwrap_or(trial), String::new(), Some(ON_LOOPS.to_owned()))
}

/// Every run that still fails takes the whole timeout, so the search uses a twentieth
/// of it, and only its result is given the full time.
fn shrink_timeout<P: Problem>(lab: &mut Lab<'_>, trial: &Trial<P>) -> Option<Trial<P>> {
    let full = lab.timeout;
    lab.timeout = full / 20;
    let shrunk = shrink(lab, trial, &[]);
    lab.timeout = full;
    lab.run(shrunk.trial.problem).filter(|trial| trial.verdict() == Verdict::Timeout)
}

fn first_output<P>(trial: &Trial<P>) -> String {
    match &trial.first_output {
        Some(line) => format!("Its output begins {line}\n"),
        None => "It printed nothing.\n".to_owned(),
    }
}

pub fn how_it_ended<P>(trial: &Trial<P>) -> String {
    let Ending::Exited(status) = trial.ending else {
        return String::new();
    };
    let mut text = format!("It ended with {status}; a program must end with status 0.\n");
    if !trial.last_errors.is_empty() {
        text += &format!("Its standard error ends:\n  {}\n", trial.last_errors.join("\n  "));
    }
    text
}
