//! The game's rules, right and wrong, as tests of one reply.

use super::RING;
use super::reply::Reply;
use crate::grading::linking::flaw::Flaw;
use crate::grading::linking::round::Ask;
use crate::grading::linking::scene::{EMPTY, Scene};
use crate::grading::linking::wording::{OUTER_LINES, named};
use crate::tiles::pos::{DOWN, Direction, LEFT, Move, Pos, RIGHT, UP};
use std::fmt;

#[derive(Clone, Copy)]
pub enum Mistake {
    /// In moves, and perhaps in hints too.
    Link(Flaw),
    /// In hints only.
    HintLink(Flaw),
    /// For the first tile and the second, whether it stays after `OK`.
    Keeps([bool; 2]),
    RefusalRemoves,
    HintRemoves,
    HintFirstOfKindOnly,
    /// The search's loops leave out the tiles along these sides, for the first tile, the
    /// second, or both.
    HintSkips(&'static [Direction], [bool; 2], SecondLoop),
    /// The second tile's column starts this far right of the first's, on later rows too.
    HintNeverLooksLeft(i32),
    HintSkipsSameLine(Direction),
}

/// Where a hint's search starts looking for the second tile.
#[derive(Clone, Copy)]
pub enum SecondLoop {
    AfterTheFirst,
    OnItsRow,
    AtTheTop,
}

impl Mistake {
    /// Those that leave the board wrong, so that only a later line shows them.
    pub fn between_lines() -> Vec<Self> {
        let keeps = [[true, true], [true, false], [false, true]].map(Self::Keeps);
        [&keeps[..], &[Self::RefusalRemoves, Self::HintRemoves]].concat()
    }

