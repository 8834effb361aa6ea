//! Classifies moves by the check that they test, and groups the checks into rubric items.

use super::boards::is_along;
use crate::course::assignment::Legality;
use crate::exercises::rubric::{Check, CheckResult, RubricItem};
use crate::lang::Phrase;
use crate::tiles::board::Board;
use crate::tiles::link::{lanes, moves, rounds};
use crate::tiles::pos::{DIRECTIONS, Move, Ring};

const OFF_BOARD: Check = Check::new("off-board", Phrase("a cell is outside the board"));
const SAME_CELL: Check = Check::new("same-cell", Phrase("the same cell is selected twice"));
const EMPTY_CELL: Check = Check::new("empty-cell", Phrase("a cell is empty"));
const DIFFERENT_TYPES: Check =
    Check::new("different-kinds", Phrase("the tiles are of different types"));
const NEIGHBORS: Check = Check::new("neighbours", Phrase("the tiles match and are adjacent"));
const STRAIGHT: Check = Check::new("straight", Phrase("a straight path connects the tiles"));
const ONE_CORNER: Check = Check::new("one-corner", Phrase("the path needs one corner"));
const TWO_CORNERS: Check = Check::new("two-corners", Phrase("the path needs two corners"));
pub const THREE_CORNERS: Check =
    Check::new("three-corners", Phrase("a path would need three corners"));
const BLOCKED: Check =
    Check::new("blocked", Phrase("other tiles block every path of up to two corners"));
pub const NEEDS_THE_RING: Check =
    Check::new("needs-the-ring", Phrase("the path must pass through the ring"));
const TOO_FAR_AROUND: Check =
    Check::new("too-far-round", Phrase("a path through the ring would need too many corners"));
const ALONG_THE_EDGE: Check =
    Check::new("along-the-edge", Phrase("a straight path runs along the edge of the board"));
const LEAVES_THE_BOARD: Check =
    Check::new("leaves-the-board", Phrase("a path would have to leave the board"));

pub const TILES: RubricItem = RubricItem {
    name: "tiles",
    about: Phrase("Accepts only two different cells with matching tiles"),
    accepts: &[NEIGHBORS],
    rejects: &[OFF_BOARD, SAME_CELL, EMPTY_CELL, DIFFERENT_TYPES],
};
pub const SHORT_PATHS: RubricItem = RubricItem {
    name: "one-corner",
    about: Phrase("Finds paths with up to one corner; rejects blocked paths"),
    accepts: &[STRAIGHT, ONE_CORNER],
    rejects: &[BLOCKED],
};
pub const LONG_PATHS: RubricItem = RubricItem {
    name: "two-corners",
    about: Phrase("Finds paths with two corners; rejects three corners"),
    accepts: &[TWO_CORNERS],
    rejects: &[THREE_CORNERS],
};
pub const RING: RubricItem = RubricItem {
    name: "ring",
    about: Phrase("Uses all four sides of the ring, with at most two corners"),
    accepts: &[NEEDS_THE_RING],
    rejects: &[TOO_FAR_AROUND],
};
pub const EDGE: RubricItem = RubricItem {
    name: "edge",
    about: Phrase("Finds paths along the edge; never leaves the board"),
    accepts: &[ALONG_THE_EDGE],
    rejects: &[LEAVES_THE_BOARD],
};

/// Judges the response to a move. `accepted` is `None` if the response is missing or is of the
/// wrong type.
pub fn check_result(
    board: &Board,
    ring: Ring,
    pair: Move,
    at: usize,
    accepted: Option<bool>,
) -> CheckResult {
    CheckResult::new(
        at,
        of_move(board, ring, pair),
        accepted == Some(moves::is_legal(board, ring, pair)),
    )
}

pub fn of_move(board: &Board, ring: Ring, pair: Move) -> Check {
    match moves::test_tiles(board, pair) {
        Legality::OffBoard => OFF_BOARD,
        Legality::SameCell => SAME_CELL,
        Legality::EmptyCell => EMPTY_CELL,
        Legality::DifferentTypes => DIFFERENT_TYPES,
        _ => of_path(board, ring, pair),
    }
}

fn of_path(board: &Board, ring: Ring, pair: Move) -> Check {
    let cells = board.occupancy();
    let both_along = |sides: &[_]| pair.ends().iter().all(|&pos| is_along(board, pos, sides));
    match lanes::best_path(cells, Ring::Closed, pair).map(|path| path.corners.len()) {
        Some(0) if pair.from.steps_to(pair.to) == 1 => NEIGHBORS,
        Some(0) if ring == Ring::Closed && DIRECTIONS.iter().any(|&side| both_along(&[side])) => {
            ALONG_THE_EDGE
        }
        Some(0) => STRAIGHT,
        Some(1) => ONE_CORNER,
        Some(_) => TWO_CORNERS,
        None if lanes::links(cells, ring, pair) => NEEDS_THE_RING,
        None if lanes::links(cells, Ring::Open, pair) => LEAVES_THE_BOARD,
        None if rounds::corners_needed(cells, ring, pair, 3).is_some() => THREE_CORNERS,
        None if ring == Ring::Open && both_along(&DIRECTIONS) => TOO_FAR_AROUND,
        None => BLOCKED,
    }
}
