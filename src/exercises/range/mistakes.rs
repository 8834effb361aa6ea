//! Incorrect versions of the lesson's `Move` function, which are run to predict their output.

use super::input::{RangeInput, rows_of};
use crate::exercises::diagnose::diagnosable::Mistake;
use crate::exercises::sides::{
    CHECK_THE_BOUNDS, CHECK_THE_DIRECTIONS, DIRECTION_NAMES, OUTER_LINES, SIDES, named,
    orders_of_four,
};
use crate::lang::{Phrase, t};
use crate::range::map::{Map, MoveData, Point};
use crate::tiles::pos::{DIRECTIONS, Direction};

#[derive(Clone, Copy, PartialEq, Eq)]
enum RangeMistake {
    XAndYSwapped,
    CountsFromOne,
    MoveNumOffBy(i32),
    StopsAtOne,
    /// Never revisits a cell. The order of the four recursive calls determines which cells are
    /// wrong.
    VisitedFlag([Direction; 4]),
    NoValueGuard([Direction; 4]),
    NeverGoes(Direction),
    /// Treats the outermost row or column on these sides as out of bounds.
    StopsShort(&'static [Direction]),
}
use RangeMistake::*;

pub fn all() -> Vec<Mistake<RangeInput>> {
    let mut all = Vec::new();
    let mut add = |model: RangeMistake, name, advice| {
        all.push(Mistake::new(name, advice, move |input, responses| {
            model.first_mismatch(input, responses)
        }));
    };
    let advice = Phrase("x is the column and y is the row, so index the array as [y][x].");
    add(XAndYSwapped, t!("the program swaps x and y"), advice);
    add(
        CountsFromOne,
        t!("the program numbers x and y from 1"),
        Phrase("They are numbered from 0."),
    );
    for error in [1, -1] {
        let advice = Phrase("The unit's starting cell must contain MoveNum.");
        add(MoveNumOffBy(error), t!("the program's values are all off by one"), advice);
    }
    let advice = Phrase("The base case is when MoveNum is 0, not 1.");
    add(StopsAtOne, t!("the program's recursion stops one step early"), advice);
    for order in orders_of_four() {
        let advice = Phrase(
            "A shorter path may reach that cell later with more moves left, so compare values \
             instead.",
        );
        add(VisitedFlag(order), t!("the program never revisits a cell"), advice);
        let advice = Phrase("Return if the cell already contains a greater value.");
        add(
            NoValueGuard(order),
            t!("the program overwrites a cell's value with a smaller one"),
            advice,
        );
    }
    for (direction, way) in DIRECTIONS.into_iter().zip(DIRECTION_NAMES) {
        let mistake = t!("the program never moves the unit {way}", way);
        add(NeverGoes(direction), mistake, CHECK_THE_DIRECTIONS);
    }
    for sides in SIDES {
        let lines = named(sides, OUTER_LINES);
        let mistake = t!("the program treats the {lines} as outside the map", lines);
        add(StopsShort(sides), mistake, CHECK_THE_BOUNDS);
    }
    all
}

impl RangeMistake {
    fn first_mismatch(self, input: &RangeInput, responses: &[String]) -> Option<usize> {
        let RangeInput { width, height, at, move_num } = *input;
        let (at, move_num) = match self {
            XAndYSwapped => (Point::new(at.y, at.x), move_num),
            CountsFromOne => (Point::new(at.x - 1, at.y - 1), move_num),
            MoveNumOffBy(error) => (at, move_num + error),
            _ => (at, move_num),
        };
        let map = Map::open(width, height);
        let mut data = map.zeros();
        // Cap MoveNum: a teacher's input may far exceed 9, and the recursion takes exponential
        // time.
        self.move_to(&map, &mut data, at, move_num.min(10));
        rows_of(&data).iter().enumerate().position(|(y, row)| responses.get(y) != Some(row))
    }

    fn move_to(self, map: &Map, data: &mut MoveData, at: Point, move_num: i32) {
        let step = |&(down, right): &Direction| Point::new(at.x + right, at.y + down);
        let short = if let StopsShort(sides) = self { sides } else { &[] };
        let is_on_map = map.contains(at) && short.iter().all(|side| map.contains(step(side)));
        if move_num <= i32::from(self == StopsAtOne) || !is_on_map {
            return;
        }
        let (is_turned_away, order) = match self {
            VisitedFlag(order) => (data[at] != 0, order),
            NoValueGuard(order) => (false, order),
            _ => (data[at] >= move_num, DIRECTIONS),
        };
        if is_turned_away {
            return;
        }
        data[at] = move_num;
        for way in order.iter().filter(|&&way| self != NeverGoes(way)) {
            self.move_to(map, data, step(way), move_num - 1);
        }
    }
}
