//! Keeps the lines of a board that has no heading, and tells where that board ends.
//!
//! In doubt a line is taken for a row. A wrong row is then an error that names its line,
//! while a wrong ending would be a smaller board and no word about it.

use super::arrays::Array;
use super::page::{After, MOST_LINES_KEPT};
use super::table::too_tall;
use super::written::{Class, Written};
use crate::text::InputError;
use crate::text::fields::{DELIMITERS, words};

#[derive(Default)]
pub struct Extent {
    pub lines: Vec<Written>,
    /// The lines before this place are a title.
    first_row: usize,
    /// The array that the lines hold. Rows below it show that it was only a title.
    pub array: Option<Array>,
}

impl Extent {
    pub fn add(&mut self, line: Written, after: After) -> Result<(), InputError> {
        match (&mut self.array, line.class) {
            (_, Class::Letters | Class::Labelled) => self.array = None,
            (Some(array), _) if array.goes_on_in(&line) => array.add(&line, 0)?,
            (Some(array), Class::Array) if array.is_nested() => {}
            (_, Class::Array) => self.array = Array::starting_in(&line)?,
            (_, Class::Numbers | Class::Empties) => self.array = None,
            _ => {}
        }
        // An array may have a line for each cell, so it keeps to the limits by itself.
        if self.lines.len() > MOST_LINES_KEPT && self.array.is_none() {
            return Err(line.error(too_tall()));
        }
        if line.is_text(after) {
            self.first_row = self.lines.len() + 1;
        }
        self.lines.push(line);
        Ok(())
    }

    fn rows(&self) -> impl DoubleEndedIterator<Item = &Written> {
        self.lines[self.first_row..].iter().filter(|line| line.class != Class::Gap)
    }

    pub fn ends_before(&self, line: &Written, after: After) -> bool {
        let has_two_rows = self.rows().nth(1).is_some();
        match (after, &self.array, self.rows().next_back()) {
            (After::Nothing, ..) => false,
            (_, Some(array), _) => array.ends_before(line),
            (_, _, None) => line.is_command && self.first_row < self.lines.len(),
            (After::Anything, _, Some(above)) => {
                has_two_rows && (is_reply(above, line) || is_prompt(above, line))
            }
            (After::Commands, _, Some(above)) if line.is_command => !self.is_no_move(above, line),
            (After::Commands, _, Some(above)) => {
                let is_board = has_two_rows || above.looks_like_cells();
                (is_board && self.is_mistyped_move(line))
                    || (has_two_rows && line.is_text(after) && !could_be_spoiled_row(above, line))
            }
        }
    }

    /// `Q.` may also be a row. So may four numbers, or they may be column numbers under a title.
    fn is_no_move(&self, above: &Written, line: &Written) -> bool {
        let count = self.rows().count() as i32;
        let numbers = Vec::from_iter(words(&line.text).filter_map(|word| word.parse().ok()));
        let is_on_board = |cell: &[i32]| matches!(cell, [row, 1..=4] if (1..=count).contains(row));
        let is_like_above = match line.class {
            Class::Letters if line.text.trim_end().ends_with('.') => {
                return could_be_spoiled_row(above, line);
            }
            Class::Empties => above.words().len() == 4,
            Class::Numbers => {
                self.rows().all(Written::has_no_text)
                    && line.row().is_ok_and(|row| row.fits(above.width()))
            }
            _ => false,
        };
        // Column numbers are indented, and a move is not.
        let is_heading = line.heading_numbers().is_some() && !line.text.starts_with(['0', '1']);
        (is_like_above || is_heading) && (above.width() > 4 || !numbers.chunks(2).all(is_on_board))
    }

    /// Such a line is no command, but it is the game's to refuse.
    fn is_mistyped_move(&self, line: &Written) -> bool {
        let numbers =
            line.words().into_iter().filter(|word| word.parse().is_ok_and(|n: u64| n > 0));
        let may_be_row = line.has_no_text() && self.rows().all(Written::has_no_text);
        numbers.count() >= 2 && !may_be_row && line.heading_numbers().is_none()
    }
}

/// Homework answers questions under its board, and `NO` or `HINT: 1 1 1 10` is mostly cells.
fn is_reply(above: &Written, line: &Written) -> bool {
    let mut words = line.text.split(|symbol: char| !symbol.is_ascii_alphabetic());
    let is_row = line.class == Class::Letters && could_be_spoiled_row(above, line);
    words.any(|word| ["OK", "NO", "HINT"].contains(&word)) && !is_row
}

/// Whether `line` is text, a word such as `Input`, or a rule under rows of cells apart.
fn is_prompt(above: &Written, line: &Written) -> bool {
    let is_one_word = |line: &Written| line.words().len() == 1 && !line.text.contains(DELIMITERS);
    // Under rows of one word, a word of cells is a row, even if its length is wrong.
    let is_row = is_one_word(above)
        && match line.class {
            Class::Letters | Class::Empties => line.looks_like_cells(),
            class => class == Class::Numbers && above.has_no_text(),
        };
    (line.is_text(After::Anything) || (is_one_word(line) && !is_row))
        && !could_be_spoiled_row(above, line)
}

/// Whether `line` could be a row like the one `above`, with a slip in it.
fn could_be_spoiled_row(above: &Written, line: &Written) -> bool {
    line.symbols().len() == above.symbols().len() && line.looks_like_cells()
}
