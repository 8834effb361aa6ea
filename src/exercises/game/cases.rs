//! Test cases for `game`. Each input contains one board, so many small targeted cases come first.
//!
//! A correct program may print the board after every move, so large boards have few queries.

use super::input::{GameInput, Variant, play};
use super::shrinking::{MAX_GAME_SIDE, even_out, make_valid};
use crate::exercises::linking::boards::{EMPTY, board_of, first_move, from_picture, remove};
use crate::exercises::linking::puzzle::{Puzzle, Question, TRANSPOSED, UPSIDE_DOWN};
use crate::exercises::linking::targeted_cases::{
    Candidates, SHAPES, TWO_ARRIVALS, candidates, random_board, random_cell, shape_puzzles,
};
use crate::random::Random;
use crate::tiles::board::Board;
use crate::tiles::link::moves::is_legal;
use crate::tiles::pos::{Move, Pos, Ring};

/// Targeted test cases as (name, board, queries). `?` requests a hint, and `1213` is the move
/// `1 2 1 3`.
const TARGETED: [(&str, &str, &str); 16] = [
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

/// Boards that often have only one legal move to give as a hint. Together, these moves cover every
/// part of the board and every path shape.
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

/// The number of rows, number of columns, fill percentage, number of tile types and number of
/// queries.
type GamePlan = (i32, i32, usize, i32, usize);

const RANDOM: [GamePlan; 12] = [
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

pub fn all(random: &mut Random, Variant { ring, deals }: Variant) -> Vec<(String, GameInput)> {
    let puzzles = puzzles(random, ring).into_iter();
    let games = puzzles.filter_map(|(name, puzzle)| Some((name, make_valid(puzzle, ring)?)));
    let deal = |hints| deals.then(|| ("deal".to_owned(), GameInput::dealt(ring, hints)));
    let all = (0..=1).filter_map(deal).chain(games).chain((1..=3).filter_map(deal));
    // This case requires a closed ring. Otherwise, the first row would always contain a legal pair.
    let last_pair = make_valid(played_by_hints(only_the_last_pair(), ring), ring)
        .filter(|_| ring == Ring::Closed)
        .map(|game| ("hint-for-the-only-pair-of-many-tiles".to_owned(), game));
    all.chain(last_pair).collect()
}

/// Generates a small game with every type of query, for testing a suspected mistake.
pub fn fresh(random: &mut Random, ring: Ring) -> Option<GameInput> {
    let (rows, cols) = (random.between(2, 7), random.between(2, 7));
    let plan = (rows, cols, random.between(35, 100) as usize, random.between(1, 4), 30);
    let mut puzzle = random_game(random, ring, plan);
    let (cell, other) = (random_cell(random, &puzzle.board), random_cell(random, &puzzle.board));
    let odd_ones = [
        Move::new(cell, cell),
        Move::new(cell, Pos::new(0, other.col)),
        Move::new(Pos::new(other.row, cols + 1), cell),
    ];
    puzzle.questions.insert(0, Question::Pair(random.pick(&odd_ones)?));
    make_valid(puzzle, ring)
}

fn puzzles(random: &mut Random, ring: Ring) -> Vec<(String, Puzzle)> {
    let mut all = Vec::new();
    let mut add = |name: &str, puzzle| all.push((name.to_owned(), puzzle));
    for (name, picture, lines) in TARGETED {
        add(name, written(picture, lines));
    }
    add("off-the-board", off_the_board());
    let above = written("ABACDC/BBBDDD", "1113 1614");
    add("ring-above", above.clone());
    add("ring-below", above.oriented(UPSIDE_DOWN));
    add("ring-left", above.oriented(TRANSPOSED));
    add("ring-right", above.oriented(UPSIDE_DOWN | TRANSPOSED));
    let distant = board_of(20, 20, |pos| (pos.row.abs_diff(pos.col) == 19).into());
    add("hint-for-a-distant-pair", played_by_hints(distant, ring));
    for picture in ONLY_MOVES {
        add("hint-is-the-only-move", played_by_hints(from_picture(picture), ring));
    }
    for (name, pictures) in SHAPES {
        shape_puzzles(pictures).chunks(PUZZLES_TO_A_BOARD).for_each(|some| add(name, mosaic(some)));
    }
    for plan in RANDOM {
        add(&format!("random-{}-by-{}", plan.0, plan.1), random_game(random, ring, plan));
    }
    add("largest-board", random_game(random, ring, (MAX_GAME_SIDE, MAX_GAME_SIDE, 80, 4, 60)));
    add("largest-board-ring", along_the_ring());
    add("largest-board-nearly-empty", played_by_hints(nearly_empty(), ring));
    // Each of these targets a mistake that the other test cases catch only by chance.
    add("nearly-on-the-board", nearly_on_the_board());
    add("too-far-round-the-ring", written("BAC/DBD/CAB/DBD", "1232 1133 2143 2341 1331"));
    let shapes = shape_puzzles(TWO_ARRIVALS);
    shapes.chunks(shapes.len() / 2).for_each(|some| add("two-arrivals", mosaic(some)));
    all
}

/// Returns a board with two pairs: one in the bottom-right corner, and one in opposite corners.
fn nearly_empty() -> Board {
    board_of(MAX_GAME_SIDE, MAX_GAME_SIDE, |pos| match pos.row + pos.col {
        2 => 1,
        sum if sum == 2 * MAX_GAME_SIDE => 1,
        sum if sum == 2 * MAX_GAME_SIDE - 1 => 2,
        _ => EMPTY,
    })
}

/// Returns a checkerboard pattern whose last row ends in `C D D C`. The pattern itself has no legal
/// moves, so finding a hint requires searching the entire board.
fn only_the_last_pair() -> Board {
    const SIDE: i32 = 12;
    board_of(SIDE, SIDE, |pos| match (SIDE - pos.row, SIDE - pos.col) {
        (0, 0 | 3) => 3,
        (0, 1 | 2) => 4,
        _ => 1 + i64::from(pos.row + pos.col) % 2,
    })
}

/// Returns moves that each have one out-of-bounds coordinate. Each would be legal if the coordinate
/// were clamped, wrapped around or allowed to overflow into the adjacent row.
fn nearly_on_the_board() -> Puzzle {
    let (rows, cols) = (4, 6);
    let mut pairs = Vec::new();
    let off_rows = [0, rows + 1, rows + 2, 99].map(|row| Pos::new(row, 3));
    for pos in off_rows.into_iter().chain([0, cols + 1, cols + 2, 99].map(|col| Pos::new(2, col))) {
        let clamped = Pos::new(pos.row.clamp(1, rows), pos.col.clamp(1, cols));
        let wrapped =
            Pos::new((pos.row - 1).rem_euclid(rows) + 1, (pos.col - 1).rem_euclid(cols) + 1);
        let run_on = wrapped.step(((pos.col - 1).div_euclid(cols).clamp(-1, 1), 0));
        for Pos { row, col } in [clamped, wrapped, run_on] {
            let pair = Move::new(pos, Pos::new(row, if col == 1 { 2 } else { col - 1 }));
            pairs.extend([pair, pair.reversed()]);
        }
    }
    pairs.sort();
    pairs.dedup();
    let questions = pairs.into_iter().map(Question::Pair).collect();
    Puzzle { board: board_of(rows, cols, |_| 1), questions }
}

/// Returns a full board with a pair near the ends of each side, connected only through the ring.
fn along_the_ring() -> Puzzle {
    let (last, near) = (MAX_GAME_SIDE, MAX_GAME_SIDE - 1);
    let sides = [[last, 2, last, near], [near, last, 2, last], [1, near, 1, 2], [2, 1, near, 1]];
    let pairs = sides.map(Move::from_numbers);
    let is_asked = |pos| pairs.iter().any(|pair| pair.ends().contains(&pos));
    let kind = |pos: Pos| if is_asked(pos) { 1 } else { 2 + i64::from(pos.row + pos.col) % 2 };
    Puzzle { board: board_of(last, last, kind), questions: pairs.map(Question::Pair).to_vec() }
}

fn written(picture: &str, lines: &str) -> Puzzle {
    let question = |line: &str| match line.as_bytes().try_into() {
        Ok::<[u8; 4], _>(digits) => {
            Question::Pair(Move::from_numbers(digits.map(|digit| (digit - b'0').into())))
        }
        Err(_) => Question::Hint,
    };
    Puzzle { board: from_picture(picture), questions: lines.split(' ').map(question).collect() }
}

/// Returns out-of-bounds moves that would be legal if coordinates were wrapped or clamped.
fn off_the_board() -> Puzzle {
    let mut puzzle =
        written("ABB/BAB/AAD/DCC", "0111 1101 1011 1421 2013 4353 4344 5152 0001 0000");
    let far = [[99, 99, 1, 1], [1, 1, 1, 99], [99, 1, 4, 1], [98, 99, 99, 99], [4, 2, 4, 3]];
    puzzle.questions.extend(far.map(|numbers| Question::Pair(Move::from_numbers(numbers))));
    puzzle
}

/// Builds a game that alternates between a hint and the first legal move until no moves remain.
fn played_by_hints(start: Board, ring: Ring) -> Puzzle {
    let (mut board, mut questions) = (start.clone(), vec![Question::Hint]);
    while let Some(pair) = first_move(&board, ring) {
        questions.extend([Question::Pair(pair), Question::Hint]);
        remove(&mut board, pair);
    }
    Puzzle { board: start, questions }
}

/// Packs several puzzles onto one board in rows, with a wall of tiles around each puzzle.
fn mosaic(puzzles: &[Puzzle]) -> Puzzle {
    const WIDTH: i32 = 30;
    const WALLS: [i64; 2] = [3, 4];
    let mut board = board_of(MAX_GAME_SIDE, WIDTH, |pos| WALLS[(pos.row + pos.col) as usize % 2]);
    let (mut corner, mut height, mut questions) = (Pos::new(1, 1), 0, Vec::new());
    let mut tallest_first: Vec<&Puzzle> = puzzles.iter().collect();
    tallest_first.sort_by_key(|puzzle| -puzzle.board.rows());
    for puzzle in tallest_first {
        if corner.col + puzzle.board.cols() >= WIDTH {
            corner = Pos::new(height, 1);
        }
        let place = |pos: Pos| pos.step((corner.row, corner.col));
        puzzle.board.cells().for_each(|pos| board.set_number(place(pos), puzzle.board.number(pos)));
        questions.extend(puzzle.pairs().map(|pair| Question::Pair(pair.map(place))));
        height = height.max(corner.row + puzzle.board.rows() + 1);
        corner.col += puzzle.board.cols() + 1;
    }
    // The last row contains only wall tiles, so they can be changed to make the counts even.
    let mut puzzle = Puzzle { board, questions }.moved(height + 1, WIDTH, EMPTY, |pos| pos);
    if puzzle.board.tile_count() % 2 == 1 {
        puzzle.board.set_number(Pos::new(height + 1, 1), EMPTY);
    }
    even_out(&mut puzzle.board, (2..=WIDTH).map(|col| Pos::new(height + 1, col)).collect());
    puzzle
}

/// Generates a game on a random board, mostly with moves that are barely legal or barely illegal.
fn random_game(random: &mut Random, ring: Ring, plan: GamePlan) -> Puzzle {
    let (rows, cols, percent_full, kinds, lines) = plan;
    let mut start = random_board(random, rows, cols, percent_full, kinds);
    let corners = Move::new(Pos::new(1, 1), Pos::new(rows, cols));
    corners.ends().into_iter().for_each(|pos| start.set_number(pos, 1));
    let mut tiles: Vec<Pos> = start.tiles().collect();
    if tiles.len() % 2 == 1 {
        start.set_number(tiles.remove(1), EMPTY);
    }
    even_out(&mut start, tiles);

    let (mut board, mut questions) = (start.clone(), Vec::new());
    while questions.len() < lines && first_move(&board, ring).is_some() {
        for question in turn(random, ring, &board) {
            play(&mut board, ring, question);
            questions.push(question);
        }
    }
    questions.push(Question::Hint);
    Puzzle { board: start, questions }
}

/// Generates a few queries that leave the board unchanged, followed by one legal move.
fn turn(random: &mut Random, ring: Ring, board: &Board) -> Vec<Question> {
    let tiles: Vec<Pos> = board.tiles().collect();
    let sample: Vec<_> = (0..12).filter_map(|_| random.pick(&tiles)).collect();
    let Candidates { barely_legal, barely_illegal, plainly_legal } =
        candidates(board, ring, &sample);

    let near_miss =
        random.pick(&barely_illegal).into_iter().flat_map(|pair| [pair, pair.reversed()]);
    let any_cells = Move::new(random_cell(random, board), random_cell(random, board));
    let mut questions: Vec<Question> = near_miss.map(Question::Pair).collect();
    questions.extend((!is_legal(board, ring, any_cells)).then_some(Question::Pair(any_cells)));
    questions.extend((tiles.len() < 12 || random.chance(15)).then_some(Question::Hint));
    let hard = random.pick(&barely_legal).filter(|_| random.chance(85));
    let legal = hard.or(random.pick(&plainly_legal)).or_else(|| first_move(board, ring));
    questions.extend(legal.map(Question::Pair));
    questions
}
