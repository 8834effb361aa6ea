//! Boards of numbers inside the brackets of a Python, numpy, JSON or C array.
//!
//! Each innermost pair of brackets is one row, wherever the lines break.

use super::bare;
use super::row::{Written, looks_like_number};
use super::source::{Ending, Rows, Source};
use crate::lang::t;
use crate::text::InputError;
use crate::text::fields::words;
use crate::tiles::board::Notation;

const OPENING: [char; 2] = ['[', '{'];
const CLOSING: [char; 2] = [']', '}'];

/// Where an array starts on this line. The brackets of `int a[2][4]` are not one, and nor
/// are those of a title such as `[2026]`.
pub fn start_in(text: &str) -> Option<usize> {
    let starts_array = |&at: &usize| {
        let is_index =
            text[..at].ends_with(|mark: char| mark.is_alphanumeric() || "]_".contains(mark));
        let is_index = is_index && !text[at + 1..].starts_with(OPENING);
        let (row, is_closed) =
            text[at..].split_once(CLOSING).map_or((&text[at..], false), |(row, _)| (row, true));
        let is_nested = row.matches(OPENING).count() > 1;
        !is_index
            && words(row).all(looks_like_number)
            && (!is_closed || is_nested || words(row).count() > 1)
    };
    // An array starts among a line's first few brackets, so a long line is not tried at each.
    text.match_indices(OPENING).map(|(at, _)| at).take(4).find(starts_array)
}

#[derive(Default)]
struct Array {
    rows: Vec<Written>,
    /// The row that is being read, in one piece for each line that it runs over.
    pieces: Vec<Written>,
    depth: usize,
    deepest: usize,
}

pub fn read(
    first: &Written,
    start: usize,
    source: &mut Source<'_, '_>,
) -> Result<Rows, InputError> {
    let part = |line: &Written, text: &str| Written { text: text.to_owned(), ..*line };
    source.pass_over([part(first, &first.text[..start])]);
    let mut array = Array::default();
    let mut line = part(first, &first.text[start..]);
    loop {
        let rest = array.add(&line);
        if rest.contains(CLOSING) && words(rest).next().is_some_and(looks_like_number) {
            return Err(line.error(t!("these cells stand outside the array's brackets")));
        }
        source.pass_over([part(&line, rest)]);
        source.check_height(array.rows.len())?;
        // A program may print each row as an array of its own.
        if array.depth == 0 && array.deepest > 1 && source.ending == Ending::Commands {
            break;
        }
        line = match source.next(array.depth == 0)? {
            Some(next) if array.depth > 0 || next.text.trim_start().starts_with(OPENING) => next,
            Some(next) if source.ending == Ending::EndOfInput => {
                Written { text: format!(";{}", next.text), ..next }
            }
            Some(next) => break source.put_back(next),
            None if array.depth == 0 => break,
            None => return Err(first.error(t!("the bracket that opens here is never closed"))),
        };
    }
    bare::rows_of(&array.rows, Notation::Numbers)?
        .ok_or_else(|| first.error(t!("the array has no cells")))
}

impl Array {
    /// Takes in one line, and returns what follows the array on it.
    fn add<'a>(&mut self, line: &'a Written) -> &'a str {
        let code = line.text.split("//").next().unwrap_or_default();
        let mut rest = code;
        for piece in code.split_inclusive(|mark| OPENING.contains(&mark) || CLOSING.contains(&mark))
        {
            let cells = Vec::from_iter(words(piece)).join(" ");
            if self.depth == 0 && !cells.is_empty() {
                return rest;
            }
            rest = &rest[piece.len()..];
            if !cells.is_empty() {
                self.pieces.push(Written { text: cells, ..*line });
            }
            if piece.ends_with(OPENING) {
                self.end_row();
                self.depth += 1;
                self.deepest = self.deepest.max(self.depth);
            } else if piece.ends_with(CLOSING) {
                self.end_row();
                self.depth = self.depth.saturating_sub(1);
            }
        }
        rest
    }

    fn end_row(&mut self) {
        let pieces = std::mem::take(&mut self.pieces);
        // C lets an array leave out its inner brackets. Then each line is a row.
        if self.deepest == 1 {
            self.rows.extend(pieces);
        } else if let Some(first) = pieces.first() {
            let texts = Vec::from_iter(pieces.iter().map(|piece| piece.text.as_str()));
            self.rows.push(Written { text: texts.join(" "), ..*first });
        }
    }
}
