//! Runs a program on every case of an exercise, and gathers the report.

use super::diagnose::experiments::Experiments;
use super::diagnose::findings::{Context, findings};
use super::exercise::Exercise;
use super::marks::case::Case;
use super::marks::report::{Finding, Outcome, Report};
use super::marks::runner::{Runner, Tested};
use super::marks::scheme::{self, ENDING, Item, Requirement};
use super::marks::trial::Verdict;
use super::run::process::{Limits, Program};
use crate::os;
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

    /// The name and the points of each requirement, or else of each of a teacher's cases.
    pub fn items(&self) -> Vec<(&str, usize)> {
        match self.scheme() {
            Some(scheme) => {
                scheme.iter().chain([&ENDING]).map(|one| (one.name, one.points)).collect()
            }
            None => self.cases.iter().map(|case| (case.name.as_str(), 100)).collect(),
        }
    }

    /// The report for a program that could not be run, through its own fault.
    pub fn without_any_points(&self, finding: Finding) -> Report {
        let item = |(name, possible): (&str, usize)| Item {
            name: name.to_owned(),
            about: finding.summary.clone(),
            earned: 0,
            possible,
            detail: String::new(),
        };
        Report {
            exercise: self.exercise.name,
            seed: self.seed,
            outcomes: Vec::new(),
            items: self.items().into_iter().map(item).collect(),
            findings: vec![finding],
        }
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
    let found =
        findings(&mut Experiments::new(&mut runner, time, usual_time(&tested)), &tested, &context);
    if os::is_interrupted() {
        return Err(ErrorKind::Interrupted.into());
    }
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
        let verdict = one.trial.verdict();
        let was_stopped_early =
            verdict == Verdict::Timeout && one.trial.broke_off() && one.allowed < limits.time;
        Outcome { name: one.case.name.clone(), verdict, was_stopped_early }
    };
    Ok(Report {
        exercise,
        outcomes: tested.iter().map(outcome).collect(),
        findings: found,
        items,
        seed: terms.seed,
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

/// Right replies keep their points after a bad ending, as they do in the built-in cases.
fn item_for_a_case(Tested { case, trial, .. }: &Tested) -> Item {
    let earned = match trial.verdict() {
        Verdict::Pass => 100,
        _ if trial.marks.iter().all(|mark| mark.is_right) => 100 - ENDING.points,
        _ => 0,
    };
    let (name, about) = (case.name.clone(), trial.verdict().to_string());
    Item { name, about, earned, possible: 100, detail: trial.explain() }
}
