//! What grading found, and how it reads.

use super::runner::Tested;
use super::scheme::Item;
use super::trial::{Trial, Verdict};
use crate::lang::t;
use crate::text::show::joined;
use crate::text::wrap::{beside, wrapped};
use std::fmt;

#[derive(Default)]
pub struct Report {
    pub exercise: &'static str,
    /// The seed of the built-in cases. Without one, the items are a teacher's cases.
    pub seed: Option<u64>,
    /// It is empty if the source did not compile.
    pub results: Vec<Tested>,
    /// What we chose or forgave when we built the source.
    pub notes: Vec<String>,
    pub findings: Vec<Finding>,
    pub items: Vec<Item>,
}

/// One thing to fix.
pub struct Finding {
    /// A few words for the spreadsheet, which say what sort of trouble it is.
    pub summary: String,
    /// The cause, but only if the evidence shows it. A class's mistakes are counted by this.
    pub cause: Option<String>,
    /// The run that shows it.
    pub trial: Option<Trial>,
    pub text: String,
    /// A like input that the program gets right. It is shown last.
    pub like: String,
}

impl Finding {
    pub fn new(summary: String, heading: &str) -> Self {
        Self { summary, cause: None, trial: None, text: wrapped(heading), like: String::new() }
    }

    pub fn about(self, trial: &Trial) -> Self {
        Self { trial: Some(trial.clone()), ..self }
    }

    /// Adds lines that are laid out already.
    pub fn showing(self, lines: &str) -> Self {
        Self { text: self.text + lines, ..self }
    }

    /// Adds a paragraph.
    pub fn and(self, paragraph: &str) -> Self {
        self.showing(&wrapped(paragraph))
    }
}

/// How a case failed, in a few words.
fn label_of(Tested { trial, was_stopped_early, .. }: &Tested) -> String {
    match trial.verdict() {
        _ if *was_stopped_early => t!("stopped early, after other cases ran into a limit"),
        Verdict::WrongAnswer if trial.has_right_replies() => t!("extra output"),
        Verdict::Timeout if trial.has_right_replies() => t!("still running after the last reply"),
        verdict if trial.has_right_replies() => t!("{verdict} after the last reply", verdict),
        verdict => verdict.to_string(),
    }
}

impl Report {
    /// It is rounded down, so 100 means that every case passed.
    pub fn score(&self) -> usize {
        let earned: usize = self.items.iter().map(|item| item.earned).sum();
        let possible: usize = self.items.iter().map(|item| item.possible).sum();
        (100 * earned).checked_div(possible).unwrap_or(0)
    }

    pub fn smallest_failing_input(&self) -> Option<Vec<u8>> {
        let problems =
            self.findings.iter().filter_map(|finding| Some(&finding.trial.as_ref()?.problem));
        problems.min_by_key(|problem| problem.size()).map(|problem| problem.input())
    }

    fn first_line(&self) -> String {
        let (score, count, name) = (self.score(), self.results.len(), self.exercise);
        let right = self.results.iter().filter(|one| one.trial.has_right_replies()).count();
        let name = self.seed.map_or(name.to_owned(), |seed| t!("{name}, seed {seed}", name, seed));
        let result = match count {
            0 => t!("no case was run"),
            _ => t!(
                "{score|point}, with right replies in {right} of {count|case}",
                score,
                right,
                count
            ),
        };
        format!("{name}: {result}")
    }

    /// For each way of failing, names the first few cases that failed that way.
    fn write_failed_cases(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMED: usize = 2;
        let mut failed =
            Vec::from_iter(self.results.iter().filter(|one| one.trial.verdict() != Verdict::Pass));
        while let Some(label) = failed.first().map(|one| label_of(one)) {
            let alike = Vec::from_iter(failed.extract_if(.., |one| label_of(one) == label));
            let names = joined(alike.iter().take(NAMED).map(|one| &one.case.name), ", ");
            let line = match alike.len().saturating_sub(NAMED) {
                0 => format!("{label}: {names}"),
                more => t!("{label}: {names} and {more} more", label, names, more),
            };
            f.write_str(&beside("", 2, &line))?;
        }
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&wrapped(&self.first_line()))?;
        self.write_failed_cases(f)?;
        self.notes.iter().try_for_each(|note| f.write_str(&wrapped(note)))?;
        self.findings.iter().try_for_each(|one| write!(f, "\n{}{}", one.text, one.like))?;
        writeln!(f)?;
        if self.seed.is_some() && !self.results.is_empty() {
            for Item { name, about, earned, possible, .. } in &self.items {
                f.write_str(&beside(&format!("  {name:12}{earned:2}/{possible}"), 21, about))?;
            }
        }
        writeln!(f, "SCORE: {}/100", self.score())
    }
}
