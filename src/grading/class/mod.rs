//! Grades all submissions in a class. The `summary` module formats the results.

pub mod summary;

use super::grade::Grader;
use super::monitor::Monitor;
use super::report::points::Points;
use super::run::jobs::in_parallel;
use super::submission::Origin;
use crate::os;
use std::path::PathBuf;
use std::sync::mpsc::channel;
use std::thread;
use summary::Row;

/// Grades the submissions in parallel, calling `on_done` with the index, row and report of each one
/// as it finishes. No new submission is started after Ctrl-C or an error from `on_done`.
pub fn grade_all<E>(
    grader: &Grader,
    submissions: &[PathBuf],
    full_score: Points,
    mut on_done: impl FnMut(usize, Row, String) -> Result<(), E>,
) -> Result<(), E> {
    let numbered: Vec<(usize, &PathBuf)> = submissions.iter().enumerate().collect();
    let (sender, results) = channel();
    let grade = move |&(index, path): &(usize, &PathBuf)| {
        let graded = grader.grade(Origin::Class(path), &Monitor::new(&|_| {}, false));
        if os::is_interrupted() {
            return Err(());
        }
        sender.send((index, Row::with_report(graded, full_score))).map_err(drop)
    };
    let jobs = grader.problems.first().map_or(1, |problem| problem.settings.jobs);
    thread::scope(|scope| {
        // Use one extra thread to keep the CPUs busy while another thread is blocked.
        scope.spawn(|| in_parallel(&numbered, jobs + 1, grade));
        results.into_iter().try_for_each(|(index, (row, report))| on_done(index, row, report))
    })
}
