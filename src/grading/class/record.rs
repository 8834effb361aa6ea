//! One student's result, and the text in which a grader process sends it to its parent.
//!
//! The text is lines of `KEY VALUE`, then a blank line, then the report.

use crate::grading::marks::report::Report;
use crate::lang::t;
use crate::text::wrap::wrapped;
use std::fmt;

#[derive(Default)]
pub struct Record {
    /// It is `None` if the submission could not be judged.
    pub score: Option<usize>,
    /// The points for each requirement.
    pub points: Vec<usize>,
    /// What is wrong, each in a few words. Without a score, it is the reason for that.
    pub notes: Vec<String>,
    pub report: String,
}

impl Record {
    pub fn of(report: &Report) -> Self {
        let items = if report.seed.is_some() { &report.items[..] } else { &[] };
        let notes = report.findings.iter().map(|finding| {
            finding
                .mistake
                .as_ref()
                .map_or(finding.summary.clone(), |mistake| first_sentence(mistake))
        });
        Self {
            score: Some(report.score()),
            points: items.iter().map(|item| item.earned).collect(),
            notes: notes.collect(),
            report: report.to_string(),
        }
    }

    pub fn not_judged(reason: &str) -> Self {
        let report = wrapped(&t!(
            "This submission could not be judged, so it has no score: {reason}",
            reason
        ));
        Self { notes: vec![reason.replace('\n', " ")], report, ..Self::default() }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (head, report) = text.split_once("\n\n")?;
        let mut record = Self { report: report.to_owned(), ..Self::default() };
        for line in head.lines() {
            match line.split_once(' ')? {
                ("score", value) => record.score = Some(value.parse().ok()?),
                ("points", value) => record.points.push(value.parse().ok()?),
                ("note", value) => record.notes.push(value.to_owned()),
                _ => return None,
            }
        }
        Some(record)
    }
}

/// A mistake's first sentence says what happens. The others are advice to the student.
fn first_sentence(text: &str) -> String {
    let sentence = text.split(". ").next().and_then(|part| part.split('。').next());
    sentence.unwrap_or(text).trim_end_matches('.').to_owned()
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.score.iter().try_for_each(|score| writeln!(f, "score {score}"))?;
        self.points.iter().try_for_each(|points| writeln!(f, "points {points}"))?;
        self.notes.iter().try_for_each(|note| writeln!(f, "note {note}"))?;
        write!(f, "\n{}", self.report)
    }
}
