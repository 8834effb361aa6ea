//! Finds moves that clear a board, or proves that there are none.
//!
//! 1. Play without thinking. That clears nearly every ordinary board.
//! 2. If it strands tiles, see whether their kinds are lost even with the board to themselves.
//! 3. Take back its last moves, more each time, and search from there.
//! 4. Search from the start, in attempts that grow longer. Each tries the moves in a new
//!    order, so one bad early choice cannot use up all the time.
//!
//! "Unsolvable" is only said when a search from a start has ruled out every move.

mod budget;
mod memory;
mod search;

use super::board::{Board, Cell, Kind, Rules};
use super::playout::play_out;
use super::pos::Move;
use budget::Budget;
use search::Search;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved(Vec<Move>),
    Unsolvable,
    Undecided,
}

/// `limit` caps the positions searched; without one the search gives up after some
/// seconds' worth of work. `progress` is told the count of positions as it grows.
pub fn solve(
    board: &Board,
    rules: Rules,
    limit: Option<u64>,
    progress: &mut dyn FnMut(u64),
) -> Verdict {
    let mut stranded = board.clone();
    let moves = play_out(&mut stranded, rules);
    if stranded.is_cleared() {
        return Verdict::Solved(moves);
    }
    if moves.is_empty() || !board.odd_kinds().is_empty() {
        return Verdict::Unsolvable;
    }
    let mut budget = Budget::new(limit, progress);
    if is_lost_alone(board, &stranded, rules, &mut budget) {
        return Verdict::Unsolvable;
    }
    match mend_the_ending(board, rules, moves, &mut budget) {
        Some(moves) => Verdict::Solved(moves),
        None => search_from_the_start(board, rules, &mut budget),
    }
}

/// Without gravity other tiles only ever get in the way. So if some kinds cannot be cleared
/// from an otherwise empty board, they cannot be cleared at all, however large it is.
fn is_lost_alone(start: &Board, stranded: &Board, rules: Rules, budget: &mut Budget<'_>) -> bool {
    const MOST_TILES: usize = 40;
    const LENGTH: u64 = 200;
    let counts = stranded.kind_counts();
    let is_stranded = |kind: &Kind| counts.iter().any(|(other, _)| other == kind);
    let alone =
        Board::from_fn(start.rows(), start.cols(), |pos| start.cell(pos).filter(is_stranded));
    !rules.gravity
        && alone.tile_count() <= MOST_TILES
        && Search::new(&alone, rules).attempt(LENGTH, budget) == Verdict::Unsolvable
}

fn mend_the_ending(
    start: &Board,
    rules: Rules,
    mut moves: Vec<Move>,
    budget: &mut Budget<'_>,
) -> Option<Vec<Move>> {
    let mut board = start.clone();
    let kinds: Vec<Cell> = moves.iter().map(|&pair| board.remove(pair, rules)).collect();
    let mut take_back = 4;
    while take_back < moves.len() {
        let kept = moves.len() - take_back;
        for (pair, &kind) in moves.drain(kept..).rev().zip(kinds[..kept + take_back].iter().rev()) {
            board.put_back(pair, kind, rules);
        }
        let length = 2 * board.tile_count() as u64;
        if let Verdict::Solved(ending) = Search::new(&board, rules).attempt(length, budget) {
            moves.extend(ending);
            return Some(moves);
        }
        take_back *= 2;
    }
    None
}

fn search_from_the_start(board: &Board, rules: Rules, budget: &mut Budget<'_>) -> Verdict {
    let mut search = Search::new(board, rules);
    let mut length = 2 * board.tile_count() as u64 + 100;
    loop {
        let verdict = search.attempt(length, budget);
        if verdict != Verdict::Undecided || budget.is_spent() {
            return verdict;
        }
        length = length.saturating_add(length / 16);
    }
}
