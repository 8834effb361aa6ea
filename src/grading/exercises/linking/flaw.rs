//! The wrong versions of the link rule that people write. `predict.rs` runs them.

use crate::grading::exercises::sides::{SIDES, orders_of_four};
use crate::tiles::pos::{DIRECTIONS, Direction, Ring};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    AlwaysNo,
    AlwaysYes,
    Tiles(TileFlaw),
    /// The ring is closed where it should be open, or open where it should be closed.
    WrongRing(Ring),
    Path(PathFlaw),
}

/// A slip in the tests that come before the search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TileFlaw {
    SameCell,
    TwoEmptyCells,
    OneEmptyCell,
    KindsIgnored,
    RowAndColumnSwapped,
    CountsFromZero,
    /// For the first cell and the second, whether it is refused along this side.
    RefusesTheEdge(Direction, [bool; 2]),
}

/// A slip in the search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PathFlaw {
    NeighboursOnly,
    MostCorners(u32),
    NoPathNeeded,
    /// On these sides paths go `reach` cells past the board: 1 is the ring, and -1 stops short.
    Edge {
        sides: &'static [Direction],
        reach: i32,
        limited: Limited,
    },
    /// For each of a lone corner, the first of two and the second, whether it is skipped.
    CornerUnchecked([bool; 3]),
    /// The number says which of the three legs of a two-corner path.
    LegUnchecked(usize),
    EqualTilesPass,
    /// Two-corner paths that first run out this way, past both tiles, are missed.
    NoDetour(&'static [Direction]),
    NeverGoes(Direction),
    Labelling(Labelling),
    Marking(Marking),
}

/// What a wrong edge keeps in, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Limited {
    TwoCornerPaths,
    AllPaths,
    SecondTile,
    BothTiles,
}

/// The assignment's three rounds, with a slip and with the details that change its effect.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Labelling {
    pub slip: LabelSlip,
    pub scans_by_columns: bool,
    /// The first tile gets label 1, and starts lines again in the next round.
    pub labels_the_start: bool,
    /// Lines pass through the first tile.
    pub start_is_empty: bool,
    /// A line labels the cell that it starts from too.
    pub labels_its_own_cell: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LabelSlip {
    Overwrites,
    StopsAtALabel,
    TilesPassLabelsOn,
}

/// A search from cell to cell that remembers too little about each cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Marking {
    pub kept: Kept,
    pub when: When,
    pub order: [Direction; 4],
    pub is_depth_first: bool,
    /// A step with too many corners marks its cell before it is given up.
    pub marks_dead_ends: bool,
    /// After its second corner, a path is given up unless it is in line with the second tile.
    pub gives_up_early: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    Flag,
    /// The fewest corners so far. An arrival needs fewer still.
    FewestCorners,
    /// One count that every arrival writes and then reads as its own.
    SharedCount {
        equal_may_enter: bool,
    },
}

/// When a cell is tested and marked: as it enters the queue, or as it leaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum When {
    Entering,
    Leaving,
    TestedEnteringAndMarkedLeaving,
}

impl Flaw {
    pub fn wrong_ring(right: Ring) -> Self {
        Self::WrongRing(if right == Ring::Open { Ring::Closed } else { Ring::Open })
    }

    /// Where two flaws predict the same replies, the one that says less comes first.
    pub fn all(ring: Ring) -> Vec<Self> {
        use TileFlaw::*;
        let mut tiles = vec![SameCell, TwoEmptyCells, OneEmptyCell];
        for which in [[true, true], [true, false], [false, true]] {
            tiles.extend(DIRECTIONS.map(|side| RefusesTheEdge(side, which)));
        }
        let mut all = vec![Self::AlwaysNo, Self::wrong_ring(ring)];
        all.extend(tiles.into_iter().map(Self::Tiles));
        all.extend(PathFlaw::plain_ones(ring).into_iter().map(Self::Path));
        all.extend([KindsIgnored, RowAndColumnSwapped, CountsFromZero].map(Self::Tiles));
        all.extend(Labelling::all().map(PathFlaw::Labelling).map(Self::Path));
        all.extend(Marking::all().into_iter().map(PathFlaw::Marking).map(Self::Path));
        all.push(Self::AlwaysYes);
        all
    }
}

impl PathFlaw {
    fn plain_ones(ring: Ring) -> Vec<Self> {
        use {Limited::*, PathFlaw::*};
        let mut all = vec![NeighboursOnly];
        all.extend([1, 0].map(MostCorners));
        let wrong_reach = i32::from(ring == Ring::Closed);
        all.extend(SIDES[1..].iter().map(|&sides| Edge {
            sides,
            reach: wrong_reach,
            limited: AllPaths,
        }));
        for sides in SIDES {
            all.extend([AllPaths, TwoCornerPaths, SecondTile, BothTiles].map(|limited| Edge {
                sides,
                reach: -1,
                limited,
            }));
        }
        all.extend(DIRECTIONS.map(NeverGoes));
        all.extend(SIDES.map(NoDetour));
        all.extend([MostCorners(3), MostCorners(u32::MAX), EqualTilesPass]);
        all.extend((1..8).map(|bits| CornerUnchecked([1, 2, 4].map(|bit| bits & bit != 0))));
        all.extend([LegUnchecked(0), LegUnchecked(1), LegUnchecked(2), NoPathNeeded]);
        all
    }
}

impl Labelling {
    fn all() -> impl Iterator<Item = Self> {
        let slips = [LabelSlip::Overwrites, LabelSlip::StopsAtALabel, LabelSlip::TilesPassLabelsOn];
        let with_details = |slip| {
            (0..16).map(move |bits| {
                let [labels_the_start, start_is_empty, labels_its_own_cell, scans_by_columns] =
                    [1, 2, 4, 8].map(|bit| bits & bit != 0);
                Self {
                    slip,
                    scans_by_columns,
                    labels_the_start,
                    start_is_empty,
                    labels_its_own_cell,
                }
            })
        };
        slips.into_iter().flat_map(with_details)
    }
}

impl Marking {
    fn all() -> Vec<Self> {
        let sorts = [
            (Kept::Flag, When::Entering),
            (Kept::Flag, When::Leaving),
            (Kept::Flag, When::TestedEnteringAndMarkedLeaving),
            (Kept::FewestCorners, When::Entering),
            (Kept::FewestCorners, When::Leaving),
            (Kept::SharedCount { equal_may_enter: true }, When::Entering),
            (Kept::SharedCount { equal_may_enter: false }, When::Entering),
        ];
        let mut all = Vec::new();
        for (kept, when) in sorts {
            for bits in 0..8 {
                let [is_depth_first, marks_dead_ends, gives_up_early] =
                    [1, 2, 4].map(|bit| bits & bit != 0);
                let orders = orders_of_four().map(|order| order.map(|way| DIRECTIONS[way]));
                all.extend(orders.map(|order| Self {
                    kept,
                    when,
                    order,
                    is_depth_first,
                    marks_dead_ends,
                    gives_up_early,
                }));
            }
        }
        all
    }
}
