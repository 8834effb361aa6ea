//! Generates warnings for ambiguous input and for ignored lines that could have been rows.

use super::forms::read_as;
use super::line::{BoardLine, CLOSING, OPENING};
use super::row::Entry;
use super::source::{After, Source};
use super::table::{Form, Table};
use crate::lang::t;
use crate::text::InputError;
use crate::text::fields::{without_comment, words};
use crate::tiles::board::Notation;

const MAX_NOTES: usize = 3;

pub fn on(table: &Table, source: &Source<'_, '_>) -> Vec<InputError> {
    let lines = source.omitted.iter().chain(&source.lines);
    let mut lost: Vec<&BoardLine> = lines.filter(|line| could_be_lost(line, table)).collect();
    // Report malformed lines before the valid rows that were skipped along with them.
    lost.sort_by_key(|line| line.row.is_ok());
    let lost = lost.into_iter().map(|line| {
        line.error(t!(
            "{text} looks like a row, but was not read as part of the board",
            text = line.quote()
        ))
    });
    let comments = source.commented.iter();
    let hidden = comments.filter(|(_, text)| comment_hides_cells(text, table)).map(|(line, _)| {
        InputError::new(*line, t!("\"#\" starts a comment, so the cells after it were ignored"))
    });
    let mut notes: Vec<InputError> = lost.take(MAX_NOTES).chain(hidden.take(MAX_NOTES)).collect();
    notes.extend(other_form(table, source));
    notes.extend(both_cases(table));
    notes.extend(source.cut_short.clone());
    notes
}

fn could_be_lost(line: &BoardLine, table: &Table) -> bool {
    let is_above = line.number < table.first_line;
    if line.is_blank() {
        table.has_numbers() && !table.has_heading() && line.number < table.first_row_line()
    } else if is_above && table.has_heading() && !(table.has_numbers() && table.width <= 2) {
        // Text above a header is normally a title, unless the header itself could be a row.
        line.is_row_of(table.width, table.notation.unwrap_or(Notation::Letters))
    } else {
        (is_above || line.number > table.last_row_line()) && table.could_be_row(line)
    }
}

/// Returns `true` if the line would be a row with its `#` replaced by a cell or a space.
fn comment_hides_cells(text: &str, table: &Table) -> bool {
    let text = text.replace(OPENING, " ").replace(CLOSING, " ");
    let with = |instead: &str| BoardLine::new(0, &text.replacen('#', instead, 1), "");
    if words(without_comment(&text)).next().is_none() {
        return table.could_be_row(&with(" "));
    }
    [with("0"), with(" ")].iter().any(|line| match (&line.row, line.labeled()) {
        (Ok(row), _) | (_, Some((_, Ok(row)))) => row.fits_notation(table.notation),
        _ => false,
    })
}

/// Returns a warning if a line of numbers is ambiguous between a row and a size line,
/// labels or a move.
fn other_form(table: &Table, source: &Source<'_, '_>) -> Option<InputError> {
    let start = source.lines.partition_point(|line| line.number < table.first_line);
    let lines = &source.lines[start..];
    let (first, last, text) = (lines.first()?, lines.last()?, lines.first()?.quote());
    // A padded size line is also a valid row, unless the board writes empty cells explicitly.
    // Boards with two numeric columns are always ambiguous, but `deal` prints them, so do not warn.
    let is_also_row = || {
        table.width > 2
            && read_as(Form::BareRows, lines, &[]).is_ok_and(|bare| bare.width == table.width)
            && table.first_line_with(|entry| matches!(entry, Entry::Symbol(_))).is_none()
    };
    if table.form == Form::SizeLine && is_also_row() {
        Some(first.error(t!(
            "{text} was read as a size line (ROWS COLS), but it could also be a row; if it is a \
             row, write its empty cells as 0",
            text
        )))
    } else if table.form != Form::BareRows || !table.has_numbers() {
        None
    } else if counts_like_labels(table) {
        Some(first.error(t!(
            "some consecutive numbers look like row or column labels, but were read as cells"
        )))
    } else if matches!(first.size, Some(Ok((_, cols))) if cols == table.width) {
        Some(first.error(t!(
            "{text} does not match the size of the board, so it was read as a row instead of a \
             size line",
            text
        )))
    } else if table.width == 4 && source.after == After::Commands {
        Some(last.error(t!(
            "this line was read as the last row, but a row of four numbers could also be a move; \
             add a size line (ROWS COLS) above the board to avoid ambiguity"
        )))
    } else {
        None
    }
}

/// Returns `true` if the first column looks like row labels: it is consecutive, and either the
/// other columns are empty or the first row is consecutive too.
fn counts_like_labels(table: &Table) -> bool {
    let number = |entry: &Entry| entry.cell().map_or(0, |kind| kind.index() + 1);
    let down = || table.rows.iter().map(|(_, row)| number(&row.entries[0]));
    let across = table.rows[0].1.entries[1..table.width].iter().map(number);
    let is_alone =
        || table.rows.iter().all(|(_, row)| row.entries[1..].iter().all(|at| number(at) == 0));
    let height = table.rows.len();
    height > 1
        && ((down().eq(1..=height) && table.width > 1 && is_alone())
            || (down().skip(1).eq(1..height) && table.width > 2 && across.eq(1..table.width)))
}

/// Returns a warning if the board mixes uppercase and lowercase. Some games treat `a` and `A` as
/// different types, and a title such as `Level` can be mistaken for a row.
fn both_cases(table: &Table) -> Option<InputError> {
    let line = table.first_line_with(|entry| matches!(entry, Entry::Symbol(b'a'..=b'z')))?;
    table.first_line_with(|entry| matches!(entry, Entry::Symbol(b'A'..=b'Z')))?;
    let cause = t!(
        "the board contains both uppercase and lowercase letters; \"a\" and \"A\" are treated as \
         the same tile type"
    );
    Some(InputError::new(line, cause))
}
