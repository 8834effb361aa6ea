//! Shows where the actual output differs from the expected output.

use super::prompts::without_prompts;
use super::tokens::{Token, TokenType, tokens};
use super::{Comparison, DifferenceKind};
use crate::lang::t;
use crate::text::columns::{Row, side_by_side};
use crate::text::show::{escaped, quoted_up_to};
use crate::text::wrap::{width, wrapped};
use std::ops::Range;

/// The display width of each side of the comparison.
const COLUMN: usize = 34;
const LINES_BEFORE: usize = 3;
const LINES_AFTER: usize = 3;
/// Long lines are truncated to about this many characters, keeping the difference visible.
const LONGEST_LINE: usize = 100;
/// The escape codes for green and red.
const COLORS: [&str; 2] = ["\x1B[1;30;42m", "\x1B[1;37;41m"];

pub struct Difference {
    /// A one-line summary, such as `line 2: expected "6", got "5"`.
    pub in_one_line: String,
    /// A side-by-side comparison, followed by a description of the difference.
    pub in_full: String,
}

impl Difference {
    /// Describes the first significant difference. The two texts must differ under `comparison`.
    pub fn first(comparison: &Comparison, expected: &str, output: &str, is_colored: bool) -> Self {
        let rules = comparison.for_text(expected);
        if rules.ignores(DifferenceKind::Prompts) {
            let rules = rules.without(DifferenceKind::Prompts);
            let answers = without_prompts(&rules, expected, output);
            if answers.is_empty() && !output.is_empty() {
                return Self::first(&rules, expected, output, is_colored);
            }
            let mut difference = Self::first(&rules, expected, &answers, is_colored);
            if answers != output {
                let note =
                    t!("Prompts, which end in :, ? or >, are omitted from the actual output.");
                difference.in_full.insert_str(0, &wrapped(&note));
            }
            return difference;
        }
        if rules.ignores(DifferenceKind::Order) {
            let [expected, output] = [expected, output].map(|text| rules.sorted(text));
            let in_order = rules.without(DifferenceKind::Order);
            let sorted = Self::first(&in_order, expected.trim_end(), output.trim_end(), is_colored);
            return Self {
                in_one_line: t!("after sorting the lines, {words}", words = sorted.in_one_line),
                in_full: wrapped(&t!("Both outputs are shown with their lines sorted."))
                    + &sorted.in_full,
            };
        }
        let [ours, theirs] = rules.first_mismatch(expected, output).unwrap_or_default();
        let sides = [Side::facing(expected, ours, theirs), Side::facing(output, theirs, ours)];
        let in_one_line = describe(&sides);
        let mut in_full = table(&sides, is_colored)
            + &wrapped(&t!("First difference: {words}.", words = in_one_line));
        if let Some(numbers) = first_wrong_number(&rules, expected, output)
            && numbers[1].marked.start > sides[1].marked.start
        {
            in_full += &wrapped(&t!("A number also differs: {words}.", words = describe(&numbers)));
        }
        Self { in_one_line, in_full }
    }
}

/// Finds the first number that differs, which an earlier difference in a prompt could hide. Returns
/// `None` unless both texts contain the same count of numbers.
fn first_wrong_number<'a>(
    rules: &Comparison,
    expected: &'a str,
    output: &'a str,
) -> Option<[Side<'a>; 2]> {
    let count = |text| tokens(text).filter(|token| token.kind == TokenType::Number).count();
    let only_values = Comparison { ignored: DifferenceKind::ALL.into(), ..rules.clone() };
    let [ours, theirs] = only_values.first_mismatch(expected, output)?;
    (count(expected) == count(output))
        .then(|| [Side::new(expected, ours), Side::new(output, theirs)])
}

/// One of the two texts and its differing range. The range is empty at the end of the text.
struct Side<'a> {
    text: &'a str,
    marked: Range<usize>,
    /// The zero-based index of the line that contains the difference.
    line: usize,
}

/// The displayed form of a character, and whether it is highlighted.
type Cell = (String, bool);

impl<'a> Side<'a> {
    fn new(text: &'a str, token: Option<Token<'_>>) -> Self {
        let marked = token.map_or(text.len()..text.len(), |token| token.place());
        Self { text, line: text[..marked.start].matches('\n').count(), marked }
    }

    /// Like [`Side::new`], but handles the case where `token` is whitespace and the other side has
    /// reached the end of its line or text. In that case, this marks the text after the whitespace,
    /// because that is what the other side is missing.
    fn facing(text: &'a str, token: Option<Token<'_>>, other: Option<Token<'_>>) -> Self {
        let side = Self::new(text, token);
        let rest = &text[side.marked.end..];
        let marking = |length: usize| side.marked.end..side.marked.end + length;
        match (token.map(|token| (token.kind, token.text)), other.map(|token| token.text)) {
            (None, Some("\n")) if !text.is_empty() => {
                Self { line: side.line + 1, marked: usize::MAX..usize::MAX, text }
            }
            (Some((_, "\n")), None) => Self {
                line: side.line + 1,
                marked: marking(rest.find('\n').unwrap_or(rest.len())),
                text,
            },
            (Some((TokenType::Space, _)), None | Some("\n")) => Self {
                marked: marking(tokens(rest).next().map_or(0, |next| next.text.len())),
                ..side
            },
            _ => side,
        }
    }

    fn lacks_line(&self) -> bool {
        self.marked.start > self.text.len()
    }

    /// Returns the differing text in quotes, or `None` at the end of a line or of the text.
    fn quoted(&self) -> Option<String> {
        let part = self.text.get(self.marked.clone())?;
        (!["", "\n"].contains(&part)).then(|| quoted_up_to(30, part))
    }

