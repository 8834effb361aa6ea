//! Reads the parts of an `hdu1175` input, with more patience than its statement asks.

use crate::grading::linking::scene::{EMPTY, Scene};
use crate::text::InputError;
use crate::text::scanner::Scanner;
use crate::tiles::occupancy::MAX_SIDE;
use crate::tiles::pos::{Move, Pos};

/// The next board and its number of queries. `None` at `0 0` or the end of input.
pub fn board(numbers: &mut Scanner<'_, '_>) -> Result<Option<(Scene, i32)>, InputError> {
    if numbers.at_end()? {
        return Ok(None);
    }
    let rows = numbers.within("the number of rows", 0..=MAX_SIDE)?;
    let cols = numbers.within("the number of columns", 0..=MAX_SIDE)?;
    match (rows, cols) {
        (0, 0) => return Ok(None),
        (0, _) | (_, 0) => {
            return Err(numbers.error("a board's sides are at least 1; \"0 0\" ends the input"));
        }
        _ => {}
    }
    let mut scene = Scene::empty(rows, cols);
    for row in 1..=rows {
        let mut done = 0;
        while done < cols {
            let kinds = numbers.several((cols - done) as usize, "the rest of the board")?;
            for (col, &kind) in (done + 1..).zip(kinds).filter(|&(_, &kind)| kind != EMPTY) {
                scene.set(Pos::new(row, col), kind);
            }
            done += kinds.len() as i32;
        }
    }
    Ok(Some((scene, numbers.within("the number of queries", 0..=i32::MAX)?)))
}

#[inline(always)]
pub fn query(numbers: &mut Scanner<'_, '_>) -> Result<Move, InputError> {
    let four: [i64; 4] = numbers.array("a query")?;
    match four.iter().find(|&&number| i32::try_from(number).is_err()) {
        Some(number) => Err(numbers.error(format!("{number} is too large for a row or column"))),
        None => Ok(Move::from_numbers(four.map(|number| number as i32))),
    }
}
