//! The cases of `game`. Each input is one board, so many small aimed ones come first.
//!
//! A right program may print its board after every move, so large boards get few lines.

use super::shrinking::{MAX_SIDE, even_out, lawful};
use super::{Game, RING, play};
use crate::grading::linking::aimed::{
    PUZZLES, prospects, puzzle_rounds, random_cell, random_scene,
};
use crate::grading::linking::round::{Ask, Round, TRANSPOSED, UPSIDE_DOWN};
use crate::grading::linking::scene::{EMPTY, Scene};
use crate::random::Random;
use crate::tiles::pos::{Move, Pos};

/// A name, a board, and its lines: `?` is a hint, and `1213` is the move `1 2 1 3`.
const AIMED: [(&str, &str, &str); 16] = [
    ("first-game", "ABBA/C--C", "? 1112 1114 2421 ? 1213"),
    ("neighbours", "AABC/DDBC", "1112 2313 2221 1424"),
    ("different-kinds", "AB/CD/AB/CD", "1112 2111 1141 2232"),
    ("kinds-across-a-gap", "A-B/---/B-A", "1113 3111 1133"),
    ("same-cell-twice", "AAAA/-BB-", "1212 1111 2323 1112"),
    ("empty-cells", "A--A/----", "1213 2124 1112 1314 2222 1114"),
    ("removed-tiles", "AAAA/BBBB", "1112 1112 1213 1311 2124 1314"),
    ("path-through-removed-tiles", "CDCD/ABBA/DCDC", "2124 2223 2124"),
    ("refusal-changes-nothing", "AB-/BA-/CC-", "1122 1221 3132 1122 1221"),
    ("hint-changes-nothing", "AB/AB", "? ? ? 1121 ? ? 1222"),
    ("no-move-left", "AB/BA", "? 1122 2211 1221 2112 ?"),
    ("one-row", "ABAB-CC", "? 1113 1716 ? 1412"),
    ("one-column", "A/B/A/B/-/C/C", "? 1131 7161 ? 4121"),
    ("last-row-and-column", "BCDB/CABA/D---", "2224 ? 1331 1114"),
    ("hint-past-the-first-of-a-kind", "ABC/BAA/CA-", "? 2223 ?"),
    ("hint-for-the-last-pair", "---/---/-AA", "? 3332"),
];

/// Hints on these boards are often the only move. Between them that move is in every
/// part of the board, and of every shape.
const ONLY_MOVES: [&str; 12] = [
    "DCCB/CDAD/ABDC",
    "BAC/CBD/DAB/ABA",
    "BDAC/DACA/ACAD/ADCB",
    "-CB/ABD/BCA/D-B",
    "CDB/DCC/BDA/ACD",
    "CADB/BCAC/DACA",
    "A-CB/--BD/D-AC",
    "ABC/BD-/CDA",
    "DCBB/CBCA/BDAC",
    "-DA-/CACB/-BD-",
    "C-B-/DA--/BCAD",
    "DCB/ADA/---/B-C",
];

const PUZZLES_TO_A_BOARD: usize = 40;

/// Rows, columns, percent full, kinds and lines.
type Plan = (i32, i32, usize, i32, usize);

const RANDOM: [Plan; 12] = [
    (4, 5, 70, 2, 60),
    (6, 5, 50, 2, 100),
    (5, 6, 90, 4, 100),
    (3, 12, 60, 2, 100),
    (12, 3, 60, 2, 100),
    (8, 8, 45, 1, 300),
    (9, 12, 35, 2, 400),
    (12, 9, 55, 2, 400),
    (14, 14, 45, 1, 400),
    (16, 16, 30, 2, 300),
    (20, 20, 45, 2, 200),
    (20, 20, 85, 4, 200),
];

