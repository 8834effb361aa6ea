//! Each wrong link rule in a sentence for a first-year student: what happens, then what should.

use super::flaw::Flaw;
use crate::text::show::alternatives;
use crate::tiles::pos::{DIRECTIONS, Direction};
use std::fmt;

/// One of `words` for each direction, in the order up, down, left, right.
pub fn named(ways: &[Direction], words: [&str; 4]) -> String {
    let chosen = DIRECTIONS.iter().zip(words).filter(|(way, _)| ways.contains(way));
    alternatives(&Vec::from_iter(chosen.map(|(_, word)| word)))
}

pub const OUTER_LINES: [&str; 4] = ["first row", "last row", "first column", "last column"];
pub const WAYS: [&str; 4] = ["up", "down", "left", "right"];
const BESIDE: [&str; 4] = ["above", "below", "left of", "right of"];

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::AlwaysNo => {
                "no pair is ever accepted; the path search is missing, or never succeeds."
            }
            Self::AlwaysYes => "every pair is accepted; nothing is checked.",
            Self::NoPathNeeded => {
                "any two equal tiles are accepted; the path between them is not checked."
            }
            Self::RowAndColumnSwapped => "rows and columns are swapped. The row comes first.",
            Self::CountsFromZero => "rows and columns are counted from 0. They count from 1.",
            Self::KindsIgnored => {
                "the kinds of the two tiles are not compared. Only equal tiles pair."
            }
            Self::SameCell => "a tile can pair with itself. Refuse the same cell twice.",
            Self::TwoEmptyCells => {
                "two empty cells count as an equal pair. Check that both hold a tile."
            }
            Self::OneEmptyCell => {
                "a tile can pair with an empty cell. Check that both cells hold a tile."
            }
            Self::OffTheBoard => {
                "cells off the board are not refused. Check the row and column first."
            }
            Self::NeighboursOnly => {
                "only tiles that touch are paired. A path may cross empty cells."
            }
            Self::NeighboursRefused => {
                "tiles that touch are refused. They link with no cell between them."
            }
            Self::SameLineRefused => "two tiles in the same row or column are always refused.",
            Self::MostCorners(0) => {
                "only straight paths are found. A path may have up to two corners."
            }
            Self::MostCorners(1) => "only one corner is allowed. A path may have two corners.",
            Self::MostCorners(3) => {
                "three corners are allowed. Two corners (three straight legs) is the most."
            }
            Self::MostCorners(_) => {
                "corners are not counted, so any path will do. Two corners is the most."
            }
            Self::Edge { sides, reach: 0, .. } if sides.len() == 4 => {
                "paths never use the ring of empty cells just outside the board, which \
                 they may."
            }
            Self::Edge { sides, reach: 0, .. } => {
                let sides = named(sides, BESIDE);
                return write!(
                    f,
                    "paths never use the ring {sides} the board. It is open on all four \
                     sides, so check where your loops start and stop."
                );
            }
            Self::Edge { reach: 1, .. } => {
                "paths may leave the board. In this exercise there is no ring round it."
            }
            Self::Edge { sides, .. } => {
                let lines = named(sides, OUTER_LINES);
                return write!(
                    f,
                    "paths never use the {lines}. A loop or a bounds check stops short."
                );
            }
            Self::CornerUnchecked(_) => {
                "the cell at a corner is not checked. It must be empty, like the rest of \
                 the path."
            }
            Self::LegUnchecked(index) => {
                let leg = ["first", "middle", "last"][index];
                return write!(
                    f,
                    "the {leg} leg of a path with two corners is not checked for tiles."
                );
            }
            Self::EqualTilesPass => {
                "paths pass through tiles of the same kind. Every tile blocks, equal ones \
                 too."
            }
            Self::NoDetour(ways) if ways.len() == 4 => {
                "corners are only sought between the two tiles. A path may also go out \
                 past them and come back."
            }
            Self::NoDetour(ways) => {
                return write!(
                    f,
                    "corners are never sought {} both tiles. A path may go out that way and \
                     come back.",
                    named(ways, BESIDE)
                );
            }
            Self::NoTwoCorners(ways) => {
                return write!(
                    f,
                    "paths with two corners that start by going {} are missed.",
                    named(ways, WAYS)
                );
            }
            Self::NeverGoes(way) => {
                return write!(
                    f,
                    "paths never go {}. Check your four directions.",
                    named(&[way], WAYS)
                );
            }
            Self::TurnsOnlyWhenBlocked => {
                "a path only turns where it is blocked. It may turn in any empty cell."
            }
        })
    }
}
