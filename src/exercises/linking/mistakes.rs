//! Common mistakes in implementing the link rule.

use super::boards::{EMPTY, is_along, is_clear};
use super::wrong_rule::WrongRule;
use super::{labeling, visiting};
use crate::course::assignment::Legality;
use crate::exercises::sides::{
    BESIDE, CHECK_THE_BOUNDS, CHECK_THE_DIRECTIONS, DIRECTION_NAMES, OUTER_LINES, SIDES, named,
};
use crate::lang::{Phrase, t};
use crate::tiles::board::Board;
use crate::tiles::link::moves::{is_legal, test_tiles};
use crate::tiles::link::{lanes, rounds};
use crate::tiles::pos::{DIRECTIONS, DOWN, Direction, LEFT, Move, Path, Pos, RIGHT, Ring, UP};

const BOTH_TILES: Phrase = Phrase("Check that both cells contain a tile.");
const ALL_EMPTY: Phrase = Phrase("Every cell on the path between the two tiles must be empty.");

/// Returns all modeled mistakes. If two predict the same responses, the weaker claim comes first.
pub fn all(ring: Ring) -> Vec<WrongRule> {
    let advice = Phrase("Check the two tiles first, then the path.");
    let always = WrongRule::new(t!("the program accepts every pair"), advice, |_, _| Some(true));
    let groups =
        [plain, in_tiles, at_the_edge, in_turning, through_tiles, labeling::all, visiting::all];
    groups.iter().flat_map(|group| group(ring)).chain([always]).collect()
}

pub fn never_accepts() -> WrongRule {
    let advice = Phrase("Check how you parse a move, compare its tiles and search for a path.");
    WrongRule::new(t!("the program rejects every pair"), advice, |_, _| Some(false))
}

/// Returns the mistakes that are simple enough to detect from hints, which reveal only one pair
/// each. The first is the mistake of rejecting every pair.
pub fn plain(ring: Ring) -> Vec<WrongRule> {
    let right = move |board: &Board, pair| Some(is_legal(board, ring, pair));
    let misreads =
        |mistake, advice, cell| WrongRule { cell, ..WrongRule::new(mistake, advice, right) };
    vec![
        never_accepts(),
        wrong_ring(ring, &DIRECTIONS),
        WrongRule::new(
            t!("the program pairs a tile with itself"),
            Phrase("Reject a move that selects the same cell twice."),
            move |board, pair| match test_tiles(board, pair) {
                Legality::SameCell => None,
                _ => right(board, pair),
            },
        ),
        WrongRule::new(
            t!("the program pairs tiles of different types"),
            Phrase("Only tiles of the same type can be paired."),
            move |board, pair| match test_tiles(board, pair) {
                Legality::EmptyCell => None,
                Legality::DifferentTypes => Some(lanes::links(board.occupancy(), ring, pair)),
                _ => right(board, pair),
            },
        ),
        misreads(
            t!("the program swaps rows and columns"),
            Phrase("The row is given first, then the column."),
            |pos| Pos::new(pos.col, pos.row),
        ),
        misreads(
            t!("the program numbers rows and columns from 0"),
            Phrase("They are numbered from 1."),
            |pos| pos.step((1, 1)),
        ),
        WrongRule::in_search(
            t!("the program pairs only adjacent tiles"),
            Phrase("A path may pass through empty cells."),
            |_, pair| Some(pair.from.steps_to(pair.to) == 1),
        ),
        WrongRule::in_search(
            t!("the program accepts any two matching tiles"),
            Phrase("Reject the pair if every path is blocked."),
            |_, _| Some(true),
        ),
    ]
}

/// Returns mistakes in validating the two cells before the path search.
fn in_tiles(ring: Ring) -> Vec<WrongRule> {
    let mut all = Vec::new();
    for (mistake, empty_cells) in [
        (t!("the program accepts two empty cells as a pair"), 2),
        (t!("the program pairs a tile with an empty cell"), 1),
    ] {
        all.push(WrongRule::new(mistake, BOTH_TILES, move |board, pair| {
            let empty = pair.ends().into_iter().filter(|&pos| board.number(pos) == EMPTY);
            match test_tiles(board, pair) {
                Legality::EmptyCell if empty.count() == empty_cells => None,
                _ => Some(is_legal(board, ring, pair)),
            }
        }));
    }
    let mistake = t!("the program rejects all pairs in the same row or column");
    let advice = Phrase("Two cells are the same only if both the row and the column are equal.");
    all.push(WrongRule::new(mistake, advice, move |board, pair @ Move { from, to }| {
        Some(from.row != to.row && from.col != to.col && is_legal(board, ring, pair))
    }));
    let mistake = t!("the program treats an empty cell as a type of tile");
    let advice = Phrase("Check how you read a cell and which value you compare it with.");
    all.push(WrongRule::new(mistake, advice, |board, Move { from, to }| {
        let touch = board.contains(from) && board.contains(to) && from.steps_to(to) == 1;
        Some(touch && board.number(from) == board.number(to))
    }));
    // The incorrect bounds check may apply to both cells, only the first or only the second.
    for ends in [&[0, 1][..], &[0], &[1]] {
        for side in DIRECTIONS {
            let lines = named(&[side], OUTER_LINES);
            let mistake = t!("the program rejects moves that select a tile in the {lines}", lines);
            all.push(WrongRule::new(mistake, CHECK_THE_BOUNDS, move |board, pair| {
                let is_refused = ends.iter().any(|&end| is_along(board, pair.ends()[end], &[side]));
                Some(!is_refused && is_legal(board, ring, pair))
            }));
        }
    }
    all
}

