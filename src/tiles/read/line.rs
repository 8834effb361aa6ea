//! One line of a written board, and what can be told from its own text.

use super::row::{Parsed, Row, looks_like_number};
use crate::error::Result;
use crate::lang::t;
use crate::text::InputError;
use crate::text::fields::{fields, is_number, words};
use crate::text::numbers::number_within;
use crate::text::show::quoted;
use crate::tiles::board::Notation;
use crate::tiles::occupancy::MAX_BOARD_SIDE;
use std::cell::OnceCell;
use std::fmt::Display;

pub const OPENING: [char; 2] = ['[', '{'];
pub const CLOSING: [char; 2] = [']', '}'];
/// Some programs print one of these after a row's label.
pub const LABEL_MARKS: [char; 2] = ['|', ':'];

pub struct BoardLine {
    pub number: usize,
    /// The line without its comment.
    pub text: String,
    /// The original line, if it differs from `text`.
    as_typed: Option<String>,
    pub row: Parsed,
    /// For a line of two numbers: the rows and columns, or the reason that they are no size.
    pub size: Option<Result<(usize, usize)>>,
    labeled: OnceCell<Option<(usize, Parsed)>>,
}

impl BoardLine {
    pub fn new(number: usize, text: &str, as_typed: &str) -> Self {
        // Nearly every line is a row like `AB-A`, so it pays to know one quickly.
        let (row, size) = if text.bytes().all(|byte| byte.is_ascii_alphabetic() | (byte == b'-')) {
            (Row::side_by_side(text), None)
        } else {
            let fields = fields(text);
            (Row::parse(&fields), size_in(&fields))
        };
        let (text, as_typed) = (text.to_owned(), (as_typed != text).then(|| as_typed.to_owned()));
        Self { number, text, as_typed, row, size, labeled: OnceCell::new() }
    }

    /// The line as it was typed, in quotes for a message.
    pub fn quote(&self) -> String {
        quoted(self.as_typed.as_ref().unwrap_or(&self.text))
    }

    pub fn error(&self, cause: impl Display) -> InputError {
        InputError::new(self.number, cause)
    }

    /// The number that the line starts with, and the row after it.
    pub fn labeled(&self) -> Option<&(usize, Parsed)> {
        let parse = || {
            let text = self.text.replace(LABEL_MARKS, " ");
            let fields = fields(&text);
            let start = fields.iter().position(|field| !field.is_empty())?;
            let (label, rest) = (fields[start].parse().ok()?, &fields[start + 1..]);
            (!rest.is_empty()).then(|| (label, Row::parse(rest)))
        };
        self.labeled.get_or_init(parse).as_ref()
    }

    /// Whether it is a label and then a row with no number in it, like `3 A B - A`.
    pub fn is_labeled_letters(&self) -> bool {
        matches!(self.labeled(), Some((_, Ok(row))) if row.fits_notation(Some(Notation::Letters)))
    }

    /// The line's numbers, if they count up from 0 or 1 and there is nothing else.
    pub fn column_numbers(&self) -> Option<Vec<usize>> {
        let text = self.text.replace(LABEL_MARKS, " ");
        let words = fields(&text).into_iter().filter(|word| !word.is_empty());
        let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let first = *numbers.first().filter(|&&first| first <= 1)?;
        numbers.iter().copied().eq(first..first + numbers.len()).then_some(numbers)
    }

    /// A heading is a size line, or column numbers.
    pub fn could_be_heading(&self) -> bool {
        self.size.is_some() || self.column_numbers().is_some()
    }

    /// Where an array starts: at two brackets, or at one before a row of numbers. A bracket
    /// after a word, as in `int a[2][4]` or `Level [1, 1]`, starts none, and nor does `[2026]`.
    pub fn array_start(&self) -> Option<usize> {
        let starts_array = |&at: &usize| {
            let (before, inside) = (&self.text[..at], &self.text[at + 1..]);
            let is_after_word =
                before.trim_end().ends_with(char::is_alphanumeric) || before.ends_with([']', '_']);
            let mut row = words(inside.split(CLOSING).next().unwrap_or_default());
            let is_row = row.next().is_none_or(looks_like_number)
                && (row.next().is_some() || !inside.contains(CLOSING));
            inside.trim_start().starts_with(OPENING) || (is_row && !is_after_word)
        };
        // An array starts among a line's first few brackets, so a long line is not tried at each.
        self.text.match_indices(OPENING).map(|(at, _)| at).take(4).find(starts_array)
    }

    /// Whether an array starts here, and has cells on this very line.
    pub fn has_array_cells(&self) -> bool {
        self.array_start().is_some_and(|start| self.text[start..].contains(char::is_numeric))
    }

    /// Whether it could be the row under `above`.
    pub fn follows(&self, above: &Self) -> bool {
        matches!((&above.row, &self.row), (Ok(upper), Ok(lower)) if upper.matches(lower))
            || (above.has_array_cells() && self.has_array_cells())
            || matches!(
                (above.labeled(), self.labeled()),
                (Some((first, Ok(upper))), Some((second, Ok(lower))))
                    if second.checked_sub(*first) == Some(1) && upper.matches(lower)
            )
    }

    /// Whether it is a row this wide with a tile in it. A word like `Level` is taken for none.
    pub fn is_row_of(&self, width: usize, notation: Notation) -> bool {
        self.row.as_ref().is_ok_and(|row| row.fits(width) && row.notation == Some(notation))
            && !(self.text.contains(char::is_uppercase) && self.text.contains(char::is_lowercase))
    }

    /// `,,,` is a spreadsheet's blank line, or a row of empty cells.
    pub fn is_blank(&self) -> bool {
        self.row.as_ref().is_ok_and(|row| row.unpadded_width == 0)
    }

    /// Whether it is a line like `+-----+`, which some programs print under their column numbers.
    pub fn is_frame(&self) -> bool {
        self.text.chars().all(|symbol| "-+=_| ".contains(symbol)) && self.words().len() <= 2
    }

    /// Whether it is several words, or another script. A mistyped row like `A B ? D` is not,
    /// because most of its words are one symbol.
    pub fn is_sentence(&self) -> bool {
        self.row.is_err()
            && match &self.words()[..] {
                words if words.iter().all(|word| looks_like_number(word)) => false,
                [word] => !word.is_ascii(),
                words => 2 * words.iter().filter(|word| word.len() == 1).count() <= words.len(),
            }
    }

    /// Whether it is a reply like `HINT: 1 1 1 2`.
    pub fn has_tag(&self) -> bool {
        let tag = self.text.split_once(": ").map_or("", |(tag, _)| tag);
        tag.len() > 1 && tag.chars().all(|symbol| symbol.is_ascii_uppercase())
    }

    /// The fields that are not blank.
    pub fn words(&self) -> Vec<&str> {
        fields(&self.text).into_iter().filter(|word| !word.is_empty()).collect()
    }
}

fn size_in(fields: &[&str]) -> Option<Result<(usize, usize)>> {
    let words: Vec<&str> = fields.iter().copied().filter(|word| !word.is_empty()).take(3).collect();
    let [rows, cols] = words[..] else { return None };
    let side = |word, what: String| number_within(word, &what, 1..=MAX_BOARD_SIDE as usize);
    (is_number(rows) && is_number(cols)).then(|| {
        Ok((side(rows, t!("the number of rows"))?, side(cols, t!("the number of columns"))?))
    })
}
