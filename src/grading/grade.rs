//! Runs a program on every case of an exercise, and gathers the report.

use super::diagnose::experiments::Experiments;
use super::diagnose::findings::{Context, findings};
use super::exercise::Exercise;
use super::marks::case::Case;
use super::marks::report::{Finding, Outcome, Report};
use super::marks::runner::{Runner, Tested};
use super::marks::scheme::{self, ENDING, Item, Requirement};
use super::marks::trial::{Trial, Verdict, expected_and_actual, shown};
use super::run::process::{CLEAN_EXIT, Limits, Program};
use crate::lang::t;
use crate::os;
use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

/// Everything about a grading but its program.
pub struct Terms {
    pub exercise: Exercise,
    pub cases: Vec<Case>,
    /// The seed of the built-in cases. It is `None` for a teacher's, which share the points equally.
    pub seed: Option<u64>,
    pub limits: Limits,
}

impl Terms {
    pub fn scheme(&self) -> Option<&'static [Requirement]> {
        self.seed.map(|_| (self.exercise.scheme)(self.exercise.variant))
    }
}

/// Fails if the program cannot be started, or the user interrupts us.
pub fn grade(
    terms: &Terms,
    program: &Program,
    progress: &mut dyn FnMut(String),
) -> io::Result<Report> {
    let Exercise { name: exercise, how_to_end, patience, .. } = terms.exercise;
    let (scheme, limits) = (terms.scheme(), terms.limits);
    let patience = limits.time.mul_f64(patience);
    let context = Context { exercise, how_to_end, limits, started: Instant::now() };
    let mut runner = Runner::new(program, limits, progress);
    let tested = runner.run_cases(&terms.cases, patience)?;
    // Explaining gets what the cases have left of half as much again, but always a little.
    let time = (patience * 3 / 2).saturating_sub(runner.spent).clamp(patience / 4, patience);
    let mut found =
        findings(&mut Experiments::new(&mut runner, time, usual_time(&tested)), &tested, &context);
    if os::is_interrupted() {
        return Err(ErrorKind::Interrupted.into());
    }
    found.extend(tested.iter().find_map(against_the_teacher));
    let items = match scheme {
        Some(scheme) => {
            let marks = Vec::from_iter(tested.iter().map(|one| &one.trial.marks[..]));
            let ends_well =
                tested.iter().all(|one| one.trial.ends_well() || !one.trial.is_answered());
            scheme::items(scheme, &marks, ends_well)
        }
        None => tested.iter().map(item_for_a_case).collect(),
    };
    let outcome = |one: &Tested| {
        let verdict = verdict(one);
        let was_stopped_early =
            verdict == Verdict::Timeout && one.trial.broke_off() && one.allowed < limits.time;
        Outcome { name: one.case.name.clone(), verdict, was_stopped_early }
    };
    Ok(Report {
        exercise,
        outcomes: tested.iter().map(outcome).collect(),
        findings: found,
        items,
        is_by_requirement: scheme.is_some(),
    })
}

/// The median time of the runs that were answered.
fn usual_time(tested: &[Tested]) -> Duration {
    let mut times = Vec::from_iter(
        tested.iter().filter(|one| one.trial.is_answered()).map(|one| one.trial.time),
    );
    times.sort();
    times.get(times.len().saturating_sub(1) / 2).copied().unwrap_or_default()
}

fn verdict(one @ Tested { case, trial, .. }: &Tested) -> Verdict {
    match case.overruled_by {
        Some(_)
            if trial.ending == CLEAN_EXIT
                && has_right_replies(one)
                && trial.stray_text.is_none() =>
        {
            Verdict::Pass
        }
        Some(_) if trial.ending == CLEAN_EXIT => Verdict::WrongAnswer,
        _ => trial.verdict(),
    }
}

fn has_right_replies(Tested { case, trial, .. }: &Tested) -> bool {
    match &case.overruled_by {
        Some(theirs) => first_difference(trial, theirs).is_none(),
        None => trial.marks.iter().all(|mark| mark.is_right),
    }
}

/// Right replies keep their points after a bad ending, as they do in the built-in cases.
fn item_for_a_case(one: &Tested) -> Item {
    let verdict = verdict(one);
    let (earned, detail) = match verdict {
        Verdict::Pass => (100, String::new()),
        _ if has_right_replies(one) => (100 - ENDING.points, one.trial.how_it_ended()),
        _ => (
            0,
            against_the_teacher(one).map_or_else(|| one.trial.explain(), |finding| finding.detail),
        ),
    };
    Item { name: one.case.name.clone(), about: verdict.to_string(), earned, possible: 100, detail }
}

/// A reply counts if it is the teacher's, or if both are right, as two hints can be.
fn first_difference(trial: &Trial, theirs: &[String]) -> Option<usize> {
    let marks = [trial.marks.clone(), trial.problem.judge(theirs)].concat();
    let wrong: HashSet<usize> =
        marks.iter().filter(|mark| !mark.is_right).map(|mark| mark.at).collect();
    let both_right = |at: usize| at < trial.problem.replies_due() && !wrong.contains(&at);
    (0..trial.replies.len().max(theirs.len()))
        .find(|&at| trial.replies.get(at) != theirs.get(at) && !both_right(at))
}

/// Explains a failure on a case whose expected output breaks the exercise's rules.
fn against_the_teacher(Tested { case, trial, .. }: &Tested) -> Option<Finding> {
    let theirs = case.overruled_by.as_ref()?;
    let at = first_difference(trial, theirs)?;
    Some(Finding {
        summary: t!("differs from the teacher's output"),
        heading: t!("{name} differs from its own expected output.", name = case.name),
        detail: t!("Reply {number}:", number = at + 1)
            + "\n"
            + &expected_and_actual(&shown(theirs.get(at)), &shown(trial.replies.get(at))),
        ..Finding::default()
    })
}
