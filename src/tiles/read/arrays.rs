//! Boards of numbers inside the brackets of a Python, numpy, JSON or C array.
//!
//! Each innermost pair of brackets is one row, wherever the lines break.

use super::page::{MOST_LINES_KEPT, Page};
use super::row::{Row, entries_apart, looks_like_number};
use super::table::{Table, WidthFrom, too_tall, too_wide};
use super::written::{Class, Written};
use crate::lang::t;
use crate::text::InputError;
use crate::text::fields::words;
use crate::tiles::board::Notation;
use crate::tiles::occupancy::MAX_SIDE;

const OPENING: [char; 2] = ['[', '{'];
const CLOSING: [char; 2] = [']', '}'];

/// Where an array starts on this line: at a bracket that holds mostly numbers. A bracket after
/// a word, as in `int a[2][4]` or `Level [1, 1]`, starts none, and nor does `[2026]`.
pub fn start_in(text: &str) -> Option<usize> {
    let starts_array = |&at: &usize| {
        let (before, inside) = (&text[..at], &text[at + 1..]);
        let is_after_word =
            before.trim_end().ends_with(char::is_alphanumeric) || before.ends_with([']', '_']);
        let is_nested =
            inside.trim_start().starts_with(OPENING) && inside.contains(char::is_numeric);
        let row = Vec::from_iter(words(inside.split(CLOSING).next().unwrap_or_default()));
        let numbers = row.iter().filter(|word| looks_like_number(word)).count();
        let is_row = 2 * numbers >= row.len() && (row.len() > 1 || !inside.contains(CLOSING));
        is_nested || (is_row && !is_after_word && !row.concat().contains(':'))
    };
    // An array starts among a line's first few brackets, so a long line is not tried at each.
    text.match_indices(OPENING).map(|(at, _)| at).take(4).find(starts_array)
}

#[derive(Default)]
pub struct Array {
    /// The numbers of the lines that it runs over.
    lines: Vec<usize>,
    /// Each row's line number and words.
    rows: Vec<(usize, String)>,
    /// How many words the last row has, or 0 once that row has ended.
    row_length: usize,
    /// The text on its lines that stands outside its brackets.
    outside: Vec<Written>,
    depth: usize,
    deepest: usize,
}

impl Array {
    pub fn starting_in(line: &Written) -> Result<Option<Self>, InputError> {
        let mut array = Self::default();
        start_in(&line.text).map(|start| array.add(line, start).map(|()| array)).transpose()
    }

    pub fn is_nested(&self) -> bool {
        self.deepest > 1
    }

    /// Whether it has surely ended. An array on one line may yet prove to be a title.
    pub fn is_whole(&self) -> bool {
        self.is_nested() && self.depth == 0 && self.lines.len() > 1
    }

    /// Whether `line`, in a game or in homework, is no part of the board.
    pub fn ends_before(&self, line: &Written) -> bool {
        let is_heading = line.heading_numbers().is_some();
        let is_row =
            line.class == Class::Labelled || (line.row().is_ok() && line.looks_like_cells());
        let may_be_title = match line.is_command {
            true => is_heading && self.lines.len() == 1,
            false => is_heading || is_row || (self.lines.len() == 1 && !self.is_nested()),
        };
        self.depth == 0
            && !may_be_title
            && (!self.goes_on_in(line) || (self.is_nested() && line.is_command))
    }

    /// A program may print each row as an array of its own.
    pub fn goes_on_in(&self, line: &Written) -> bool {
        let text = line.text.trim_start();
        let starts_anew = !self.is_nested() && text.starts_with("[[");
        self.depth > 0 || (text.starts_with(OPENING) && !starts_anew)
    }

    pub fn add(&mut self, line: &Written, start: usize) -> Result<(), InputError> {
        self.lines.push(line.number);
        let mut rest = line.text[start..].split("//").next().unwrap_or_default();
        for piece in
            rest.split_inclusive(|symbol| OPENING.contains(&symbol) || CLOSING.contains(&symbol))
        {
            if self.depth == 0 && words(piece).next().is_some() {
                break;
            }
            rest = &rest[piece.len()..];
            words(piece).try_for_each(|word| self.add_word(line, word))?;
            self.depth += usize::from(piece.ends_with(OPENING));
            self.depth = self.depth.saturating_sub(usize::from(piece.ends_with(CLOSING)));
            self.deepest = self.deepest.max(self.depth);
            // C lets an array leave out its inner brackets. Then each line is a row.
            if piece.ends_with(OPENING) || piece.ends_with(CLOSING) || !self.is_nested() {
                self.row_length = 0;
            }
        }
        let outside = [&line.text[..start], rest].into_iter().filter(|text| !text.is_empty());
        self.outside.extend(outside.map(|text| Written::new(line.number, text, &line.as_typed)));
        Ok(())
    }

    fn add_word(&mut self, line: &Written, word: &str) -> Result<(), InputError> {
        match self.rows.last_mut() {
            Some((_, row)) if self.row_length > 0 => row.extend([" ", word]),
            _ => self.rows.push((line.number, word.to_owned())),
        }
        self.row_length += 1;
        if self.row_length > MAX_SIDE as usize {
            return Err(line.error(too_wide()));
        }
        if self.rows.len() > MOST_LINES_KEPT {
            return Err(line.error(too_tall()));
        }
        Ok(())
    }

    /// `lines` are all the lines that were read, the array's own among them.
    pub fn read(
        self,
        mut lines: Vec<Written>,
        page: &mut Page<'_, '_>,
    ) -> Result<Table, InputError> {
        let error = |cause: String| InputError::new(self.lines[0], cause);
        if self.depth > 0 {
            return Err(error(t!("the bracket that opens here is never closed")));
        }
        let (_, first) = self.rows.first().ok_or_else(|| error(t!("the array has no cells")))?;
        let mut table = Table::new(words(first).count(), WidthFrom::FirstRow);
        table.notation = Some(Notation::Numbers);
        for (line, row) in &self.rows {
            table.push(Row::of(*line, entries_apart(&Vec::from_iter(words(row))), false)?)?;
        }
        lines.retain(|line| self.lines.binary_search(&line.number).is_err());
        page.passed_over.extend(lines.into_iter().chain(self.outside));
        Ok(table)
    }
}