pub fn small(random: &mut Random) -> Vec<(String, Game)> {
    let mut rounds: Vec<(String, Round)> = Vec::new();
    rounds.extend(AIMED.map(|(name, picture, lines)| (name.to_owned(), written(picture, lines))));
    rounds.push(("off-the-board".to_owned(), off_the_board()));
    for (side, number) in [
        ("above", 0),
        ("below", UPSIDE_DOWN),
        ("left", TRANSPOSED),
        ("right", UPSIDE_DOWN | TRANSPOSED),
    ] {
        rounds
            .push((format!("ring-{side}"), written("ABACDC/BBBDDD", "1113 1614").oriented(number)));
    }
    let distant = Scene::from_fn(20, 20, |pos| (pos.row.abs_diff(pos.col) == 19).into());
    rounds.push(("hint-for-a-distant-pair".to_owned(), played_by_hints(distant)));
    let by_hints = |picture| played_by_hints(Scene::from_picture(picture));
    rounds
        .extend(ONLY_MOVES.map(|picture| ("hint-is-the-only-move".to_owned(), by_hints(picture))));
    for (name, pictures) in PUZZLES {
        let puzzles = puzzle_rounds(pictures);
        rounds
            .extend(puzzles.chunks(PUZZLES_TO_A_BOARD).map(|some| (name.to_owned(), mosaic(some))));
    }
    rounds.extend(
        RANDOM.map(|plan| (format!("random-{}-by-{}", plan.0, plan.1), random_game(random, plan))),
    );
    games(rounds)
}

pub fn at_the_limit(random: &mut Random) -> Vec<(String, Game)> {
    let full = random_game(random, (MAX_SIDE, MAX_SIDE, 80, 4, 60));
    // The only moves are in the far corner, and then from end to end.
    let mut sparse = Scene::empty(MAX_SIDE, MAX_SIDE);
    let last = MAX_SIDE;
    for (row, col, kind) in [(1, 1, 1), (last, last, 1), (last - 1, last, 2), (last, last - 1, 2)] {
        sparse.set(Pos::new(row, col), kind);
    }
    let rounds = [
        ("largest-board", full),
        ("largest-board-ring", along_the_ring()),
        ("largest-board-nearly-empty", played_by_hints(sparse)),
    ];
    games(rounds.map(|(name, round)| (name.to_owned(), round)))
}

/// A full board, with a pair near the two ends of each side that only the ring joins.
fn along_the_ring() -> Round {
    let (last, near) = (MAX_SIDE, MAX_SIDE - 1);
    let sides = [[last, 2, last, near], [near, last, 2, last], [1, near, 1, 2], [2, 1, near, 1]];
    let pairs = sides.map(Move::from_numbers);
    let is_asked = |pos| pairs.iter().any(|pair| pair.ends().contains(&pos));
    let scene = Scene::from_fn(last, last, |pos| {
        if is_asked(pos) { 1 } else { 2 + i64::from(pos.row + pos.col) % 2 }
    });
    Round { scene, asks: pairs.map(Ask::Pair).to_vec() }
}

fn games(rounds: impl IntoIterator<Item = (String, Round)>) -> Vec<(String, Game)> {
    rounds.into_iter().filter_map(|(name, round)| Some((name, lawful(round)?))).collect()
}

fn written(picture: &str, lines: &str) -> Round {
    let ask = |line: &str| match line.as_bytes().try_into() {
        Ok::<[u8; 4], _>(digits) => {
            Ask::Pair(Move::from_numbers(digits.map(|digit| (digit - b'0').into())))
        }
        Err(_) => Ask::Hint,
    };
    Round { scene: Scene::from_picture(picture), asks: lines.split(' ').map(ask).collect() }
}

/// Each of these would be a pair if rows wrapped round, or were clamped to the board.
fn off_the_board() -> Round {
    let mut round = written("ABB/BAB/AAD/DCC", "0111 1101 1011 1421 2013 4353 4344 5152 0001 0000");
    let far = [[99, 99, 1, 1], [1, 1, 1, 99], [99, 1, 4, 1], [98, 99, 99, 99], [4, 2, 4, 3]];
    round.asks.extend(far.map(|numbers| Ask::Pair(Move::from_numbers(numbers))));
    round
}

/// Asks for a hint and makes the first move, for as long as there is one.
fn played_by_hints(start: Scene) -> Round {
    let (mut scene, mut asks) = (start.clone(), vec![Ask::Hint]);
    while let Some(pair) = scene.first_move(RING) {
        asks.extend([Ask::Pair(pair), Ask::Hint]);
        scene.remove(pair);
    }
    Round { scene: start, asks }
}

