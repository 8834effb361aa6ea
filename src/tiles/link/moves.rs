//! Tests and finds legal moves quickly, on a board of any size.

use super::lanes::links;
use super::reach::find_reachable;
use crate::course::assignment::Legality;
use crate::tiles::board::{Board, TileType};
use crate::tiles::pos::{Move, Pos, Ring};
use std::iter::successors;

pub const ANY_DISTANCE: usize = usize::MAX;

/// Gives the same answer as the model answer's `test_move`.
#[inline(always)]
pub fn test_move(board: &Board, ring: Ring, pair: Move) -> Legality {
    match test_tiles(board, pair) {
        Legality::Legal if !links(board.occupancy(), ring, pair) => Legality::NoLink,
        legality => legality,
    }
}

/// All the tests but the one for a path.
#[inline(always)]
pub fn test_tiles(board: &Board, Move { from, to }: Move) -> Legality {
    if !board.contains(from) || !board.contains(to) {
        return Legality::OffBoard;
    }
    match (board.cell(from), board.cell(to)) {
        _ if from == to => Legality::SameCell,
        (None, _) | (_, None) => Legality::EmptyCell,
        (first, second) if first != second => Legality::DifferentTypes,
        _ => Legality::Legal,
    }
}

#[inline(always)]
pub fn is_legal(board: &Board, ring: Ring, pair: Move) -> bool {
    test_move(board, ring, pair) == Legality::Legal
}

/// The tiles that `tile` can pair with now, in reading order.
pub fn partners(board: &Board, ring: Ring, tile: Pos) -> Vec<Pos> {
    let mut found = Vec::new();
    find_reachable(board.occupancy(), ring, tile, ANY_DISTANCE, |pos| {
        if board.cell(pos) == board.cell(tile) {
            found.push(pos);
        }
        false
    });
    found.sort_unstable();
    found.dedup();
    found
}

/// Finds one move for `tile`. It stops at the first, so it is quicker than [`partners`].
///
/// SEEDS DEPEND ON which move that is.
pub fn any_move_of(board: &Board, ring: Ring, tile: Pos, most_lines: usize) -> Option<Move> {
    let same_kind = |pos| board.cell(pos) == board.cell(tile);
    let partner = find_reachable(board.occupancy(), ring, tile, most_lines, same_kind)?;
    Some(Move::new(tile, partner))
}

/// Every legal move once, sorted as four numbers, each found only when it is asked for.
pub fn legal_moves(board: &Board, ring: Ring) -> impl Iterator<Item = Move> + '_ {
    board.tiles().flat_map(move |from| {
        let later = partners(board, ring, from).into_iter().filter(move |&to| to > from);
        later.map(move |to| Move::new(from, to))
    })
}

/// The same moves in the same order, found by testing every pair of equal tiles. That is
/// quicker when no kind has more than a few tiles.
pub fn legal_pairs(board: &Board, ring: Ring) -> Vec<Move> {
    // Each tile points to the one of its kind before it, so no kind needs a list of its own.
    let mut tiles: Vec<(Pos, Option<usize>)> = Vec::with_capacity(board.tile_count());
    let mut last_of_kind: [Option<usize>; TileType::COUNT] = [None; TileType::COUNT];
    let mut moves = Vec::new();
    for (to, kind) in board.tiles().filter_map(|pos| Some((pos, board.cell(pos)?))) {
        let before = last_of_kind[kind.index()].replace(tiles.len());
        let earlier = successors(before, |&index| tiles[index].1);
        let pairs = earlier.map(|index| Move::new(tiles[index].0, to));
        moves.extend(pairs.filter(|&pair| links(board.occupancy(), ring, pair)));
        tiles.push((to, before));
    }
    moves.sort_unstable();
    moves
}

/// Some legal move. The search starts at `start` and wraps round, so a caller that
/// starts where it last succeeded does not try the same blocked tiles again and again.
pub fn any_move(board: &Board, ring: Ring, start: Pos) -> Option<Move> {
    let tile_after = |pos: &Pos| board.occupancy().tile_after(*pos);
    let later = successors(tile_after(&start), tile_after);
    let earlier = std::iter::once_with(|| board.tiles()).flatten();
    let mut tiles = later.chain(earlier.take_while(|&pos| pos <= start));
    tiles.find_map(|tile| any_move_of(board, ring, tile, ANY_DISTANCE))
}
