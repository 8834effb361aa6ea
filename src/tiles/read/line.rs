//! Classifies a single line of board input without reference to its context.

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
/// Separators that some programs print after a row label.
pub const LABEL_MARKS: [char; 2] = ['|', ':'];

pub struct BoardLine {
    pub number: usize,
    /// The line with any comment removed.
    pub text: String,
    /// The original line, if it differs from `text`.
    as_typed: Option<String>,
    pub row: Parsed,
    /// If the line consists of two numbers, the result of parsing them as a board size.
    pub size: Option<Result<(usize, usize)>>,
    labeled: OnceCell<Option<(usize, Parsed)>>,
}

impl BoardLine {
    pub fn new(number: usize, text: &str, as_typed: &str) -> Self {
        // Fast path for the common case of a row such as `AB-A`.
        let (row, size) = if text.bytes().all(|byte| byte.is_ascii_alphabetic() | (byte == b'-')) {
            (Row::side_by_side(text), None)
        } else {
            let fields = fields(text);
            (Row::parse(&fields), size_in(&fields))
        };
        let (text, as_typed) = (text.to_owned(), (as_typed != text).then(|| as_typed.to_owned()));
        Self { number, text, as_typed, row, size, labeled: OnceCell::new() }
    }

    /// Returns the original line, quoted for use in a message.
    pub fn quote(&self) -> String {
        quoted(self.as_typed.as_ref().unwrap_or(&self.text))
    }

    pub fn error(&self, cause: impl Display) -> InputError {
        InputError::new(self.number, cause)
    }

    /// Parses the line as a numeric row label followed by a row.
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

    /// Returns `true` if the line is a label followed by a non-numeric row, such as `3 A B - A`.
    pub fn is_labeled_letters(&self) -> bool {
        matches!(self.labeled(), Some((_, Ok(row))) if row.fits_notation(Some(Notation::Letters)))
    }

    /// Returns the column numbers if the line consists of consecutive numbers starting at 0 or 1.
    pub fn column_numbers(&self) -> Option<Vec<usize>> {
        let text = self.text.replace(LABEL_MARKS, " ");
        let words = fields(&text).into_iter().filter(|word| !word.is_empty());
        let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let first = *numbers.first().filter(|&&first| first <= 1)?;
        numbers.iter().copied().eq(first..first + numbers.len()).then_some(numbers)
    }

    /// Returns `true` if the line could be a header, that is, a size line or column numbers.
    pub fn could_be_heading(&self) -> bool {
        self.size.is_some() || self.column_numbers().is_some()
    }

    /// Returns the offset at which an array starts: a double bracket, or a bracket followed by a
    /// row of numbers. The brackets in `int a[2][4]`, `Level [1, 1]` and `[2026]` do not count.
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
        // Check only the first few brackets, to limit the time spent on long lines.
        self.text.match_indices(OPENING).map(|(at, _)| at).take(4).find(starts_array)
    }

    /// Returns `true` if an array starts on this line and the line contains some of its cells.
    pub fn has_array_cells(&self) -> bool {
        self.array_start().is_some_and(|start| self.text[start..].contains(char::is_numeric))
    }

    /// Returns `true` if this line could be the row that follows `above`.
    pub fn follows(&self, above: &Self) -> bool {
        matches!((&above.row, &self.row), (Ok(upper), Ok(lower)) if upper.matches(lower))
            || (above.has_array_cells() && self.has_array_cells())
            || matches!(
                (above.labeled(), self.labeled()),
                (Some((first, Ok(upper))), Some((second, Ok(lower))))
                    if second.checked_sub(*first) == Some(1) && upper.matches(lower)
            )
    }

    /// Returns `true` if the line is a row with the given width and notation. Mixed-case words such
    /// as `Level` are excluded.
    pub fn is_row_of(&self, width: usize, notation: Notation) -> bool {
        self.row.as_ref().is_ok_and(|row| row.fits(width) && row.notation == Some(notation))
            && !(self.text.contains(char::is_uppercase) && self.text.contains(char::is_lowercase))
    }

    /// Returns `true` if every field is blank, as in `,,,`. This may also be a row of empty cells.
    pub fn is_blank(&self) -> bool {
        self.row.as_ref().is_ok_and(|row| row.unpadded_width == 0)
    }

    /// Returns `true` for a separator such as `+-----+`, which may follow the column numbers.
    pub fn is_frame(&self) -> bool {
        self.text.chars().all(|symbol| "-+=_| ".contains(symbol)) && self.words().len() <= 2
    }

    /// Returns `true` if the line looks like prose: several words or non-ASCII text. A mistyped row
    /// such as `A B ? D` does not count, because most of its words are single characters.
    pub fn is_sentence(&self) -> bool {
        self.row.is_err()
            && match &self.words()[..] {
                words if words.iter().all(|word| looks_like_number(word)) => false,
                [word] => !word.is_ascii(),
                words => 2 * words.iter().filter(|word| word.len() == 1).count() <= words.len(),
            }
    }

    /// Returns `true` if the line is a tagged response such as `HINT: 1 1 1 2`.
    pub fn has_tag(&self) -> bool {
        let tag = self.text.split_once(": ").map_or("", |(tag, _)| tag);
        tag.len() > 1 && tag.chars().all(|symbol| symbol.is_ascii_uppercase())
    }

    /// Returns the non-blank fields.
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
