//! Parses a single row of cells.

use crate::error::{Error, Result};
use crate::lang::{Phrase, t};
use crate::text::fields::{is_number, without_padding};
use crate::text::show::quoted;
use crate::tiles::board::{Cell, Notation, TileType};
use std::rc::Rc;

pub const MIXED: Phrase =
    Phrase("cannot mix letters and numbers in one board; use only letters or only numbers");

/// The result of parsing a row. It is reference-counted so that all formats can share it.
pub type Parsed = Result<Rc<Row>>;

/// A cell as it appears in the input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// An empty field between delimiters. At the end of a row, it may be padding.
    Blank,
    /// A letter, or a character that denotes an empty cell.
    Symbol(u8),
    Number(u8),
}

impl Entry {
    fn of_symbol(symbol: char) -> Option<Self> {
        (symbol.is_ascii_alphabetic() || means_empty(symbol)).then_some(Self::Symbol(symbol as u8))
    }

    fn of_field(field: &str) -> Option<Self> {
        match without_point(field).parse::<i8>() {
            _ if field.is_empty() => Some(Self::Blank),
            Ok(-1 | 0) => Some(Self::Symbol(b'0')),
            Ok(number @ 1..=99) => Some(Self::Number(number as u8)),
            _ => field.parse().ok().and_then(Self::of_symbol),
        }
    }

    pub fn is_letter(self) -> bool {
        matches!(self, Self::Symbol(symbol) if symbol.is_ascii_alphabetic())
    }

    pub fn cell(self) -> Cell {
        match self {
            Self::Blank => None,
            Self::Symbol(symbol) => TileType::from_letter(symbol),
            Self::Number(number) => TileType::from_number(number.into()),
        }
    }
}

pub fn means_empty(symbol: char) -> bool {
    matches!(symbol, '-' | '.' | '_' | '0')
}

/// Strips a trailing `.` or `.0`, because NumPy may print 7 as `7.` or `7.0`.
fn without_point(word: &str) -> &str {
    match word.as_bytes() {
        [number @ .., b'.', b'0'] | [number @ .., b'.'] => &word[..number.len()],
        _ => word,
    }
}

/// Returns `true` if `word` is an integer of any size or denotes an empty cell.
pub fn looks_like_number(word: &str) -> bool {
    is_number(without_point(word)) || word.parse().is_ok_and(means_empty)
}

pub struct Row {
    pub entries: Vec<Entry>,
    /// The number of entries, excluding trailing blanks.
    pub unpadded_width: usize,
    /// The notation, or `None` if the row has no tiles and is therefore valid on any board.
    pub notation: Option<Notation>,
}

impl Row {
    /// Parses a row of either separate fields or a single word with one character per cell.
    pub fn parse(fields: &[&str]) -> Parsed {
        let is_one_number = |word: &str| looks_like_number(word) && !word.chars().all(means_empty);
        match without_padding(fields) {
            [word] if word.len() > 1 && !is_one_number(word) => Self::side_by_side(word),
            _ => Self::apart(fields),
        }
    }

    pub fn side_by_side(word: &str) -> Parsed {
        match word.chars().find(|&symbol| Entry::of_symbol(symbol).is_none()) {
            Some(symbol) => Err(Error::Input(not_a_cell(&symbol.to_string()))),
            None => Self::of_entries(word.bytes().map(Entry::Symbol).collect()),
        }
    }

    pub fn apart(fields: &[&str]) -> Parsed {
        let entry =
            |field: &&str| Entry::of_field(field).ok_or_else(|| Error::Input(not_a_cell(field)));
        Self::of_entries(fields.iter().map(entry).collect::<Result<_, _>>()?)
    }

    fn of_entries(entries: Vec<Entry>) -> Parsed {
        let has_numbers = entries.iter().any(|entry| matches!(entry, Entry::Number(_)));
        let notation = match (entries.iter().any(|entry| entry.is_letter()), has_numbers) {
            (true, true) => return Err(Error::Input(MIXED.to_string())),
            (true, false) => Some(Notation::Letters),
            (false, true) => Some(Notation::Numbers),
            (false, false) => None,
        };
        let last = entries.iter().rposition(|&entry| entry != Entry::Blank);
        Ok(Rc::new(Self { entries, unpadded_width: last.map_or(0, |last| last + 1), notation }))
    }

    /// Returns `true` if the row can have this width. Trailing blanks may be cells or padding.
    pub fn fits(&self, width: usize) -> bool {
        (self.unpadded_width..=self.entries.len()).contains(&width)
    }

    /// Returns `true` if both rows could belong to the same board.
    pub fn matches(&self, other: &Self) -> bool {
        let width = self.unpadded_width.max(other.unpadded_width);
        self.fits(width) && other.fits(width) && self.fits_notation(other.notation)
    }

    /// Returns `true` unless using the row with `notation` would mix letters and numbers.
    pub fn fits_notation(&self, notation: Option<Notation>) -> bool {
        self.notation.is_none() || notation.is_none() || self.notation == notation
    }
}

fn not_a_cell(text: &str) -> String {
    t!(
        "invalid cell {text}; expected a letter, a standalone number from 1 to 99, or \"-\" for \
         an empty cell",
        text = quoted(text)
    )
}
