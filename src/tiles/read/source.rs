//! Hands out the lines that say something, and remembers what became of the others.

use super::row::{Row, Written};
use crate::lang::t;
use crate::text::fields::{is_delimiter_note, without_comment, without_escape_codes};
use crate::text::{InputError, Lines};
use crate::tiles::board::Notation;
use crate::tiles::command::{self, Typed};
use crate::tiles::occupancy::MAX_SIDE;
use std::collections::VecDeque;

/// What may follow the board. That decides where a board without a size line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    EndOfInput,
    /// Lines of a game. The first of them is left unread.
    Commands,
    /// A student's prompts, perhaps for ever.
    Anything,
}

/// This is room for the tallest board and a long title.
pub const MOST_LINES_KEPT: usize = MAX_SIDE as usize + 100;
/// Blank lines and titles count too. It ends the wait on a program that never prints a board.
const MOST_LINES_READ: usize = 100_000;

/// The rows of a board. There is at least one, and each fits `width`.
pub struct Rows {
    pub rows: Vec<Row>,
    pub width: usize,
    pub notation: Notation,
}

pub struct Source<'a, 'b> {
    pub lines: &'a mut Lines<'b>,
    pub ending: Ending,
    lines_read: usize,
    /// Lines that were looked at and put back.
    ahead: VecDeque<Written>,
    /// Lines that were taken for a title, or for text after the board.
    pub passed_over: Vec<Written>,
    /// Lines with a comment, the comment included.
    pub with_comments: Vec<Written>,
}

impl<'a, 'b> Source<'a, 'b> {
    pub fn new(lines: &'a mut Lines<'b>, ending: Ending) -> Self {
        let (passed_over, with_comments) = (Vec::new(), Vec::new());
        Self { lines, ending, lines_read: 0, ahead: VecDeque::new(), passed_over, with_comments }
    }

    /// `may_end` says that the board could be complete already.
    pub fn next(&mut self, may_end: bool) -> Result<Option<Written>, InputError> {
        if let Some(line) = self.ahead.pop_front() {
            return Ok(Some(line));
        }
        let is_homework = self.ending == Ending::Anything;
        while self.lines_read < MOST_LINES_READ {
            self.lines_read += 1;
            let line = match self.lines.next_line() {
                Ok(Some(line)) => line,
                Ok(None) => return Ok(None),
                // Endless prompts with no line end are one overlong line.
                Err(error) if may_end && is_homework && error.spoils_one_line_only() => {
                    return Ok(None);
                }
                Err(error) => return Err(error),
            };
            let whole =
                if is_homework { without_escape_codes(line.text) } else { line.text.to_owned() };
            let is_command = self.ending == Ending::Commands
                && command::parse(line).is_ok_and(|typed| typed != Typed::Nothing);
            let mut written = Written { number: line.number, text: whole, is_command };
            if written.text.contains('#') {
                if self.with_comments.len() < MOST_LINES_KEPT {
                    self.with_comments.push(written.clone());
                }
                written.text = without_comment(&written.text).to_owned();
            }
            if !written.text.trim_matches([' ', '"']).is_empty()
                && !is_delimiter_note(&written.text)
            {
                return Ok(Some(written));
            }
        }
        match may_end && is_homework {
            true => Ok(None),
            false => Err(self.lines.error(t!(
                "no board ends within the limit of {limit} lines",
                limit = MOST_LINES_READ
            ))),
        }
    }

    pub fn put_back(&mut self, line: Written) {
        self.ahead.push_front(line);
    }

    pub fn pass_over(&mut self, lines: impl IntoIterator<Item = Written>) {
        let room = MOST_LINES_KEPT.saturating_sub(self.passed_over.len());
        self.passed_over.extend(lines.into_iter().take(room));
    }

    /// Leaves the line that ended the board for the game to answer. Nobody answers other lines.
    pub fn finish(&mut self) {
        if self.ending == Ending::Commands
            && let Some(line) = self.ahead.pop_back()
        {
            self.lines.put_back();
            self.with_comments.retain(|other| other.number < line.number);
        }
        self.passed_over.extend(self.ahead.drain(..));
    }

    /// Fails if `count` lines are more than any board and its title need.
    pub fn check_height(&self, count: usize) -> Result<(), InputError> {
        match count {
            ..=MOST_LINES_KEPT => Ok(()),
            _ => Err(self
                .lines
                .error(t!("no board ends within the limit of {limit} rows", limit = MAX_SIDE))),
        }
    }
}
