//! Parses numeric boards written as Python, NumPy, JSON or C arrays.
//!
//! Each innermost pair of brackets is one row, regardless of line breaks.

use super::line::{BoardLine, CLOSING, OPENING};
use super::row::Row;
use super::table::{Table, too_wide};
use crate::lang::t;
use crate::text::InputError;
use crate::text::fields::{is_number, words};
use crate::tiles::board::Notation;
use crate::tiles::occupancy::MAX_BOARD_SIDE;

/// Parses the array that starts on the first line, and returns the remaining lines.
pub fn read<'a>(lines: &'a [BoardLine], table: &mut Table) -> Result<&'a [BoardLine], InputError> {
    let start = lines[0].array_start().unwrap_or(0);
    table.notation = Some(Notation::Numbers);
    let mut array = Array { table, row: Vec::new(), depth: 0, is_nested: false };
    reject_cells_outside(&lines[0], &lines[0].text[..start])?;
    array.add(&lines[0], start)?;
    let mut count = 1;
    while let Some(line) = lines.get(count).filter(|line| array.continues_in(line)) {
        array.add(line, 0)?;
        count += 1;
    }
    (table.is_finished, table.is_unfinished) = (array.is_nested, array.depth > 0);
    if table.is_unfinished {
        return Err(lines[0]
            .error(t!("unclosed bracket: the array that starts on this line is never closed")));
    }
    if table.rows.is_empty() {
        return Err(lines[0].error(t!("the array has no cells")));
    }
    Ok(&lines[count..])
}

struct Array<'a> {
    table: &'a mut Table,
    /// The tokens of the current row.
    row: Vec<&'a str>,
    /// The current bracket nesting depth.
    depth: usize,
    is_nested: bool,
}

impl<'a> Array<'a> {
    /// Returns `true` if the array continues on `line`. Each row may be printed as a
    /// separate array.
    fn continues_in(&self, line: &BoardLine) -> bool {
        let text = line.text.trim_start();
        self.depth > 0 || (text.starts_with(OPENING) && !text.starts_with("[["))
    }

    fn add(&mut self, line: &'a BoardLine, start: usize) -> Result<(), InputError> {
        let is_bracket = |symbol| OPENING.contains(&symbol) || CLOSING.contains(&symbol);
        let mut rest = line.text[start..].split("//").next().unwrap_or_default();
        for piece in rest.split_inclusive(is_bracket) {
            if self.depth == 0 && words(piece).next().is_some() {
                return reject_cells_outside(line, rest);
            }
            rest = &rest[piece.len()..];
            self.row.extend(words(piece));
            if self.row.len() > MAX_BOARD_SIDE as usize {
                return Err(line.error(too_wide()));
            }
            self.depth += usize::from(piece.ends_with(OPENING));
            self.depth = self.depth.saturating_sub(usize::from(piece.ends_with(CLOSING)));
            self.is_nested |= self.depth > 1;
            // C allows the inner braces to be omitted, in which case each line is a row.
            if !self.row.is_empty() && (piece.ends_with(is_bracket) || !self.is_nested) {
                self.end_row(line)?;
            }
        }
        Ok(())
    }

    fn end_row(&mut self, line: &BoardLine) -> Result<(), InputError> {
        if self.table.rows.is_empty() {
            self.table.width = self.row.len();
        }
        self.table.push(line.number, &Row::apart(&std::mem::take(&mut self.row)))
    }
}

/// Rejects adjacent numbers outside the brackets, which indicate a row with a missing bracket.
fn reject_cells_outside(line: &BoardLine, outside: &str) -> Result<(), InputError> {
    let words: Vec<&str> = outside.split([',', ' ']).filter(|word| !word.is_empty()).collect();
    let is_cell = |word: &&str| is_number(word.trim_matches(['[', ']', '{', '}']));
    if words.windows(2).any(|pair| pair.iter().all(is_cell)) {
        return Err(line.error(t!("unexpected numbers outside the array brackets")));
    }
    Ok(())
}
