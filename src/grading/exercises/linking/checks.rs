//! What a move tests, and the requirements that those checks make up.

use super::boards::{has_equal_tiles, is_along};
use crate::course::assignment::Legality;
use crate::grading::marks::scheme::{Check, Mark, Requirement, true_ones};
use crate::lang::Phrase;
use crate::tiles::board::Board;
use crate::tiles::link::{lanes, moves, rounds};
use crate::tiles::pos::{DIRECTIONS, DOWN, LEFT, Move, RIGHT, Ring, UP};

const fn on_a_move(about: Phrase) -> Check {
    Check { heading: Phrase("Seen in every wrong reply to a move:"), about }
}

const OFF_BOARD: Check = on_a_move(Phrase("a cell is off the board"));
const SAME_CELL: Check = on_a_move(Phrase("the move names the same cell twice"));
const EMPTY_CELL: Check = on_a_move(Phrase("a cell is empty"));
const DIFFERENT_KINDS: Check = on_a_move(Phrase("the tiles are of different kinds"));
const NEIGHBOURS: Check = on_a_move(Phrase("the tiles are equal and touch"));
const STRAIGHT: Check = on_a_move(Phrase("a straight path joins the tiles"));
const ONE_CORNER: Check = on_a_move(Phrase("the path needs one corner"));
const TWO_CORNERS: Check = on_a_move(Phrase("the path needs two corners"));
pub const THREE_CORNERS: Check = on_a_move(Phrase("a path would need three corners"));
const BLOCKED: Check = on_a_move(Phrase("other tiles block every short path"));
pub const NEEDS_THE_RING: Check = on_a_move(Phrase("the path needs the ring"));
const TOO_FAR_ROUND: Check = on_a_move(Phrase("the way round by the ring has too many corners"));
const ALONG_THE_EDGE: Check = on_a_move(Phrase("a straight path runs along the board's edge"));
const LEAVES_THE_BOARD: Check = on_a_move(Phrase("a path would have to leave the board"));

pub const fn tiles(points: usize) -> Requirement {
    let about = Phrase("Pairs only two different cells that hold equal tiles");
    Requirement {
        name: "tiles",
        points,
        about,
        accepts: &[NEIGHBOURS],
        refuses: &[OFF_BOARD, SAME_CELL, EMPTY_CELL, DIFFERENT_KINDS],
    }
}

pub const fn one_corner(points: usize) -> Requirement {
    let about = Phrase("Finds paths of up to one corner, and tiles block them");
    Requirement {
        name: "one-corner",
        points,
        about,
        accepts: &[STRAIGHT, ONE_CORNER],
        refuses: &[BLOCKED],
    }
}

pub const fn two_corners(points: usize) -> Requirement {
    let about = Phrase("Finds paths of two corners, and refuses three");
    Requirement {
        name: "two-corners",
        points,
        about,
        accepts: &[TWO_CORNERS],
        refuses: &[THREE_CORNERS],
    }
}

pub const fn ring(points: usize, ring: Ring) -> Requirement {
    match ring {
        Ring::Open => Requirement {
            name: "ring",
            points,
            about: Phrase("Uses the ring on all four sides, within two corners"),
            accepts: &[NEEDS_THE_RING],
            refuses: &[TOO_FAR_ROUND],
        },
        Ring::Closed => Requirement {
            name: "edge",
            points,
            about: Phrase("Uses the board's edge, and never leaves the board"),
            accepts: &[ALONG_THE_EDGE],
            refuses: &[LEAVES_THE_BOARD],
        },
    }
}

/// Judges the reply to a move. `accepted` is `None` if the reply is missing, or is neither.
pub fn mark(board: &Board, ring: Ring, pair: Move, at: usize, accepted: Option<bool>) -> Mark {
    let is_legal = moves::is_legal(board, ring, pair);
    let check = match moves::test_tiles(board, pair) {
        Legality::OffBoard => OFF_BOARD,
        Legality::SameCell => SAME_CELL,
        Legality::EmptyCell => EMPTY_CELL,
        Legality::DifferentKinds => DIFFERENT_KINDS,
        _ => check_of_path(board, ring, pair),
    };
    Mark {
        at,
        check,
        follows_from: None,
        is_right: accepted == Some(is_legal),
        facts: facts_of_move(board, pair, is_legal),
    }
}

fn check_of_path(board: &Board, ring: Ring, pair: Move) -> Check {
    let cells = board.occupancy();
    let both_along = |sides: &[_]| pair.ends().iter().all(|&pos| is_along(board, pos, sides));
    match lanes::best_path(cells, Ring::Closed, pair).map(|path| path.corners.len()) {
        Some(0) if pair.from.steps_to(pair.to) == 1 => NEIGHBOURS,
        Some(0) if ring == Ring::Closed && DIRECTIONS.iter().any(|&side| both_along(&[side])) => {
            ALONG_THE_EDGE
        }
        Some(0) => STRAIGHT,
        Some(1) => ONE_CORNER,
        Some(_) => TWO_CORNERS,
        None if lanes::links(cells, Ring::Open, pair) => {
            if ring == Ring::Open {
                NEEDS_THE_RING
            } else {
                LEAVES_THE_BOARD
            }
        }
        None if rounds::corners_needed(cells, ring, pair, 3).is_some() => THREE_CORNERS,
        None if ring == Ring::Open && both_along(&DIRECTIONS) => TOO_FAR_ROUND,
        None => BLOCKED,
    }
}

fn facts_of_move(board: &Board, pair: Move, is_legal: bool) -> Vec<Phrase> {
    let Move { from, to } = pair;
    let touches = |side| pair.ends().iter().any(|&pos| is_along(board, pos, &[side]));
    let facts = [
        (is_legal, Phrase("the move is legal")),
        (!is_legal, Phrase("the move is illegal")),
        (
            has_equal_tiles(board, pair),
            Phrase("the cells hold equal tiles, so only the path is in question"),
        ),
        (to.row < from.row, Phrase("the second cell is higher up than the first")),
        (to.row > from.row, Phrase("the second cell is lower down than the first")),
        (to.col < from.col, Phrase("the second cell is further left than the first")),
        (to.col > from.col, Phrase("the second cell is further right than the first")),
        (to.row == from.row, Phrase("both cells are in one row")),
        (to.col == from.col, Phrase("both cells are in one column")),
        (touches(UP), Phrase("a cell is in the first row")),
        (touches(DOWN), Phrase("a cell is in the last row")),
        (touches(LEFT), Phrase("a cell is in the first column")),
        (touches(RIGHT), Phrase("a cell is in the last column")),
        (from.row.max(to.row) >= 10, Phrase("a row's number has two digits or more")),
        (from.col.max(to.col) >= 10, Phrase("a column's number has two digits or more")),
    ];
    true_ones(facts).chain(facts_of_board(board)).collect()
}

pub fn facts_of_board(board: &Board) -> impl Iterator<Item = Phrase> + use<> {
    let (rows, cols) = (board.rows(), board.cols());
    true_ones([
        (rows > cols, Phrase("the board has more rows than columns")),
        (rows < cols, Phrase("the board has more columns than rows")),
        (rows != cols, Phrase("the board is not square")),
        (rows.max(cols) >= 20, Phrase("the board has 20 rows or columns, or more")),
        (rows.max(cols) >= 50, Phrase("the board has 50 rows or columns, or more")),
    ])
}
