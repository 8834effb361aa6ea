//! Boards and queries designed to expose incorrect link rules.

use super::boards::{EMPTY, board_of, from_picture, has_equal_tiles};
use super::puzzle::{Puzzle, Question};
use crate::random::Random;
use crate::tiles::board::Board;
use crate::tiles::link::lanes::count_paths;
use crate::tiles::link::rounds::{ROUNDS, label};
use crate::tiles::pos::{Move, Pos, Ring};

/// Small boards without a ring, grouped by topic. Each query asks whether the two `A` tiles can be
/// connected. A lowercase `a` is another tile of the same type.
pub const SHAPES: [(&str, &[&str]); 6] = [
    ("up-to-one-corner", &["AA", "A-A", "A---A", "A-/BA", "A--/BB-/BBA", "A-/-A"]),
    (
        "two-corners",
        &[
            "ABA/---",
            "A-B/B-A",
            "A--B/BB-B/BB-A",
            "AB-/-BA/---",
            "ABA/-B-/---",
            "ABA/-B-/-B-/-B-/---",
        ],
    ),
    (
        "three-corners-or-more",
        &["A-B/B--/BBA", "AB--/---B/BB-A/BBBB", "ABBA/-B--/---B", "A-BB/B--B/BB-A", "---/AB-/BA-"],
    ),
    (
        "blocked-paths",
        &["ABA", "AB/BA", "A-B-A", "ABA/B--", "ABA/-B-", "ABA/BB-/---", "A-B/BB-/BBA", "ABA/B-B"],
    ),
    ("equal-tiles-block", &["AaA", "A-a-A", "Aa/aA", "ABA/-a-", "ABA/a--"]),
    // Each board has one legal path, and a dead-end path reaches one of its cells first.
    (
        "order-of-search",
        &["----/A-BA", "----/AB-A", "A-B/---/-BA", "AB-/---/B-A", "A-BA/----/---B"],
    ),
];

/// Boards that expose searches with a single visited flag or count per cell. In each, two paths
/// reach the same cell and must be tracked separately.
pub const TWO_ARRIVALS: &[&str] = &["A--BA/-B---/-----", "A--B-/-----/--B-A", "AB-/---/--B/B-A"];

/// Returns every orientation of each shape, queried in both directions.
pub fn shape_puzzles(pictures: &[&str]) -> Vec<Puzzle> {
    let puzzle = |picture: &&str| {
        let board = from_picture(picture);
        let symbols = picture.replace('/', "");
        let cells: Vec<_> = board.cells().collect();
        let ends: Vec<_> = symbols.match_indices('A').map(|(at, _)| cells[at]).collect();
        Puzzle { board, questions: vec![Question::Pair(Move::new(ends[0], ends[1]))] }
    };
    pictures.iter().flat_map(|picture| puzzle(picture).all_orientations()).collect()
}

pub fn random_board(
    random: &mut Random,
    rows: i32,
    cols: i32,
    percent_full: usize,
    kinds: i32,
) -> Board {
    board_of(rows, cols, |_| {
        if random.chance(percent_full) { random.between(1, kinds).into() } else { EMPTY }
    })
}

pub fn random_cell(random: &mut Random, board: &Board) -> Pos {
    Pos::new(random.between(1, board.rows()), random.between(1, board.cols()))
}

/// Pairs of matching tiles to use as queries. Borderline pairs are the most likely to expose bugs.
#[derive(Default)]
pub struct Candidates {
    /// Pairs connected by exactly one path, which has two corners.
    pub barely_legal: Vec<Move>,
    /// Pairs that would need exactly three corners.
    pub barely_illegal: Vec<Move>,
    pub plainly_legal: Vec<Move>,
}

/// Finds and classifies the pairs that start at one of `tiles`.
pub fn candidates(board: &Board, ring: Ring, tiles: &[Pos]) -> Candidates {
    let has_one_path = |pair| count_paths(board.occupancy(), ring, pair) == 1;
    let all_tiles: Vec<Pos> = board.tiles().collect();
    let mut found = Candidates::default();
    for &from in tiles {
        let labels = label(board.occupancy(), ring, from, ROUNDS + 1);
        for &to in &all_tiles {
            let pair = Move::new(from, to);
            match labels[to].0 {
                0 => {}
                _ if !has_equal_tiles(board, pair) => {}
                ROUNDS if has_one_path(pair) => found.barely_legal.push(pair),
                1..=ROUNDS => found.plainly_legal.push(pair),
                _ => found.barely_illegal.push(pair),
            }
        }
    }
    found
}