    pub fn within_a_line() -> Vec<Self> {
        use Mistake::*;
        let sides: [&[Direction]; 6] =
            [&[DOWN], &[RIGHT], &[UP], &[LEFT], &[DOWN, RIGHT], &[UP, LEFT]];
        let mut all: Vec<Self> = Flaw::all(RING).into_iter().map(Link).collect();
        all.extend([HintFirstOfKindOnly, HintNeverLooksLeft(0), HintNeverLooksLeft(1)]);
        all.extend([RIGHT, DOWN].map(HintSkipsSameLine));
        for start in [SecondLoop::AfterTheFirst, SecondLoop::OnItsRow, SecondLoop::AtTheTop] {
            for which in [[true, true], [true, false], [false, true]] {
                all.extend(sides.map(|sides| HintSkips(sides, which, start)));
            }
        }
        all.extend(Flaw::all(RING).into_iter().map(HintLink));
        all
    }
}

/// Whether a program with `mistake`, or a right one, might give `reply`. If so, `scene`
/// becomes what that program would then have.
pub fn follow(mistake: Option<Mistake>, scene: &mut Scene, ask: Ask, reply: Reply) -> bool {
    match (ask, reply) {
        (Ask::Pair(pair), Reply::Ok | Reply::No) => {
            follow_move(mistake, scene, pair, reply == Reply::Ok)
        }
        (Ask::Hint, Reply::Hint(hint)) => {
            let fits = match mistake {
                Some(Mistake::Link(flaw)) => {
                    might_hint(None, scene, hint)
                        || might_hint(Some(Mistake::HintLink(flaw)), scene, hint)
                }
                _ => might_hint(mistake, scene, hint),
            };
            if let (Some(Mistake::HintRemoves), Some(pair)) = (mistake, hint) {
                scene.remove(pair);
            }
            fits
        }
        _ => false,
    }
}

fn follow_move(mistake: Option<Mistake>, scene: &mut Scene, pair: Move, accepted: bool) -> bool {
    let allowed = match mistake {
        Some(Mistake::Link(flaw)) => flaw.allows(scene, RING, pair),
        _ => Some(scene.is_legal(RING, pair)),
    };
    let removed = match mistake {
        Some(Mistake::Keeps(kept)) => kept.map(|kept| accepted && !kept),
        Some(Mistake::RefusalRemoves) => [scene.has_equal_tiles(pair); 2],
        _ => [accepted; 2],
    };
    for (pos, _) in pair.ends().into_iter().zip(removed).filter(|&(_, removed)| removed) {
        scene.set(pos, EMPTY);
    }
    allowed.is_none_or(|allowed| allowed == accepted)
}

fn might_hint(mistake: Option<Mistake>, scene: &Scene, hint: Option<Move>) -> bool {
    match (mistake, hint) {
        (Some(Mistake::HintLink(flaw)), Some(pair)) => {
            flaw.allows(scene, RING, pair) != Some(false)
        }
        (_, Some(pair)) => would_find(mistake, scene, pair.min(pair.reversed())),
        (_, None) => !scene.pairs().any(|pair| would_find(mistake, scene, pair)),
    }
}

/// Whether the search for a hint would come upon this pair, which is in reading order.
fn would_find(mistake: Option<Mistake>, scene: &Scene, pair: Move) -> bool {
    match mistake {
        // These two only misprint the pair that they find.
        Some(Mistake::HintLink(Flaw::CountsFromZero | Flaw::RowAndColumnSwapped)) | None => {
            scene.is_legal(RING, pair)
        }
        Some(Mistake::HintLink(flaw)) => flaw.allows(scene, RING, pair) == Some(true),
        Some(mistake) => scene.is_legal(RING, pair) && is_tried(mistake, scene, pair),
    }
}

fn is_tried(mistake: Mistake, scene: &Scene, pair: Move) -> bool {
    let Move { from, to } = pair;
    match mistake {
        Mistake::HintFirstOfKindOnly => {
            scene.tiles().find(|&pos| scene.kind(pos) == scene.kind(from)) == Some(from)
        }
        Mistake::HintSkips(sides, which, start) => {
            let is_along = |pos: Pos| sides.iter().any(|&side| !scene.contains(pos.step(side)));
            let is_skipped =
                |pair: Move| (which[0] && is_along(pair.from)) || (which[1] && is_along(pair.to));
            let tries_reversed = match start {
                SecondLoop::AfterTheFirst => false,
                SecondLoop::OnItsRow => from.row == to.row,
                SecondLoop::AtTheTop => true,
            };
            !is_skipped(pair) || (tries_reversed && !is_skipped(pair.reversed()))
        }
        Mistake::HintNeverLooksLeft(gap) => to.col >= from.col + gap,
        Mistake::HintSkipsSameLine(way) => from.direction_to(to) != way,
        _ => true,
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Link(flaw) => return write!(f, "{flaw}"),
            Self::HintLink(Flaw::AlwaysNo) => "the search for a hint never finds a pair.",
            Self::HintLink(flaw) => return write!(f, "in hints, {flaw}"),
            Self::Keeps([true, true]) => {
                "the tiles are not removed after OK. Both cells must become empty."
            }
            Self::Keeps([first, _]) => {
                let which = if first { "first" } else { "second" };
                return write!(
                    f,
                    "the {which} tile is not removed after OK. Both cells must become empty."
                );
            }
            Self::RefusalRemoves => {
                "a refused move still removes its tiles. After NO, nothing may change."
            }
            Self::HintRemoves => {
                "a hint changes the board: it removes the pair that it shows. It must \
                 only show it."
            }
            Self::HintFirstOfKindOnly => {
                "the hint tries only the first tile of each kind. Any two tiles may be \
                 the only move."
            }
            Self::HintSkips(sides, ..) => {
                let lines = named(sides, OUTER_LINES);
                return write!(
                    f,
                    "the hint's search misses tiles in the {lines}. Check where its loops \
                     start and stop."
                );
            }
            Self::HintNeverLooksLeft(_) => {
                "the hint only looks to the right for the second tile. On later rows, \
                 start again from column 1."
            }
            Self::HintSkipsSameLine(way) => {
                let line = if way == RIGHT { "row" } else { "column" };
                return write!(f, "the hint never tries two tiles in the same {line}.");
            }
        })
    }
}