/// Models a program that handles the ring incorrectly on `sides`, treating an open ring as closed
/// or vice versa.
fn wrong_ring(ring: Ring, sides: &'static [Direction]) -> WrongRule {
    let (mistake, advice) = match ring {
        Ring::Closed => (
            t!("the program allows paths to leave the board"),
            Phrase("In this exercise, there is no ring around the board."),
        ),
        Ring::Open if sides == DIRECTIONS => (
            t!("the program misses paths through the ring"),
            Phrase("A path may pass through the empty cells just outside the board."),
        ),
        Ring::Open => {
            let sides = named(sides, BESIDE);
            (
                t!("the program misses paths through the ring {sides} the board", sides),
                CHECK_THE_BOUNDS,
            )
        }
    };
    let reach = i32::from(ring == Ring::Closed);
    WrongRule::in_routes(mistake, advice, move |board, path| {
        is_clear(board, Ring::Open, path)
            && path.cells().all(|pos| is_within(board, ring, pos, sides, reach))
    })
}

fn at_the_edge(ring: Ring) -> Vec<WrongRule> {
    let mut all: Vec<_> = SIDES[1..].iter().map(|sides| wrong_ring(ring, sides)).collect();
    for sides in SIDES {
        let mistake =
            t!("the program misses paths through the {lines}", lines = named(sides, OUTER_LINES));
        // The incorrect bounds check may also exclude the second tile or both tiles.
        for ends in [&[][..], &[1], &[0, 1]] {
            all.push(WrongRule::in_routes(
                mistake.clone(),
                CHECK_THE_BOUNDS,
                move |board, path| {
                    let mut cells =
                        path.cells().chain(ends.iter().map(|&end| path.pair.ends()[end]));
                    is_clear(board, Ring::Open, path)
                        && cells.all(|pos| is_within(board, ring, pos, sides, -1))
                },
            ));
        }
    }
    all
}

/// Returns `true` if `pos` is in bounds when the board is extended by `reach` cells on `sides`.
fn is_within(board: &Board, ring: Ring, pos: Pos, sides: &[Direction], reach: i32) -> bool {
    let reach = |side| if sides.contains(&side) { reach } else { i32::from(ring == Ring::Open) };
    (1 - reach(UP)..=board.rows() + reach(DOWN)).contains(&pos.row)
        && (1 - reach(LEFT)..=board.cols() + reach(RIGHT)).contains(&pos.col)
}

/// Returns mistakes in the number or direction of a path's turns.
fn in_turning(ring: Ring) -> Vec<WrongRule> {
    let mut all = Vec::new();
    for (mistake, most) in [
        (t!("the program allows at most one corner"), 1),
        (t!("the program finds only straight paths"), 0),
        (t!("the program allows three corners"), 3),
        (t!("the program allows any number of corners"), u32::MAX),
    ] {
        let advice = Phrase("A path may have at most two corners (three straight segments).");
        all.push(WrongRule::in_search(mistake, advice, move |board, pair| {
            Some(rounds::corners_needed(board.occupancy(), ring, pair, most).is_some())
        }));
    }
    let ways_of =
        |path: &Path| path.segments().map(|leg| leg.from.direction_to(leg.to)).collect::<Vec<_>>();
    for way in DIRECTIONS {
        let mistake =
            t!("the program never extends a path {way}", way = named(&[way], DIRECTION_NAMES));
        all.push(WrongRule::in_routes(mistake, CHECK_THE_DIRECTIONS, move |board, path| {
            is_clear(board, ring, path) && !ways_of(path).contains(&way)
        }));
    }
    for missed in SIDES {
        let sides = named(missed, BESIDE);
        let mistake = t!("the program never looks for corners {sides} both tiles", sides);
        let advice = Phrase("A path may extend beyond both tiles and then turn back.");
        all.push(WrongRule::in_routes(mistake, advice, move |board, path| {
            is_clear(board, ring, path)
                && !matches!(ways_of(path)[..], [out, _, back] if out != back && missed.contains(&out))
        }));
    }
    all
}

/// Models a program that does not check the path cells for which `is_skipped` returns `true`.
fn skipping(
    mistake: String,
    ring: Ring,
    is_skipped: impl Fn(&Board, &Path, Pos) -> bool + 'static,
) -> WrongRule {
    WrongRule::in_routes(mistake, ALL_EMPTY, move |board, path| {
        let mut blocked = path.cells().filter(|&pos| !board.occupancy().is_free(pos, ring));
        blocked.all(|pos| board.contains(pos) && is_skipped(board, path, pos))
    })
}

fn through_tiles(ring: Ring) -> Vec<WrongRule> {
    let mistake = t!("the program allows paths to pass through tiles of the same type");
    let is_equal = |board: &Board, path: &Path, pos| board.cell(pos) == board.cell(path.pair.from);
    let mut all = vec![skipping(mistake, ring, is_equal)];
    // The check may be missing for a path's only corner, the first of two or the second of two. It
    // may also be missing only when the corner is approached horizontally, or only vertically.
    for ways in [&DIRECTIONS[..], &[LEFT, RIGHT], &[UP, DOWN]] {
        for [lone, first, second] in (1..8).map(|bits| [1, 2, 4].map(|bit| bits & bit != 0)) {
            let is_skipped = move |_: &Board, path: &Path, pos| {
                let comes_from = |before: Pos| ways.contains(&before.direction_to(pos));
                match path.corners[..] {
                    [corner] => lone && pos == corner && comes_from(path.pair.from),
                    [one, _] if pos == one => first && comes_from(path.pair.from),
                    [one, other] => second && pos == other && comes_from(one),
                    _ => false,
                }
            };
            all.push(skipping(
                t!("the program allows a path to turn at an occupied cell"),
                ring,
                is_skipped,
            ));
        }
    }
    all
}
