//! Reads a board in any of its written forms.
//!
//! A line of numbers is a heading: `ROWS COLS`, or the column numbers of a labelled
//! board. Whatever stands above a heading is a title. So lines are only kept, not judged,
//! until a heading comes or the board ends without one.

mod bare;
mod extent;
mod headed;
mod row;

use super::board::Board;
use super::command::{self, Typed};
use super::occupancy::MAX_SIDE;
use crate::text::fields::{is_delimiter_note, without_colour, without_comment};
use crate::text::{InputError, Lines};
use headed::{Found, Heading};
use row::Written;

/// What may follow the board, which decides where one without a size line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    EndOfInput,
    /// Lines of a game. The first of them is left unread.
    Commands,
    /// A student's prompts, perhaps for ever.
    Anything,
}

/// Room for the tallest board and a long title.
const MOST_LINES_KEPT: usize = MAX_SIDE as usize + 100;
/// Blank lines and titles count too. It ends the wait on a program that never prints a board.
const MOST_LINES_READ: usize = 100_000;

pub fn read_board(lines: &mut Lines<'_>, ending: Ending) -> Result<Board, InputError> {
    let mut source = Source { lines, ending, lines_read: 0 };
    let mut kept: Vec<Written> = Vec::new();
    let mut extent = extent::Extent::default();
    while let Some(line) = source.next(!extent.is_empty())? {
        if extent.ends_before(&line, &source) {
            source.lines.put_back();
            break;
        }
        match Heading::parse(&line)
            .map(|heading| headed::read(&heading, &mut source))
            .transpose()?
        {
            Some(Found::Board(board)) => return Ok(board),
            Some(Found::Title) => (kept, extent) = Default::default(),
            Some(Found::Row) | None => {
                extent.add(&line);
                kept.push(line);
            }
        }
        if kept.len() > MOST_LINES_KEPT {
            return Err(source
                .lines
                .error(format!("no board ends within the limit of {MAX_SIDE} rows")));
        }
    }
    bare::read(&kept, ending)?
        .ok_or_else(|| source.lines.error("no board found; expected rows like ABC-D"))
}

/// Looks one line past a board that was read with [`Ending::Anything`], for a size line that
/// says too few rows. On a pipe that could mean a wait, so it is a step of its own.
pub fn refuse_extra_row(lines: &mut Lines<'_>, board: &Board) -> Result<(), InputError> {
    let mut source = Source { lines, ending: Ending::Anything, lines_read: 0 };
    match source.next(true)?.filter(|line| line.is_row_of(board.cols() as usize)) {
        Some(line) => Err(line.error("there are more rows than the size line says")),
        None => Ok(()),
    }
}

/// The lines that say something, without their comments.
struct Source<'a, 'b> {
    lines: &'a mut Lines<'b>,
    ending: Ending,
    lines_read: usize,
}

impl Source<'_, '_> {
    /// `may_end` says that the board could be complete already.
    fn next(&mut self, may_end: bool) -> Result<Option<Written>, InputError> {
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
            let text = without_comment(line.text);
            let text = if is_homework { without_colour(text) } else { text.to_owned() };
            if !text.trim_matches([' ', '"']).is_empty() && !is_delimiter_note(&text) {
                return Ok(Some(Written { number: line.number, text }));
            }
        }
        match may_end && is_homework {
            true => Ok(None),
            false => Err(self
                .lines
                .error(format!("no board ends within the limit of {MOST_LINES_READ} lines"))),
        }
    }

    /// Whether the line just read is one that the game should answer.
    fn at_command(&self) -> bool {
        self.ending == Ending::Commands
            && command::parse(self.lines.current()).is_ok_and(|typed| typed != Typed::Nothing)
    }
}
