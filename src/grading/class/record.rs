//! One student's result, and the text in which a grader process sends it to its parent.
//!
//! The text is lines of `KEY VALUE`, then a blank line, then the report.

use crate::grading::marks::report::{Finding, Report};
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
    /// The mistakes whose cause is known.
    pub causes: Vec<String>,
    /// The requirements, or else the teacher's cases, on which a running program lost points.
    pub lost: Vec<String>,
    pub report: String,
}

impl Record {
    pub fn of(report: &Report) -> Self {
        let note = |finding: &Finding| finding.cause.clone().unwrap_or(finding.summary.clone());
        let has_run = !report.results.is_empty();
        let lost = report.items.iter().filter(|item| has_run && item.earned < item.possible);
        Self {
            score: Some(report.score()),
            points: report.items.iter().map(|item| item.earned).collect(),
            notes: report.findings.iter().map(note).collect(),
            causes: report.findings.iter().filter_map(|finding| finding.cause.clone()).collect(),
            lost: lost.map(|item| item.name.clone()).collect(),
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
                ("cause", value) => record.causes.push(value.to_owned()),
                ("lost", value) => record.lost.push(value.to_owned()),
                _ => return None,
            }
        }
        Some(record)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.score.iter().try_for_each(|score| writeln!(f, "score {score}"))?;
        self.points.iter().try_for_each(|points| writeln!(f, "points {points}"))?;
        for (key, values) in [("note", &self.notes), ("cause", &self.causes), ("lost", &self.lost)]
        {
            values.iter().try_for_each(|value| writeln!(f, "{key} {value}"))?;
        }
        write!(f, "\n{}", self.report)
    }
}
