//! Tells whether a line is a heading: a size line, or column numbers.
//!
//! The same numbers could be a title, or a row of a board of numbers. They are a heading only
//! if the row below fits them.

use super::page::{After, MOST_LINES_KEPT, Page};
use super::table::{Table, WidthFrom};
use super::written::{Class, Written, counts_up};
use crate::lang::t;
use crate::text::InputError;
use crate::text::fields::DELIMITERS;
use crate::text::numbers::number_within;
use crate::tiles::occupancy::MAX_SIDE;

#[derive(Clone, Copy)]
pub enum Heading {
    Size { rows: usize, cols: usize },
    Columns { count: usize, first_label: usize },
}

impl Heading {
    /// The heading that `line` is, if any. `above` are the lines before it.
    pub fn find(
        line: &Written,
        above: &[Written],
        page: &mut Page<'_, '_>,
    ) -> Result<Option<Self>, InputError> {
        let Some(numbers) = line.heading_numbers() else { return Ok(None) };
        let is_closing =
            line.text.matches([']', '}']).count() > line.text.matches(['[', '{']).count();
        if is_closing && above.iter().any(|line| line.class == Class::Array) {
            return Ok(None);
        }
        let has_rule = numbers.len() > 2 && page.peek(0)?.is_some_and(|below| below.is_rule());
        let Some(below) = page.peek(usize::from(has_rule))? else { return Ok(None) };
        let Ok(heading) = Self::over(line, &below) else { return Ok(None) };
        let has_blank_corner = matches!(heading, Self::Columns { .. })
            && line.text.trim_start_matches(['"', ' ']).starts_with(DELIMITERS);
        let is_like_below = |line: &&Written| line.has_no_text() && line.width() == below.width();
        let rows_above = above.iter().rev().take_while(is_like_below).count();
        let is_heading = match below.row() {
            // This is the end of an array, and a move or a command follows it.
            _ if line.class == Class::Array
                && (below.is_command || below.class == Class::Numbers) =>
            {
                false
            }
            _ if !below.has_no_text() || has_blank_corner => true,
            _ if heading.is_over_another(&below, page)? => false,
            Ok(row) if row.fits(numbers.len()) => heading.fits_the_rest(rows_above == 0, page)?,
            // One row of numbers may be a title. Two are a board, and `line` may be the second.
            _ => rows_above + usize::from(is_like_below(&line)) < 2,
        };
        Ok(is_heading.then_some(heading))
    }

    /// Reads `line` as a heading. The error says why the row below does not fit it.
    pub fn over(line: &Written, below: &Written) -> Result<Self, InputError> {
        let numbers = line.heading_numbers().unwrap_or_default();
        let columns = Self::columns(&numbers, below);
        let [rows, cols] = numbers[..] else { return columns };
        if counts_up(&numbers) && (columns.is_ok() || below.row().is_err()) {
            return columns;
        }
        let side = |word: &str, what: String| {
            number_within(word, &what, 1..=MAX_SIDE as usize).map_err(|cause| line.error(cause))
        };
        let rows = side(rows, t!("the number of rows"))?;
        let cols = side(cols, t!("the number of columns"))?;
        if below.class != Class::Gap {
            Table::new(cols, WidthFrom::SizeLine).push(below.row()?)?;
        }
        Ok(Self::Size { rows, cols })
    }

    fn columns(numbers: &[&str], below: &Written) -> Result<Self, InputError> {
        // Under `1 2`, the line `0,,` is a row of two empty cells.
        let is_row = numbers == ["1", "2"] && below.words() == ["0"];
        let labelled = below.labelled_row().filter(|_| counts_up(numbers) && !is_row);
        let Some((first_label @ (0 | 1), row)) = labelled else {
            return Err(below.error(t!("expected a row labelled 0 or 1, under the column numbers")));
        };
        let row = row?;
        // A program that keeps its labels in row and column 0 prints a 0 above the labels too.
        let has_corner =
            (numbers[0], first_label) == ("0", 1) && row.entries.len() + 1 == numbers.len();
        let count = numbers.len() - usize::from(has_corner);
        Table::new(count, WidthFrom::ColumnNumbers).push(row)?;
        Ok(Self::Columns { count, first_label })
    }

    /// Decides for a line that is as wide as the numbers below it, and so may be their first row.
    fn fits_the_rest(self, is_first: bool, page: &mut Page<'_, '_>) -> Result<bool, InputError> {
        // Nothing may wait for the line after the last row.
        let most = match self {
            Self::Size { rows, .. } if page.after != After::Nothing => rows,
            _ => MOST_LINES_KEPT,
        };
        let (mut count, mut has_tile) = (0, false);
        while count < most
            && let Some(line) = page.peek(count)?
        {
            if !line.has_no_text() || line.is_command {
                // Only empty rows can stand between a heading and its first letter.
                let has_letters = matches!(line.class, Class::Letters | Class::Labelled);
                return Ok(
                    !has_tile && (has_letters || (is_first && !line.text.contains([']', '}'])))
                );
            }
            has_tile |= match self {
                Self::Size { .. } => line.class == Class::Numbers,
                Self::Columns { .. } => line.labelled_letters().is_none(),
            };
            count += 1;
        }
        Ok(is_first
            && (!has_tile || matches!(self, Self::Size { rows, cols: 2.. } if rows == count)))
    }

    /// The title `12 4` would fit the column numbers `1 2 3 4`, as if they were its first row.
    fn is_over_another(self, below: &Written, page: &mut Page<'_, '_>) -> Result<bool, InputError> {
        let is_whole = page.after != After::Nothing && matches!(self, Self::Size { rows: 1, .. });
        if is_whole || below.heading_numbers().is_none() {
            return Ok(false);
        }
        let is_unlike = |next: &Written| {
            !next.is_command && (!next.has_no_text() || next.width() != below.width())
        };
        Ok(page.peek(1)?.is_some_and(|next| is_unlike(&next) && Self::over(below, &next).is_ok()))
    }
}
