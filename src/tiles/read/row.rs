//! One row of cells, as it was written.

use crate::lang::{Phrase, t};
use crate::text::InputError;
use crate::text::fields::{is_number, without_padding};
use crate::text::show::quoted;
use crate::tiles::board::{Cell, Kind, Notation};

pub const MIXED: Phrase = Phrase("letters and numbers are mixed; a board has one or the other");

/// One cell, as it was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// Nothing between two delimiters. At the end of a row, it may be only padding.
    Blank,
    Empty(u8),
    Letter(u8),
    Number(u8),
}

impl Entry {
    pub fn of_symbol(symbol: char) -> Option<Self> {
        let is_cell = symbol.is_ascii_alphabetic() || "-._0".contains(symbol);
        is_cell.then(|| Self::of_byte(symbol as u8))
    }

    pub fn of_byte(byte: u8) -> Self {
        if byte.is_ascii_alphabetic() { Self::Letter(byte) } else { Self::Empty(byte) }
    }

    pub fn of_field(field: &str) -> Option<Self> {
        match without_point(field).parse::<i8>() {
            _ if field.is_empty() => Some(Self::Blank),
            Ok(-1 | 0) => Some(Self::Empty(b'0')),
            Ok(number @ 1..=99) => Some(Self::Number(number as u8)),
            _ => field.parse().ok().and_then(Self::of_symbol),
        }
    }

    pub fn is_small(self) -> bool {
        matches!(self, Self::Letter(b'a'..=b'z'))
    }

    fn notation(self) -> Option<Notation> {
        match self {
            Self::Blank | Self::Empty(_) => None,
            Self::Letter(_) => Some(Notation::Letters),
            Self::Number(_) => Some(Notation::Numbers),
        }
    }

    pub fn cell(self) -> Cell {
        match self {
            Self::Blank | Self::Empty(_) => None,
            Self::Letter(letter) => Kind::from_letter(letter),
            Self::Number(number) => Kind::from_number(number.into()),
        }
    }
}

/// numpy may write 7 as `7.` or `7.0`.
fn without_point(word: &str) -> &str {
    word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word)
}

/// Whether it is a number of any size, or an empty cell.
pub fn looks_like_number(word: &str) -> bool {
    is_number(without_point(word)) || ["-", ".", "_"].contains(&word)
}

type Entries = Result<Vec<Entry>, String>;

pub fn entries_apart(fields: &[&str]) -> Entries {
    fields.iter().map(|field| Entry::of_field(field).ok_or_else(|| no_cell(field))).collect()
}

fn no_cell(text: impl ToString) -> String {
    let text = quoted(&text.to_string());
    t!(
        "{text} is not a cell; a cell is a letter, a number from 1 to 99 by itself, or - for empty",
        text
    )
}

pub struct Row {
    pub line: usize,
    pub entries: Vec<Entry>,
    /// This is `None` for a row with no tile, which suits any board.
    pub notation: Option<Notation>,
    pub has_delimiters: bool,
}

impl Row {
    /// Reads cells that stand apart, or letters that stand side by side in one word.
    pub fn read(line: usize, fields: &[&str], has_delimiters: bool) -> Result<Self, InputError> {
        let is_one_number = |word: &str| {
            looks_like_number(word) && word.contains(|digit| matches!(digit, '1'..='9'))
        };
        match without_padding(fields) {
            [word] if word.len() > 1 && !is_one_number(word) => {
                let entry = |symbol: char| Entry::of_symbol(symbol).ok_or_else(|| no_cell(symbol));
                Self::of(line, word.chars().map(entry).collect(), false)
            }
            _ => Self::of(line, entries_apart(fields), has_delimiters),
        }
    }

    /// The error in `entries` says which text is no cell.
    pub fn of(line: usize, entries: Entries, has_delimiters: bool) -> Result<Self, InputError> {
        let entries = entries.map_err(|cause| InputError::new(line, cause))?;
        let mut notations = entries.iter().filter_map(|entry| entry.notation());
        let notation = notations.next();
        if notations.any(|other| Some(other) != notation) {
            return Err(InputError::new(line, MIXED.to_string()));
        }
        Ok(Self { line, entries, notation, has_delimiters })
    }

    /// Its entries, less the blank ones at its end.
    pub fn unpadded(&self) -> &[Entry] {
        let last = self.entries.iter().rposition(|&entry| entry != Entry::Blank);
        &self.entries[..last.map_or(0, |last| last + 1)]
    }

    pub fn is_blank(&self) -> bool {
        self.unpadded().is_empty()
    }

    pub fn fits(&self, width: usize) -> bool {
        (self.unpadded().len()..=self.entries.len()).contains(&width)
    }
}
