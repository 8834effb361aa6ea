//! Boards with no heading, whose title and width must be told from the lines themselves.

use super::row::{Blanks, Row, WidthFrom, Written, cell};
use super::source::{Ending, Rows, Source};
use crate::lang::t;
use crate::text::InputError;
use crate::text::fields::DELIMITERS;
use crate::text::show::quoted;
use crate::tiles::board::Notation::{self, Letters};

/// Reads a board of letters. Gives `None` if the lines are all title.
pub fn read(lines: &[Written], source: &mut Source<'_, '_>) -> Result<Option<Rows>, InputError> {
    let (title, body) = lines.split_at(title_length(lines, source.ending));
    let Some(board) = rows_of(body, Letters)? else {
        return Ok(None);
    };
    // A spreadsheet pads its title to the table's width, and often leaves a gap under it.
    if board.rows[0].is_blank() && title.last().is_some_and(|line| line.text.ends_with(DELIMITERS))
    {
        let cause = t!("this could be a gap under the title or a row of empty cells; delete \
                        it, or write its cells as -");
        return Err(InputError::invalid(board.rows[0].line, cause));
    }
    if let Some(line) = title.iter().rfind(|line| is_surely_a_spoiled_row(line, &board)) {
        return Err(line.error(t!(
            "{text} could be a title or a mistyped row; mend it, or put # before it",
            text = quoted(&line.text)
        )));
    }
    source.pass_over(title.iter().cloned());
    Ok(Some(board))
}

/// Reads each line as a row. The first row gives the width.
pub fn rows_of(lines: &[Written], notation: Notation) -> Result<Option<Rows>, InputError> {
    let mut rows = match without_labels(lines) {
        Some(rows) if notation == Letters => rows,
        _ => lines.iter().map(|line| line.row(notation)).collect::<Result<_, _>>()?,
    };
    let padded = blanks_are_padding(&rows);
    rows.retain(|row| !(padded && row.is_blank()));
    let Some(first) = rows.first() else {
        return Ok(None);
    };
    let width = if padded { first.written_width() } else { first.cells.len() };
    let given_by = WidthFrom::RowOn(first.line);
    let rows = rows.into_iter().map(|row| row.fitted(width, given_by)).collect::<Result<_, _>>()?;
    Ok(Some(Rows { rows, width, notation }))
}

fn title_length(lines: &[Written], ending: Ending) -> usize {
    let last_of_title = if ending == Ending::Anything {
        // Homework has banners and rules of any shape, with words between them.
        let is_title = |line: &Written| {
            line.is_prose()
                || line.is_numbers()
                || (line.row(Letters).is_err() && !line.looks_like_cells())
        };
        lines.iter().rposition(is_title).filter(|&last| last + 1 < lines.len())
    } else {
        let leading = lines.iter().take_while(|line| line.is_prose() || line.words().is_empty());
        lines[..leading.count()].iter().rposition(Written::is_prose)
    };
    last_of_title.map_or(0, |last| last + 1)
}

/// The rows, if each has its number in front although the columns have none.
fn without_labels(lines: &[Written]) -> Option<Vec<Row>> {
    let [first, _, ..] = lines else { return None };
    let (first_label, _) = first.labelled_row(Letters)?;
    let rows = lines.iter().zip(first_label..=lines.len()).map(|(line, expected)| {
        let (label, row) = line.labelled_row(Letters)?;
        if label == expected { row.ok() } else { None }
    });
    rows.collect::<Option<Vec<Row>>>().filter(|rows| rows.len() == lines.len())
}

/// A blank field is an empty cell, except on a board that has its own way of writing one
/// and uses blanks for nothing but whole blank lines and the ends of rows.
fn blanks_are_padding(rows: &[Row]) -> bool {
    let written = || rows.iter().filter(|row| !row.is_blank());
    let width = written().next().map(Row::written_width);
    let has_own_way = written().any(|row| {
        row.blanks == Blanks::Impossible || row.cells[..row.written_width()].contains(&None)
    });
    has_own_way
        && written().all(|row| match row.blanks {
            Blanks::Impossible => true,
            Blanks::Counted { all, at_end } => all == at_end && Some(row.written_width()) == width,
        })
}

/// A title that is exactly as wide as the board, and made of its kinds, is worth an error.
fn is_surely_a_spoiled_row(line: &Written, board: &Rows) -> bool {
    let symbols = line.symbols();
    let mut kinds = symbols.iter().filter_map(|&symbol| cell(symbol)?);
    let is_a_rule = !line.is_prose() && kinds.clone().next().is_none();
    symbols.len() == board.width
        && !is_a_rule
        && !line.is_numbers()
        && line.looks_like_cells()
        && kinds.all(|kind| board.rows.iter().any(|row| row.cells.contains(&Some(kind))))
}
