//! Wrong versions of the lesson's Move, each run for real to see what it would print.

use super::input::Range;
use crate::grading::exercises::sides::{OUTER_LINES, SIDES, WAYS, named, orders_of_four};
use crate::grading::marks::problem::Slip;
use crate::lang::t;
use crate::range::map::{Map, MoveData, Point};
use crate::tiles::pos::Direction;
use std::fmt;

/// Ways are numbered as [`Point::neighbours`] orders them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RangeSlip {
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
    /// On these sides, the outermost line is taken to be off the map.
    StopsShort(&'static [Direction]),
    RowsWrap,
}

impl RangeSlip {
    pub fn all() -> Vec<Self> {
        use RangeSlip::*;

        let mut all =
            vec![XAndYSwapped, Transposed, CountsFromOne, MoveNumOffBy(1), MoveNumOffBy(-1)];
        all.extend([StopsAtOne, Diagonals, RowsWrap]);
        all.extend(orders_of_four().flat_map(|order| [VisitedFlag(order), NoValueGuard(order)]));
        all.extend((0..4).map(NeverGoes));
        all.extend(SIDES.map(StopsShort));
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
        let diagonals =
            if self == Self::Diagonals { &[(-1, -1), (-1, 1), (1, -1), (1, 1)][..] } else { &[] };
        for (right, down) in diagonals {
            self.move_to(map, data, Point::new(at.x + right, at.y + down), move_num - 1);
        }
    }

    fn is_on(self, map: &Map, at: Point) -> bool {
        let short = if let Self::StopsShort(sides) = self { sides } else { &[] };
        map.contains(at)
            && short.iter().all(|(down, right)| map.contains(Point::new(at.x + right, at.y + down)))
    }
}

impl Slip for RangeSlip {}

impl fmt::Display for RangeSlip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::XAndYSwapped => t!("x and y are swapped. x is the column and y the row, so \
                                      the array is [y][x]."),
            Self::Transposed => t!("rows and columns are swapped in the output. Print H rows \
                                    of W digits."),
            Self::CountsFromOne => t!("x and y are counted from 1. They count from 0."),
            Self::MoveNumOffBy(_) => {
                t!("every value is off by one. The unit's own cell holds MoveNum.")
            }
            Self::StopsAtOne => {
                t!("the recursion stops one step early. Return when MoveNum is 0, not 1.")
            }
            Self::VisitedFlag(_) => t!("a visited cell is never entered again. A shorter way \
                                        may reach it later with more moves left, so compare \
                                        values instead."),
            Self::NoValueGuard(_) => {
                t!("a cell's value is overwritten by a smaller one. Return if it already holds \
                    more.")
            }
            Self::Diagonals => t!("the unit moves diagonally. It may only step up, down, left \
                                   and right."),
            Self::NeverGoes(way) => {
                t!("the unit never steps {way}. Check your four calls.", way = WAYS[way])
            }
            Self::StopsShort(sides) => t!(
                "the {lines} is taken to be off the map. Check your bounds.",
                lines = named(sides, OUTER_LINES)
            ),
            Self::RowsWrap => t!("the end of a row wraps into the next row. Check x against W \
                                  by itself."),
        })
    }
}
