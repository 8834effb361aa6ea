//! Solves a board by depth-first search with backtracking, using an explicit stack.
//!
//! Without gravity, removing tiles never blocks a path. This allows two pruning rules, neither of
//! which is valid with gravity:
//!
//! - If all tiles of one type can be removed now, remove them without trying any other move.
//! - A move that fails now also fails later, because any solution that plays it later could have
//!   played it now. The move is therefore skipped until an earlier move is undone.

use super::budget::Budget;
use super::memory::LostPositions;
use crate::random::Random;
use crate::tiles::board::{Board, Cell, Rules, TileType};
use crate::tiles::link::lanes::links;
use crate::tiles::link::moves::{legal_moves, legal_pairs};
use crate::tiles::pos::{Move, Pos};
use std::collections::HashSet;

/// Bounds the memory used by the stack. Only very large boards approach this limit.
const MAX_WAITING_MOVES: usize = 1 << 20;
/// The maximum number of tiles of one type for which it is practical to try every pairing.
const MAX_TILES_TO_PAIR_OFF: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    Moves(Vec<Move>),
    Unsolvable,
    Undecided,
}

/// A stack frame: the candidate moves in one position and the progress made through them.
struct Choice {
    moves: Vec<Move>,
    /// The index of the current move. All moves in `moves[..lost]` are known to fail.
    lost: usize,
    removed: Cell,
}

pub struct Search<'a> {
    start: &'a Board,
    rules: Rules,
    /// Whether every type has so few tiles that testing all pairs is the fastest way to find moves.
    tests_pairs: bool,
    board: Board,
    stack: Vec<Choice>,
    moves_on_stack: usize,
    ruled_out: HashSet<Move>,
    lost: LostPositions,
    random: Random,
}

impl<'a> Search<'a> {
    pub fn new(start: &'a Board, rules: Rules) -> Self {
        let is_small = |&(_, count): &(TileType, usize)| count <= MAX_TILES_TO_PAIR_OFF;
        Self {
            start,
            rules,
            tests_pairs: start.kind_counts().iter().all(is_small),
            board: start.clone(),
            stack: Vec::new(),
            moves_on_stack: 0,
            ruled_out: HashSet::new(),
            lost: LostPositions::new(start, rules),
            random: Random::new(1),
        }
    }

    /// Searches up to `length` positions. Only positions that were proved unsolvable are remembered
    /// between attempts, because an incomplete branch proves nothing.
    pub fn attempt(&mut self, length: u64, budget: &mut Budget<'_>) -> Solution {
        self.board.clone_from(self.start);
        self.stack.clear();
        self.ruled_out.clear();
        self.moves_on_stack = 0;
        for _ in 0..length {
            if budget.is_exhausted() {
                break;
            }
            let moves = self.moves_worth_trying();
            budget.charge(self.work_of_position() + moves.len());
            self.moves_on_stack += moves.len();
            if self.moves_on_stack >= MAX_WAITING_MOVES {
                break;
            }
            self.stack.push(Choice { moves, lost: 0, removed: None });
            if !self.play_next_untried_move() {
                return Solution::Unsolvable;
            }
            if self.board.is_cleared() {
                let moves = self.stack.iter().map(|choice| choice.moves[choice.lost]);
                return Solution::Moves(moves.collect());
            }
        }
        Solution::Undecided
    }

    /// Estimates the cost of one position. Testing pairs takes about a third as long as searching
    /// from each tile.
    fn work_of_position(&self) -> usize {
        self.board.tile_count() / if self.tests_pairs { 3 } else { 1 } + self.board.area() / 64
    }

    /// Plays the next untried move, backtracking as needed. Returns `false` if no moves
    /// remain to try.
    fn play_next_untried_move(&mut self) -> bool {
        while let Some(choice) = self.stack.last_mut() {
            if let Some(&pair) = choice.moves.get(choice.lost) {
                choice.removed = self.board.remove(pair, self.rules);
                if !self.lost.contains(&self.board) {
                    return true;
                }
            } else {
                self.abandon_position();
            }
            self.backtrack();
        }
        false
    }

    fn abandon_position(&mut self) {
        self.lost.insert(&self.board);
        for pair in self.stack.pop().into_iter().flat_map(|choice| choice.moves) {
            self.ruled_out.remove(&pair);
            self.moves_on_stack -= 1;
        }
    }

    fn backtrack(&mut self) {
        let Some(choice) = self.stack.last_mut() else { return };
        let pair = choice.moves[choice.lost];
        self.board.put_back(pair, choice.removed, self.rules);
        choice.lost += 1;
        if !self.rules.gravity {
            self.ruled_out.insert(pair);
        }
    }

    fn moves_worth_trying(&mut self) -> Vec<Move> {
        if let Some(pair) = self.safe_move() {
            // If a safe move is known to fail, the position is unsolvable.
            return if self.ruled_out.contains(&pair) { Vec::new() } else { vec![pair] };
        }
        let is_untried = |pair: &Move| !self.ruled_out.contains(pair);
        let mut moves: Vec<Move> = if self.tests_pairs {
            legal_pairs(&self.board, self.rules.ring).into_iter().filter(is_untried).collect()
        } else {
            let legal = legal_moves(&self.board, self.rules.ring);
            legal.filter(is_untried).take(MAX_WAITING_MOVES).collect()
        };
        self.random.shuffle(&mut moves);
        moves
    }

    /// Returns the first move of a sequence that removes all tiles of some type, if one is found.
    fn safe_move(&mut self) -> Option<Move> {
        if self.rules.gravity {
            return None;
        }
        let mut by_kind = [const { Vec::new() }; TileType::COUNT];
        for pos in self.board.tiles() {
            by_kind[self.board.cell(pos)?.index()].push(pos);
        }
        let mut few = by_kind.iter().filter(|tiles| tiles.len() <= MAX_TILES_TO_PAIR_OFF);
        few.find_map(|tiles| self.pair_off(tiles))
    }

    /// Returns the first move of a sequence that removes all of `tiles`, which must have
    /// the same type.
    fn pair_off(&mut self, tiles: &[Pos]) -> Option<Move> {
        for (index, &from) in tiles.iter().enumerate() {
            for &to in &tiles[index + 1..] {
                let pair = Move::new(from, to);
                if !links(self.board.occupancy(), self.rules.ring, pair) {
                    continue;
                }
                let mut rest = tiles.to_vec();
                rest.retain(|pos| !pair.ends().contains(pos));
                let kind = self.board.remove(pair, self.rules);
                let works = rest.is_empty() || self.pair_off(&rest).is_some();
                self.board.put_back(pair, kind, self.rules);
                if works {
                    return Some(pair);
                }
            }
        }
        None
    }
}
