//! Plays a board greedily, never looking ahead, until it is cleared or stuck.
//!
//! SEEDS DEPEND ON THIS FILE. This play proves that a deal can be cleared, so it must
//! keep picking the same moves. The pinned seeds in the tests guard that.

use crate::tiles::board::{Board, Rules, TileType};
use crate::tiles::link::moves::{ANY_DISTANCE, any_move_of};
use crate::tiles::occupancy::Axis;
use crate::tiles::pos::{Move, Pos, Ring};
use std::collections::VecDeque;

/// A sweep tries each tile once. A board that needs more than this loses only its outer tiles
/// in each sweep, and then it is quicker to look for near partners first.
const MANY_SWEEPS: usize = 48;
/// A small board may have more, up to this many cells swept in all.
const MANY_CELLS: usize = 6_000_000;
const NEAR: usize = 4;

/// Plays on `board` as a deal does, and returns the moves made.
pub fn play_out(board: &mut Board, rules: Rules) -> Vec<Move> {
    Play { board, rules, moves: Vec::new(), may_continue: &mut |_| true }.finish(usize::MAX)
}

/// The same for the solver. Before each tile that it tries, it gives `may_continue` the number of
/// tiles left. After many sweeps it takes near partners first, which no seed depends on.
pub fn play_out_quickly(
    board: &mut Board,
    rules: Rules,
    may_continue: &mut dyn FnMut(usize) -> bool,
) -> Vec<Move> {
    let full_sweeps = MANY_SWEEPS.max(MANY_CELLS / board.area());
    Play { board, rules, moves: Vec::new(), may_continue }.finish(full_sweeps)
}

struct Play<'a> {
    board: &'a mut Board,
    rules: Rules,
    moves: Vec<Move>,
    may_continue: &'a mut dyn FnMut(usize) -> bool,
}

impl Play<'_> {
    fn finish(mut self, full_sweeps: usize) -> Vec<Move> {
        self.moves.reserve(self.board.tile_count() / 2);
        for count in 0.. {
            if top_is_open(self.board, self.rules) {
                pair_off_tops(self.board, self.rules, &mut self.moves);
            }
            // A buried tile has no free cell beside it, so it can only pair with a neighbour.
            // The first sweep removes all such pairs, and only gravity can make new ones.
            let skips_buried = count > 0 && !self.rules.gravity;
            let has_moved_near = count >= full_sweeps && self.sweep(skips_buried, NEAR);
            if !has_moved_near && !self.sweep(skips_buried, ANY_DISTANCE) {
                break;
            }
        }
        self.moves
    }

    /// Gives each tile, in reading order, one chance to find a partner. Says whether any did.
    fn sweep(&mut self, skips_buried: bool, most_lines: usize) -> bool {
        let (ring, before) = (self.rules.ring, self.moves.len());
        let tile_after = |board: &Board, pos: Pos| {
            let cells = board.occupancy();
            if skips_buried { cells.open_tile_after(pos, ring) } else { cells.tile_after(pos) }
        };
        let mut tile = Pos::new(1, 0);
        while let Some(next) = tile_after(self.board, tile)
            && (self.may_continue)(self.board.tile_count())
        {
            tile = next;
            if let Some(pair) = any_move_of(self.board, ring, tile, most_lines) {
                self.board.remove(pair, self.rules);
                self.moves.push(pair);
            }
        }
        self.moves.len() > before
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
    let mut unmatched: [Option<Pos>; TileType::COUNT] = [None; TileType::COUNT];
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
