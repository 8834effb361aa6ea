//! Says what a program with some flaws would answer to a move.

use super::boards::{EMPTY, is_along, is_clear, routes};
use super::flaw::{Flaw, Limited, PathFlaw, TileFlaw};
use super::searches;
use crate::course::assignment::Legality;
use crate::tiles::board::Board;
use crate::tiles::link::{lanes, moves, rounds};
use crate::tiles::pos::{DOWN, Direction, LEFT, Move, Path, Pos, RIGHT, Ring, UP};

/// Whether such a program would accept the pair. It is `None` where that depends on how the
/// program is written.
pub fn accepts(flaws: &[Flaw], board: &Board, mut ring: Ring, pair: Move) -> Option<bool> {
    let pair = as_understood(flaws, pair);
    let (mut tile_flaw, mut path_flaw) = (None, None);
    for &flaw in flaws {
        match flaw {
            Flaw::AlwaysNo => return Some(false),
            Flaw::AlwaysYes => return Some(true),

            Flaw::Tiles(flaw) => tile_flaw = Some(flaw),
            Flaw::WrongRing(wrong) => ring = wrong,
            Flaw::Path(flaw) => path_flaw = Some(flaw),
        }
    }
    if !passes_tile_tests(tile_flaw, board, pair)? {
        return Some(false);
    }
    path_flaw.map_or(Some(lanes::links(board.occupancy(), ring, pair)), |flaw| {
        finds_a_path(flaw, board, ring, pair)
    })
}

/// The cells that such a program takes the four numbers to mean.
pub fn as_understood(flaws: &[Flaw], pair: Move) -> Move {
    flaws.iter().fold(pair, |pair, flaw| match flaw {
        Flaw::Tiles(TileFlaw::RowAndColumnSwapped) => pair.map(|pos| Pos::new(pos.col, pos.row)),
        Flaw::Tiles(TileFlaw::CountsFromZero) => pair.map(|pos| pos.step((1, 1))),
        _ => pair,
    })
}

fn passes_tile_tests(flaw: Option<TileFlaw>, board: &Board, pair: Move) -> Option<bool> {
    let both_empty = pair.ends().iter().all(|&pos| board.number(pos) == EMPTY);
    match (moves::test_tiles(board, pair), flaw) {
        (Legality::OffBoard, Some(TileFlaw::OffTheBoard))
        | (Legality::SameCell, Some(TileFlaw::SameCell)) => None,
        (Legality::EmptyCell, Some(TileFlaw::TwoEmptyCells)) if both_empty => None,
        (Legality::EmptyCell, Some(TileFlaw::OneEmptyCell)) if !both_empty => None,
        (Legality::EmptyCell, Some(TileFlaw::KindsIgnored)) => None,
        (Legality::DifferentKinds, Some(TileFlaw::KindsIgnored)) => Some(true),
        (Legality::Legal, Some(TileFlaw::RefusesTheEdge(side, which))) => Some(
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
    let (links, Move { from, to }) = (lanes::links(board.occupancy(), ring, pair), pair);
    Some(match flaw {
        PathFlaw::NoPathNeeded => true,
        PathFlaw::NeighboursOnly => from.steps_to(to) == 1,
        PathFlaw::NeighboursRefused => links && from.steps_to(to) != 1,
        PathFlaw::SameLineRefused => links && from.row != to.row && from.col != to.col,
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
        _ => is_clear(board, ring, path) && !misses(flaw, board, ring, path),
    }
}

/// Whether such a program would overlook this path, although it is clear.
fn misses(flaw: PathFlaw, board: &Board, ring: Ring, path: &Path) -> bool {
    let ways: Vec<Direction> = path.legs().map(|leg| leg.from.direction_to(leg.to)).collect();
    match (flaw, &ways[..]) {
        (PathFlaw::NoDetour(missed), [out, _, back]) => out != back && missed.contains(out),
        (PathFlaw::NoTwoCorners(missed), [first, _, _]) => missed.contains(first),
        (PathFlaw::NeverGoes(way), _) => ways.contains(&way),
        (PathFlaw::TurnsOnlyWhenBlocked, _) => path
            .corners
            .iter()
            .zip(&ways)
            .any(|(corner, &way)| board.occupancy().is_free(corner.step(way), ring)),
        (PathFlaw::ShortLeg { leg, sides, limited }, _) => {
            path.legs().nth(leg).is_some_and(|Move { to, .. }| {
                let is_limited = match limited {
                    Limited::TwoCornerPaths => ways.len() == 3,
                    _ => to != path.pair.to || limited >= Limited::SecondTile,
                };
                is_limited
                    && sides.contains(&ways[leg])
                    && !is_within(board, Ring::Open, to, &[ways[leg]], -1)
            })
        }
        _ => false,
    }
}

/// Whether a path may enter `pos`, if on these sides it goes `reach` cells past the board.
fn is_within(board: &Board, ring: Ring, pos: Pos, sides: &[Direction], reach: i32) -> bool {
    let reach = |side| if sides.contains(&side) { reach } else { i32::from(ring == Ring::Open) };
    (1 - reach(UP)..=board.rows() + reach(DOWN)).contains(&pos.row)
        && (1 - reach(LEFT)..=board.cols() + reach(RIGHT)).contains(&pos.col)
}
