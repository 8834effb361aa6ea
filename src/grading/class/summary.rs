//! Formats class results as a grade report CSV and a summary of the most common mistakes.

use crate::error::Result;
use crate::grading::report::points::{Points, ScaledItem};
use crate::grading::report::text::Disclosure;
use crate::grading::report::{Report, Section};
use crate::lang::t;
use crate::text::fold;
use crate::text::show::{escape_invalid_bytes, joined, name_of};
use crate::text::wrap::{beside, wrapped};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

const MAX_LISTED: usize = 10;

/// One student's result.
#[derive(Default)]
pub struct Row {
    /// The score, or `None` if the submission is ungraded.
    pub score: Option<Points>,
    /// The points for each problem or rubric item. An ungraded problem has none.
    columns: Vec<Option<Points>>,
    pub needs_review: bool,
    /// A short description of each problem, or the reason why the submission is ungraded.
    pub notes: Vec<String>,
    /// The mistakes whose cause is known.
    causes: Vec<String>,
    /// The rubric items (or test cases, if there is no rubric) on which the program lost points.
    lost: Vec<String>,
}

impl Row {
    /// Returns the row together with the text of the student's report.
    pub fn with_report(graded: Result<Report>, full_score: Points) -> (Self, String) {
        match graded {
            Ok(report) => {
                let row = Self::of(&report, full_score);
                let text = match row.score {
                    Some(_) => report.text(Disclosure::AllCases),
                    None => report.text_without_score(),
                };
                (row, text)
            }
            Err(reason) => {
                let text =
                    t!("This submission could not be graded, so it has no score: {reason}", reason);
                let notes = vec![reason.to_string().replace('\n', " ")];
                (Self { notes, needs_review: true, ..Self::default() }, wrapped(&text))
            }
        }
    }

    fn of(report: &Report, full_score: Points) -> Self {
        let mut row = Self::default();
        let scores =
            report.points(full_score).into_iter().map(|(section, items)| row.add(section, &items));
        // The total is `None` as soon as one problem is ungraded.
        let score = Vec::from_iter(scores).into_iter().sum();
        Self { score, ..row }
    }

    /// Adds one section's columns and notes, and returns its score.
    fn add(
        &mut self,
        Section { heading, grading }: &Section,
        items: &[ScaledItem],
    ) -> Option<Points> {
        let qualified = |line: String| heading.qualify(": ", &line.replace('\n', " "));
        self.notes.extend(
            Some(grading.summaries().join("; ")).filter(|text| !text.is_empty()).map(qualified),
        );
        self.causes.extend(grading.causes().into_iter().map(qualified));
        self.needs_review |= grading.needs_review();
        let score = grading.is_graded().then(|| items.iter().map(|item| item.earned).sum());
        self.columns.extend(heading.name.as_ref().map(|_| score));
        let Some(results) = grading.results().filter(|_| grading.is_graded()) else { return score };
        let lost = items
            .iter()
            .map(|scaled| &scaled.item)
            .filter(|item| item.earned < item.possible)
            .map(|item| &item.name);
        if results.rubric.is_some() {
            self.columns.extend(items.iter().map(|item| Some(item.earned)));
            self.lost.extend(lost.cloned());
        } else {
            self.lost
                .extend(lost.map(|name| t!("test case {name}", name = heading.qualify("/", name))));
        }
        score
    }
}

/// Returns the display name of a submission. Invalid UTF-8 is escaped so that names stay unique.
pub fn name_in_class(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    let parts = name.split(|&byte| byte == b'\\').map(|part| name_of(escape_invalid_bytes(part)));
    joined(parts, "\\\\") + if path.is_dir() { "/" } else { "" }
}

/// Formats the rows as CSV, with the byte order mark that Excel needs to detect UTF-8.
pub fn csv(columns: &[&str], rows: &[(&str, &Row)]) -> String {
    let heading = [&["submission", "score"], columns, &["note", "review"]].concat();
    let mut text = format!("\u{FEFF}{}\r\n", joined(heading.into_iter().map(field), ","));
    for (name, row) in rows {
        let points = (0..columns.len()).map(|at| row.columns.get(at).copied().flatten());
        let numbers = [row.score].into_iter().chain(points);
        let numbers = joined(numbers.map(|points| joined(points, "")), ",");
        let (note, review) =
            (field(&row.notes.join("; ")), if row.needs_review { "yes" } else { "" });
        text += &format!("{},{numbers},{note},{review}\r\n", field(name));
    }
    text
}

/// Escapes a CSV field.
///
/// Spreadsheets evaluate text that looks like a formula and reformat text that looks like a number
/// or a date. A leading `'` prevents both. Text that already starts with `'` gets a second one, so
/// that distinct names stay distinct.
fn field(text: &str) -> String {
    let plain = fold(text);
    let is_formula = text.starts_with(['\t', '\r', '\n', '\''])
        || plain.trim_start().starts_with(['=', '+', '-', '@']);
    let is_number = plain.starts_with(|symbol: char| symbol.is_ascii_digit() || symbol == '.')
        && !plain.ends_with('/')
        && plain.chars().all(|symbol| "0123456789.,-/:%eE ".contains(symbol));
    let text = if is_formula || is_number { format!("'{text}") } else { text.to_owned() };
    if text.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

/// Summarizes the most common mistakes and the number of submissions that need manual review.
pub fn summary(rows: &[&Row], seed: Option<u64>) -> String {
    let causes = rows.iter().flat_map(|one| &one.causes);
    let lost = rows.iter().flat_map(|one| &one.lost);
    let mut text = counted(t!("Most common mistakes:"), causes)
        + &counted(t!("Where the most students lost points:"), lost)
        + "\n";
    if let Some(seed) = seed {
        text += &wrapped(&t!("To grade a late submission, use --seed {seed}", seed));
    }
    let (count, all) = (rows.iter().filter(|row| row.needs_review).count(), rows.len());
    text + &wrapped(&t!("Submissions to review manually: {count} of {all}", count, all))
}

/// Lists the most frequent lines with their counts. Returns an empty string if there are no lines.
fn counted<'a>(heading: String, lines: impl Iterator<Item = &'a String>) -> String {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    lines.for_each(|line| *counts.entry(line).or_default() += 1);
    let mut counts: Vec<(&str, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let row = |&(line, count): &(&str, usize)| {
        beside(&format!("  {}", t!("{count|student}", count)), 16, line)
    };
    let list: String = counts.iter().take(MAX_LISTED).map(row).collect();
    if list.is_empty() { list } else { format!("\n{heading}\n{list}") }
}

#[cfg(test)]
mod tests {
    use super::field;

    #[test]
    fn text_stays_text_in_a_spreadsheet() {
        assert_eq!(
            ["li.c", "=1+1", "＝1", "2026001", "2026001/", "1-2", "'a", "a,\"b\""].map(field),
            ["li.c", "'=1+1", "'＝1", "'2026001", "2026001/", "'1-2", "''a", "\"a,\"\"b\"\"\""]
        );
    }
}
