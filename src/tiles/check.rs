//! Tests a board against the assignment's fourth requirement.

use super::board::{Board, Notation, TileType};
use super::deal::Recipe;
use super::pos::Pos;
use crate::lang::t;
use crate::text::show::joined;

/// The result of checking one rule, with a description of the measured value.
pub struct RuleCheck {
    pub passed: bool,
    pub text: String,
}

pub fn check(board: &Board) -> [RuleCheck; 4] {
    [size, share_of_empty_cells, kinds, even_counts].map(|rule| rule(board))
}

/// Returns the board without its outermost cells, or `None` unless they are all empty and the rest
/// contains a tile. Student programs often print the ring as part of the board.
pub fn inside_empty_rim(board: &Board) -> Option<Board> {
    let (rows, cols) = (board.rows(), board.cols());
    let is_inside = |pos: Pos| (2..rows).contains(&pos.row) && (2..cols).contains(&pos.col);
    let has_rim = !board.is_cleared() && board.tiles().all(is_inside);
    has_rim.then(|| {
        Board::from_fn(rows - 2, cols - 2, board.notation, |pos| board.cell(pos.step((1, 1))))
    })
}

fn size(board: &Board) -> RuleCheck {
    let (rows, cols) = (board.rows(), board.cols());
    RuleCheck {
        passed: rows >= Recipe::ASSIGNMENT.rows && cols >= Recipe::ASSIGNMENT.cols,
        text: t!("size is {rows} by {cols} (at least 20 by 20 is required)", rows, cols),
    }
}

fn share_of_empty_cells(board: &Board) -> RuleCheck {
    let area = board.area();
    let empty = area - board.tile_count();
    let percent = format!("{:.1}", 100.0 * empty as f64 / area as f64);
    RuleCheck {
        passed: (10 * area..=20 * area).contains(&(100 * empty)),
        text: t!(
            "empty cells are {empty} of {area}, {percent}% (10% to 20% is required)",
            empty,
            area,
            percent
        ),
    }
}

fn kinds(board: &Board) -> RuleCheck {
    let kinds: Vec<TileType> = board.kind_counts().into_iter().map(|(kind, _)| kind).collect();
    let required: Vec<TileType> = TileType::all().take(Recipe::ASSIGNMENT.kinds).collect();
    let found = listed(kinds.iter().map(|&kind| board.symbol(Some(kind)).to_string()));
    RuleCheck {
        passed: board.notation == Notation::Letters && kinds == required,
        text: t!("kinds are {found} (A, B, C, D are required)", found),
    }
}

fn even_counts(board: &Board) -> RuleCheck {
    let counts = board.kind_counts();
    let between = if board.notation == Notation::Letters { " " } else { ": " };
    let shown = |&(kind, count): &(TileType, usize)| {
        format!("{}{between}{count}", board.symbol(Some(kind)))
    };
    let counts = listed(counts.iter().map(shown));
    RuleCheck {
        passed: board.odd_kinds().is_empty(),
        text: t!("counts are {counts} (each must be even)", counts),
    }
}

fn listed(items: impl Iterator<Item = String>) -> String {
    match joined(items, ", ") {
        list if list.is_empty() => t!("none"),
        list => list,
    }
}
