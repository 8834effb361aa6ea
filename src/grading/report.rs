//! What grading found, and how it reads on one screen.

use super::problem::Size;
use super::trial::Verdict;
use crate::text::show::{counted, joined, wrapped};
use std::fmt;

pub struct Report {
    pub exercise: &'static str,
    pub outcomes: Vec<Outcome>,
    /// The outcomes judged by a teacher's output that the exercise's rules disagree with.
    pub overruled: Vec<usize>,
    pub findings: Vec<Finding>,
}

pub struct Outcome {
    pub name: String,
    /// `None` if the case was not run.
    pub verdict: Option<Verdict>,
    pub detail: String,
}

/// One thing to mend.
pub struct Finding {
    pub heading: String,
    pub input: Option<String>,
    pub size: Size,
    pub detail: String,
    pub advice: Option<String>,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        self.verdict == Some(Verdict::Pass)
    }

    pub fn label(&self) -> String {
        let not_run = || "not run, as the first cases all timed out".to_owned();
        self.verdict.map_or_else(not_run, |verdict| verdict.to_string())
    }
}

impl Report {
    /// What case `index` is worth. Up to 100 cases share the 100 points in whole numbers.
    pub fn points(&self, index: usize) -> f64 {
        match self.outcomes.len() {
            count @ ..=100 => (100 * (index + 1) / count - 100 * index / count) as f64,
            count => 100.0 / count as f64,
        }
    }

    /// Rounded down, so that 100 means that every case passed.
    pub fn score(&self) -> usize {
        let passed = (0..self.outcomes.len()).filter(|&index| self.outcomes[index].passed());
        match self.outcomes.len() {
            ..=100 => passed.map(|index| self.points(index) as usize).sum(),
            count => 100 * passed.count() / count,
        }
    }

    pub fn smallest_failing_input(&self) -> Option<&str> {
        let with_input = self.findings.iter().filter(|finding| finding.input.is_some());
        with_input.min_by_key(|finding| finding.size)?.input.as_deref()
    }

    /// For each way of failing, the first few cases that failed that way.
    fn write_failures(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMED: usize = 2;
        let mut failed: Vec<&Outcome> =
            self.outcomes.iter().filter(|case| !case.passed()).collect();
        while let Some(label) = failed.first().map(|case| case.label()) {
            let alike: Vec<&Outcome> =
                failed.extract_if(.., |case| case.label() == label).collect();
            let names = joined(alike.iter().take(NAMED).map(|case| &case.name), ", ");
            match alike.len().saturating_sub(NAMED) {
                0 => writeln!(f, "  {label}: {names}")?,
                more => writeln!(f, "  {label}: {names} and {more} more")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let passed = self.outcomes.iter().filter(|case| case.passed()).count();
        writeln!(
            f,
            "{}: {passed} of {} passed",
            self.exercise,
            counted(self.outcomes.len(), "case")
        )?;
        self.write_failures(f)?;
        self.findings.iter().try_for_each(|finding| write!(f, "\n{finding}"))?;
        let mut overruled = self.overruled.iter().map(|&index| &self.outcomes[index]);
        if let Some(case) = overruled.find(|case| !case.passed()) {
            write!(
                f,
                "\n{}, by its own expected output: {}.\n{}",
                case.name,
                case.label(),
                case.detail
            )?;
        }
        writeln!(f, "\nSCORE: {}/100", self.score())
    }
}

impl Finding {
    pub fn names_a_mistake(&self) -> bool {
        self.advice.as_ref().is_some_and(|advice| advice.starts_with("Likely mistake"))
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&wrapped(&self.heading, ""))?;
        if let Some(input) = &self.input {
            write_input(input, f)?;
        }
        f.write_str(&self.detail)?;
        self.advice.iter().try_for_each(|advice| f.write_str(&wrapped(advice, "")))
    }
}

fn write_input(input: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    const MOST_LINES: usize = 16;
    let lines: Vec<&str> = input.lines().collect();
    if lines.len() <= MOST_LINES && lines.iter().all(|line| line.len() < 78) {
        return lines.iter().try_for_each(|line| writeln!(f, "  {line}"));
    }
    let more = counted(lines.len() - 1, "more line");
    writeln!(f, "  {}\n  (and {more}; --repro FILE saves them all)", lines[0])
}
