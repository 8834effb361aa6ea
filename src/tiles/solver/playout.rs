//! Plays a board greedily, without lookahead, until it is cleared or no move remains.
//!
//! SEEDS DEPEND ON THIS FILE. Dealing uses it to prove that a board is solvable, so the moves that
//! it chooses must not change. Tests with pinned seeds verify this.

use crate::tiles::board::{Board, Rules, TileType};
use crate::tiles::link::moves::{ANY_DISTANCE, any_move_of};
use crate::tiles::occupancy::Axis;
use crate::tiles::pos::{Move, Pos, Ring};
use std::collections::VecDeque;

/// The number of sweeps (passes over all tiles) after which nearby matches are tried first. A board
/// that needs more sweeps is losing only its outer tiles in each, so a local search is faster.
const MANY_SWEEPS: usize = 48;
/// Small boards are allowed additional sweeps, up to this total number of cells.
const MANY_CELLS: usize = 6_000_000;
const NEAR: usize = 4;

/// Plays `board` greedily and returns the moves made. Used for dealing.
pub fn play_out(board: &mut Board, rules: Rules) -> Vec<Move> {
    Play { board, rules, moves: Vec::new(), may_continue: &mut |_| true }.finish(usize::MAX)
}

/// Like [`play_out`], but for the solver. Calls `may_continue` with the number of
/// remaining tiles before trying each tile. After many sweeps, it prefers nearby matches,
/// which does not affect seeds.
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
            // A fully enclosed tile can only match an adjacent tile. The first sweep removes all
            // such pairs, and only gravity can create new ones.
            let skips_buried = count > 0 && !self.rules.gravity;
            let has_moved_near = count >= full_sweeps && self.sweep(skips_buried, NEAR);
            if !has_moved_near && !self.sweep(skips_buried, ANY_DISTANCE) {
                break;
            }
        }
        self.moves
    }

    /// Tries to match each tile once, in row-major order. Returns `true` if any pair was removed.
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

/// Returns `true` if there is an empty row above all tiles that paths may use.
fn top_is_open(board: &Board, rules: Rules) -> bool {
    rules.ring == Ring::Open || board.occupancy().line(Axis::Rows, 1).tile_after(0).is_none()
}

/// Removes matching pairs among the top tiles of the columns. Below an empty row, any two top tiles
/// are connected (up, across and down), so no search is needed. This clears most of a wide board.
fn pair_off_tops(board: &mut Board, rules: Rules, moves: &mut Vec<Move>) {
    let tile_below = |board: &Board, pos: Pos| {
        let column = board.occupancy().line(Axis::Columns, pos.col as usize);
        Some(Pos::new(column.tile_after(pos.row as usize)? as i32, pos.col))
    };
    // Process the columns in round-robin order, so that they empty at the same rate.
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
