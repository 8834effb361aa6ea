//! The cases of `hdu1175`. A board takes only 49 queries, so a case holds many boards.
//!
//! Accepted solutions often clear a million cells for each query. At a millisecond or two
//! for that, 2,000 queries to a case is still well within the time.

use super::{Hdu1175, RING};
use crate::grading::linking::aimed::{
    PUZZLES, prospects, puzzle_rounds, random_cell, random_scene,
};
use crate::grading::linking::round::{Ask, Round};
use crate::grading::linking::scene::{EMPTY, Scene};
use crate::random::Random;
use crate::tiles::pos::{DIRECTIONS, Move, Pos};
use std::ops::RangeInclusive;

pub const MAX_ROWS: i32 = 1000;
pub const MAX_COLS: i32 = 999;
const MAX_QUERIES: usize = 49;

pub fn small(random: &mut Random) -> Vec<(String, Hdu1175)> {
    let pictures = |pictures: &[&str]| {
        Vec::from_iter(pictures.iter().map(|picture| every_pair(Scene::from_picture(picture))))
    };
    let mut cases = vec![
        ("first-board", pictures(&["ABA/--B"])),
        ("different-kinds", pictures(&["AB", "A/B", "A-B", "AB/BC"])),
        ("empty-cells", pictures(&["--", "A-", "-/-/A", "A-/--"])),
        ("one-row-or-column", pictures(&["AA-ABA", "A/A/-/A/B/A"])),
        ("no-ring", puzzle_rounds(&["ABA/BBB", "AB-A/BBBB", "-B-/ABA/BBB"])),
    ];
    cases.extend(PUZZLES.map(|(name, pictures)| (name, puzzle_rounds(pictures))));
    cases.extend([
        ("large-kinds", large_kinds()),
        (
            "after-another-board",
            pictures(&[
                "BBB/BBB/BBB",
                "A-/-A",
                "---/---/--A",
                "AB/BA",
                "ABA",
                "AAA/AAA",
                "A-A",
                "A/B/A",
            ]),
        ),
        ("random-tiny", packed(random, 2..=4, 1200)),
        ("random-small", packed(random, 4..=6, 2000)),
        ("random-medium", packed(random, 6..=12, 2000)),
        (
            "random-large",
            Vec::from_iter((0..6).map(|_| random_round(random, 20..=70, MAX_QUERIES))),
        ),
        ("long-paths", long_paths(300, 140).in_every_way().into_iter().step_by(5).collect()),
    ]);
    cases.into_iter().map(|(name, rounds)| (name.to_owned(), Hdu1175(rounds))).collect()
}

pub fn at_the_limit(random: &mut Random) -> Vec<(String, Hdu1175)> {
    let cases = [
        ("largest-board", scattered(random)),
        ("largest-board-long-paths", long_paths(MAX_ROWS, MAX_COLS)),
        ("largest-board-nearly-empty", nearly_empty()),
    ];
    cases.into_iter().map(|(name, round)| (name.to_owned(), Hdu1175(vec![round]))).collect()
}

fn both_ways(pairs: impl IntoIterator<Item = Move>) -> Vec<Ask> {
    pairs
        .into_iter()
        .flat_map(|pair| [pair, pair.reversed()])
        .map(Ask::Pair)
        .take(MAX_QUERIES)
        .collect()
}

fn every_pair(scene: Scene) -> Round {
    let pairs = scene.cells().flat_map(|from| scene.cells().map(move |to| Move::new(from, to)));
    Round { asks: both_ways(pairs.filter(|pair| pair.from < pair.to)), scene }
}

/// Kinds that a byte, a short or a single digit would take for equal, or for empty.
fn large_kinds() -> Vec<Round> {
    let rows = [
        [1, 257, 257],
        [256, 256, 512],
        [65_536, 65_536, 131_072],
        [12, 1, 12],
        [1_000_000_000, 1_000_000_000, 999_999_999],
    ];
    Vec::from(rows.map(|kinds| every_pair(Scene::from_fn(1, 3, |pos| kinds[pos.col as usize - 1]))))
}

/// Random boards, each in all eight orientations, the smallest first.
fn packed(random: &mut Random, sides: RangeInclusive<i32>, queries: usize) -> Vec<Round> {
    let mut rounds: Vec<Round> = Vec::new();
    while rounds.iter().map(|round| round.asks.len()).sum::<usize>() < queries {
        let round = random_round(random, sides.clone(), 12);
        rounds.extend((0..8).map(|number| round.oriented(number)));
    }
    rounds.sort_by_cached_key(Round::size);
    rounds
}

