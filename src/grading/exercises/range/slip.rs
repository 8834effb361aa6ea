//! Wrong versions of the lesson's Move, each run for real to see what it would print.

use super::input::Range;
use crate::grading::exercises::sides::{
    CHECK_THE_BOUNDS, CHECK_THE_DIRECTIONS, OUTER_LINES, SIDES, WAYS, named, orders_of_four,
};
use crate::grading::marks::problem::Slip;
use crate::lang::{Phrase, t};
use crate::range::map::{Map, MoveData, Point};
use crate::tiles::pos::Direction;

/// Ways are numbered as [`Point::neighbours`] orders them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RangeSlip {
    XAndYSwapped,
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

        let mut all = vec![XAndYSwapped, CountsFromOne, MoveNumOffBy(1), MoveNumOffBy(-1)];
        all.extend([StopsAtOne, Diagonals, RowsWrap]);
        all.extend(orders_of_four().flat_map(|order| [VisitedFlag(order), NoValueGuard(order)]));
        all.extend((0..4).map(NeverGoes));
        all.extend(SIDES.map(StopsShort));
        all
    }

    pub(super) fn fill(self, Range { width, height, at, move_num }: Range) -> MoveData {
        let map = Map::open(width, height);
        let (at, move_num) = match self {
            Self::XAndYSwapped => (Point::new(at.y, at.x), move_num),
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

impl Slip for RangeSlip {
    fn in_words(&self) -> (String, Phrase) {
        match *self {
            Self::XAndYSwapped => (
                t!("the program swaps x and y"),
                Phrase("x is the column and y is the row, so the array is [y][x]."),
            ),
            Self::CountsFromOne => {
                (t!("the program counts x and y from 1"), Phrase("They count from 0."))
            }
            Self::MoveNumOffBy(_) => (
                t!("the program's values are all off by one"),
                Phrase("The unit's own cell holds MoveNum."),
            ),
            Self::StopsAtOne => (
                t!("the program's recursion stops one step early"),
                Phrase("Return when MoveNum is 0, not 1."),
            ),
            Self::VisitedFlag(_) => (
                t!("the program never enters a visited cell again"),
                Phrase(
                    "A shorter way may reach it later with more moves left, so compare values instead.",
                ),
            ),
            Self::NoValueGuard(_) => (
                t!("the program overwrites a cell's value with a smaller one"),
                Phrase("Return if the cell already holds more."),
            ),
            Self::Diagonals => (
                t!("the program moves the unit diagonally"),
                Phrase("It may only step up, down, left and right."),
            ),
            Self::NeverGoes(way) => (
                t!("the program never moves the unit {way}", way = WAYS[way]),
                CHECK_THE_DIRECTIONS,
            ),
            Self::StopsShort(sides) => (
                t!(
                    "the program takes the {lines} to be off the map",
                    lines = named(sides, OUTER_LINES)
                ),
                CHECK_THE_BOUNDS,
            ),
            Self::RowsWrap => (
                t!("the program lets the end of a row run into the next row"),
                Phrase("Check x against W by itself."),
            ),
        }
    }
}
