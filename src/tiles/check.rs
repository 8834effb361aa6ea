//! Tests a board against the assignment's fourth requirement.

use super::board::Board;
use super::deal::Recipe;
use super::pos::Pos;
use crate::text::show::joined;

pub struct Finding {
    pub passed: bool,
    pub text: String,
}

pub fn check(board: &Board) -> [Finding; 4] {
    [size, share_of_empty_cells, kinds, even_counts].map(|rule| rule(board))
}

/// The board inside an all-empty rim, which is how homework often prints its ring.
pub fn inside_empty_rim(board: &Board) -> Option<Board> {
    let (rows, cols) = (board.rows(), board.cols());
    let is_inside = |pos: Pos| (2..rows).contains(&pos.row) && (2..cols).contains(&pos.col);
    let has_rim = !board.is_cleared() && board.tiles().all(is_inside);
    has_rim.then(|| Board::from_fn(rows - 2, cols - 2, |pos| board.cell(pos.step((1, 1)))))
}

fn size(board: &Board) -> Finding {
    let (rows, cols) = (board.rows(), board.cols());
    Finding {
        passed: rows >= Recipe::ASSIGNMENT.rows && cols >= Recipe::ASSIGNMENT.cols,
        text: format!("size is {rows} by {cols} (at least 20 by 20 is required)"),
    }
}

fn share_of_empty_cells(board: &Board) -> Finding {
    let area = board.area();
    let empty = area - board.tile_count();
    let percent = 100.0 * empty as f64 / area as f64;
    Finding {
        passed: (10 * area..=20 * area).contains(&(100 * empty)),
        text: format!("empty cells are {empty} of {area}, {percent:.1}% (10% to 20% is required)"),
    }
}

fn kinds(board: &Board) -> Finding {
    let found = listed(board.kind_counts().iter().map(|(kind, _)| kind.to_string()));
    Finding {
        passed: found == "A, B, C, D",
        text: format!("kinds are {found} (A, B, C, D are required)"),
    }
}

fn even_counts(board: &Board) -> Finding {
    let counts = board.kind_counts();
    let counts = listed(counts.iter().map(|(kind, count)| format!("{kind} {count}")));
    Finding {
        passed: board.odd_kinds().is_empty(),
        text: format!("counts are {counts} (each must be even)"),
    }
}

fn listed(items: impl Iterator<Item = String>) -> String {
    match joined(items, ", ") {
        list if list.is_empty() => "none".to_owned(),
        list => list,
    }
}
