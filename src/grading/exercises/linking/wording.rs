//! Each wrong link rule in a sentence for a first-year student: what happens, then what should.

use super::flaw::{Flaw, Kept, LabelSlip, Limited, PathFlaw, TileFlaw};
use crate::grading::exercises::sides::{BESIDE, OUTER_LINES, WAYS, named};
use crate::grading::marks::problem::{Slip, own_slip};
use crate::lang::{Phrase, t};
use crate::tiles::pos::Ring;
use std::fmt;

const LEGS: [Phrase; 3] = [Phrase("first leg"), Phrase("second leg"), Phrase("third leg")];
const LEAVES_THE_BOARD: Phrase =
    Phrase("paths may leave the board. In this exercise there is no ring round it.");

impl Slip for Flaw {
    fn is_apart_from(&self, other: &dyn Slip) -> bool {
        own_slip(other).is_some_and(|other| Flaw::is_apart_from(*self, other))
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::AlwaysNo => {
                t!("no pair is ever accepted. Check how a move is read, the tests on its tiles, \
                    and the path search.")
            }
            Self::AlwaysYes => t!("every pair is accepted; nothing is checked."),
            Self::WrongRing(Ring::Closed) => t!(
                "paths never use the ring of empty cells just outside the board, which they may."
            ),
            Self::WrongRing(Ring::Open) => LEAVES_THE_BOARD.to_string(),
            Self::Tiles(flaw) => on_tiles(flaw),
            Self::Path(flaw) => on_paths(flaw),
        })
    }
}

fn on_tiles(flaw: TileFlaw) -> String {
    match flaw {
        TileFlaw::RowAndColumnSwapped => t!("rows and columns are swapped. The row comes first."),
        TileFlaw::CountsFromZero => t!("rows and columns are counted from 0. They count from 1."),
        TileFlaw::KindsIgnored => {
            t!("the kinds of the two tiles are not compared. Only equal tiles pair.")
        }
        TileFlaw::SameCell => t!("a tile can pair with itself. Refuse the same cell twice."),
        TileFlaw::TwoEmptyCells => {
            t!("two empty cells count as an equal pair. Check that both hold a tile.")
        }
        TileFlaw::OneEmptyCell => {
            t!("a tile can pair with an empty cell. Check that both cells hold a tile.")
        }
        TileFlaw::OffTheBoard => {
            t!("cells off the board are not refused. Check the row and column first.")
        }
        TileFlaw::RefusesTheEdge(side, _) => t!(
            "moves that name a tile in the {lines} are refused. A loop or a bounds check stops \
             short.",
            lines = named(&[side], OUTER_LINES)
        ),
    }
}

fn on_paths(flaw: PathFlaw) -> String {
    use PathFlaw::*;
    match flaw {
        NoPathNeeded => {
            t!("any two equal tiles are accepted; the path between them is not checked.")
        }
        NeighboursOnly => t!("only tiles that touch are paired. A path may cross empty cells."),
        NeighboursRefused => {
            t!("tiles that touch are refused. They link with no cell between them.")
        }
        SameLineRefused => t!("two tiles in the same row or column are always refused."),
        MostCorners(0) => t!("only straight paths are found. A path may have up to two corners."),
        MostCorners(1) => t!("only one corner is allowed. A path may have two corners."),
        MostCorners(3) => {
            t!("three corners are allowed. Two corners (three straight legs) is the most.")
        }
        MostCorners(_) => {
            t!("corners are not counted, so any path will do. Two corners is the most.")
        }
        Edge { sides, reach: 0, .. } => t!(
            "paths never use the ring {sides} the board. It is open on all four sides, so \
             check where your loops start and stop.",
            sides = named(sides, BESIDE)
        ),
        Edge { reach: 1, .. } => LEAVES_THE_BOARD.to_string(),
        Edge { sides, limited: Limited::TwoCornerPaths, .. } => t!(
            "paths with two corners never use the {lines}. A loop or a bounds check stops short.",
            lines = named(sides, OUTER_LINES)
        ),
        Edge { sides, .. } => t!(
            "paths never use the {lines}. A loop or a bounds check stops short.",
            lines = named(sides, OUTER_LINES)
        ),
        ShortLeg { leg, sides, .. } => t!(
            "the {leg} of a path stops before the {lines}. Check where that loop ends.",
            leg = LEGS[leg],
            lines = named(sides, OUTER_LINES)
        ),
        CornerUnchecked(_) => {
            t!("the cell at a corner is not checked. It must be empty, like the rest of the path.")
        }
        LegUnchecked(leg) => {
            t!("the {leg} of a path with two corners is not checked for tiles.", leg = LEGS[leg])
        }
        EqualTilesPass => {
            t!("paths pass through tiles of the same kind. Every tile blocks, equal ones too.")
        }
        NoDetour([_, _, _, _]) => t!("corners are only sought between the two tiles. A path \
                                      may also go out past them and come back."),
        NoDetour(ways) => t!(
            "corners are never sought {sides} both tiles. A path may go out that way and come \
             back.",
            sides = named(ways, BESIDE)
        ),
        NoTwoCorners(ways) => t!(
            "paths with two corners that start by going {ways} are missed.",
            ways = named(ways, WAYS)
        ),
        NeverGoes(way) => {
            t!("paths never go {ways}. Check your four directions.", ways = named(&[way], WAYS))
        }
        TurnsOnlyWhenBlocked => {
            t!("a path only turns where it is blocked. It may turn in any empty cell.")
        }
        Labelling(how) => match how.slip {
            LabelSlip::Overwrites => {
                t!("a later round overwrites a label, so that cell loses its turn. Label only \
                    the cells that have no label yet.")
            }
            LabelSlip::StopsAtALabel => {
                t!("a line stops at a cell that is already labelled or visited. It must go on \
                    past that cell.")
            }
            LabelSlip::TilesPassLabelsOn => {
                t!("a path goes on from a tile that it runs into. Only empty cells may start \
                    the next line.")
            }
        },
        Marking(how) => match how.kept {
            Kept::Flag => t!("the search marks a cell as visited, and never enters it again. A \
                              later path may reach it from another direction, or with fewer \
                              corners."),
            Kept::FewestCorners => t!("the first path to reach a cell shuts out a later one that \
                                       is needed. Keep the fewest corners for each cell and \
                                       each direction, and enter again with fewer."),
            Kept::SharedCount { .. } => {
                t!("each cell keeps one count of corners, which all arrivals share. Keep the \
                    count with the path, or one for each direction.")
            }
        },
    }
}
