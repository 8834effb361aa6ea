//! Every tile that one tile can reach with at most two corners.
//!
//! Each empty cell in a straight line from the tile starts a lane, as in `lanes.rs`. We keep
//! one bit for each lane, and move all the lanes forward one row or column at a time. A lane
//! ends at the first tile in it. Before that, it can turn to the nearest tile on either side.
//!
//! SEEDS DEPEND ON THIS FILE. The order in which tiles are found must not change.

use crate::tiles::occupancy::{Axis, BitLine, MAX_BOARD_SIDE, Occupancy};
use crate::tiles::pos::{Pos, Ring};
use std::ops::Range;

const WORDS: usize = (MAX_BOARD_SIDE as usize + 2).div_ceil(64);

/// Returns the first tile that `from` reaches and `wanted` accepts. A tile may be tested twice.
/// It looks no further than `most_lines` lines away in each direction.
pub fn find_reachable(
    board: &Occupancy,
    ring: Ring,
    from: Pos,
    most_lines: usize,
    mut wanted: impl FnMut(Pos) -> bool,
) -> Option<Pos> {
    // Play clears the board from the top, so upwards is the emptiest way, and comes last.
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

/// The lanes that have not run into a tile yet.
struct Lanes {
    bits: [u64; WORDS],
    /// The words of `bits` that are in use.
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

    /// Moves the lanes onto `line`, and tests the place of each tile that they meet.
    fn enter(&mut self, line: BitLine<'_>, mut wanted: impl FnMut(usize) -> bool) -> Option<usize> {
        let mut next = 0;
        while let Some(lane) = self.first_from(next) {
            let bit = 1 << (lane % 64);
            let met = if line.words[lane / 64] & bit != 0 {
                self.bits[lane / 64] &= !bit;
                next = lane + 1;
                [Some(lane), None]
            } else {
                // Other lanes in this gap would only meet the same two tiles.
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
