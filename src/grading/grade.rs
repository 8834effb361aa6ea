//! Runs a program on every case of an exercise, and gathers the report.

use super::diagnose::experiments::Experiments;
use super::diagnose::findings::Diagnosis;
use super::exercise::Exercise;
use super::marks::case::Case;
use super::marks::report::{CaseResult, Finding, Report};
use super::marks::runner::{Runner, Tested};
use super::marks::scheme::{self, ENDING, Item, Requirement};
use super::marks::trial::Verdict;
use super::run::process::{Limits, Program};
use crate::os;
use std::io::{self, ErrorKind};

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
            results: Vec::new(),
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
    let (exercise, limits) = (&terms.exercise, terms.limits);
    let patience = limits.time.mul_f64(exercise.patience);
    let mut runner = Runner::new(program, limits, patience, progress);
    let tested = runner.run_cases(&terms.cases)?;
    let findings =
        Diagnosis { experiments: Experiments::new(runner, patience / 4), exercise, limits }
            .findings(&tested);
    if os::is_interrupted() {
        return Err(ErrorKind::Interrupted.into());
    }
    let items = match terms.scheme() {
        Some(scheme) => {
            let marks = Vec::from_iter(tested.iter().map(|one| &one.trial.marks[..]));
            let ends_well =
                tested.iter().all(|one| one.trial.ends_well() || !one.trial.is_answered());
            scheme::items(scheme, &marks, ends_well)
        }
        None => tested.iter().map(item_for_a_case).collect(),
    };
    let result = |Tested { case, trial, was_stopped_early }: &Tested| CaseResult {
        name: case.name.clone(),
        verdict: trial.verdict(),
        has_right_replies: trial.has_right_replies(),
        was_stopped_early: *was_stopped_early,
    };
    let results = tested.iter().map(result).collect();
    Ok(Report { exercise: exercise.name, seed: terms.seed, results, findings, items })
}

/// Right replies keep their points after a bad ending, as they do in the built-in cases.
fn item_for_a_case(Tested { case, trial, .. }: &Tested) -> Item {
    let earned = match trial.verdict() {
        Verdict::Pass => 100,
        _ if trial.has_right_replies() => 100 - ENDING.points,
        _ => 0,
    };
    let (name, about) = (case.name.clone(), trial.verdict().to_string());
    Item { name, about, earned, possible: 100, detail: trial.explain() }
}
