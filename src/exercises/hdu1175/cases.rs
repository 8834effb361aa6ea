//! Test cases for `hdu1175`. A board allows only 49 queries, so a test case contains many boards.
//!
//! Accepted solutions often reset a million cells for each query, which takes 1 to 2 ms. At that
//! rate, 2,000 queries per test case is still well within the time limit.

use super::input::Queries;
use crate::exercises::linking::boards::{EMPTY, board_of, from_picture};
use crate::exercises::linking::puzzle::{Puzzle, Question};
use crate::exercises::linking::targeted_cases::{
    SHAPES, TWO_ARRIVALS, candidates, random_board, random_cell, shape_puzzles,
};
use crate::random::Random;
use crate::tiles::board::{Board, Notation};
use crate::tiles::pos::{DIRECTIONS, Move, Pos, Ring};
use std::ops::RangeInclusive;

pub const MAX_ROWS: i32 = 1000;
pub const MAX_COLS: i32 = 999;
const MAX_QUERIES: usize = 49;

/// Generates a few small boards for testing a suspected mistake.
pub fn fresh(random: &mut Random) -> Queries {
    Queries((0..4).map(|_| random_puzzle(random, 2..=7, 12)).collect::<Vec<_>>())
}

pub fn all(random: &mut Random) -> Vec<(String, Queries)> {
    let pictures = |pictures: &[&str]| {
        pictures.iter().map(|picture| every_pair(from_picture(picture))).collect::<Vec<_>>()
    };
    let earlier_boards =
        ["BBB/BBB/BBB", "A-/-A", "---/---/--A", "AB/BA", "ABA", "AAA/AAA", "A-A", "A/B/A"];
    let mut cases = vec![
        ("first-board", pictures(&["ABA/--B"])),
        ("different-kinds", pictures(&["AB", "A/B", "A-B", "AB/BC"])),
        ("empty-cells", pictures(&["--", "A-", "-/-/A", "A-/--"])),
        ("one-row-or-column", pictures(&["AA-ABA", "A/A/-/A/B/A"])),
        ("no-ring", shape_puzzles(&["ABA/BBB", "AB-A/BBBB", "-B-/ABA/BBB"])),
    ];
    cases.extend(SHAPES.map(|(name, pictures)| (name, shape_puzzles(pictures))));
    cases.extend([
        ("large-kinds", large_kinds()),
        ("after-another-board", pictures(&earlier_boards)),
        ("random-tiny", packed(random, 2..=4, 1200)),
        ("random-small", packed(random, 4..=6, 2000)),
        ("random-medium", packed(random, 6..=12, 2000)),
        ("random-large", (0..6).map(|_| random_puzzle(random, 20..=70, MAX_QUERIES)).collect()),
        ("long-paths", long_paths(300, 140).all_orientations().into_iter().step_by(5).collect()),
        ("largest-board", vec![scattered(random)]),
        ("largest-board-long-paths", vec![long_paths(MAX_ROWS, MAX_COLS)]),
        ("largest-board-nearly-empty", vec![nearly_empty()]),
        ("two-arrivals", shape_puzzles(TWO_ARRIVALS)),
    ]);
    cases.into_iter().map(|(name, puzzles)| (name.to_owned(), Queries(puzzles))).collect()
}

fn both_ways(pairs: impl IntoIterator<Item = Move>) -> Vec<Question> {
    let pairs = pairs.into_iter().flat_map(|pair| [pair, pair.reversed()]);
    pairs.map(Question::Pair).take(MAX_QUERIES).collect()
}

/// Returns a puzzle that queries every pair of `cells`, up to the query limit.
fn every_pair_of(cells: Vec<Pos>, board: Board) -> Puzzle {
    let pairs = cells.iter().flat_map(|&from| cells.iter().map(move |&to| Move::new(from, to)));
    Puzzle { questions: both_ways(pairs.filter(|pair| pair.from < pair.to)), board }
}

fn every_pair(board: Board) -> Puzzle {
    every_pair_of(board.cells().collect(), board)
}

/// Returns boards whose tile types appear equal or empty if truncated to 8 bits, 16 bits or one
/// digit.
fn large_kinds() -> Vec<Puzzle> {
    let rows = [
        [1, 257, 257],
        [256, 256, 512],
        [65_536, 65_536, 131_072],
        [12, 1, 12],
        [1_000_000_000, 1_000_000_000, 999_999_999],
    ];
    Vec::from(rows.map(|kinds| every_pair(board_of(1, 3, |pos| kinds[pos.col as usize - 1]))))
}

