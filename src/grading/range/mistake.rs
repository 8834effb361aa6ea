//! Wrong versions of the lesson's Move, each run for real to see what it would print.

use super::Range;
use crate::grading::linking::wording::{OUTER_LINES, WAYS};
use crate::range::map::{Map, MoveData, Point};
use crate::text::show::alternatives;
use std::fmt;

/// Ways and sides are numbered as [`Point::neighbours`] orders them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    XAndYSwapped,
    Transposed,
    CountsFromOne,
    MoveNumOffBy(i32),
    StopsAtOne,
    /// The order of the four calls decides which cells are lost.
    VisitedFlag([usize; 4]),
    NoValueGuard([usize; 4]),
    Diagonals,
    NeverGoes(usize),
    /// For each side, whether its outermost line is taken to be off the map.
    StopsShort([bool; 4]),
    RowsWrap,
}

impl Mistake {
    pub fn all() -> Vec<Self> {
        use Mistake::*;
        let digits = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
        let orders = digits.filter(|order| (0..4).all(|way| order.contains(&way)));
        let mut all =
            vec![XAndYSwapped, Transposed, CountsFromOne, MoveNumOffBy(1), MoveNumOffBy(-1)];
        all.extend([StopsAtOne, Diagonals, RowsWrap]);
        all.extend(orders.flat_map(|order| [VisitedFlag(order), NoValueGuard(order)]));
        all.extend((0..4).map(NeverGoes));
        all.extend((1..16).map(|bits| StopsShort([1, 2, 4, 8].map(|bit| bits & bit != 0))));
        all
    }

    pub(super) fn fill(self, Range { width, height, at, move_num }: Range) -> MoveData {
        let map = if self == Self::Transposed {
            Map::open(height, width)
        } else {
            Map::open(width, height)
        };
        let (at, move_num) = match self {
            Self::XAndYSwapped | Self::Transposed => (Point::new(at.y, at.x), move_num),
            Self::CountsFromOne => (Point::new(at.x - 1, at.y - 1), move_num),
            Self::MoveNumOffBy(error) => (at, move_num + error),
            _ => (at, move_num),
        };
        let mut data = map.zeros();
        // A teacher's input may be far past the statement's 9, and the recursion would explode.
        self.move_to(&map, &mut data, at, move_num.min(10));
        data
    }

    fn move_to(self, map: &Map, data: &mut MoveData, mut at: Point, move_num: i32) {
        if self == Self::RowsWrap {
            let offset = at.y * map.width() + at.x;
            at = Point::new(offset.rem_euclid(map.width()), offset.div_euclid(map.width()));
        }
        if move_num <= i32::from(self == Self::StopsAtOne) || !self.is_on(map, at) {
            return;
        }
        let (turned_away, order) = match self {
            Self::VisitedFlag(order) => (data[at] != 0, order),
            Self::NoValueGuard(order) => (false, order),
            _ => (data[at] >= move_num, [0, 1, 2, 3]),
        };
        if turned_away {
            return;
        }
        data[at] = move_num;
        for way in order.into_iter().filter(|&way| self != Self::NeverGoes(way)) {
            self.move_to(map, data, at.neighbours()[way], move_num - 1);
        }
        for (right, down) in
            [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().filter(|_| self == Self::Diagonals)
        {
            self.move_to(map, data, Point::new(at.x + right, at.y + down), move_num - 1);
        }
    }

    fn is_on(self, map: &Map, at: Point) -> bool {
        let short = if let Self::StopsShort(sides) = self { sides } else { [false; 4] };
        map.contains(at)
            && at.neighbours().iter().zip(short).all(|(&next, short)| !short || map.contains(next))
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::XAndYSwapped => {
                "x and y are swapped. x is the column and y the row, so the array is [y][x]."
            }
            Self::Transposed => {
                "rows and columns are swapped in the output. Print H rows of W digits."
            }
            Self::CountsFromOne => "x and y are counted from 1. They count from 0.",
            Self::MoveNumOffBy(_) => {
                "every value is off by one. The unit's own cell holds MoveNum."
            }
            Self::StopsAtOne => {
                "the recursion stops one step early. Return when MoveNum is 0, not 1."
            }
            Self::VisitedFlag(_) => {
                "a visited cell is never entered again. A shorter way may reach it later \
                 with more moves left, so compare values instead."
            }
            Self::NoValueGuard(_) => {
                "a cell's value is overwritten by a smaller one. Return if it already \
                 holds more."
            }
            Self::Diagonals => {
                "the unit moves diagonally. It may only step up, down, left and right."
            }
            Self::NeverGoes(way) => {
                return write!(f, "the unit never steps {}. Check your four calls.", WAYS[way]);
            }
            Self::StopsShort(sides) => {
                let lines: Vec<&str> =
                    (0..4).filter(|&side| sides[side]).map(|side| OUTER_LINES[side]).collect();
                return write!(
                    f,
                    "the {} is taken to be off the map. Check your bounds.",
                    alternatives(&lines)
                );
            }
            Self::RowsWrap => {
                "the end of a row wraps into the next row. Check x against W by itself."
            }
        })
    }
}