fn random_round(random: &mut Random, sides: RangeInclusive<i32>, most: usize) -> Round {
    let [rows, cols] = [(); 2].map(|()| random.between(*sides.start(), *sides.end()));
    let (percent_full, kinds) = (random.between(15, 50) as usize, random.between(1, 2));
    let scene = random_scene(random, rows, cols, percent_full, kinds);
    hard_queries(random, scene, most)
}

/// Up to `most` queries, in both directions, mostly at the edge of the rule.
fn hard_queries(random: &mut Random, scene: Scene, most: usize) -> Round {
    let mut tiles: Vec<Pos> = scene.tiles().collect();
    random.shuffle(&mut tiles);
    let mut pairs = Vec::new();
    for &tile in tiles.iter().take(most / 2) {
        let found = prospects(&scene, RING, tile);
        let plain = random.pick(&found.plainly_legal).filter(|_| random.chance(15));
        pairs.extend(
            [random.pick(&found.barely_legal), random.pick(&found.barely_illegal), plain]
                .into_iter()
                .flatten(),
        );
    }
    pairs.iter_mut().for_each(|pair| *pair = (*pair).min(pair.reversed()));
    pairs.sort();
    pairs.dedup();
    random.shuffle(&mut pairs);
    pairs.truncate(most / 2 - 1);
    // One pair of any cells at all. The corners stand in if the same cell is drawn twice.
    let any = Move::new(random_cell(random, &scene), random_cell(random, &scene));
    let corners = Move::new(Pos::new(1, 1), Pos::new(scene.rows(), scene.cols()));
    pairs.push(if any.from == any.to { corners } else { any });
    Round { asks: both_ways(pairs), scene }
}

/// Tiles everywhere, and hard queries in the far corner, where an array runs out first.
fn scattered(random: &mut Random) -> Round {
    const CORNER: i32 = 40;
    const PERCENT_FULL: usize = 8;
    let corner = random_scene(random, CORNER, CORNER, PERCENT_FULL, 3);
    let offset = (MAX_ROWS - CORNER, MAX_COLS - CORNER);
    let mut scene = random_scene(random, MAX_ROWS, MAX_COLS, PERCENT_FULL, 3);
    corner.cells().for_each(|pos| scene.set(pos.step(offset), corner.kind(pos)));
    let asks = hard_queries(random, corner, MAX_QUERIES).asks.into_iter();
    Round {
        scene,
        asks: asks.map(|ask| ask.map(|pair| pair.map(|pos| pos.step(offset)))).collect(),
    }
}

/// A full board but for a corridor round its edge, with tiles at and near the corners.
fn long_paths(rows: i32, cols: i32) -> Round {
    let is_inside = |pos: Pos| (2..rows).contains(&pos.row) && (2..cols).contains(&pos.col);
    let mut scene = Scene::from_fn(rows, cols, |pos| if is_inside(pos) { 2 } else { EMPTY });
    let tiles = [(1, 1), (2, 2), (2, cols - 1), (rows - 1, 2), (rows - 1, cols - 1), (rows, cols)];
    let tiles = tiles.map(|(row, col)| Pos::new(row, col));
    tiles.iter().for_each(|&pos| scene.set(pos, 1));
    let pairs = tiles.iter().flat_map(|&from| tiles.map(|to| Move::new(from, to)));
    Round { asks: both_ways(pairs.filter(|pair| pair.from < pair.to)), scene }
}

/// A search here reaches a million cells, which overflows a queue or a stack that is too
/// small. Each tile sits at the end of a short slot, so that a plain search stays quick.
fn nearly_empty() -> Round {
    let mut scene = Scene::empty(MAX_ROWS, MAX_COLS);
    let tiles = [Pos::new(1, 1), Pos::new(MAX_ROWS, MAX_COLS), Pos::new(MAX_ROWS, 1)];
    for (tile, (down, right)) in tiles.into_iter().zip([(1, 1), (-1, -1), (-1, 1)]) {
        scene.set(tile, 1);
        scene.set(tile.step((down, 0)), 2);
        scene.set(tile.step((0, 4 * right)), 2);
    }
    let walled_in = Pos::new(MAX_ROWS / 2, MAX_COLS / 2);
    scene.set(walled_in, 1);
    DIRECTIONS.into_iter().for_each(|way| scene.set(walled_in.step(way), 2));
    let pairs = [tiles[1], tiles[2], walled_in].map(|to| Move::new(tiles[0], to));
    Round { asks: both_ways(pairs), scene }
}
