//! The rule against silent loss: a line that could have been cells gets a note.

use super::row::{Written, cell};
use super::source::{Rows, Source};
use crate::lang::t;
use crate::text::InputError;
use crate::text::fields::{DELIMITERS, without_comment, words};
use crate::text::show::quoted;
use crate::tiles::board::Notation;

const MOST_NOTES: usize = 3;

pub fn add_notes(source: &mut Source<'_, '_>, board: &Rows) {
    let mut lost: Vec<&Written> =
        source.passed_over.iter().filter(|line| is_nearly_a_row(&line.text, board)).collect();
    // The line with the slip in it matters more than the sound rows that were lost with it.
    lost.sort_by_key(|line| line.row(board.notation).is_ok());
    let notes = &mut source.lines.notes;
    notes.extend(lost.iter().take(MOST_NOTES).map(|line| {
        line.error(t!(
            "{text} looks like a row, but was not read as one",
            text = quoted(&line.text)
        ))
    }));
    let hiding = source.with_comments.iter().filter(|line| comment_hides_cells(line, board));
    notes.extend(
        hiding
            .take(MOST_NOTES)
            .map(|line| line.error(t!("# starts a comment, so the cells after it were not read"))),
    );
    notes.extend(both_cases(board));
}

/// Whether one wrong character could have turned a row of this board into `text`.
fn is_nearly_a_row(text: &str, board: &Rows) -> bool {
    let text = text.replace(['|', ':'], " ");
    let blanks = if text.contains(DELIMITERS) {
        text.split(DELIMITERS).filter(|field| field.trim().is_empty()).count()
    } else {
        0
    };
    let words: Vec<&str> = words(&text).collect();
    let (cells, others) = match board.notation {
        Notation::Numbers => count_numbers(&words),
        Notation::Letters => count_letters(&words, board),
    };
    // A slip can split or join numbers, and a label may be counted on one side only.
    let slack = if board.notation == Notation::Numbers { 2 } else { 1 };
    let is_as_wide = cells + blanks + slack >= board.width && cells <= board.width + 3;
    // A row has its cells side by side or all apart. A sentence has neither.
    let is_laid_out = words.len() <= 2
        || words.len() + 2 >= cells
        || text.trim_start().starts_with(char::is_numeric);
    others <= 1 && is_as_wide && is_laid_out
}

/// Counts the numbers and empty cells, and the words that have something else in them.
fn count_numbers(words: &[&str]) -> (usize, usize) {
    let is_other = |symbol: char| !symbol.is_ascii_digit() && !"-._".contains(symbol);
    let cells = words.iter().flat_map(|word| word.split(is_other)).filter(|part| !part.is_empty());
    (cells.count(), words.iter().filter(|word| word.contains(is_other)).count())
}

/// Counts the symbols that are cells in the board's own letter case, and the other symbols.
fn count_letters(words: &[&str], board: &Rows) -> (usize, usize) {
    let is_small = board.rows.iter().any(|row| row.has_small_letters);
    let is_capital = board.rows.iter().any(|row| row.has_capitals);
    let is_cell = |symbol: &char| match symbol {
        'a'..='z' => is_small || !is_capital,
        'A'..='Z' => is_capital || !is_small,
        _ => cell(*symbol).is_some(),
    };
    let symbols =
        || words.iter().flat_map(|word| word.chars()).filter(|symbol| !matches!(symbol, '1'..='9'));
    let cells = symbols().filter(is_cell).count();
    (cells, symbols().count() - cells)
}

/// Whether the line would be a row if its `#` were a cell or a space.
fn comment_hides_cells(line: &Written, board: &Rows) -> bool {
    if words(without_comment(&line.text)).next().is_none() {
        return line.text.chars().any(|mark| !"# ".contains(mark))
            && is_nearly_a_row(&line.text.replacen('#', " ", 1), board);
    }
    ["0", " "].iter().any(|instead| {
        let line = Written {
            text: line.text.replacen('#', instead, 1).replace(['[', ']', '{', '}'], " "),
            ..*line
        };
        let labelled = line.labelled_row(board.notation).is_some_and(|(_, row)| row.is_ok());
        labelled || line.row(board.notation).is_ok()
    })
}

/// Some games use `a` and `A` for two kinds, and a title like `Level` can pass for a row.
fn both_cases(board: &Rows) -> Option<InputError> {
    let small = board.rows.iter().find(|row| row.has_small_letters)?;
    let has_capitals = board.rows.iter().any(|row| row.has_capitals);
    let cause = || t!("capital and small letters both occur; a and A are read as one kind");
    has_capitals.then(|| InputError::invalid(small.line, cause()))
}
