//! Plays a board by a fixed habit, never looking ahead, until it is cleared or stuck.
//!
//! Deals are proved by this, so a change to the moves it picks would change what a seed
//! means. It must stay as it is; the pinned seeds in the tests guard that.

use super::board::{Board, Kind, Rules};
use super::hint::any_move_of;
use super::occupancy::Axis;
use super::pos::{Move, Pos, Ring};
use std::collections::VecDeque;

/// Plays on `board`, and returns the moves made.
pub fn play_out(board: &mut Board, rules: Rules) -> Vec<Move> {
    let mut moves = Vec::with_capacity(board.tile_count() / 2);
    loop {
        if top_is_open(board, rules) {
            pair_off_tops(board, rules, &mut moves);
        }
        let before = moves.len();
        sweep(board, rules, &mut moves);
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
fn sweep(board: &mut Board, rules: Rules, moves: &mut Vec<Move>) {
    let mut next = board.occupancy().first_tile();
    while let Some(tile) = next {
        if let Some(pair) = any_move_of(board, rules.ring, tile) {
            board.remove(pair, rules);
            moves.push(pair);
        }
        next = board.occupancy().tile_after(tile);
    }
}
