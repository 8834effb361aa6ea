//! Wrong versions of the link rule. Each says what a program that follows it would answer.

use super::scene::{EMPTY, Scene};
use crate::tiles::labels::corners_needed;
use crate::tiles::pos::{DIRECTIONS, DOWN, Direction, LEFT, Move, Path, Pos, RIGHT, Ring, UP};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    AlwaysNo,
    AlwaysYes,
    NoPathNeeded,
    RowAndColumnSwapped,
    CountsFromZero,
    KindsIgnored,
    SameCell,
    TwoEmptyCells,
    OneEmptyCell,
    OffTheBoard,
    NeighboursOnly,
    NeighboursRefused,
    SameLineRefused,
    MostCorners(u32),
    /// On these sides paths go `reach` cells past the board: 1 is the ring, -1 stops short.
    Edge {
        sides: &'static [Direction],
        reach: i32,
        binds: Binds,
    },
    /// For each of a lone corner, the first of two and the second, whether it is skipped.
    CornerUnchecked([bool; 3]),
    /// Which of the three legs of a two-corner path.
    LegUnchecked(usize),
    EqualTilesPass,
    /// Two-corner paths that first run out this way, past both tiles, are missed.
    NoDetour(&'static [Direction]),
    /// Two-corner paths whose first leg runs this way are missed.
    NoTwoCorners(&'static [Direction]),
    NeverGoes(Direction),
    TurnsOnlyWhenBlocked,
}

/// What a wrong edge keeps in, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binds {
    TwoCornerPaths,
    AllPaths,
    SecondTile,
    BothTiles,
}

/// Every choice of sides, the most usual first.
const SIDES: [&[Direction]; 15] = [
    &DIRECTIONS,
    &[UP, LEFT],
    &[DOWN, RIGHT],
    &[UP, DOWN],
    &[LEFT, RIGHT],
    &[UP],
    &[DOWN],
    &[LEFT],
    &[RIGHT],
    &[UP, RIGHT],
    &[DOWN, LEFT],
    &[UP, DOWN, LEFT],
    &[UP, DOWN, RIGHT],
    &[UP, LEFT, RIGHT],
    &[DOWN, LEFT, RIGHT],
];

fn true_reach(ring: Ring) -> i32 {
    i32::from(ring == Ring::Open)
}

impl Flaw {
    pub fn all(ring: Ring) -> Vec<Self> {
        use Flaw::*;
        let mut all = vec![AlwaysNo, NoPathNeeded, AlwaysYes, RowAndColumnSwapped, CountsFromZero];
        all.extend([SameCell, TwoEmptyCells, OneEmptyCell, OffTheBoard, KindsIgnored]);
        all.extend([NeighboursOnly, NeighboursRefused, SameLineRefused, EqualTilesPass]);
        all.extend([0, 1, 3, u32::MAX].map(MostCorners));
        for sides in SIDES {
            let binds =
                [Binds::TwoCornerPaths, Binds::AllPaths, Binds::SecondTile, Binds::BothTiles];
            all.push(Edge { sides, reach: 1 - true_reach(ring), binds: Binds::AllPaths });
            all.extend(binds.map(|binds| Edge { sides, reach: -1, binds }));
        }
        all.extend((1..8).map(|bits| CornerUnchecked([1, 2, 4].map(|bit| bits & bit != 0))));
        all.extend([0, 1, 2].map(LegUnchecked));
        all.extend(SIDES.map(NoDetour));
        all.extend(SIDES[1..].iter().map(|&ways| NoTwoCorners(ways)));
        all.extend(DIRECTIONS.map(NeverGoes));
        all.push(TurnsOnlyWhenBlocked);
        all
    }