    /// Wraps line `index` to the column width. Returns no rows if the line does not exist.
    fn rows(&self, index: usize) -> Vec<Vec<Cell>> {
        let Some(line) = self.text.split('\n').nth(index) else { return Vec::new() };
        let start: usize = self.text.split('\n').take(index).map(|line| line.len() + 1).sum();
        let before = line.char_indices().take_while(|(at, _)| start + at < self.marked.start);
        let skipped = if index == self.line { before.count() } else { 0 };
        let skipped = if skipped > LONGEST_LINE * 3 / 4 { skipped - LONGEST_LINE / 2 } else { 0 };
        let mut rest = line.char_indices().skip(skipped);
        let dots = || ("...".to_owned(), false);
        let mut cells: Vec<Cell> = (skipped > 0).then(dots).into_iter().collect();
        for (at, symbol) in rest.by_ref().take(LONGEST_LINE) {
            cells.push((escaped(&symbol.to_string()), self.marked.contains(&(start + at))));
        }
        cells.extend(rest.next().map(|_| dots()));
        if self.marked.start == start + line.len() {
            cells.push((" ".to_owned(), true));
        }
        in_rows(cells)
    }
}

fn in_rows(cells: Vec<Cell>) -> Vec<Vec<Cell>> {
    let (mut rows, mut row, mut used) = (Vec::new(), Vec::new(), 0);
    for cell in cells {
        used += width(&cell.0);
        if used > COLUMN {
            rows.push(std::mem::take(&mut row));
            used = width(&cell.0);
        }
        row.push(cell);
    }
    rows.push(row);
    rows
}

fn describe([expected, output]: &[Side<'_>; 2]) -> String {
    let line = output.line + 1;
    match (expected.quoted(), output.quoted()) {
        _ if output.text.is_empty() => t!("the program printed no text"),
        _ if output.lacks_line() => t!("line {line} is missing", line),
        _ if expected.lacks_line() => t!("line {line} is unexpected", line),
        (Some(expected), Some(actual)) => {
            t!("line {line}: expected {expected}, got {actual}", line, actual, expected)
        }
        (Some(expected), None) => {
            t!("line {line}: expected {expected}, got end of line", line, expected)
        }
        (None, Some(actual)) => t!("line {line}: expected end of line, got {actual}", line, actual),
        (None, None) => t!("line {line} differs in whitespace", line),
    }
}

/// Formats both texts with the differing lines aligned. Line numbers refer to the actual output.
fn table(sides: &[Side<'_>; 2], is_colored: bool) -> String {
    let row =
        |label: &str, cells: [String; 2]| Row { label: label.to_owned(), cells: cells.into() };
    let mut table = vec![row("", [t!("Expected output"), t!("Actual output")])];
    for step in 0..=LINES_BEFORE + LINES_AFTER {
        let lines = sides.each_ref().map(|side| (side.line + step).checked_sub(LINES_BEFORE));
        let rows = [0, 1].map(|at| lines[at].map_or(Vec::new(), |line| sides[at].rows(line)));
        let mut number =
            lines[1].filter(|_| rows.iter().any(|side| !side.is_empty())).map(|line| line + 1);
        for index in 0..rows[0].len().max(rows[1].len()) {
            let cells = rows.each_ref().map(|rows| rows.get(index).map_or(&[][..], Vec::as_slice));
            let label = number.take().map_or(String::new(), |number| number.to_string());
            let colors = COLORS.map(|color| is_colored.then_some(color));
            table.push(row(&label, [0, 1].map(|at| written(cells[at], colors[at]))));
            if cells.iter().any(|cells| cells.iter().any(|&(_, is_marked)| is_marked)) {
                table.push(row("", cells.map(carets_under)));
            }
        }
    }
    let shown = |side: &Side<'_>| side.line + LINES_AFTER + 1;
    let more = sides.each_ref().map(|side| side.text.split('\n').nth(shown(side)).map(|_| "..."));
    if more != [None, None] {
        table.push(row("", more.map(|dots| dots.unwrap_or_default().to_owned())));
    }
    side_by_side(&table)
}

fn written(cells: &[Cell], color: Option<&str>) -> String {
    let mut text = String::new();
    for (shown, is_marked) in cells {
        match color.filter(|_| *is_marked) {
            Some(color) => text.extend([color, shown, "\x1B[0m"]),
            None => text += shown,
        }
    }
    text
}

fn carets_under(cells: &[Cell]) -> String {
    let under = |(shown, is_marked): &Cell| if *is_marked { "^" } else { " " }.repeat(width(shown));
    cells.iter().map(under).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(expected: &str, output: &str) -> Difference {
        Difference::first(&Comparison::default(), expected, output, false)
    }

    #[test]
    fn names_what_is_missing_or_extra() {
        let rows = [
            ("5\n6\n7", "5", "line 2 is missing"),
            ("5", "5\n6", "line 2 is unexpected"),
            ("7 0", "7", r#"line 1: expected "0", got end of line"#),
            ("7 0\n1", "7\n1", r#"line 1: expected "0", got end of line"#),
            ("7", "7 0", r#"line 1: expected end of line, got "0""#),
            ("7 0", "70", r#"line 1: expected "7", got "70""#),
        ];
        assert_eq!(rows.map(|row| first(row.0, row.1).in_one_line), rows.map(|row| row.2));
    }

    #[test]
    fn a_missing_line_is_numbered_and_marked() {
        let table = first("5\n6\n7", "5").in_full;
        let rows = Vec::from_iter(table.lines().skip(1).take(4).map(|row| row.replace(' ', "")));
        assert_eq!(rows, ["15|5", "26|", "^|", "37|"]);
    }
}
