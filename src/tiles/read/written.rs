//! One line of a written board, and its class.

use super::arrays;
use super::page::After;
use super::row::{Entry, Row, looks_like_number};
use crate::text::InputError;
use crate::text::fields::{DELIMITERS, fields, is_number, words};
use crate::tiles::board::Notation;

/// A line has the first of these classes that fits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// `,,,` is a spreadsheet's blank line, or a row of empty cells.
    Gap,
    /// `----` or `0 0 0`
    Empties,
    /// `AB-A` or `a,b,,a`
    Letters,
    /// `12 7 0`, and also `2 4` and `2026`
    Numbers,
    /// `board = [[1, 2],`
    Array,
    /// `3 A B - A`
    Labelled,
    /// Several words, or another script.
    Prose,
    /// `AB?A` is mostly cells.
    Spoiled,
    /// `*****` or `Board:`
    Other,
}

#[derive(Clone)]
pub struct Written {
    pub number: usize,
    /// The line without its comment.
    pub text: String,
    pub as_typed: String,
    pub class: Class,
    /// Whether a game follows the board, and would obey this line.
    pub is_command: bool,
}

impl Written {
    pub fn new(number: usize, text: &str, as_typed: &str) -> Self {
        let (text, as_typed) = (text.to_owned(), as_typed.to_owned());
        let line = Self { number, text, as_typed, class: Class::Other, is_command: false };
        Self { class: if line.is_plain_row() { Class::Letters } else { line.classify() }, ..line }
    }

    fn classify(&self) -> Class {
        match self.row().map(|row| (row.is_blank(), row.notation)) {
            Ok((true, _)) => Class::Gap,
            Ok((_, None)) => Class::Empties,
            Ok((_, Some(Notation::Letters))) => Class::Letters,
            Ok((_, Some(Notation::Numbers))) => Class::Numbers,
            _ if self.words().into_iter().all(looks_like_number) => Class::Numbers,
            _ if arrays::start_in(&self.text).is_some() => Class::Array,
            _ if self.labelled_letters().is_some() => Class::Labelled,
            _ if self.is_prose() => Class::Prose,
            _ if self.looks_like_cells() => Class::Spoiled,
            _ => Class::Other,
        }
    }

    pub fn error(&self, cause: impl Into<String>) -> InputError {
        InputError::new(self.number, cause)
    }

    /// Nearly every line is a row like `AB-A`, so it pays to know one quickly.
    fn is_plain_row(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-')
            && self.text.bytes().any(|byte| byte != b'-')
    }

    pub fn row(&self) -> Result<Row, InputError> {
        if self.is_plain_row() {
            let entries = self.text.bytes().map(Entry::of_byte).collect();
            return Row::of(self.number, Ok(entries), false);
        }
        Row::read(self.number, &fields(&self.text), self.text.contains(DELIMITERS))
    }

    /// The label, and the row after it. A frame's `|` and `:` are passed over.
    pub fn labelled_row(&self) -> Option<(usize, Result<Row, InputError>)> {
        let unframed = self.text.replace(['|', ':'], " ");
        let fields = fields(&unframed);
        let start = fields.iter().position(|field| !field.is_empty())?;
        let (label, rest) = (fields[start].parse().ok()?, &fields[start + 1..]);
        let row = || Row::read(self.number, rest, self.text.contains(DELIMITERS));
        (!rest.is_empty()).then(|| (label, row()))
    }

    /// The same, but only if the row is sound and holds no numbers.
    pub fn labelled_letters(&self) -> Option<(usize, Row)> {
        let (label, row) = self.labelled_row()?;
        let row = row.ok().filter(|row| row.notation != Some(Notation::Numbers))?;
        Some((label, row))
    }

    /// Whether it is a row this wide with a tile in it, and so no prompt and no rule.
    pub fn is_row_of(&self, width: usize, notation: Notation) -> bool {
        (notation == Notation::Numbers || self.looks_like_cells())
            && self.row().is_ok_and(|row| row.fits(width) && row.notation == Some(notation))
    }

    /// Whether it could be a row of a board of numbers.
    pub fn has_no_text(&self) -> bool {
        matches!(self.class, Class::Gap | Class::Empties | Class::Numbers)
    }

    /// Whether it cannot be a row. Homework has banners and prompts of any shape.
    pub fn is_text(&self, after: After) -> bool {
        let is_banner =
            self.class == Class::Other || (self.class == Class::Spoiled && self.is_rule());
        matches!(self.class, Class::Prose | Class::Array) || (is_banner && after == After::Anything)
    }

    /// Whether it is a frame's `+-----+`, which some programs print under their column numbers.
    pub fn is_rule(&self) -> bool {
        self.words().len() <= 2 && self.text.chars().all(|symbol| "-+=_| ".contains(symbol))
    }

    /// Its numbers, if it has the shape of a heading: two numbers, or a count from 0 or 1.
    pub fn heading_numbers(&self) -> Option<Vec<&str>> {
        let all = self.text.split('|').flat_map(words);
        let numbers: Vec<&str> =
            all.map(|word| is_number(word).then_some(word)).collect::<Option<_>>()?;
        let is_size = numbers.len() == 2 && self.class != Class::Empties;
        (is_size || counts_up(&numbers)).then_some(numbers)
    }

    /// Whether it is a title wherever it stands above a board.
    pub fn is_title(&self) -> bool {
        matches!(self.class, Class::Prose | Class::Array)
            || (self.class == Class::Labelled && self.is_prose())
    }

    /// A row with a slip in it, like `A B ? D`, is not prose: most of its words are one symbol.
    fn is_prose(&self) -> bool {
        match &self.words()[..] {
            [word] => !word.is_ascii(),
            words => 2 * words.iter().filter(|word| word.len() == 1).count() <= words.len(),
        }
    }

    /// Whether it is mostly cells, and in one case, as a row is and a sentence is not.
    pub fn looks_like_cells(&self) -> bool {
        let symbols = self.symbols();
        let cells = symbols.iter().filter(|&&symbol| Entry::of_symbol(symbol).is_some());
        let is_mixed_case = symbols.iter().any(char::is_ascii_lowercase)
            && symbols.iter().any(char::is_ascii_uppercase);
        2 * cells.count() >= symbols.len() && !is_mixed_case
    }

    /// A blank field counts, because it may be an empty cell.
    pub fn width(&self) -> usize {
        fields(&self.text).len()
    }

    /// The fields that are not blank.
    pub fn words(&self) -> Vec<&str> {
        let mut words = fields(&self.text);
        words.retain(|word| !word.is_empty());
        words
    }

    pub fn symbols(&self) -> Vec<char> {
        self.words().concat().chars().collect()
    }
}

/// Whether the numbers go up by one from 0 or 1, as labels do.
pub fn counts_up(numbers: &[&str]) -> bool {
    let counts_from = |first: usize| (first..).zip(numbers).all(|(n, word)| word.parse() == Ok(n));
    !numbers.is_empty() && (counts_from(0) || counts_from(1))
}