    /// Whether such a program would let the pair link. `None` where that depends on how
    /// it is written.
    pub fn allows(self, scene: &Scene, ring: Ring, pair: Move) -> Option<bool> {
        let on_board = pair.ends().iter().all(|&pos| scene.contains(pos));
        let empty = pair.ends().iter().filter(|&&pos| scene.kind(pos) == EMPTY).count();
        let are_neighbours = on_board && pair.from.steps_to(pair.to) == 1;
        let legal_if = |change: fn(Pos) -> Pos| scene.is_legal(ring, pair.map(change));
        Some(match self {
            Self::AlwaysNo => false,
            Self::AlwaysYes => true,
            Self::NoPathNeeded => scene.has_equal_tiles(pair),
            Self::RowAndColumnSwapped => legal_if(|pos| Pos::new(pos.col, pos.row)),
            Self::CountsFromZero => legal_if(|pos| pos.step((1, 1))),
            Self::OffTheBoard if !on_board => return None,
            Self::SameCell if on_board && pair.from == pair.to => return None,
            Self::TwoEmptyCells if empty == 2 && on_board => return None,
            Self::OneEmptyCell if empty == 1 && on_board => return None,
            Self::KindsIgnored if empty > 0 => return None,
            Self::KindsIgnored => scene.routes(pair).any(|path| scene.is_clear(ring, &path)),
            _ if !scene.has_equal_tiles(pair) => false,
            Self::NeighboursOnly => are_neighbours,
            Self::NeighboursRefused if are_neighbours => false,
            Self::SameLineRefused
                if pair.from.row == pair.to.row || pair.from.col == pair.to.col =>
            {
                false
            }
            Self::MostCorners(most) => {
                corners_needed(scene.occupancy(), ring, pair).is_some_and(|needed| needed <= most)
            }
            _ => scene.routes(pair).any(|path| self.takes(scene, ring, &path)),
        })
    }

    /// Whether such a program would find this route, and think it clear.
    fn takes(self, scene: &Scene, ring: Ring, path: &Path) -> bool {
        let is_free = |pos| scene.occupancy().is_free(pos, ring);
        let clear_but_for = |excused: &dyn Fn(Pos) -> bool| {
            path.cells().all(|pos| is_free(pos) || (scene.contains(pos) && excused(pos)))
        };
        let ways: Vec<Direction> = path.legs().map(|leg| leg.from.direction_to(leg.to)).collect();
        let is_missed = match (self, &ways[..]) {
            (Self::Edge { sides, reach, binds }, _) => {
                return stays_within(scene, ring, path, sides, reach, binds);
            }
            (Self::EqualTilesPass, _) => {
                return clear_but_for(&|pos| scene.kind(pos) == scene.kind(path.pair.from));
            }
            (Self::CornerUnchecked([lone, first, second]), _) => {
                let skipped = if ways.len() == 2 { [lone, false] } else { [first, second] };
                return clear_but_for(&|pos| {
                    path.corners.iter().zip(skipped).any(|(&corner, skip)| skip && corner == pos)
                });
            }
            (Self::LegUnchecked(index), [_, _, _]) => {
                let leg = path.legs().nth(index).map(|pair| Path { pair, corners: Vec::new() });
                return clear_but_for(&|pos| {
                    leg.iter().flat_map(Path::cells).any(|cell| cell == pos)
                });
            }
            (Self::NoDetour(missed), [out, _, back]) => out != back && missed.contains(out),
            (Self::NoTwoCorners(missed), [first, _, _]) => missed.contains(first),
            (Self::NeverGoes(way), _) => ways.contains(&way),
            (Self::TurnsOnlyWhenBlocked, _) => {
                path.corners.iter().zip(&ways).any(|(corner, &way)| is_free(corner.step(way)))
            }
            _ => false,
        };
        !is_missed && scene.is_clear(ring, path)
    }
}

fn stays_within(
    scene: &Scene,
    ring: Ring,
    path: &Path,
    sides: &[Direction],
    reach: i32,
    binds: Binds,
) -> bool {
    let reach = |side| if sides.contains(&side) { reach } else { true_reach(ring) };
    let is_within = |pos: Pos| {
        (1 - reach(UP)..=scene.rows() + reach(DOWN)).contains(&pos.row)
            && (1 - reach(LEFT)..=scene.cols() + reach(RIGHT)).contains(&pos.col)
    };
    let is_unbound = binds == Binds::TwoCornerPaths && path.corners.len() < 2;
    scene.is_clear(Ring::Open, path)
        && (is_unbound || path.cells().all(is_within))
        && (binds < Binds::SecondTile || is_within(path.pair.to))
        && (binds < Binds::BothTiles || is_within(path.pair.from))
}
