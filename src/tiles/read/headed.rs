//! Reads the rows under a size line, or under column numbers.

use super::heading::Heading;
use super::page::{After, MOST_LINES_KEPT, Page};
use super::table::{Table, WidthFrom};
use super::written::{Class, Written};
use crate::lang::{Phrase, t};
use crate::text::InputError;
use crate::text::fields::is_number;
use crate::tiles::board::Notation;

const ROW_AFTER_THE_END: Phrase =
    Phrase("a row after the board's end; keep one board, and label every row");

pub fn read(heading: Heading, page: &mut Page<'_, '_>) -> Result<Table, InputError> {
    match heading {
        Heading::Size { rows, cols } => sized(rows, cols, page),
        Heading::Columns { count, first_label } => labelled(count, first_label, page),
    }
}

fn sized(height: usize, width: usize, page: &mut Page<'_, '_>) -> Result<Table, InputError> {
    let mut table = Table::new(width, WidthFrom::SizeLine);
    let mut gaps_are_rows = true;
    while table.rows.len() < height {
        let line = page.take()?;
        let row = match line.as_ref().map(|line| (line.is_command, line.row())) {
            Some((false, row)) => row?,
            // A row may look like a command, as `undo` and `1 1 2 2` do.
            Some((true, Ok(row))) if row.fits(width) && !table.refuses(&row) => row,
            _ => {
                let count = table.rows.len();
                let cause = t!(
                    "the size line says {height|row}, but the board ends after {count}",
                    height,
                    count
                );
                return Err(page.lines.error(cause));
            }
        };
        // Among rows with no delimiters, a gap is only a blank line.
        if gaps_are_rows && !row.has_delimiters {
            gaps_are_rows = false;
            table.rows.retain(|row| !row.is_blank());
        }
        if !row.is_blank() || (gaps_are_rows && row.fits(width)) {
            table.push(row)?;
        }
    }
    while page.after == After::Nothing
        && let Some(line) = page.take()?
    {
        if line.class != Class::Gap {
            return Err(
                line.error(t!("the size line says {height|row}, but there is more", height))
            );
        }
    }
    Ok(table)
}

fn labelled(
    width: usize,
    first_label: usize,
    page: &mut Page<'_, '_>,
) -> Result<Table, InputError> {
    let mut table = Table::new(width, WidthFrom::ColumnNumbers);
    while let Some(line) = page.peek(0)? {
        let expected = first_label + table.rows.len();
        // `2 1 2 4` is a move, and `2 tiles left` a count, even where row 2 could come.
        let is_no_row = line.is_command || line.class == Class::Prose;
        match line.labelled_row() {
            Some((_, Ok(row))) if table.refuses(&row) && line.class == Class::Numbers => break,
            Some((label, Ok(row))) if label == expected && (row.fits(width) || !is_no_row) => {
                table.push(row)?
            }
            _ if is_no_row => break,
            Some((label, Err(error))) if label == expected => return Err(error),
            Some((_, Ok(_))) => {
                return Err(line.error(t!("expected row {expected} here", expected)));
            }
            // The first line can only be a frame's rule, as the row under it fits the heading.
            _ if line.class == Class::Gap || table.rows.is_empty() => {}
            _ if line.is_row_of(width, table.notation()) => {
                return Err(line.error(ROW_AFTER_THE_END.to_string()));
            }
            _ => break,
        }
        page.take()?;
    }
    pass_over_pasted_lines(&table, page)?;
    Ok(table)
}

/// Passes over the lines that were pasted along with a labelled board.
fn pass_over_pasted_lines(table: &Table, page: &mut Page<'_, '_>) -> Result<(), InputError> {
    while page.after != After::Anything
        && let Some(line) = page.peek(0)?
        && (page.after == After::Nothing || is_said_by_a_game(&line))
    {
        page.take()?;
        let is_row = match line.words().len() {
            0 => false,
            1 => line.class == Class::Numbers,
            _ if table.notation == Some(Notation::Numbers) => line.has_no_text(),
            _ => {
                matches!(line.class, Class::Letters | Class::Empties)
                    || line.labelled_letters().is_some()
            }
        };
        if is_row {
            return Err(line.error(ROW_AFTER_THE_END.to_string()));
        }
        if line.text.trim() != ">" && page.passed_over.len() < MOST_LINES_KEPT {
            page.passed_over.push(line);
        }
    }
    Ok(())
}

/// Whether it is a prompt, a reply with its tag, or the count of tiles in any language.
fn is_said_by_a_game(line: &Written) -> bool {
    let is_tag = |word: &str| word.len() > 2 && word.ends_with(':') && word == word.to_uppercase();
    match line.words()[..] {
        _ if line.is_command => false,
        [] | [">"] => true,
        [first, ..] if is_tag(first) => true,
        [first, second, third, ..] => {
            line.class == Class::Prose && is_number(first) != is_number(second) && !is_number(third)
        }
        _ => false,
    }
}
