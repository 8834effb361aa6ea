//! What grading found, and how it reads.

use super::case::Verdict;
use super::run::process::{CLEAN_EXIT, Ending};
use crate::lang::t;
use crate::text::show::joined;
use crate::text::wrap::{LINE_WIDTH, beside, shortened, wrapped};
use std::fmt;

#[derive(Default)]
pub struct Report {
    pub task: &'static str,
    /// A teacher's own cases have none.
    pub seed: Option<u64>,
    pub stage: Stage,
    pub results: Vec<CaseResult>,
    /// The points for each requirement. Without any, the cases share the points equally.
    pub requirements: Vec<Item>,
    /// What we chose or forgave when we built the source.
    pub notes: Vec<String>,
    /// Each tells of one thing to fix.
    pub findings: Vec<String>,
    /// What is wrong, each in a few words, for the sheet.
    pub summaries: Vec<String>,
    /// The causes that the evidence shows. A class's mistakes are counted by these.
    pub causes: Vec<String>,
    /// For a program that never ran well: its tool's version, and its first error.
    pub for_the_teacher: Vec<String>,
    /// The smallest input that a finding shows.
    pub failing_input: Option<Vec<u8>>,
}

/// How far the grading came.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Stage {
    /// Its results only name the cases.
    NotBuilt,
    /// The user pressed Ctrl-C, so there is no score.
    Stopped,
    #[default]
    Finished,
}

pub struct CaseResult {
    pub name: String,
    pub ending: Ending,
    pub verdict: Verdict,
    /// Whether it printed the right answer, whatever else it did.
    pub is_answer_right: bool,
    /// Such as "differs only in spacing", for a text that is nearly the expected one.
    pub nearly_equal: Option<String>,
    /// How a text differs, in a few words. A case that has this gets a line of its own.
    pub difference: Option<String>,
    /// The line of its standard error that says most, after a bad ending.
    pub error: Option<String>,
    /// What went wrong, in a few lines.
    pub detail: String,
}

/// What a program earned on one requirement, or on one of a teacher's cases.
#[derive(Clone)]
pub struct Item {
    pub name: String,
    pub about: String,
    /// The points earned and the points possible, in a unit that all items share.
    pub earned: usize,
    pub possible: usize,
    /// What went wrong.
    pub detail: String,
}

/// A teacher's points, in ten-thousandths. These are whole numbers, so they add up exactly.
#[derive(Clone, Copy)]
pub struct Points(pub u64);

impl Points {
    const PARTS: f64 = 10_000.0;

    /// The share `part` in `whole` of these points, rounded down.
    pub fn share(self, part: usize, whole: usize) -> Self {
        Self(self.0 * part as u64 / whole.max(1) as u64)
    }
}

impl From<f64> for Points {
    fn from(points: f64) -> Self {
        Self((points * Self::PARTS).round() as u64)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 as f64 / Self::PARTS).fmt(f)
    }
}

impl CaseResult {
    pub fn not_run(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ending: CLEAN_EXIT,
            verdict: Verdict::WrongAnswer,
            is_answer_right: false,
            nearly_equal: None,
            difference: None,
            error: None,
            detail: String::new(),
        }
    }

    /// How the case failed, in a few words.
    pub fn label(&self) -> String {
        match self.verdict {
            verdict if !self.is_answer_right => {
                self.nearly_equal.clone().unwrap_or_else(|| verdict.to_string())
            }
            Verdict::Pass => Verdict::Pass.to_string(),
            Verdict::WrongAnswer => t!("extra output"),
            Verdict::Timeout => t!("still running after the last reply"),
            verdict => t!("{verdict} after the last reply", verdict),
        }
    }

    /// A right answer keeps most of its points after a bad ending.
    fn item(&self) -> Item {
        let earned = match self.verdict {
            Verdict::Pass => 100,
            _ if self.is_answer_right => 95,
            _ => 0,
        };
        let (name, about) = (self.name.clone(), self.label());
        // One line a case does not give a teacher's expected files away.
        let detail = self.difference.clone().unwrap_or_else(|| self.detail.clone());
        let detail = if detail == about { String::new() } else { detail };
        Item { name, about, earned, possible: 100, detail }
    }
}

