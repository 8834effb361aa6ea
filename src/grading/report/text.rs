//! Formats a report as text for a student.

use super::points::Points;
use super::results::{Answer, Item, Results, fraction, percentage};
use super::{Grading, Heading, NotRun, Report, Section, Title};
use crate::grading::case::Verdict;
use crate::grading::submission::builder::CompileError;
use crate::lang::t;
use crate::text::show::joined;
use crate::text::wrap::{LINE_WIDTH, beside, indented, padded, shortened, wrapped};
use std::fmt;

/// How much of the test cases a report reveals.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Disclosure {
    AllCases,
    /// The report shows the input and expected output of at most one test case.
    OneCase,
}

impl Report {
    /// The findings come last, so that they stay on the screen.
    pub fn text(&self, disclosure: Disclosure) -> String {
        let (summary, findings) = (self.summary(disclosure), self.findings(disclosure));
        if self.is_stopped() {
            return summary + &findings;
        }
        let table = Some(self.points_table()).filter(|table| !table.is_empty());
        let table = table.map_or(String::new(), |table| format!("\n{table}"));
        format!("{summary}{table}{findings}\nSCORE: {}/100\n", self.score())
    }

    /// Formats the report for a submission that needs manual review.
    pub fn text_without_score(&self) -> String {
        let note = t!("This submission has no score yet because your teacher needs to review it.");
        let all = Disclosure::AllCases;
        format!("{}{}\n{}", self.summary(all), self.findings(all), wrapped(&note))
    }

    fn summary(&self, disclosure: Disclosure) -> String {
        joined(self.sections.iter().map(|section| section.summary(self.title, disclosure)), "\n")
    }

    fn findings(&self, disclosure: Disclosure) -> String {
        let paragraphs = self.sections.iter().flat_map(|section| {
            let heading =
                section.heading.name.as_ref().map(|name| t!("Problem {name}", name) + "\n");
            let paragraphs = section.grading.findings(disclosure).into_iter().enumerate();
            paragraphs.map(move |(at, text)| {
                format!("\n{}{text}", heading.as_deref().filter(|_| at == 0).unwrap_or_default())
            })
        });
        paragraphs.collect()
    }

    /// Lists the points for each problem, or for each rubric item.
    fn points_table(&self) -> String {
        let rows = self.points(Points::from(100.0)).into_iter().map(|(section, items)| {
            let Some(name) = &section.heading.name else {
                return section.grading.results().map_or(String::new(), rubric);
            };
            let earned: Points = items.iter().map(|item| item.earned).sum();
            let worth: Points = items.iter().map(|item| item.worth).sum();
            format!("  {} {earned:.2}/{worth:.2}\n", padded(name, 11))
        });
        rows.collect()
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.task, self.seed) {
            (name, Some(seed)) => f.write_str(&t!("{name}, seed {seed}", name, seed)),
            (name, None) => f.write_str(name),
        }
    }
}

impl Section {
    fn summary(&self, title: Title, disclosure: Disclosure) -> String {
        let Heading { name, options, .. } = &self.heading;
        let title = name.clone().unwrap_or(title.to_string());
        let mut text = wrapped(&format!("{title}: {}", self.headline()));
        if let Some(results) = self.grading.results() {
            text += &failed_cases(results, disclosure);
            text.extend(results.notes.iter().map(|note| wrapped(note)));
        }
        if !options.is_empty() {
            text += &wrapped(&t!("Options: {list}", list = options.join(" ")));
        }
        text
    }

    fn headline(&self) -> String {
        match &self.grading {
            Grading::NotRun { reason: NotRun::CompileError(_), .. } => t!("no test cases were run"),
            Grading::NotRun { reason, .. } => reason.label(),
            Grading::Stopped(results) => {
                t!(
                    "stopped after {count|test case}, so there is no score",
                    count = results.cases.len()
                )
            }
            Grading::Finished(results) => {
                let (score, count) = (percentage(fraction(&results.items())), results.cases.len());
                let right = results.cases.iter().filter(|case| case.is_answer_correct()).count();
                // A problem is worth only part of the 100 points.
                let score = match self.heading.name {
                    Some(_) => format!("{score}%"),
                    None => t!("{score|point}", score),
                };
                t!("{score}, correct answers in {right} of {count|test case}", score, right, count)
            }
        }
    }
}

