//! Each wrong link rule for a first-year student: what the program does, then what it should.

use super::flaw::{Flaw, Kept, LabelSlip, Limited, PathFlaw, TileFlaw};
use crate::grading::exercises::sides::{
    BESIDE, CHECK_THE_BOUNDS, CHECK_THE_DIRECTIONS, OUTER_LINES, WAYS, named,
};
use crate::grading::marks::problem::Slip;
use crate::lang::{Phrase, t};
use crate::tiles::pos::Ring;

const LEGS: [Phrase; 3] = [Phrase("first leg"), Phrase("second leg"), Phrase("third leg")];
const TWO_CORNERS: Phrase =
    Phrase("A path may have up to two corners, and so three straight legs.");
const BOTH_TILES: Phrase = Phrase("Check that both cells hold a tile.");
const ALL_EMPTY: Phrase = Phrase("Every cell between the two tiles must be empty.");

impl Slip for Flaw {
    fn in_words(&self) -> (String, Phrase) {
        match *self {
            Self::AlwaysNo => (
                t!("the program never accepts a pair"),
                Phrase("Check how a move is read, the tests on its tiles, and the path search."),
            ),
            Self::AlwaysYes => (
                t!("the program accepts every pair"),
                Phrase("Check the two tiles, and then the path."),
            ),
            Self::WrongRing(Ring::Closed) => (
                t!("the program's paths never use the ring"),
                Phrase("A path may pass through the empty cells just outside the board."),
            ),
            Self::WrongRing(Ring::Open) | Self::Path(PathFlaw::Edge { reach: 1, .. }) => (
                t!("the program lets paths leave the board"),
                Phrase("In this exercise there is no ring round it."),
            ),
            Self::Tiles(flaw) => on_tiles(flaw),
            Self::Path(flaw) => on_paths(flaw),
        }
    }
}

fn on_tiles(flaw: TileFlaw) -> (String, Phrase) {
    use TileFlaw::*;
    match flaw {
        RowAndColumnSwapped => {
            (t!("the program swaps rows and columns"), Phrase("The row comes first."))
        }
        CountsFromZero => {
            (t!("the program counts rows and columns from 0"), Phrase("They count from 1."))
        }
        KindsIgnored => {
            (t!("the program pairs tiles of different kinds"), Phrase("Only equal tiles pair."))
        }
        SameCell => {
            (t!("the program pairs a tile with itself"), Phrase("Refuse the same cell twice."))
        }
        TwoEmptyCells => (t!("the program takes two empty cells for a pair"), BOTH_TILES),
        OneEmptyCell => (t!("the program pairs a tile with an empty cell"), BOTH_TILES),
        RefusesTheEdge(side, _) => {
            let lines = named(&[side], OUTER_LINES);
            (
                t!("the program refuses moves that name a tile in the {lines}", lines),
                CHECK_THE_BOUNDS,
            )
        }
    }
}

fn on_paths(flaw: PathFlaw) -> (String, Phrase) {
    use PathFlaw::*;
    match flaw {
        NoPathNeeded => {
            (t!("the program accepts any two equal tiles"), Phrase("Check the path between them."))
        }
        NeighboursOnly => {
            (t!("the program only pairs tiles that touch"), Phrase("A path may cross empty cells."))
        }
        MostCorners(0) => (t!("the program only finds straight paths"), TWO_CORNERS),
        MostCorners(1) => (t!("the program allows only one corner"), TWO_CORNERS),
        MostCorners(3) => (t!("the program allows three corners"), TWO_CORNERS),
        MostCorners(_) => (t!("the program allows any number of corners"), TWO_CORNERS),
        Edge { sides, reach, limited } => {
            let (lines, sides) = (named(sides, OUTER_LINES), named(sides, BESIDE));
            let mistake = match limited {
                _ if reach == 0 => {
                    t!("the program's paths never use the ring {sides} the board", sides)
                }
                Limited::TwoCornerPaths => {
                    t!("the program's paths with two corners never use the {lines}", lines)
                }
                _ => t!("the program's paths never use the {lines}", lines),
            };
            (mistake, CHECK_THE_BOUNDS)
        }
        CornerUnchecked(_) => (t!("the program lets a path turn on a tile"), ALL_EMPTY),
        LegUnchecked(leg) => (
            t!("the program does not check the {leg} of a path with two corners", leg = LEGS[leg]),
            ALL_EMPTY,
        ),
        EqualTilesPass => {
            (t!("the program's paths pass through tiles of the same kind"), ALL_EMPTY)
        }
        NoDetour(ways) => (
            t!(
                "the program never looks for corners {sides} both tiles",
                sides = named(ways, BESIDE)
            ),
            Phrase("A path may go out past the tiles and come back."),
        ),
        NeverGoes(way) => (
            t!("the program's paths never go {way}", way = named(&[way], WAYS)),
            CHECK_THE_DIRECTIONS,
        ),
        Labelling(how) => on_labels(how.slip),
        Marking(how) => on_visited_cells(how.kept),
    }
}

fn on_labels(slip: LabelSlip) -> (String, Phrase) {
    match slip {
        LabelSlip::Overwrites => (
            t!("the program overwrites a label in a later round"),
            Phrase("Label only the cells that have no label yet."),
        ),
        LabelSlip::StopsAtALabel => (
            t!("the program stops a line at a cell that is already labelled or visited"),
            Phrase("The line must go on past that cell."),
        ),
        LabelSlip::TilesPassLabelsOn => (
            t!("the program's paths go on from a tile that they run into"),
            Phrase("Only an empty cell may start the next line."),
        ),
    }
}

fn on_visited_cells(kept: Kept) -> (String, Phrase) {
    match kept {
        Kept::Flag => (
            t!("the program marks a cell as visited, and never enters it again"),
            Phrase("A later path may reach it from another direction, or with fewer corners."),
        ),
        Kept::FewestCorners => (
            t!("the program lets the first path to reach a cell shut out a later one"),
            Phrase("Keep the fewest corners for each cell and each direction."),
        ),
        Kept::SharedCount { .. } => (
            t!("the program keeps one count of corners in each cell, which all paths share"),
            Phrase("Keep the count with the path, or keep one for each direction."),
        ),
    }
}
