//! The rule against silent loss: a line that could have been cells gets a note.

use super::row::{Entry, looks_like_number};
use super::table::Table;
use super::written::{Class, Written};
use crate::lang::t;
use crate::text::InputError;
use crate::text::fields::{DELIMITERS, without_comment, words};
use crate::text::show::quoted;
use crate::tiles::board::Notation;

const MOST_NOTES: usize = 3;
/// One slip can join two cells or split one, and a row may have a label.
const SLACK: usize = 2;

pub fn all(
    table: &Table,
    passed_over: &[Written],
    commented: &[(usize, String)],
) -> Vec<InputError> {
    let mut lost = Vec::from_iter(passed_over.iter().filter(|line| is_nearly_a_row(line, table)));
    // The line with the slip in it matters more than the sound rows that were lost with it.
    lost.sort_by_key(|line| line.row().is_ok());
    let lost = lost.into_iter().take(MOST_NOTES).map(|line| {
        let text = quoted(&line.as_typed);
        line.error(t!("{text} looks like a row, but was not read as one", text))
    });
    let hiding = commented.iter().filter(|(_, text)| comment_hides_cells(text, table));
    let hiding = hiding.take(MOST_NOTES).map(|&(line, _)| {
        InputError::new(line, t!("# starts a comment, so the cells after it were not read"))
    });
    lost.chain(hiding).chain(both_cases(table)).chain(only_labels(table)).collect()
}

/// Whether one wrong character could have turned a row of this board into `line`.
fn is_nearly_a_row(line: &Written, table: &Table) -> bool {
    let text = line.text.replace(['|', ':'], " ");
    let words = Vec::from_iter(words(&text));
    let is_below_labels =
        table.is_labelled && table.rows.last().is_some_and(|row| row.line < line.number);
    let starts_with_number = text.trim_start().starts_with(char::is_numeric);
    let is_whole_array = line.class == Class::Array && text.matches([']', '}']).count() > 2;
    let is_move = line.class == Class::Numbers && words.len() == 4 && table.width != 3;
    if is_whole_array || (is_below_labels && starts_with_number && !line.is_title() && !is_move) {
        return true;
    }
    let (cells, others) = count_cells(&words, table);
    let blanks = text.split(DELIMITERS).filter(|field| field.trim().is_empty()).count();
    let is_as_wide = cells.abs_diff(table.width) <= SLACK + blanks;
    // A row has its cells side by side or all apart. A sentence has neither.
    let is_laid_out = words.len() <= 2 || words.len() + 2 >= cells || starts_with_number;
    (cells > 0 || (line.class == Class::Gap && table.notation() == Notation::Numbers))
        && others <= 1
        && is_as_wide
        && is_laid_out
}

/// Counts what could be a cell of this board, and what could not.
fn count_cells(words: &[&str], table: &Table) -> (usize, usize) {
    if table.notation() == Notation::Numbers {
        let is_cell = |word: &&&str| looks_like_number(word) || word.contains(char::is_numeric);
        let cells = words.iter().filter(is_cell).count();
        // A word such as `NaN` is one slip. A longer one beside few numbers is a title.
        let is_title = |word: &str| cells <= 2 && word.matches(char::is_alphabetic).count() > 3;
        let others = words.iter().filter(|word| !looks_like_number(word));
        return (cells, others.map(|word| 1 + usize::from(is_title(word))).sum());
    }
    // A letter in the other case is no cell, or every sentence would be a row.
    let has_small = table.first_line_with(Entry::is_small).is_some();
    let is_cell = |symbol: char| {
        Entry::of_symbol(symbol)
            .is_some_and(|entry| entry.cell().is_none() || entry.is_small() == has_small)
    };
    let symbols = words.concat().replace(|digit| matches!(digit, '1'..='9'), "");
    let cells = symbols.matches(is_cell).count();
    (cells, symbols.chars().count() - cells)
}

/// Whether the line would be a row if its `#` were a cell or a space.
fn comment_hides_cells(text: &str, table: &Table) -> bool {
    let with = |instead: &str| {
        let text = text.replacen('#', instead, 1).replace(['[', ']', '{', '}'], " ");
        Written::new(0, &text, "")
    };
    if words(without_comment(text)).next().is_none() {
        return is_nearly_a_row(&with(" "), table);
    }
    [with("0"), with(" ")].iter().any(|line| {
        line.row()
            .ok()
            .or_else(|| line.labelled_row()?.1.ok())
            .is_some_and(|row| !table.refuses(&row))
    })
}

/// Some games use `a` and `A` for two kinds, and a title like `Level` can pass for a row.
fn both_cases(table: &Table) -> Option<InputError> {
    let line = table.first_line_with(Entry::is_small)?;
    table.first_line_with(|entry| matches!(entry, Entry::Letter(b'A'..=b'Z')))?;
    let cause = t!("capital and small letters both occur; a and A are read as one kind");
    Some(InputError::new(line, cause))
}

/// `0 1` above `1 0` is also a board of numbers.
fn only_labels(table: &Table) -> Option<InputError> {
    if !table.is_labelled || table.notation.is_some() {
        return None;
    }
    let line = table.first_line_with(|entry| entry == Entry::Empty(b'0'))?;
    let cause = t!(
        "the numbers are read as labels, so the board is empty; add a size line if they are tiles"
    );
    Some(InputError::new(line, cause))
}