/// Many puzzles on one board, in rows like books on shelves, with a wall round each.
fn mosaic(puzzles: &[Round]) -> Round {
    const WIDTH: i32 = 30;
    const WALLS: [i64; 2] = [3, 4];
    let mut scene = Scene::from_fn(MAX_SIDE, WIDTH, |pos| WALLS[(pos.row + pos.col) as usize % 2]);
    let (mut corner, mut height, mut asks) = (Pos::new(1, 1), 0, Vec::new());
    let mut tallest_first: Vec<&Round> = puzzles.iter().collect();
    tallest_first.sort_by_key(|puzzle| -puzzle.scene.rows());
    for puzzle in tallest_first {
        if corner.col + puzzle.scene.cols() >= WIDTH {
            corner = Pos::new(height, 1);
        }
        let place = |pos: Pos| pos.step((corner.row, corner.col));
        puzzle.scene.cells().for_each(|pos| scene.set(place(pos), puzzle.scene.kind(pos)));
        asks.extend(puzzle.pairs().map(|pair| Ask::Pair(pair.map(place))));
        height = height.max(corner.row + puzzle.scene.rows() + 1);
        corner.col += puzzle.scene.cols() + 1;
    }
    // The last row is all wall, so its tiles can be given up to make the counts even.
    let mut round = Round { scene, asks }.moved(height + 1, WIDTH, EMPTY, |pos| pos);
    if round.scene.tiles().count() % 2 == 1 {
        round.scene.set(Pos::new(height + 1, 1), EMPTY);
    }
    even_out(&mut round.scene, (2..=WIDTH).map(|col| Pos::new(height + 1, col)).collect());
    round
}

/// Plays a random board, asking mostly about pairs at the edge of the rule.
fn random_game(random: &mut Random, (rows, cols, percent_full, kinds, lines): Plan) -> Round {
    let mut start = random_scene(random, rows, cols, percent_full, kinds);
    let corners = Move::new(Pos::new(1, 1), Pos::new(rows, cols));
    corners.ends().into_iter().for_each(|pos| start.set(pos, 1));
    let mut tiles: Vec<Pos> = start.tiles().collect();
    if tiles.len() % 2 == 1 {
        start.set(tiles.remove(1), EMPTY);
    }
    even_out(&mut start, tiles);

    let (mut scene, mut asks) = (start.clone(), Vec::new());
    while asks.len() < lines && scene.first_move(RING).is_some() {
        for ask in turn(random, &scene) {
            play(&mut scene, ask);
            asks.push(ask);
        }
    }
    asks.push(Ask::Hint);
    Round { scene: start, asks }
}

/// Some lines that change nothing, then one legal move.
fn turn(random: &mut Random, scene: &Scene) -> Vec<Ask> {
    let tiles: Vec<Pos> = scene.tiles().collect();
    let sample = (0..12).filter_map(|_| random.pick(&tiles));
    let found: Vec<_> = sample.map(|tile| prospects(scene, RING, tile)).collect();
    let barely_illegal: Vec<Move> =
        found.iter().flat_map(|found| found.barely_illegal.clone()).collect();
    let barely_legal: Vec<Move> =
        found.iter().flat_map(|found| found.barely_legal.clone()).collect();
    let plainly_legal: Vec<Move> =
        found.iter().flat_map(|found| found.plainly_legal.clone()).collect();

    let near_miss =
        random.pick(&barely_illegal).into_iter().flat_map(|pair| [pair, pair.reversed()]);
    let any_cells = Move::new(random_cell(random, scene), random_cell(random, scene));
    let mut asks: Vec<Ask> = near_miss.map(Ask::Pair).collect();
    asks.extend((!scene.is_legal(RING, any_cells)).then_some(Ask::Pair(any_cells)));
    asks.extend((tiles.len() < 12 || random.chance(15)).then_some(Ask::Hint));
    let hard = random.pick(&barely_legal).filter(|_| random.chance(85));
    asks.extend(
        hard.or(random.pick(&plainly_legal)).or_else(|| scene.first_move(RING)).map(Ask::Pair),
    );
    asks
}
