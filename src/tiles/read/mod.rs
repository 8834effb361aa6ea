//! Reads a board in any of its written forms.
//!
//! 1. Each line is parsed once, into a row or the reason that it is none (`row`, `line`).
//! 2. A finder chooses the lines that hold the board: all of a file, the start of a `stream`,
//!    or a part of a program's `output`. They come from a `source`.
//! 3. The parser goes down those lines until one form reads to their end (`forms`, `array`).
//!    Each form fills a `table`.
//! 4. A line that was left out gets a note if it could have been cells (`notes`).

mod array;
mod forms;
mod line;
mod notes;
mod output;
mod row;
mod source;
mod stream;
mod table;

pub use source::After;

use super::board::Board;
use crate::lang::t;
use crate::text::{InputError, Lines};
use row::Entry;
use source::Source;
use table::Table;

pub const SAVE_HEADING: &str = "lianliankan save";

/// Anything doubtful is added to the notes of `input`.
pub fn read_board(input: &mut Lines<'_>, after: After) -> Result<Board, InputError> {
    Ok(read_table(&mut Source::new(input, after))?.board())
}

/// The first board in a program's output.
pub struct Homework {
    pub board: Board,
    /// The first line that is not written in capitals and `-`, as the assignment asks.
    pub other_symbols_on: Option<usize>,
    /// A row of the wrong width next to the board. `check` rejects it, but it could be a prompt,
    /// so it does not affect a score.
    pub ragged_row: Option<InputError>,
}

pub fn read_homework(input: &mut Lines<'_>) -> Result<Homework, InputError> {
    let mut source = Source::new(input, After::Anything);
    let table = read_table(&mut source)?;
    let ragged_row = output::ragged_row(&table, &source);
    let other_symbols_on = table.first_line_with(|entry| {
        !matches!(entry, Entry::Symbol(b'A'..=b'Z' | b'-') | Entry::Number(_))
    });
    Ok(Homework { board: table.board(), other_symbols_on, ragged_row })
}

/// Looks one line past homework, for a size line that says too few rows. On a pipe that
/// could mean a wait, so it is a step of its own.
pub fn reject_extra_row(input: &mut Lines<'_>, board: &Board) -> Result<(), InputError> {
    match Source::new(input, After::Anything).next()? {
        Some(line) if line.is_row_of(board.cols() as usize, board.notation) => {
            Err(line.error(t!("the board has more rows than the size line specifies")))
        }
        _ => Ok(()),
    }
}

fn read_table(source: &mut Source<'_, '_>) -> Result<Table, InputError> {
    let after = source.after;
    match after {
        After::Nothing => source.keep_all()?,
        After::Commands => stream::find(source)?,
        After::Anything => output::find(source)?,
    }
    if let Some(first) = source.lines.first().filter(|line| line.text.starts_with(SAVE_HEADING)) {
        return Err(first.error(t!("this is a saved game, not a board; open it with --load")));
    }
    let table = match (forms::parse(&source.lines), source.cut_short.clone()) {
        (Err(failure), Some(cause)) if failure.needs_more_lines => return Err(cause),
        (Err(failure), _) => return Err(failure.error),
        // Only homework may go on past our limits, with endless prompts after its board.
        (Ok(_), Some(cause)) if after != After::Anything => return Err(cause),
        (Ok(table), _) => table,
    };
    let notes = notes::on(&table, source);
    source.input.notes.extend(notes);
    Ok(table)
}
