//! Plays a board by a fixed habit, never looking ahead, until it is cleared or stuck.
//!
//! SEEDS DEPEND ON THIS FILE. A deal is proved by this play, so it must keep picking the
//! same moves. The pinned seeds in the tests guard that.

use crate::tiles::board::{Board, Kind, Rules};
use crate::tiles::link::moves::any_move_of;
use crate::tiles::occupancy::Axis;
use crate::tiles::pos::{Move, Pos, Ring};
use std::collections::VecDeque;

/// Plays on `board`, and returns the moves made. Before each tile that it tries, it gives
/// `may_go_on` the number of tiles left.
pub fn play_out(
    board: &mut Board,
    rules: Rules,
    may_go_on: &mut dyn FnMut(usize) -> bool,
) -> Vec<Move> {
    let mut moves = Vec::with_capacity(board.tile_count() / 2);
    let mut skips_buried = false;
    loop {
        if top_is_open(board, rules) {
            pair_off_tops(board, rules, &mut moves);
        }
        let before = moves.len();
        sweep(board, rules, skips_buried, &mut moves, may_go_on);
        // A buried tile can only pair with a neighbour, and one sweep removes all such pairs.
        // Only gravity can make new ones.
        skips_buried = !rules.gravity;
        if moves.len() == before {
            return moves;
        }
    }
}

/// Whether a path can run along a row above every tile.
fn top_is_open(board: &Board, rules: Rules) -> bool {
    rules.ring == Ring::Open || board.occupancy().line(Axis::Rows, 1).tile_after(0).is_none()
}

/// Under an open row the top tiles of any two columns link: up, across and down. So equal
/// tops pair off with no search at all, and that clears nearly all of a wide board.
fn pair_off_tops(board: &mut Board, rules: Rules, moves: &mut Vec<Move>) {
    let tile_below = |board: &Board, pos: Pos| {
        let column = board.occupancy().line(Axis::Columns, pos.col as usize);
        Some(Pos::new(column.tile_after(pos.row as usize)? as i32, pos.col))
    };
    // Columns take turns, which keeps them level, so that they run out together.
    let ring_row = (1..=board.cols()).map(|col| Pos::new(0, col));
    let mut tops: VecDeque<Pos> = ring_row.filter_map(|pos| tile_below(board, pos)).collect();
    let mut unmatched: [Option<Pos>; Kind::COUNT] = [None; Kind::COUNT];
    while let Some(top) = tops.pop_front() {
        let Some(kind) = board.cell(top) else { continue };
        match unmatched[kind.index()].take() {
            None => unmatched[kind.index()] = Some(top),
            Some(partner) => {
                let pair = Move::new(partner, top);
                board.remove(pair, rules);
                moves.push(pair);
                tops.extend(tile_below(board, partner));
                tops.extend(tile_below(board, top));
            }
        }
    }
}

/// Gives each tile, in reading order, one chance to find a partner.
fn sweep(
    board: &mut Board,
    rules: Rules,
    skips_buried: bool,
    moves: &mut Vec<Move>,
    may_go_on: &mut dyn FnMut(usize) -> bool,
) {
    let tile_after = |board: &Board, pos: Pos| match skips_buried {
        true => board.occupancy().open_tile_after(pos, rules.ring),
        false => board.occupancy().tile_after(pos),
    };
    let mut tile = Pos::new(1, 0);
    while let Some(next) = tile_after(board, tile)
        && may_go_on(board.tile_count())
    {
        tile = next;
        if let Some(pair) = any_move_of(board, rules.ring, tile) {
            board.remove(pair, rules);
            moves.push(pair);
        }
    }
}
