//! An exercise as the command line sees it, with its own types hidden.

use super::case::{Selection, built_in};
use super::grade::{self, GradeError, Setup};
use super::problem::Problem;
use super::report::Report;

use crate::text::{Lines, RunError};
use std::io::Write;
use std::time::Duration;

pub struct Exercise {
    pub name: &'static str,
    pub about: &'static str,
    pub statement: &'static str,
    pub timeout: Duration,
    pub answer: fn(&mut Lines<'_>, &mut dyn Write) -> Result<(), RunError>,
    pub golden_files: fn(Selection) -> Result<Vec<GoldenFile>, RunError>,
    pub grade: fn(Setup<'_>) -> Result<Report, GradeError>,
}

impl Exercise {
    pub(super) const fn of<P: Problem>() -> Self {
        Self {
            name: P::NAME,
            about: P::ABOUT,
            statement: P::STATEMENT,
            timeout: Duration::from_secs(P::TIMEOUT_SECONDS),
            answer: P::answer,
            golden_files: golden_files::<P>,
            grade: grade::grade::<P>,
        }
    }
}

pub struct GoldenFile {
    pub name: String,
    pub content: Vec<u8>,
}

fn golden_files<P: Problem>(selection: Selection) -> Result<Vec<GoldenFile>, RunError> {
    let mut files = Vec::new();
    for case in built_in::<P>(selection) {
        let (input, mut output) = (case.problem.to_string().into_bytes(), Vec::new());
        P::answer(&mut Lines::new(&input[..]), &mut output)?;
        files.push(GoldenFile { name: format!("{}.in", case.name), content: input });
        files.push(GoldenFile { name: format!("{}.out", case.name), content: output });
    }
    Ok(files)
}
