//! Finding legal moves: a tile's partners, the hint, and whether any move is left.

use super::board::Board;
use super::pos::{Move, Pos, Ring};
use super::reach::find_reachable;
use std::iter::successors;

/// The tiles that `tile` can pair with now, in reading order.
pub fn partners(board: &Board, ring: Ring, tile: Pos) -> Vec<Pos> {
    let mut found = Vec::new();
    find_reachable(board.occupancy(), ring, tile, |pos| {
        found.extend((board.cell(pos) == board.cell(tile)).then_some(pos));
        false
    });
    found.sort_unstable();
    found.dedup();
    found
}

/// Some move of `tile`'s. It stops at the first, so it is quicker than [`partners`].
pub fn any_move_of(board: &Board, ring: Ring, tile: Pos) -> Option<Move> {
    let same_kind = |pos| board.cell(pos) == board.cell(tile);
    let partner = find_reachable(board.occupancy(), ring, tile, same_kind)?;
    Some(Move::new(tile, partner))
}

/// Every legal move once, sorted as four numbers, each found only when it is asked for.
pub fn legal_moves(board: &Board, ring: Ring) -> impl Iterator<Item = Move> + '_ {
    board.tiles().flat_map(move |from| {
        let later = partners(board, ring, from).into_iter().filter(move |&to| to > from);
        later.map(move |to| Move::new(from, to))
    })
}

/// The legal move that sorts first.
pub fn hint(board: &Board, ring: Ring) -> Option<Move> {
    legal_moves(board, ring).next()
}

/// Some legal move. The search starts at `start` and wraps round, so a caller that
/// starts where it last succeeded does not try the same buried tiles again and again.
pub fn any_move(board: &Board, ring: Ring, start: Pos) -> Option<Move> {
    let tile_after = |pos: &Pos| board.occupancy().tile_after(*pos);
    let later = successors(tile_after(&start), tile_after);
    let earlier = std::iter::once_with(|| board.tiles()).flatten();
    let mut tiles = later.chain(earlier.take_while(|&pos| pos <= start));
    tiles.find_map(|tile| any_move_of(board, ring, tile))
}
