//! Hands out the lines that say something, and remembers what became of the others.
//!
//! It reads a line only when asked for it, as a program that plays may be waiting for us.

use super::notes;
use super::table::Table;
use super::written::Written;
use crate::lang::t;
use crate::text::fields::{is_delimiter_note, without_comment, without_escape_codes};
use crate::text::{InputError, Lines};
use crate::tiles::command::{self, Typed};
use crate::tiles::occupancy::MAX_SIDE;
use std::collections::VecDeque;

/// What may come after the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Nothing,
    /// Lines of a game. The first of them is left unread.
    Commands,
    /// A student's prompts, perhaps for ever.
    Anything,
}

/// This is room for the tallest board and a long title.
pub const MOST_LINES_KEPT: usize = MAX_SIDE as usize + 100;
/// These end the wait on a program that never prints a board. Blank lines count too.
const MOST_LINES: usize = 100_000;
const MOST_BYTES: usize = 80 << 20;

pub struct Page<'a, 'b> {
    pub lines: &'a mut Lines<'b>,
    pub after: After,
    lines_read: usize,
    bytes_read: usize,
    /// Lines that were looked at, but not yet taken.
    ahead: VecDeque<Written>,
    /// Lines that were taken for a title, or for text after the board.
    pub passed_over: Vec<Written>,
    /// The number and the whole text of each line with a comment.
    commented: Vec<(usize, String)>,
}

impl<'a, 'b> Page<'a, 'b> {
    pub fn new(lines: &'a mut Lines<'b>, after: After) -> Self {
        let (ahead, passed_over, commented) = Default::default();
        Self { lines, after, lines_read: 0, bytes_read: 0, ahead, passed_over, commented }
    }

    /// Looks at a line that is still to come. The next line is number 0.
    pub fn peek(&mut self, index: usize) -> Result<Option<Written>, InputError> {
        while self.ahead.len() <= index
            && let Some(line) = self.read()?
        {
            self.ahead.push_back(line);
        }
        Ok(self.ahead.get(index).cloned())
    }

    pub fn take(&mut self) -> Result<Option<Written>, InputError> {
        self.ahead.pop_front().map_or_else(|| self.read(), |line| Ok(Some(line)))
    }

    fn read(&mut self) -> Result<Option<Written>, InputError> {
        while self.lines_read < MOST_LINES && self.bytes_read < MOST_BYTES {
            self.lines_read += 1;
            let line = match self.lines.next_line() {
                Ok(Some(line)) => line,
                Ok(None) => return Ok(None),
                Err(error) => return self.stop(error),
            };
            let whole = match self.after {
                After::Anything => &without_escape_codes(line.text),
                _ => line.text,
            };
            if whole.contains('#') && self.commented.len() < MOST_LINES_KEPT {
                self.commented.push((line.number, whole.to_owned()));
            }
            let text = without_comment(whole);
            self.bytes_read += line.as_typed.len();
            if !text.trim_matches([' ', '"']).is_empty() && !is_delimiter_note(text) {
                let mut written = Written::new(line.number, text, line.as_typed);
                written.is_command = self.after == After::Commands
                    && command::parse(line)
                        .is_ok_and(|typed| !matches!(typed, Typed::Nothing | Typed::Save(None)));
                return Ok(Some(written));
            }
        }
        let cause = t!("no board ends within the limit of {limit} lines", limit = MOST_LINES);
        self.stop(self.lines.error(cause))
    }

    /// Homework may go past our limits with endless prompts. Its board is then behind us.
    fn stop(&mut self, error: InputError) -> Result<Option<Written>, InputError> {
        if self.after == After::Anything && self.bytes_read > 0 && !error.is_fatal {
            self.lines_read = MOST_LINES;
            return Ok(None);
        }
        Err(error)
    }

    /// Leaves the line that ended the board for the game to answer, and writes the notes.
    pub fn finish(mut self, table: &Table) {
        if self.after == After::Commands
            && let Some(line) = self.ahead.pop_back()
        {
            self.lines.put_back();
            self.commented.retain(|&(number, _)| number < line.number);
        }
        self.passed_over.extend(self.ahead);
        self.lines.notes.extend(notes::all(table, &self.passed_over, &self.commented));
    }
}
