//! Checks and finds legal moves efficiently on a board of any size.

use super::lanes::links;
use super::reach::find_reachable;
use crate::course::assignment::Legality;
use crate::tiles::board::{Board, TileType};
use crate::tiles::pos::{Move, Pos, Ring};
use std::iter::successors;

pub const ANY_DISTANCE: usize = usize::MAX;

/// Checks a move. Equivalent to `test_move` in the reference solution.
#[inline(always)]
pub fn test_move(board: &Board, ring: Ring, pair: Move) -> Legality {
    match test_tiles(board, pair) {
        Legality::Legal if !links(board.occupancy(), ring, pair) => Legality::NoLink,
        legality => legality,
    }
}

/// Performs every check of [`test_move`] except the search for a path.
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

/// Returns the tiles that currently form a legal move with `tile`, in row-major order.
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

/// Returns the first legal move found for `tile`. This is faster than [`partners`].
///
/// SEEDS DEPEND ON which move is returned.
pub fn any_move_of(board: &Board, ring: Ring, tile: Pos, most_lines: usize) -> Option<Move> {
    let same_kind = |pos| board.cell(pos) == board.cell(tile);
    let partner = find_reachable(board.occupancy(), ring, tile, most_lines, same_kind)?;
    Some(Move::new(tile, partner))
}

/// Returns a lazy iterator over all distinct legal moves, in lexicographic order.
pub fn legal_moves(board: &Board, ring: Ring) -> impl Iterator<Item = Move> + '_ {
    board.tiles().flat_map(move |from| {
        let later = partners(board, ring, from).into_iter().filter(move |&to| to > from);
        later.map(move |to| Move::new(from, to))
    })
}

/// Returns the same moves as [`legal_moves`] by testing every pair of matching tiles. This is
/// faster when every type has only a few tiles.
pub fn legal_pairs(board: &Board, ring: Ring) -> Vec<Move> {
    // Tiles of the same type form a linked list within one vector, to avoid an allocation per type.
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

/// Returns any legal move, searching from `start` and wrapping around. Passing the position of the
/// previous result avoids repeatedly checking the same blocked tiles.
pub fn any_move(board: &Board, ring: Ring, start: Pos) -> Option<Move> {
    let tile_after = |pos: &Pos| board.occupancy().tile_after(*pos);
    let later = successors(tile_after(&start), tile_after);
    let earlier = std::iter::once_with(|| board.tiles()).flatten();
    let mut tiles = later.chain(earlier.take_while(|&pos| pos <= start));
    tiles.find_map(|tile| any_move_of(board, ring, tile, ANY_DISTANCE))
}
