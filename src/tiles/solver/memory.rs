//! The positions known to be lost, in bounded memory.
//!
//! Whole positions are kept, not hashes of them, so two positions are never confused.
//! Forgetting is always safe: it only costs a search.

use crate::tiles::board::{Board, Rules};
use crate::tiles::pos::Pos;
use std::collections::HashSet;

const MAX_MEMORY_BYTES: usize = 96 << 20;
/// A table slot, the spare slots beside it, and the allocator's own header.
const BYTES_BESIDE_A_KEY: usize = 80;

pub struct LostPositions {
    gravity: bool,
    /// The cells filled at the start. No tile ever enters another, even by falling.
    cells: Vec<Pos>,
    keys: HashSet<Box<[u8]>>,
}

impl LostPositions {
    pub fn new(start: &Board, rules: Rules) -> Self {
        Self { gravity: rules.gravity, cells: start.tiles().collect(), keys: HashSet::new() }
    }

    pub fn contains(&self, board: &Board) -> bool {
        !self.keys.is_empty() && self.keys.contains(&self.key(board))
    }

    pub fn insert(&mut self, board: &Board) {
        let key = self.key(board);
        if self.keys.len() * (key.len() + BYTES_BESIDE_A_KEY) > MAX_MEMORY_BYTES {
            self.keys.clear();
        }
        self.keys.insert(key);
    }

    /// Where tiles never move, one bit for each cell is enough. Under gravity, kinds matter too.
    fn key(&self, board: &Board) -> Box<[u8]> {
        if self.gravity {
            return self.cells.iter().map(|&pos| board.byte(pos)).collect();
        }
        let add_bit = |byte: u8, &pos: &Pos| byte << 1 | u8::from(board.byte(pos) != 0);
        self.cells.chunks(8).map(|eight| eight.iter().fold(0, add_bit)).collect()
    }
}
