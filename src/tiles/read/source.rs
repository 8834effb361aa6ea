//! Reads non-blank lines and buffers those that belong to the board.
//!
//! Lines are read only on demand, because the program writing them may be waiting for a response.

use super::forms::{MAX_LINES_TRIED, parse};
use super::line::{BoardLine, CLOSING, OPENING};
use super::table::too_tall;
use crate::lang::t;
use crate::text::fields::{is_delimiter_note, without_comment, without_escape_codes, words};
use crate::text::{InputError, Lines};
use crate::tiles::occupancy::MAX_BOARD_SIDE;

/// The type of input that may follow the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Nothing,
    /// Game commands, which are left unread.
    Commands,
    /// Arbitrary program output, which may be infinite.
    Anything,
}

/// Input limits for programs that never print a board. Blank lines count toward them.
const MAX_BOARD_LINES: usize = 100_000;
const MAX_BOARD_BYTES: usize = 32 << 20;
/// Bounds the memory used by buffered lines to twice the size of the largest board.
const MAX_BOARD_CELLS: usize = 2 * (MAX_BOARD_SIDE as usize).pow(2);

pub struct Source<'a, 'b> {
    pub input: &'a mut Lines<'b>,
    pub after: After,
    /// The lines to pass to the parser.
    pub lines: Vec<BoardLine>,
    /// The lines that a program printed before or after its board.
    pub omitted: Vec<BoardLine>,
    /// The line number and full text of each line that contains a comment.
    pub commented: Vec<(usize, String)>,
    /// The error that stopped reading before the end of the input, if any.
    pub cut_short: Option<InputError>,
    pub open_brackets: usize,
    lines_read: usize,
    bytes_read: usize,
    cells_read: usize,
}

impl<'a, 'b> Source<'a, 'b> {
    pub fn new(input: &'a mut Lines<'b>, after: After) -> Self {
        Self {
            input,
            after,
            lines: Vec::new(),
            omitted: Vec::new(),
            commented: Vec::new(),
            cut_short: None,
            open_brackets: 0,
            lines_read: 0,
            bytes_read: 0,
            cells_read: 0,
        }
    }

    /// Returns the next line that is neither blank nor a comment.
    pub fn next(&mut self) -> Result<Option<BoardLine>, InputError> {
        match self.read_line() {
            // Defer the error: the lines so far may contain an earlier error or a complete board.
            Err(error) if !error.is_fatal => {
                self.cut_short = Some(error);
                Ok(None)
            }
            outcome => outcome,
        }
    }

    fn read_line(&mut self) -> Result<Option<BoardLine>, InputError> {
        while self.lines_read < MAX_BOARD_LINES && self.bytes_read < MAX_BOARD_BYTES {
            let Some(line) = self.input.next_line()? else { return Ok(None) };
            if self.cells_read > MAX_BOARD_CELLS {
                let limit = MAX_BOARD_CELLS;
                let cause = t!("no complete board found within the limit of {limit} cells", limit);
                return Err(InputError::new(line.number, cause));
            }
            self.lines_read += 1;
            self.bytes_read += line.as_typed.len();
            let is_output = self.after == After::Anything;
            let whole = if is_output { &without_escape_codes(line.text) } else { line.text };
            if whole.contains('#') {
                self.commented.push((line.number, whole.to_owned()));
            }
            let text = without_comment(whole);
            if !text.trim_matches([' ', '"']).is_empty() && !is_delimiter_note(text) {
                let line = BoardLine::new(line.number, text, line.as_typed);
                self.cells_read +=
                    line.row.as_ref().map_or_else(|_| words(text).count(), |row| row.entries.len());
                return Ok(Some(line));
            }
        }
        let limit = MAX_BOARD_LINES;
        Err(self
            .input
            .error(t!("no complete board found within the limit of {limit} lines", limit)))
    }

    /// Buffers all remaining lines, for a file that contains only a board.
    pub fn keep_all(&mut self) -> Result<(), InputError> {
        while let Some(line) = self.next()? {
            self.lines.push(line);
        }
        Ok(())
    }

    /// Buffers a line. Returns `true` if it ends the board, in which case reading must stop.
    pub fn keep(&mut self, line: BoardLine) -> Result<bool, InputError> {
        // Only an array can span more lines than the maximum number of rows.
        let (was_in_array, is_long) = (self.open_brackets > 0, self.lines.len() > MAX_LINES_TRIED);
        if is_long && !was_in_array {
            return Err(line.error(too_tall()));
        }
        if line.row.is_err() && (was_in_array || line.array_start().is_some()) {
            let open = self.open_brackets + line.text.matches(OPENING).count();
            self.open_brackets = open.saturating_sub(line.text.matches(CLOSING).count());
        }
        self.lines.push(line);
        // Parsing after every line would be slow, so first check whether the board may have ended.
        let has_its_rows = |(below, line): (usize, &BoardLine)| {
            line.size.as_ref().is_some_and(|size| size.as_ref().is_ok_and(|size| size.0 <= below))
        };
        let may_end = (was_in_array && self.open_brackets == 0 && self.after == After::Commands)
            || (!is_long && self.lines.iter().rev().enumerate().any(has_its_rows));
        Ok(may_end
            && match parse(&self.lines) {
                Ok(table) => table.is_finished,
                Err(failure) => failure.is_certain && !failure.needs_more_lines,
            })
    }
}
