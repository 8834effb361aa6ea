//! Marks a program on an exercise's cases.
//!
//! Each case is judged by itself. Only two things are then judged over all of them, and neither
//! depends on their order: a banner that shows in every case, and whether the deals differ.

use super::diagnose::Diagnosis;
use super::exercise::Exercise;
use super::outcome::Outcome;
use super::problem::Problem;
use super::scheme;
use crate::error::Result;
use crate::grading::case::{Case, Verdict};
use crate::grading::golden::Golden;
use crate::grading::grade::Suite;
use crate::grading::report::{CaseResult, Item, Report};
use crate::grading::run::folder::Files;
use crate::grading::runner::Runner;
use crate::grading::submission::work_folder::Built;
use crate::os;
use crate::text::Lines;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// A deal that ignores even counts is right by luck one time in eight. So we want to see this
/// many different boards.
const DEALS_WANTED: usize = 3;

pub struct ExerciseSuite<E: Exercise + 'static> {
    pub exercise: &'static E,
    /// The seed of the built-in cases. It is `None` for a teacher's, which share the points equally.
    pub seed: Option<u64>,
    pub cases: Vec<Arc<Case<E::Problem>>>,
    /// A teacher's cases whose expected files the exercise's rules cannot agree with.
    pub as_text: Golden,
}

impl<E: Exercise> Suite for ExerciseSuite<E> {
    fn is_answered_by(&self, runner: &Runner<'_>) -> bool {
        let Some(case) = self.cases.iter().min_by_key(|case| case.judge.is_deal()) else {
            return self.as_text.is_answered_by(runner);
        };
        runner.run(case, runner.limits.time).is_ok_and(|run| Outcome::new(case, run).is_answered())
    }

    fn report(&self, runner: &Runner<'_>, built: Option<&Built>) -> Result<Report> {
        let mut report = self.as_text.report(runner, built)?;
        let mut outcomes = run_all(runner, &self.cases)?;
        deal_again(runner, &mut outcomes)?;
        let banner = set_extra_replies_aside(&mut outcomes);
        (report.task, report.seed) = (self.exercise.heading().name, self.seed);
        report.requirements = self.requirements(&outcomes);
        report.results.extend(outcomes.iter().map(Outcome::result));
        let diagnosis = Diagnosis::new(runner, built, self.exercise.heading(), &outcomes, banner);
        diagnosis.add_findings_to(&mut report);
        Ok(report)
    }

    fn empty_report(&self) -> Report {
        let mut report = self.as_text.empty_report();
        report.results.extend(self.cases.iter().map(|case| CaseResult::not_run(&case.name)));
        report.requirements = self.requirements(&[]);
        report.requirements.iter_mut().for_each(|item| item.earned = 0);
        Report { task: self.exercise.heading().name, seed: self.seed, ..report }
    }

    fn is_an_input(&self, text: &[u8]) -> bool {
        self.exercise.read(&mut Lines::new(text)).is_ok_and(|problem| problem.input() == text)
    }

    fn data_files(&self) -> Vec<Files> {
        let files = self.cases.iter().flat_map(|case| case.input.files.clone());
        files.chain(self.as_text.data_files()).collect()
    }
}

impl<E: Exercise> ExerciseSuite<E> {
    fn requirements(&self, outcomes: &[Outcome<E::Problem>]) -> Vec<Item> {
        if self.seed.is_none() {
            return Vec::new();
        }
        let marks: Vec<_> = outcomes.iter().map(|outcome| &outcome.marks[..]).collect();
        let answered = outcomes.iter().filter(|outcome| outcome.is_answered());
        let endings: Vec<bool> = answered.map(Outcome::ends_well).collect();
        scheme::items(&self.exercise.scheme(), &marks, &endings)
    }
}

fn run_all<P: Problem>(runner: &Runner<'_>, cases: &[Arc<Case<P>>]) -> Result<Vec<Outcome<P>>> {
    runner.run_all(cases, |case, run| {
        let outcome = Outcome::new(case, run);
        let has_passed = outcome.verdict() == Verdict::Pass;
        Ok((outcome, has_passed))
    })
}

/// A program that seeds its random numbers from the clock deals one board for a whole second.
/// So for as long as its boards are right but few, it deals them all again in the next second.
fn deal_again<P: Problem>(runner: &Runner<'_>, outcomes: &mut [Outcome<P>]) -> Result<()> {
    let mut boards: Vec<P::Reply> = Vec::new();
    let mut deals: Vec<&mut Outcome<P>> =
        outcomes.iter_mut().filter(|outcome| outcome.problem().is_deal()).collect();
    loop {
        deals.retain(|outcome| !outcome.replies.is_empty());
        let seen_before = boards.len();
        for outcome in &deals {
            if !boards.contains(&outcome.replies[0]) {
                boards.push(outcome.replies[0].clone());
            }
        }
        if boards.len() >= DEALS_WANTED || boards.len() == seen_before || os::is_interrupted() {
            return Ok(());
        }
        deals.retain(|outcome| outcome.has_right_replies());
        if !deals.is_empty() {
            wait_for_the_next_second();
        }
        let cases: Vec<_> = deals.iter().map(|outcome| outcome.case.clone()).collect();
        let again = run_all(runner, &cases)?;
        if again.len() == deals.len() {
            deals.iter_mut().zip(again).for_each(|(outcome, again)| **outcome = again);
        }
    }
}

fn wait_for_the_next_second() {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    // The clock that C reads may be a few milliseconds behind ours.
    std::thread::sleep(Duration::from_millis(1020 - u64::from(now.subsec_millis())));
}

/// A banner puts extra replies first, and a loop past the end of input puts them last. If every
/// case has the same number, we judge each reading and keep the best. Returns how many come first.
fn set_extra_replies_aside<P: Problem>(outcomes: &mut [Outcome<P>]) -> Option<usize> {
    let whole =
        outcomes.iter().filter(|outcome| !outcome.problem().is_deal() && !outcome.broke_off());
    let least = whole.clone().map(Outcome::extra_replies).min().filter(|&least| least > 0)?;
    let is_usual =
        |outcome: &Outcome<P>| outcome.extra_replies() == least || outcome.has_countless_replies();
    if !whole.clone().all(is_usual) {
        return None;
    }
    let wrong_marks = |&skipped: &usize| {
        let marks = whole.clone().flat_map(|one| one.problem().judge(&one.replies[skipped..]));
        marks.filter(|mark| !mark.is_right).count()
    };
    let count = (0..=least).min_by_key(wrong_marks)?;
    outcomes.iter_mut().for_each(|outcome| outcome.set_aside(count));
    Some(count)
}
