//! Finds the tiles that are reachable from a given tile with at most two corners.
//!
//! Each empty cell in a straight line from the tile starts a lane, as in `lanes.rs`. The lanes are
//! stored in a bitset and advanced together, one row or column at a time. A lane ends at the first
//! tile that it hits. Until then, a path can turn from it to the nearest tile on either side.
//!
//! SEEDS DEPEND ON THIS FILE. The order in which tiles are found must not change.

use crate::tiles::occupancy::{Axis, BitLine, MAX_BOARD_SIDE, Occupancy};
use crate::tiles::pos::{Pos, Ring};
use std::ops::Range;

const WORDS: usize = (MAX_BOARD_SIDE as usize + 2).div_ceil(64);

/// Returns the first tile reachable from `from` that satisfies `wanted`, searching at most
/// `most_lines` rows or columns in each direction. `wanted` may be called twice for the same tile.
pub fn find_reachable(
    board: &Occupancy,
    ring: Ring,
    from: Pos,
    most_lines: usize,
    mut wanted: impl FnMut(Pos) -> bool,
) -> Option<Pos> {
    // Boards are cleared from the top, so search upward last: it has the fewest tiles.
    let directions = [(Axis::Rows, 1), (Axis::Columns, 1), (Axis::Columns, -1), (Axis::Rows, -1)];
    for (axis, step) in directions {
        let (mut number, at) = axis.split(from);
        let last_line = board.line(axis.other(), at).last;
        let mut lanes = Lanes::new(board.line(axis, number).free_span(at, ring));
        for _ in 0..most_lines {
            number = number.wrapping_add_signed(step);
            if !(1..=last_line).contains(&number) || lanes.first_from(0).is_none() {
                break;
            }
            let line = board.line(axis, number);
            if let Some(at) = lanes.enter(line, |at| wanted(axis.join(number, at))) {
                return Some(axis.join(number, at));
            }
        }
    }
    None
}

/// A bitset of the lanes that have not been blocked by a tile yet.
struct Lanes {
    bits: [u64; WORDS],
    /// The inclusive range of words in `bits` that are in use.
    first_word: usize,
    last_word: usize,
}

impl Lanes {
    fn new(span: Range<usize>) -> Self {
        let (low, high) = (span.start, span.end - 1);
        let (first_word, last_word) = (low / 64, high / 64);
        let mut bits = [!0; WORDS];
        bits[first_word] &= !0 << (low % 64);
        bits[last_word] &= !0 >> (63 - high % 64);
        Self { bits, first_word, last_word }
    }

    fn first_from(&self, at: usize) -> Option<usize> {
        (self.first_word.max(at / 64)..self.last_word + 1).find_map(|index| {
            let passed = at.saturating_sub(index * 64);
            let word = self.bits[index] & (!0 << passed);
            (word != 0).then(|| index * 64 + word.trailing_zeros() as usize)
        })
    }

    /// Advances the lanes to `line`, and returns the index of the first reachable tile on it that
    /// satisfies `wanted`.
    fn enter(&mut self, line: BitLine<'_>, mut wanted: impl FnMut(usize) -> bool) -> Option<usize> {
        let mut next = 0;
        while let Some(lane) = self.first_from(next) {
            let bit = 1 << (lane % 64);
            let met = if line.words[lane / 64] & bit != 0 {
                self.bits[lane / 64] &= !bit;
                next = lane + 1;
                [Some(lane), None]
            } else {
                // Skip the other lanes in this gap, which would reach the same two tiles.
                let after = line.tile_after(lane);
                next = after.unwrap_or(64 * WORDS);
                [line.tile_before(lane), after]
            };
            if let Some(at) = met.into_iter().flatten().find(|&at| wanted(at)) {
                return Some(at);
            }
        }
        None
    }
}