impl Report {
    /// Leaves only one test case's input and expected output in the report.
    pub fn conceal_unexplained_cases(&mut self) {
        self.findings.truncate(1);
        for result in &mut self.results {
            (result.difference, result.detail) = (None, String::new());
        }
    }

    /// The parts of the score.
    pub fn items(&self) -> Vec<Item> {
        let mut items = self.requirements.clone();
        if items.is_empty() {
            items.extend(self.results.iter().map(CaseResult::item));
        }
        if self.stage == Stage::NotBuilt {
            items.iter_mut().for_each(|item| item.about = t!("the source does not compile"));
        }
        items
    }

    /// It is rounded down, so 100 means that every case passed.
    pub fn score(&self) -> usize {
        let items = self.items();
        let earned: usize = items.iter().map(|item| item.earned).sum();
        let possible: usize = items.iter().map(|item| item.possible).sum();
        (100 * earned).checked_div(possible).unwrap_or(0)
    }

    /// Whether the program ran to its end on some case, or earned something.
    pub fn has_run(&self) -> bool {
        let ended_well = self.results.iter().any(|result| result.ending == CLEAN_EXIT);
        self.stage == Stage::Finished && (ended_well || self.score() > 0)
    }

    fn first_line(&self) -> String {
        let (score, count) = (self.score(), self.results.len());
        let right = self.results.iter().filter(|result| result.is_answer_right).count();
        let result = match self.stage {
            Stage::NotBuilt => t!("no case was run"),
            Stage::Stopped => t!("stopped after {count|case}, so there is no score", count),
            Stage::Finished => t!(
                "{score|point}, with right replies in {right} of {count|case}",
                score,
                right,
                count
            ),
        };
        let name = self.task;
        let title = self.seed.map_or(name.to_owned(), |seed| t!("{name}, seed {seed}", name, seed));
        format!("{title}: {result}")
    }

    /// A text that differs gets its own line. Of the other failures, each sort gets one.
    fn failed_cases(&self) -> String {
        const NAMED: usize = 2;
        let (mut text, mut failed) = (String::new(), Vec::new());
        for result in self.results.iter().filter(|result| result.verdict != Verdict::Pass) {
            match &result.difference {
                Some(words) => {
                    text += &(shortened(&format!("  {}: {words}", result.name), LINE_WIDTH) + "\n")
                }
                None => failed.push(result),
            }
        }
        while let Some(label) = failed.first().map(|result| result.label()) {
            let alike: Vec<_> = failed.extract_if(.., |result| result.label() == label).collect();
            let names = joined(alike.iter().take(NAMED).map(|result| &result.name), ", ");
            let line = match alike.len().saturating_sub(NAMED) {
                0 => format!("{label}: {names}"),
                more => t!("{label}: {names} and {more} more", label, names, more),
            };
            text += &beside("", 2, &line);
        }
        text
    }

    /// All but the points.
    pub fn without_score(&self) -> String {
        let mut text = wrapped(&self.first_line());
        if self.stage != Stage::NotBuilt {
            text += &self.failed_cases();
        }
        text.extend(self.notes.iter().map(|note| wrapped(note)));
        text.extend(self.findings.iter().map(|finding| format!("\n{finding}")));
        text
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.without_score())?;
        if self.stage == Stage::Stopped {
            return Ok(());
        }
        writeln!(f)?;
        if self.stage == Stage::Finished {
            for Item { name, about, earned, possible, .. } in &self.requirements {
                f.write_str(&beside(&format!("  {name:12}{earned:2}/{possible}"), 21, about))?;
            }
        }
        writeln!(f, "SCORE: {}/100", self.score())
    }
}
