//! Where a board with no heading ends, when something other than the end of input follows.
//!
//! In doubt a line is taken for a row. A wrong row is then an error that names its line,
//! while a wrong ending would be a smaller board and no word about it.

use super::headed::Heading;
use super::row::Written;
use super::source::Ending;
use crate::tiles::board::Notation::Letters;

/// The rows read since the last line of prose, and the shape of the latest.
#[derive(Default)]
pub struct Extent {
    rows: usize,
    words: usize,
    symbols: usize,
    /// Lines of delimiters alone, which may or may not be rows.
    blank_rows: usize,
}

impl Extent {
    pub fn is_empty(&self) -> bool {
        self.rows + self.blank_rows == 0
    }

    pub fn has_rows(&self) -> bool {
        self.rows > 0
    }

    pub fn add(&mut self, line: &Written) {
        if line.is_prose() {
            *self = Self::default();
        } else if let words @ 1.. = line.words().len() {
            *self = Self { rows: self.rows + 1, words, symbols: line.symbols().len(), ..*self };
        } else {
            self.blank_rows += 1;
        }
    }

    pub fn ends_before(&self, line: &Written, ending: Ending) -> bool {
        match ending {
            Ending::EndOfInput => false,
            Ending::Commands => !self.is_empty() && self.ends_before_game_line(line),
            Ending::Anything => self.ends_before_prose(line) || self.ends_before_word(line),
        }
    }

    fn ends_before_game_line(&self, line: &Written) -> bool {
        let words = line.words();
        // `0 0 0 0` is a row of empty cells, if the rows are written that way.
        if words == ["0"; 4] {
            return self.words != 4;
        }
        // Column numbers are indented; and as a move, these would need a third row.
        if words == ["1", "2", "3", "4"] && !line.text.starts_with('1') {
            return self.rows >= 3;
        }
        // A mistyped move is no command, but it is the game's to refuse.
        let numbers = words.iter().filter(|word| word.parse().is_ok_and(|number: u64| number > 0));
        let is_bad_move = numbers.count() >= 2 && Heading::parse(line).is_none();
        line.is_command || is_bad_move || self.ends_before_prose(line)
    }

    /// One line alone could still be part of a title, like a banner's `-----`.
    fn ends_before_prose(&self, line: &Written) -> bool {
        self.rows >= 2 && line.is_prose() && !self.could_be_a_spoiled_row(line)
    }

    /// A prompt such as `Input` or `>`, or a rule under rows whose cells stand apart.
    fn ends_before_word(&self, line: &Written) -> bool {
        let could_be_ragged =
            self.words == 1 && line.row(Letters).is_ok() && line.looks_like_cells();
        let is_word = line.words().len() == 1 && !line.text.contains([',', ';', '\t']);
        self.rows >= 2 && is_word && !could_be_ragged && !self.could_be_a_spoiled_row(line)
    }

    fn could_be_a_spoiled_row(&self, line: &Written) -> bool {
        line.symbols().len() == self.symbols && line.looks_like_cells()
    }
}
