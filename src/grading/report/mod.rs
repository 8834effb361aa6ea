//! The result of grading one submission.
//!
//! - `results` contains the results of a test suite, and `points` scales them to the full score.
//! - `text` formats a report for a student, and `json` for Gradescope.

pub mod json;
pub mod points;
pub mod results;
pub mod text;

use super::submission::builder::CompileError;
use crate::error::Error;
use crate::lang::t;
use points::{Points, ScaledItem};
use results::{Item, Results};

pub struct Report {
    pub title: Title,
    /// One section per problem.
    pub sections: Vec<Section>,
}

#[derive(Clone, Copy)]
pub struct Title {
    pub task: &'static str,
    /// The seed of the built-in test cases, or `None` for test cases loaded from files.
    pub seed: Option<u64>,
}

pub struct Section {
    pub heading: Heading,
    pub grading: Grading,
}

/// The information about a problem that is the same in every submission's report.
#[derive(Clone)]
pub struct Heading {
    /// The name of the problem's folder, or `None` without `--problems`.
    pub name: Option<String>,
    /// The problem's share of the full score, relative to the other problems.
    pub weight: usize,
    /// The comparison options and limits that differ from the defaults.
    pub options: Vec<String>,
}

/// The outcome of grading one problem.
pub enum Grading {
    /// Every test case was run.
    Finished(Results),
    /// Only some test cases were run, so there is no score.
    Stopped(Results),
    /// No test case was run, so every item in `items` has 0 points.
    NotRun { reason: NotRun, items: Vec<Item> },
}

pub enum NotRun {
    CompileError(CompileError),
    /// The submission has no program for this problem, which scores 0.
    NoSolution {
        /// The unnamed programs that pass none of its test cases.
        tried: Vec<String>,
    },
    Ungraded(Error),
}

impl NotRun {
    pub fn label(&self) -> String {
        match self {
            Self::CompileError(_) => t!("Compile Error"),
            Self::NoSolution { .. } => t!("no solution was found"),
            Self::Ungraded(_) => t!("ungraded"),
        }
    }
}

impl Grading {
    pub fn results(&self) -> Option<&Results> {
        match self {
            Self::Finished(results) | Self::Stopped(results) => Some(results),
            Self::NotRun { .. } => None,
        }
    }

    /// Returns the items that make up the score.
    pub fn items(&self) -> Vec<Item> {
        match self {
            Self::Finished(results) => results.items(),
            Self::Stopped(_) => Vec::new(),
            Self::NotRun { items, .. } => items.clone(),
        }
    }

    /// Returns `true` if the score goes into a class's CSV.
    pub fn is_graded(&self) -> bool {
        matches!(
            self,
            Self::Finished(Results { doubt: None, .. })
                | Self::NotRun { reason: NotRun::NoSolution { .. }, .. }
        )
    }

    /// Returns `true` if the teacher should review this result. This includes programs that fail
    /// every test case, because they are often correct apart from their output format.
    pub fn needs_review(&self) -> bool {
        let is_plausible = |results: &Results| {
            results.review.is_none() && results.cases.iter().any(|case| case.has_passed())
        };
        !self.is_graded() || !self.results().is_some_and(is_plausible)
    }

    /// Returns a short description of each failure.
    pub fn summaries(&self) -> Vec<String> {
        match self {
            Self::Finished(results) | Self::Stopped(results) => results.summaries(),
            Self::NotRun { reason: reason @ NotRun::CompileError(error), .. } => {
                [reason.label(), error.tool.clone()].into_iter().chain(error.first_line()).collect()
            }
            Self::NotRun { reason: NotRun::Ungraded(error), .. } => vec![error.to_string()],
            Self::NotRun { reason, .. } => vec![reason.label()],
        }
    }

    /// Returns the causes of the mistakes that could be diagnosed.
    pub fn causes(&self) -> Vec<String> {
        match self {
            Self::Finished(results) | Self::Stopped(results) => results.causes(),
            Self::NotRun { reason: NotRun::Ungraded(_), .. } => Vec::new(),
            Self::NotRun { reason, .. } => vec![reason.label()],
        }
    }
}

impl Heading {
    /// Prefixes `text` with the problem's name and `separator`, if the problem has a name.
    pub fn qualify(&self, separator: &str, text: &str) -> String {
        self.name.as_ref().map_or(text.to_owned(), |name| format!("{name}{separator}{text}"))
    }
}

impl Report {
    pub fn is_stopped(&self) -> bool {
        self.sections.iter().any(|section| matches!(section.grading, Grading::Stopped(_)))
    }

    /// Returns each section with its items, and the points that each item earns and is worth.
    pub fn points(&self, full_score: Points) -> Vec<(&Section, Vec<ScaledItem>)> {
        let shares = full_score.split(self.sections.iter().map(|section| section.heading.weight));
        let sections = self.sections.iter().zip(shares);
        sections
            .map(|(section, share)| (section, share.for_items(section.grading.items())))
            .collect()
    }

    /// Returns the score as a percentage, rounded down so that 100 means every test case passed.
    pub fn score(&self) -> usize {
        let weight = |section: &Section| section.heading.weight as f64;
        let earned =
            self.sections.iter().map(|one| weight(one) * results::fraction(&one.grading.items()));
        results::percentage(earned.sum::<f64>() / self.sections.iter().map(weight).sum::<f64>())
    }

    /// Returns the smallest failing input shown in the report.
    pub fn failing_input(&self) -> Option<&[u8]> {
        let results = self.sections.iter().filter_map(|section| section.grading.results());
        let inputs = results.flat_map(|results| &results.findings).map(|finding| &*finding.input);
        inputs.min_by_key(|input| input.len())
    }
}
