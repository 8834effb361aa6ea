//! Says what a program with a flaw would answer to a move.

use super::boards::{EMPTY, has_equal_tiles, is_along, is_clear, routes};
use super::flaw::{Flaw, Limited, PathFlaw, TileFlaw};
use super::searches;
use crate::course::assignment::Legality;
use crate::tiles::board::Board;
use crate::tiles::link::{lanes, moves, rounds};
use crate::tiles::pos::{DOWN, Direction, LEFT, Move, Path, Pos, RIGHT, Ring, UP};

/// Whether such a program would accept the pair. It is `None` where that depends on how the
/// program is written.
pub fn accepts(flaw: Flaw, board: &Board, ring: Ring, pair: Move) -> Option<bool> {
    let pair = as_understood(flaw, pair);
    Some(match flaw {
        Flaw::AlwaysNo => false,
        Flaw::AlwaysYes => true,
        Flaw::WrongRing(wrong) => moves::is_legal(board, wrong, pair),
        Flaw::Tiles(flaw) => {
            passes_tile_tests(flaw, board, pair)? && lanes::links(board.occupancy(), ring, pair)
        }
        Flaw::Path(flaw) => has_equal_tiles(board, pair) && finds_a_path(flaw, board, ring, pair)?,
    })
}

/// The cells that such a program takes the four numbers to mean.
pub fn as_understood(flaw: Flaw, pair: Move) -> Move {
    match flaw {
        Flaw::Tiles(TileFlaw::RowAndColumnSwapped) => pair.map(|pos| Pos::new(pos.col, pos.row)),
        Flaw::Tiles(TileFlaw::CountsFromZero) => pair.map(|pos| pos.step((1, 1))),
        _ => pair,
    }
}

fn passes_tile_tests(flaw: TileFlaw, board: &Board, pair: Move) -> Option<bool> {
    let both_empty = pair.ends().iter().all(|&pos| board.number(pos) == EMPTY);
    match (moves::test_tiles(board, pair), flaw) {
        (Legality::SameCell, TileFlaw::SameCell) => None,
        (Legality::EmptyCell, TileFlaw::TwoEmptyCells) if both_empty => None,
        (Legality::EmptyCell, TileFlaw::OneEmptyCell) if !both_empty => None,
        (Legality::EmptyCell, TileFlaw::KindsIgnored) => None,
        (Legality::DifferentKinds, TileFlaw::KindsIgnored) => Some(true),
        (Legality::Legal, TileFlaw::RefusesTheEdge(side, which)) => Some(
            !pair
                .ends()
                .iter()
                .zip(which)
                .any(|(&pos, is_tested)| is_tested && is_along(board, pos, &[side])),
        ),
        (legality, _) => Some(legality == Legality::Legal),
    }
}

fn finds_a_path(flaw: PathFlaw, board: &Board, ring: Ring, pair: Move) -> Option<bool> {
    Some(match flaw {
        PathFlaw::NoPathNeeded => true,
        PathFlaw::NeighboursOnly => pair.from.steps_to(pair.to) == 1,
        PathFlaw::MostCorners(most) => {
            rounds::corners_needed(board.occupancy(), ring, pair, most).is_some()
        }
        PathFlaw::Labelling(labelling) => searches::by_labels(labelling, board, ring, pair),
        PathFlaw::Marking(marking) => searches::by_marks(marking, board, ring, pair)?,
        _ => routes(board, pair).any(|path| takes(flaw, board, ring, &path)),
    })
}

/// Whether such a program would find this route, and think it clear.
fn takes(flaw: PathFlaw, board: &Board, ring: Ring, path: &Path) -> bool {
    let is_free = |pos| board.occupancy().is_free(pos, ring);
    let is_clear_but_for = |is_skipped: &dyn Fn(Pos) -> bool| {
        path.cells().all(|pos| is_free(pos) || (board.contains(pos) && is_skipped(pos)))
    };
    match flaw {
        PathFlaw::Edge { sides, reach, limited } => {
            let is_within = |pos| is_within(board, ring, pos, sides, reach);
            let is_exempt = limited == Limited::TwoCornerPaths && path.corners.len() < 2;
            is_clear(board, Ring::Open, path)
                && (is_exempt || path.cells().all(is_within))
                && (limited < Limited::SecondTile || is_within(path.pair.to))
                && (limited < Limited::BothTiles || is_within(path.pair.from))
        }
        PathFlaw::EqualTilesPass => {
            is_clear_but_for(&|pos| board.cell(pos) == board.cell(path.pair.from))
        }
        PathFlaw::CornerUnchecked([lone, first, second]) => {
            let skipped = if path.corners.len() == 1 { [lone, false] } else { [first, second] };
            is_clear_but_for(&|pos| {
                path.corners.iter().zip(skipped).any(|(&corner, skip)| skip && corner == pos)
            })
        }
        PathFlaw::LegUnchecked(index) if path.corners.len() == 2 => {
            let leg = path.legs().nth(index).map(|pair| Path { pair, corners: Vec::new() });
            is_clear_but_for(&|pos| leg.iter().flat_map(Path::cells).any(|cell| cell == pos))
        }
        _ => is_clear(board, ring, path) && !misses(flaw, path),
    }
}

/// Whether such a program would overlook this path, although it is clear.
fn misses(flaw: PathFlaw, path: &Path) -> bool {
    let ways: Vec<Direction> = path.legs().map(|leg| leg.from.direction_to(leg.to)).collect();
    match (flaw, &ways[..]) {
        (PathFlaw::NoDetour(missed), [out, _, back]) => out != back && missed.contains(out),
        (PathFlaw::NeverGoes(way), _) => ways.contains(&way),
        _ => false,
    }
}

/// Whether a path may enter `pos`, if on these sides it goes `reach` cells past the board.
fn is_within(board: &Board, ring: Ring, pos: Pos, sides: &[Direction], reach: i32) -> bool {
    let reach = |side| if sides.contains(&side) { reach } else { i32::from(ring == Ring::Open) };
    (1 - reach(UP)..=board.rows() + reach(DOWN)).contains(&pos.row)
        && (1 - reach(LEFT)..=board.cols() + reach(RIGHT)).contains(&pos.col)
}
