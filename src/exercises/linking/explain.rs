//! Says why a pair links or does not, and draws it.

use crate::lang::t;
use crate::text::wrap::indented;
use crate::tiles::board::Board;
use crate::tiles::draw::{Picture, Style};
use crate::tiles::game::words::corners;
use crate::tiles::pos::{Move, Path, Ring};
use crate::tiles::rule::{Illegal, judge};

/// A report has room for a picture of this size.
const MAX_ROWS: i32 = 6;
const MAX_COLS: i32 = 12;

/// The reason, and the best path if there is any.
pub fn reason(board: &Board, ring: Ring, pair: Move) -> (String, Option<Path>) {
    let Move { from, to } = pair;
    match judge(board, ring, pair) {
        Ok((_, path)) => (
            t!("{from} and {to} connect with {corners}", from, to, corners = corners(&path)),
            Some(path),
        ),
        Err(Illegal::TooManyCorners(path)) => (
            t!("{from} and {to} would need {corners}", from, to, corners = corners(&path)),
            Some(path),
        ),
        Err(illegal) => (illegal.describe(board), None),
    }
}

/// Gives nothing for a board that is too large.
pub fn picture(board: &Board, ring: Ring, path: Option<&Path>) -> String {
    if board.rows() > MAX_ROWS || board.cols() > MAX_COLS {
        return String::new();
    }
    let picture = Picture::new(board, Style::Plain).with_path(path);
    indented(&if ring == Ring::Open { picture.with_ring() } else { picture }.draw(), 4)
}
