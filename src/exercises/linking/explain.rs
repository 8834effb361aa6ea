//! Explains why two tiles can or cannot be connected, and draws the path.

use crate::lang::t;
use crate::text::wrap::{indented, wrapped};
use crate::tiles::board::Board;
use crate::tiles::draw::{Picture, Style};
use crate::tiles::game::words::corners;
use crate::tiles::pos::{Move, Path, Ring};
use crate::tiles::rule::{Illegal, judge};

/// The maximum size of a board that is drawn in a report.
const MAX_ROWS: i32 = 6;
const MAX_COLS: i32 = 12;

/// Returns the reason that `pair` is legal or illegal, and the best path if one exists.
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

/// Draws the board and `path`. Returns an empty string if the board is too large.
pub fn picture(board: &Board, ring: Ring, path: Option<&Path>) -> String {
    if board.rows() > MAX_ROWS || board.cols() > MAX_COLS {
        return String::new();
    }
    let picture = Picture::new(board, Style::Plain).with_path(path);
    let drawing =
        indented(&if ring == Ring::Open { picture.with_ring() } else { picture }.draw(), 4);
    // Without a caption, this would look like the path that the program took.
    match path.filter(|path| path.corners.len() > 2) {
        Some(_) => wrapped(&t!("The best available path has too many corners:")) + &drawing,
        None => drawing,
    }
}
