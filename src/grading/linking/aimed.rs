//! Boards and pairs on which a wrong link rule shows.

use super::round::{Ask, Round};
use super::scene::{EMPTY, Scene};
use crate::random::Random;
use crate::tiles::labels::{ROUNDS, label};
use crate::tiles::pos::{Move, Pos, Ring};

/// Small boards with no ring, by topic. The question is whether the two capital As link.
/// An `a` is a third tile of their kind.
pub const PUZZLES: [(&str, &[&str]); 6] = [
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
    // Each has one legal path, and a wrong turn that gets to a cell of it first.
    (
        "order-of-search",
        &["----/A-BA", "----/AB-A", "A-B/---/-BA", "AB-/---/B-A", "A-BA/----/---B"],
    ),
];

/// Every orientation of every puzzle, each asked in both directions.
pub fn puzzle_rounds(pictures: &[&str]) -> Vec<Round> {
    let round = |picture: &&str| {
        let scene = Scene::from_picture(picture);
        let symbols = picture.chars().filter(|&symbol| symbol != '/');
        let ends: Vec<Pos> = scene
            .cells()
            .zip(symbols)
            .filter(|&(_, symbol)| symbol == 'A')
            .map(|(pos, _)| pos)
            .collect();
        Round { scene, asks: vec![Ask::Pair(Move::new(ends[0], ends[1]))] }
    };
    pictures.iter().flat_map(|picture| round(picture).in_every_way()).collect()
}

pub fn random_scene(
    random: &mut Random,
    rows: i32,
    cols: i32,
    percent_full: usize,
    kinds: i32,
) -> Scene {
    Scene::from_fn(rows, cols, |_| match random.chance(percent_full) {
        true => random.between(1, kinds).into(),
        false => EMPTY,
    })
}

pub fn random_cell(random: &mut Random, scene: &Scene) -> Pos {
    Pos::new(random.between(1, scene.rows()), random.between(1, scene.cols()))
}

/// One tile's pairs with the tiles of its kind. Mistakes hide at the edge of the rule.
#[derive(Default)]
pub struct Prospects {
    /// Joined by one path only, and that of two corners.
    pub barely_legal: Vec<Move>,
    /// Joined by three corners, and no fewer.
    pub barely_illegal: Vec<Move>,
    pub plainly_legal: Vec<Move>,
}

pub fn prospects(scene: &Scene, ring: Ring, from: Pos) -> Prospects {
    let labels = label(scene.occupancy(), ring, from, ROUNDS + 1);
    let has_one_path =
        |pair| scene.routes(pair).filter(|path| scene.is_clear(ring, path)).count() == 1;
    let mut found = Prospects::default();
    for pair in
        scene.tiles().map(|to| Move::new(from, to)).filter(|&pair| scene.has_equal_tiles(pair))
    {
        match labels[pair.to] {
            Some(ROUNDS) if has_one_path(pair) => found.barely_legal.push(pair),
            Some(..=ROUNDS) => found.plainly_legal.push(pair),
            Some(_) => found.barely_illegal.push(pair),
            None => {}
        }
    }
    found
}