/// Generates random boards, each in all eight orientations, sorted by increasing size.
fn packed(random: &mut Random, sides: RangeInclusive<i32>, queries: usize) -> Vec<Puzzle> {
    let mut puzzles: Vec<Puzzle> = Vec::new();
    while puzzles.iter().map(|puzzle| puzzle.questions.len()).sum::<usize>() < queries {
        let puzzle = random_puzzle(random, sides.clone(), 12);
        puzzles.extend((0..8).map(|number| puzzle.oriented(number)));
    }
    puzzles.sort_by_cached_key(Puzzle::size);
    puzzles
}

fn random_puzzle(random: &mut Random, sides: RangeInclusive<i32>, most: usize) -> Puzzle {
    let [rows, cols] = [(); 2].map(|()| random.between(*sides.start(), *sides.end()));
    let (percent_full, kinds) = (random.between(15, 50) as usize, random.between(1, 2));
    let board = random_board(random, rows, cols, percent_full, kinds);
    hard_queries(random, board, most)
}

/// Generates up to `most` queries, in both directions. Most are barely legal or barely illegal.
fn hard_queries(random: &mut Random, board: Board, most: usize) -> Puzzle {
    let mut tiles: Vec<Pos> = board.tiles().collect();
    random.shuffle(&mut tiles);
    let mut pairs = Vec::new();
    for &tile in tiles.iter().take(most / 2) {
        let found = candidates(&board, Ring::Closed, &[tile]);
        let plain = random.pick(&found.plainly_legal).filter(|_| random.chance(15));
        pairs.extend(random.pick(&found.barely_legal));
        pairs.extend(random.pick(&found.barely_illegal));
        pairs.extend(plain);
    }
    pairs.iter_mut().for_each(|pair| *pair = (*pair).min(pair.reversed()));
    pairs.sort();
    pairs.dedup();
    random.shuffle(&mut pairs);
    pairs.truncate(most / 2 - 1);
    // Add one random pair, falling back to opposite corners if the same cell is picked twice.
    let any = Move::new(random_cell(random, &board), random_cell(random, &board));
    let corners = Move::new(Pos::new(1, 1), Pos::new(board.rows(), board.cols()));
    pairs.push(if any.from == any.to { corners } else { any });
    Puzzle { questions: both_ways(pairs), board }
}

/// Generates a maximum-size board with difficult queries in the bottom-right corner, where an
/// undersized array overflows first.
fn scattered(random: &mut Random) -> Puzzle {
    const CORNER: i32 = 40;
    const PERCENT_FULL: usize = 8;
    let corner = random_board(random, CORNER, CORNER, PERCENT_FULL, 3);
    let offset = (MAX_ROWS - CORNER, MAX_COLS - CORNER);
    let mut board = random_board(random, MAX_ROWS, MAX_COLS, PERCENT_FULL, 3);
    corner.cells().for_each(|pos| board.set_number(pos.step(offset), corner.number(pos)));
    let asked = hard_queries(random, corner, MAX_QUERIES);
    let questions = asked.pairs().map(|pair| Question::Pair(pair.map(|pos| pos.step(offset))));
    Puzzle { board, questions: questions.collect() }
}

/// Returns a board that is full except for a corridor along its edge. The queried tiles are at or
/// near the corners.
fn long_paths(rows: i32, cols: i32) -> Puzzle {
    let is_inside = |pos: Pos| (2..rows).contains(&pos.row) && (2..cols).contains(&pos.col);
    let mut board = board_of(rows, cols, |pos| if is_inside(pos) { 2 } else { EMPTY });
    let tiles = [(1, 1), (2, 2), (2, cols - 1), (rows - 1, 2), (rows - 1, cols - 1), (rows, cols)];
    let tiles = tiles.map(|(row, col)| Pos::new(row, col));
    tiles.iter().for_each(|&pos| board.set_number(pos, 1));
    every_pair_of(tiles.to_vec(), board)
}

/// Returns a board on which a search can reach a million cells, overflowing an undersized queue or
/// stack. Each tile is at the end of a short corridor so that a simple search is still fast.
fn nearly_empty() -> Puzzle {
    let mut board = Board::empty(MAX_ROWS, MAX_COLS, Notation::Numbers);
    let tiles = [Pos::new(1, 1), Pos::new(MAX_ROWS, MAX_COLS), Pos::new(MAX_ROWS, 1)];
    for (tile, (down, right)) in tiles.into_iter().zip([(1, 1), (-1, -1), (-1, 1)]) {
        board.set_number(tile, 1);
        board.set_number(tile.step((down, 0)), 2);
        board.set_number(tile.step((0, 4 * right)), 2);
    }
    let walled_in = Pos::new(MAX_ROWS / 2, MAX_COLS / 2);
    board.set_number(walled_in, 1);
    DIRECTIONS.into_iter().for_each(|way| board.set_number(walled_in.step(way), 2));
    let pairs = [tiles[1], tiles[2], walled_in].map(|to| Move::new(tiles[0], to));
    Puzzle { questions: both_ways(pairs), board }
}
