//! What grading found, and how it reads.

use super::problem::Size;
use super::scheme::Item;
use super::trial::Verdict;
use crate::lang::t;
use crate::text::show::{escaped, joined};
use crate::text::wrap::{LINE_WIDTH, beside, indented, wrapped};
use std::fmt;

#[derive(Default)]
pub struct Report {
    pub exercise: &'static str,
    /// It is empty if the source did not compile.
    pub outcomes: Vec<Outcome>,
    pub findings: Vec<Finding>,
    pub items: Vec<Item>,
    /// The seed of the built-in cases. Without one, the items are a teacher's cases.
    pub seed: Option<u64>,
}

pub struct Outcome {
    pub name: String,
    pub verdict: Verdict,
    /// Whether it timed out with only a share of the timeout.
    pub was_stopped_early: bool,
}

/// One thing to fix.
#[derive(Default)]
pub struct Finding {
    /// A few words that say what sort of trouble it is. A class's are counted by this.
    pub summary: String,
    pub heading: String,
    pub input: Option<(Size, Vec<u8>)>,
    pub detail: String,
    /// The cause, but only if the evidence shows it.
    pub mistake: Option<String>,
    pub advice: String,
}

impl Outcome {
    fn label(&self) -> String {
        if self.was_stopped_early {
            t!("stopped early, after other cases ran into a limit")
        } else {
            self.verdict.to_string()
        }
    }
}

impl Report {
    /// It is rounded down, so 100 means that every case passed.
    pub fn score(&self) -> usize {
        let earned: usize = self.items.iter().map(|item| item.earned).sum();
        let possible: usize = self.items.iter().map(|item| item.possible).sum();
        (100 * earned).checked_div(possible).unwrap_or(0)
    }

    pub fn smallest_failing_input(&self) -> Option<&[u8]> {
        let inputs = self.findings.iter().filter_map(|finding| finding.input.as_ref());
        inputs.min_by_key(|(size, _)| size).map(|(_, text)| text.as_slice())
    }

    /// For each way of failing, names the first few cases that failed that way.
    fn write_outcomes(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMED: usize = 2;
        let mut failed =
            Vec::from_iter(self.outcomes.iter().filter(|case| case.verdict != Verdict::Pass));
        let count = self.outcomes.len();
        let exercise = match self.seed {
            Some(seed) => t!("{exercise}, seed {seed}", exercise = self.exercise, seed),
            None => self.exercise.to_owned(),
        };
        match count {
            0 => writeln!(f, "{}", t!("{exercise}: no case was run", exercise))?,
            _ => writeln!(
                f,
                "{}",
                t!(
                    "{exercise}: {passed} of {count|case} passed",
                    exercise,
                    count,
                    passed = count - failed.len()
                )
            )?,
        }
        while let Some(label) = failed.first().map(|case| case.label()) {
            let alike: Vec<&Outcome> =
                failed.extract_if(.., |case| case.label() == label).collect();
            let names = joined(alike.iter().take(NAMED).map(|case| &case.name), ", ");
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
        self.write_outcomes(f)?;
        self.findings.iter().try_for_each(|finding| write!(f, "\n{finding}"))?;
        writeln!(f)?;
        if self.seed.is_some() && !self.outcomes.is_empty() {
            for Item { name, about, earned, possible, .. } in &self.items {
                f.write_str(&beside(&format!("  {name:12}{earned:2}/{possible}"), 21, about))?;
            }
        }
        writeln!(f, "SCORE: {}/100", self.score())
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&wrapped(&self.heading))?;
        if let Some((_, input)) = &self.input {
            f.write_str(&indented(&shortened(&String::from_utf8_lossy(input)), 2))?;
        }
        f.write_str(&self.detail)?;
        if let Some(mistake) = &self.mistake {
            f.write_str(&wrapped(&t!("Likely mistake: {mistake}", mistake)))?;
        }
        f.write_str(&self.advice)
    }
}

fn shortened(input: &str) -> String {
    const MOST_LINES: usize = 16;
    let lines: Vec<&str> = input.lines().collect();
    match lines[..] {
        [] => t!("(nothing)"),
        [first, ..]
            if lines.len() > MOST_LINES || lines.iter().any(|line| line.len() + 2 > LINE_WIDTH) =>
        {
            format!(
                "{first}\n{}",
                t!("(and {count|more line}; --repro FILE saves them all)", count = lines.len() - 1)
            )
        }
        _ => joined(lines.into_iter().map(escaped), "\n"),
    }
}
