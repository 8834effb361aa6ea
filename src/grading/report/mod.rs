//! The result of grading one submission.
//!
//! - `results` contains the results of a test suite, and `points` scales them to the full score.
//! - `text` formats a report for a student, and `json` for Gradescope.

pub mod json;
pub mod points;
pub mod results;
pub mod text;

use super::submission::builder::CompileError;
use crate::lang::t;
use results::{Item, Results};

pub struct Report {
    pub title: Title,
    pub section: Section,
}

#[derive(Clone, Copy)]
pub struct Title {
    pub task: &'static str,
    /// The seed of the built-in test cases, or `None` for test cases loaded from files.
    pub seed: Option<u64>,
}

/// The outcome of running one test suite on one program.
pub enum Section {
    /// Every test case was run.
    Finished(Results),
    /// Only some test cases were run, so there is no score.
    Stopped(Results),
    /// The submission did not compile. Every item in `items` has 0 points.
    NotCompiled { error: CompileError, items: Vec<Item> },
}

impl Section {
    pub fn results(&self) -> Option<&Results> {
        match self {
            Self::Finished(results) | Self::Stopped(results) => Some(results),
            Self::NotCompiled { .. } => None,
        }
    }

    /// Returns the items that make up the score.
    pub fn items(&self) -> Vec<Item> {
        match self {
            Self::Finished(results) => results.items(),
            Self::Stopped(_) => Vec::new(),
            Self::NotCompiled { items, .. } => items.clone(),
        }
    }

    /// Returns the results, or `None` if the submission needs manual review.
    pub fn graded(&self) -> Option<&Results> {
        match self {
            Self::Finished(results) if results.doubt.is_none() => Some(results),
            _ => None,
        }
    }

    /// Returns a short description of each problem.
    pub fn summaries(&self) -> Vec<String> {
        match self {
            Self::Finished(results) | Self::Stopped(results) => results.summaries(),
            Self::NotCompiled { error, .. } => {
                let summary = [t!("Compile Error"), error.tool.clone()];
                summary.into_iter().chain(error.first_line()).collect()
            }
        }
    }

    /// Returns the causes of the mistakes that could be diagnosed.
    pub fn causes(&self) -> Vec<String> {
        self.results().map_or(vec![t!("Compile Error")], Results::causes)
    }
}

impl Report {
    pub fn is_stopped(&self) -> bool {
        matches!(self.section, Section::Stopped(_))
    }

    /// Returns the score as a percentage, rounded down so that 100 means every test case passed.
    pub fn score(&self) -> usize {
        results::percentage(&self.section.items())
    }

    /// Returns the smallest failing input shown in the report.
    pub fn failing_input(&self) -> Option<&[u8]> {
        let findings = self.section.results().into_iter().flat_map(|results| &results.findings);
        findings.map(|finding| &*finding.input).min_by_key(|input| input.len())
    }
}
