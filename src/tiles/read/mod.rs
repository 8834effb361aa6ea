//! Reads a board in any supported text format.
//!
//! 1. Each line is read from a `source` and parsed once into a row or an error (`row`, `line`).
//! 2. The lines that contain the board are selected: an entire file, the start of a `stream`, or
//!    part of a program's `output`.
//! 3. The parser tries each format until one matches the selected lines (`forms`, `array`), and
//!    collects the rows in a `table`.
//! 4. A warning is issued for any ignored line that looks like a row (`notes`).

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

/// Reads a board, adding warnings about ambiguous input to `input.notes`.
pub fn read_board(input: &mut Lines<'_>, after: After) -> Result<Board, InputError> {
    Ok(read_table(&mut Source::new(input, after))?.board())
}

/// The first board in a program's output.
pub struct Homework {
    pub board: Board,
    /// The first line that uses symbols other than the capitals and `-` that the
    /// assignment requires.
    pub other_symbols_on: Option<usize>,
    /// An adjacent row of the wrong width. The `check` command rejects it, but it could be a
    /// prompt, so it does not affect the score.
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

/// Returns an error if the next line is another row, meaning that the size line is wrong. This is
/// separate from [`read_homework`] because reading ahead can block on a pipe.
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
        // Only program output may exceed the limits, since endless prompts can follow the board.
        (Ok(_), Some(cause)) if after != After::Anything => return Err(cause),
        (Ok(table), _) => table,
    };
    let notes = notes::on(&table, source);
    source.input.notes.extend(notes);
    Ok(table)
}
