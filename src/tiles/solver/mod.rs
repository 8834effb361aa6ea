//! Finds a sequence of moves that clears a board, or proves that none exists. The solver tries four
//! strategies, from cheapest to most expensive:
//!
//! 1. Play greedily. This clears almost every ordinary board.
//! 2. Check whether the remaining tile types are unsolvable even with all other tiles removed.
//! 3. Undo an increasing number of the greedy moves, and search from there by backtracking.
//! 4. Search from the start with randomized restarts of increasing length, so that one bad early
//!    move cannot consume the entire budget.
//!
//! A board is reported as unsolvable only if that has been proved.

mod budget;
mod memory;
pub mod playout;
mod search;

pub use budget::{OnProgress, SearchProgress};
pub use search::Solution;

use crate::tiles::board::{Board, Cell, Rules, TileType};
use crate::tiles::pos::Move;
use budget::Budget;
use playout::play_out_quickly;
use search::Search;

/// Solves `board`, reporting progress to `on_progress`. `limit` is the maximum number of positions
/// to search. If it is `None`, the search stops after a few seconds' worth of work.
pub fn solve(
    board: &Board,
    rules: Rules,
    limit: Option<u64>,
    on_progress: OnProgress<'_>,
) -> Solution {
    let mut left_over = board.clone();
    let mut budget = Budget::new(limit, on_progress);
    let moves = play_out_quickly(&mut left_over, rules, &mut |tiles_left| {
        budget.can_continue_playing(tiles_left)
    });
    if left_over.is_cleared() {
        return Solution::Moves(moves);
    }
    if (moves.is_empty() && !budget.has_stopped_play()) || !board.odd_kinds().is_empty() {
        return Solution::Unsolvable;
    }
    if budget.has_stopped_play() {
        return Solution::Undecided;
    }
    if is_unsolvable_alone(board, &left_over, rules, &mut budget) {
        return Solution::Unsolvable;
    }
    match search_from_near_the_end(board, rules, moves, &mut budget) {
        Some(moves) => Solution::Moves(moves),
        None => search_from_the_start(board, rules, &mut budget),
    }
}

/// Returns `true` if the tile types in `left_over` are provably unsolvable on an otherwise empty
/// board. Without gravity, other tiles can only block paths, so the full board is unsolvable too.
fn is_unsolvable_alone(
    start: &Board,
    left_over: &Board,
    rules: Rules,
    budget: &mut Budget<'_>,
) -> bool {
    const MAX_TILES_ALONE: usize = 40;
    const LENGTH: u64 = 200;
    let counts = left_over.kind_counts();
    let is_left_over = |kind: &TileType| counts.iter().any(|(other, _)| other == kind);
    let alone = Board::from_fn(start.rows(), start.cols(), start.notation, |pos| {
        start.cell(pos).filter(is_left_over)
    });
    !rules.gravity
        && alone.tile_count() <= MAX_TILES_ALONE
        && Search::new(&alone, rules).attempt(LENGTH, budget) == Solution::Unsolvable
}

fn search_from_near_the_end(
    start: &Board,
    rules: Rules,
    mut moves: Vec<Move>,
    budget: &mut Budget<'_>,
) -> Option<Vec<Move>> {
    let mut board = start.clone();
    let kinds: Vec<Cell> = moves.iter().map(|&pair| board.remove(pair, rules)).collect();
    let mut take_back = 4;
    while take_back < moves.len() && !budget.is_exhausted() {
        let kept = moves.len() - take_back;
        for (pair, &kind) in moves.drain(kept..).rev().zip(kinds[..kept + take_back].iter().rev()) {
            board.put_back(pair, kind, rules);
        }
        let length = 2 * board.tile_count() as u64;
        if let Solution::Moves(ending) = Search::new(&board, rules).attempt(length, budget) {
            moves.extend(ending);
            return Some(moves);
        }
        take_back *= 2;
    }
    None
}

fn search_from_the_start(board: &Board, rules: Rules, budget: &mut Budget<'_>) -> Solution {
    let mut search = Search::new(board, rules);
    let mut length = 2 * board.tile_count() as u64 + 100;
    loop {
        let verdict = search.attempt(length, budget);
        if verdict != Solution::Undecided || budget.is_exhausted() {
            return verdict;
        }
        length = length.saturating_add(length / 16);
    }
}
