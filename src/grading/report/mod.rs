//! The result of grading one submission.
//!
//! - `results` is what a test suite found, and `points` scales a score to a teacher's points.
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
    /// The seed of the built-in test cases. A teacher's test cases have none.
    pub seed: Option<u64>,
}

/// How one program did on one test suite.
pub enum Section {
    /// Every test case was run.
    Finished(Results),
    /// Only some test cases were run, so there is no score.
    Stopped(Results),
    /// `items` are the parts of the score, with nothing earned.
    NotCompiled { error: CompileError, items: Vec<Item> },
}

impl Section {
    pub fn results(&self) -> Option<&Results> {
        match self {
            Self::Finished(results) | Self::Stopped(results) => Some(results),
            Self::NotCompiled { .. } => None,
        }
    }

    /// The parts of the score.
    pub fn items(&self) -> Vec<Item> {
        match self {
            Self::Finished(results) => results.items(),
            Self::Stopped(_) => Vec::new(),
            Self::NotCompiled { items, .. } => items.clone(),
        }
    }

    /// The results, if a teacher can use their score without reviewing the submission.
    pub fn graded(&self) -> Option<&Results> {
        match self {
            Self::Finished(results) if results.doubt.is_none() => Some(results),
            _ => None,
        }
    }

    /// What is wrong, each in a few words.
    pub fn summaries(&self) -> Vec<String> {
        match self {
            Self::Finished(results) | Self::Stopped(results) => results.summaries(),
            Self::NotCompiled { error, .. } => {
                let summary = [t!("Compile Error"), error.tool.clone()];
                summary.into_iter().chain(error.first_line()).collect()
            }
        }
    }

    /// The mistakes whose cause is known.
    pub fn causes(&self) -> Vec<String> {
        self.results().map_or(vec![t!("Compile Error")], Results::causes)
    }
}

impl Report {
    pub fn is_stopped(&self) -> bool {
        matches!(self.section, Section::Stopped(_))
    }

    /// A whole percentage. It is rounded down, so 100 means that every test case passed.
    pub fn score(&self) -> usize {
        results::percentage(&self.section.items())
    }

    /// The smallest failing input that the report shows.
    pub fn failing_input(&self) -> Option<&[u8]> {
        let findings = self.section.results().into_iter().flat_map(|results| &results.findings);
        findings.map(|finding| &*finding.input).min_by_key(|input| input.len())
    }
}
