//! A bounded cache of positions that are known to be unsolvable (memoization).
//!
//! The cache stores complete positions rather than hashes, so there are no false positives.
//! Evicting an entry is always safe, because it only causes a search to be repeated.

use crate::tiles::board::{Board, Rules};
use crate::tiles::pos::Pos;
use std::collections::HashSet;

const MAX_MEMORY_BYTES: usize = 96 << 20;
/// The estimated overhead per key: its hash table slot, spare capacity and the allocator header.
const BYTES_BESIDE_A_KEY: usize = 80;

pub struct LostPositions {
    gravity: bool,
    /// The initially occupied cells. Tiles never move to any other cell, even under gravity.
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

    /// Encodes a position. Without gravity, tiles never move, so one bit per cell is enough. With
    /// gravity, the key must include the tile types.
    fn key(&self, board: &Board) -> Box<[u8]> {
        if self.gravity {
            return self.cells.iter().map(|&pos| board.byte(pos)).collect();
        }
        let add_bit = |byte: u8, &pos: &Pos| byte << 1 | u8::from(board.byte(pos) != 0);
        self.cells.chunks(8).map(|eight| eight.iter().fold(0, add_bit)).collect()
    }
}
