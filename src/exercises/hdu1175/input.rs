//! Parsing and formatting of `hdu1175` input. The parser is more lenient than the problem
//! statement.

use crate::exercises::linking::boards::EMPTY;
use crate::exercises::linking::puzzle::Puzzle;
use crate::lang::{Phrase, t};
use crate::text::InputError;
use crate::text::scanner::Scanner;
use crate::tiles::board::{Board, Notation, TileType};
use crate::tiles::occupancy::MAX_BOARD_SIDE;
use crate::tiles::pos::{Move, Pos};
use std::fmt;

#[derive(Clone)]
pub struct Queries(pub Vec<Puzzle>);

impl Queries {
    /// Returns an iterator over the queries, each paired with the index of its board.
    pub fn each(&self) -> impl Iterator<Item = (usize, Move)> + '_ {
        let puzzles = self.0.iter().enumerate();
        puzzles.flat_map(|(index, puzzle)| puzzle.pairs().map(move |pair| (index, pair)))
    }
}

impl fmt::Display for Queries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for puzzle in &self.0 {
            writeln!(f, "{}{}", puzzle.board, puzzle.questions.len())?;
            puzzle.pairs().try_for_each(|pair| writeln!(f, "{pair}"))?;
        }
        writeln!(f, "0 0")
    }
}

/// Reads the next board and its number of queries. Returns `None` at `0 0` or the end of input.
pub fn board(numbers: &mut Scanner<'_, '_>) -> Result<Option<(Board, i32)>, InputError> {
    if numbers.at_end()? {
        return Ok(None);
    }
    let rows = numbers.within(Phrase("the number of rows"), 0..=MAX_BOARD_SIDE)?;
    let cols = numbers.within(Phrase("the number of columns"), 0..=MAX_BOARD_SIDE)?;
    if (rows, cols) == (0, 0) {
        return Ok(None);
    } else if rows.min(cols) == 0 {
        return Err(numbers.error(t!(
            r#"a board must have at least 1 row and 1 column; use "0 0" to end the input"#
        )));
    }
    let mut board = Board::empty(rows, cols, Notation::Numbers);
    for row in 1..=rows {
        let mut done = 0;
        while done < cols {
            let kinds = numbers.several((cols - done) as usize, Phrase("the rest of the board"))?;
            for (col, &kind) in (done + 1..).zip(kinds).filter(|&(_, &kind)| kind != EMPTY) {
                board.set(Pos::new(row, col), TileType::from_number(kind));
            }
            done += kinds.len() as i32;
        }
    }
    Ok(Some((board, numbers.within(Phrase("the number of queries"), 0..=i32::MAX)?)))
}

#[inline(always)]
pub fn query(numbers: &mut Scanner<'_, '_>) -> Result<Move, InputError> {
    let four: [i64; 4] = numbers.array(Phrase("a query"))?;
    match four.iter().find(|&&number| i32::try_from(number).is_err()) {
        Some(number) => {
            Err(numbers.error(t!("{number} is too large for a row or column number", number)))
        }
        None => Ok(Move::from_numbers(four.map(|number| number as i32))),
    }
}
