//! Finds moves that clear a board, or proves that there are none. It tries four things in turn,
//! the cheapest first.
//!
//! 1. Play greedily. That clears nearly every ordinary board.
//! 2. If tiles are left, see whether their kinds fail even when all other tiles are gone.
//! 3. Take back its last moves, more each time, and search from there.
//! 4. Search from the start, in attempts that grow longer. Each tries the moves in a new
//!    order, so one bad early choice cannot use up all the time.
//!
//! "Unsolvable" is only said when a search from a start has ruled out every move.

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

/// `limit` caps the positions searched; without one the search gives up after some
/// seconds' worth of work. `on_progress` is told how the work is going.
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

/// Without gravity other tiles only ever get in the way. So if some kinds cannot be cleared
/// from an otherwise empty board, they cannot be cleared at all, however large it is.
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
