//! Locates a board that is followed by game commands, as with `--board -` or in a save file.
//!
//! The board is either the rows after a size line or all lines before the first command. An
//! ambiguous line is treated as a row, because an invalid row produces an error with a line number.

use super::forms::parse;
use super::line::BoardLine;
use super::source::Source;
use super::table::{Form, Table};
use crate::text::fields::{DELIMITERS, words};
use crate::text::{InputError, Line};
use crate::tiles::command::{self, Typed};

pub fn find(source: &mut Source<'_, '_>) -> Result<(), InputError> {
    while let Some(line) = source.next()? {
        let (number, is_command) = (line.number, is_command(source.input.current()));
        let goes_on = source.open_brackets > 0
            || line.is_blank()
            || source.lines.last().is_some_and(|above| line.follows(above));
        let is_last = source.keep(line)?;
        if (is_command || !goes_on) && is_game_command(&source.lines, is_command) {
            source.lines.pop();
            source.commented.retain(|&(commented, _)| commented < number);
            source.input.put_back();
            break;
        }
        if is_last {
            break;
        }
    }
    Ok(())
}

fn is_command(line: Line<'_>) -> bool {
    command::parse(line).is_ok_and(|typed| !matches!(typed, Typed::Nothing | Typed::Save(None)))
}

/// Returns `true` if the last line is a game command, possibly a mistyped one.
fn is_game_command(lines: &[BoardLine], is_command: bool) -> bool {
    let [above @ .., line] = lines else { return false };
    match parse(lines) {
        Err(failure) if failure.needs_more_lines => false,
        Ok(table) if table.last_row_line() == line.number => {
            // Only an unlabeled row without delimiters can resemble a command (`UNDO`, `1 1 1 2`).
            let is_bare = table.form == Form::BareRows && !line.text.contains(DELIMITERS);
            let is_meant = |board: Table| line.words().len() == 1 || is_move(line, &board);
            is_command && is_bare && parse(above).is_ok_and(is_meant)
        }
        _ => match parse(above) {
            Ok(board) => !belongs_with(&board, line, is_command),
            // The preceding lines are a title or a malformed board.
            Err(_) => is_command && line.column_numbers().is_none(),
        },
    }
}

/// Returns `true` if a line that is not a valid row still belongs to the board, either as a
/// malformed row or as surrounding text.
fn belongs_with(board: &Table, line: &BoardLine, is_command: bool) -> bool {
    // A single line such as `7` or `Level` parses as a board, but is a title if a header follows.
    let is_one_line = !board.has_heading() && board.first_row_line() == board.last_row_line();
    if is_one_line && line.could_be_heading() {
        return true;
    }
    if is_command || is_move(line, board) || board.form == Form::Array {
        return false;
    }
    let could_be_title = is_one_line && !board.board().odd_kinds().is_empty();
    could_be_title
        || board.could_be_row(line)
        || board.is_ragged_row(line)
        || (board.form == Form::ColumnNumbers && is_game_output(line, board))
}

fn numbers_in(line: &BoardLine) -> Vec<i64> {
    words(&line.text).filter_map(|word| word.parse().ok()).collect()
}

/// Returns `true` if the line's numbers are alternating row and column numbers on this board.
fn is_move(line: &BoardLine, board: &Table) -> bool {
    let (numbers, sides) = (numbers_in(line), [board.rows.len() as i64, board.width as i64]);
    let is_on_board = |(number, &side): (&i64, &i64)| (1..=side).contains(number);
    numbers.len() > 1
        && !line.is_sentence()
        && numbers.iter().zip(sides.iter().cycle()).all(is_on_board)
}

/// Returns `true` if the line is a prompt, a tagged response or a tile count in any language.
fn is_game_output(line: &BoardLine, board: &Table) -> bool {
    let first = line.words().first().copied().unwrap_or_default();
    let is_count = line.is_sentence()
        && !is_command(Line { number: line.number, text: first, as_typed: first })
        && numbers_in(line).first() == Some(&(board.board().tile_count() as i64));
    line.text.trim() == ">" || line.has_tag() || is_count
}