impl Grading {
    /// Returns a paragraph for each thing to fix.
    fn findings(&self, disclosure: Disclosure) -> Vec<String> {
        match self {
            Self::Finished(results) | Self::Stopped(results) => {
                let shown = if disclosure == Disclosure::OneCase { 1 } else { usize::MAX };
                let heading = wrapped(&t!("Warning (may or may not be the cause):"));
                let warning = results.warning.as_ref().map(|warning| heading + warning);
                results
                    .findings
                    .iter()
                    .take(shown)
                    .map(|one| one.text.clone())
                    .chain(warning)
                    .collect()
            }
            Self::NotRun { reason: NotRun::CompileError(error), .. } => vec![compile_error(error)],
            Self::NotRun { reason: NotRun::Ungraded(error), .. } => {
                vec![wrapped(&error.to_string())]
            }
            Self::NotRun { reason: NotRun::NoSolution { tried }, .. } => {
                let mut text =
                    wrapped(&t!("No source file or folder is named after this problem."));
                if !tried.is_empty() {
                    text += &wrapped(&t!(
                        "These programs pass none of its test cases: {names}. If one of them is \
                         the solution, name it after the problem to get a full report.",
                        names = tried.join(", ")
                    ));
                }
                vec![text]
            }
        }
    }
}

/// Lists each output mismatch on its own line, and groups the other failures by verdict.
fn failed_cases(results: &Results, disclosure: Disclosure) -> String {
    const MAX_NAMED: usize = 2;
    let (mut text, mut others) = (String::new(), Vec::new());
    for case in results.failures() {
        match (case.verdict(), &case.answer, disclosure) {
            (Verdict::WrongAnswer, Answer::Wrong(Some(difference)), Disclosure::AllCases) => {
                text += &(shortened(&format!("  {}: {difference}", case.name), LINE_WIDTH) + "\n");
            }
            _ => others.push(case),
        }
    }
    while let Some(label) = others.first().map(|case| case.label()) {
        let group: Vec<_> = others.extract_if(.., |case| case.label() == label).collect();
        let names = joined(group.iter().take(MAX_NAMED).map(|case| &case.name), ", ");
        let line = match group.len().saturating_sub(MAX_NAMED) {
            0 => format!("{label}: {names}"),
            more => t!("{label}: {names} and {more} more", label, names, more),
        };
        text += &beside("", 2, &line);
    }
    text
}

fn rubric(results: &Results) -> String {
    let row = |Item { name, about, earned, possible, .. }: &Item| {
        beside(&format!("  {name:12}{earned:2}/{possible}"), 21, about)
    };
    results.rubric.iter().flatten().map(row).collect()
}

/// Formats a compile error. If a diagnostic explains the cause, only one compiler line is shown.
fn compile_error(CompileError { tool, errors, diagnostic }: &CompileError) -> String {
    let heading = t!("Compile Error. First errors reported by {tool}:", tool);
    let shown = errors.iter().take(if diagnostic.is_some() { 1 } else { usize::MAX });
    let diagnostic =
        diagnostic.as_ref().map_or(String::new(), |diagnostic| format!("{diagnostic}\n"));
    format!("{diagnostic}{}{}", wrapped(&heading), indented(&joined(shown, "\n"), 2))
}

#[cfg(test)]
mod tests {
    use super::super::results::tests::results;
    use super::*;

    fn report(grading: Grading) -> Report {
        let heading = Heading { name: None, weight: 1, options: Vec::new() };
        Report {
            title: Title { task: "golden", seed: None },
            sections: vec![Section { heading, grading }],
        }
    }

    #[test]
    fn differences_are_listed_only_with_full_disclosure() {
        let report = report(Grading::Finished(results("WPW")));
        let counts = [Disclosure::AllCases, Disclosure::OneCase]
            .map(|disclosure| report.text(disclosure).matches("secret").count());
        assert_eq!(counts, [2, 0]);
    }

    #[test]
    fn only_a_finished_report_has_a_score() {
        let text = |grading| report(grading).text(Disclosure::AllCases);
        assert!(text(Grading::Finished(results("PW"))).ends_with("SCORE: 50/100\n"));
        assert!(!text(Grading::Stopped(results("PW"))).contains("SCORE"));
    }
}
