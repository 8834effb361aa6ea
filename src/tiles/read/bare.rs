//! Boards with no heading, whose start and end must be told from the lines themselves.

use super::row::{Blanks, Row, Written, board_of, cell};
use super::{Ending, Source};
use crate::text::InputError;
use crate::text::show::quoted;
use crate::tiles::board::Board;

/// The run of equal rows that was read last.
#[derive(Default)]
pub struct Extent {
    rows: usize,
    words: usize,
    symbols: usize,
}

impl Extent {
    pub fn is_empty(&self) -> bool {
        self.rows == 0
    }

    pub fn add(&mut self, line: &Written) {
        if line.is_prose() {
            *self = Self::default();
        } else if !line.words().is_empty() {
            self.rows += 1;
            self.words = line.words().len();
            self.symbols = line.symbols().len();
        }
    }

    pub fn ends_before(&self, line: &Written, source: &Source<'_, '_>) -> bool {
        match source.ending {
            Ending::EndOfInput => false,
            Ending::Commands => self.rows >= 1 && self.ends_before_game_line(line, source),
            // One line could still be a title, such as a banner's `-----`.
            Ending::Anything => self.rows >= 2 && self.ends_before_prompt(line),
        }
    }

    fn ends_before_game_line(&self, line: &Written, source: &Source<'_, '_>) -> bool {
        let words = line.words();
        if words == ["0"; 4] {
            return self.words == 1 && self.symbols > 1 || line.row().is_ok() && self.words > 4;
        }
        // Column numbers are indented; and as a move, these would need a third row.
        if words == ["1", "2", "3", "4"] && line.text.starts_with([' ', ',', ';', '\t']) {
            return self.rows >= 3;
        }
        // `1 1 1` is no command, but it is the game's to refuse.
        let is_bad_move = line.is_numbers()
            && words.len() > 2
            && !words.starts_with(&["1", "2", "3"])
            && !words.starts_with(&["0", "1", "2"]);
        source.at_command() || is_bad_move
    }

    fn ends_before_prompt(&self, line: &Written) -> bool {
        let (words, symbols) = (line.words(), line.symbols());
        let is_other_style = (words.len() == 1) != (self.words == 1) && !words.is_empty();
        if words.len() == 1 && self.words == 1 && symbols.len() == self.symbols {
            return !looks_like_cells(&symbols);
        }
        let could_be_ragged = line.row().is_ok() && looks_like_cells(&symbols);
        line.is_prose()
            || (is_other_style && !line.is_numbers() && self.words > 2)
            || (words.len() == 1 && !could_be_ragged)
    }
}

/// Whether these are mostly cells, and in one case, as a row is and a sentence is not.
fn looks_like_cells(symbols: &[char]) -> bool {
    let cells = symbols.iter().filter(|&&symbol| cell(symbol).is_some());
    let is_mixed_case = symbols.iter().any(char::is_ascii_lowercase)
        && symbols.iter().any(char::is_ascii_uppercase);
    2 * cells.count() >= symbols.len() && !is_mixed_case
}

/// `None` if the lines are all title.
pub fn read(lines: &[Written], ending: Ending) -> Result<Option<Board>, InputError> {
    let (title, body) = lines.split_at(title_length(lines, ending));
    let mut rows = match without_labels(body) {
        Some(rows) => rows,
        None => body.iter().map(Written::row).collect::<Result<_, _>>()?,
    };
    let padded = blanks_are_padding(&rows);
    rows.retain(|row| !(padded && row.is_blank()));
    let Some(first) = rows.first() else {
        return Ok(None);
    };
    let width = if padded { first.written_width() } else { first.cells.len() };
    let reason = format!("the row on line {} has", first.line);
    let rows = rows.into_iter().map(|row| row.fitted(width, &reason));
    let board = board_of(&rows.collect::<Result<Vec<Row>, _>>()?, width)?;
    match title.iter().find(|line| could_be_a_spoiled_row(line, &board)) {
        Some(line) => Err(line.error(format!(
            "{} could be a title or a mistyped row; mend it, or put # before it",
            quoted(&line.text)
        ))),
        None => Ok(Some(board)),
    }
}

fn title_length(lines: &[Written], ending: Ending) -> usize {
    let is_banner = |line: &Written| {
        ending == Ending::Anything
            && (line.is_numbers() || !looks_like_cells(&line.symbols()) && line.row().is_err())
    };
    let is_title = |line: &Written| line.is_prose() || is_banner(line);
    match ending {
        // Homework's board is the run of rows that ended the reading.
        Ending::Anything => lines.iter().rposition(is_title).filter(|&last| last + 1 < lines.len()),
        _ => {
            let leading = lines.iter().take_while(|line| is_title(line) || line.words().is_empty());
            lines[..leading.count()].iter().rposition(is_title)
        }
    }
    .map_or(0, |last| last + 1)
}

/// The rows, if each has its number in front although the columns have none.
fn without_labels(lines: &[Written]) -> Option<Vec<Row>> {
    let (first_label, _) = lines.first()?.labelled_row().filter(|_| lines.len() > 1)?;
    let rows = lines.iter().zip(first_label..=lines.len()).map(|(line, expected)| {
        let (label, row) = line.labelled_row()?;
        row.ok().filter(|_| label == expected)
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

/// A first row with a stray space or a foreign letter in it would pass for a title.
fn could_be_a_spoiled_row(line: &Written, board: &Board) -> bool {
    let (symbols, counts) = (line.symbols(), board.kind_counts());
    let mut kinds = symbols.iter().filter_map(|&symbol| cell(symbol)?);
    symbols.len() == board.cols() as usize
        && !line.is_numbers()
        && looks_like_cells(&symbols)
        && kinds.all(|kind| counts.iter().any(|&(known, _)| known == kind))
}
