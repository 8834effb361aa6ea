//! Compares each tile algorithm with brute force. These tests call the library directly, because
//! starting a process for each board would be too slow.

use crate::brute::{self, At, Dice, Rows};
use crate::support::each_row;
use lianliankan::internals::tiles::board::{Board, Notation, Rules, TileType};
use lianliankan::internals::tiles::deal::{Gaps, Recipe, deal};
use lianliankan::internals::tiles::link::{lanes, moves, rounds};
use lianliankan::internals::tiles::pos::{DIRECTIONS, Move, Path, Pos, Ring};
use lianliankan::internals::tiles::solver::{Solution, solve};
use lianliankan::internals::tiles::{check, rule};

const RINGS: [(Ring, bool); 2] = [(Ring::Open, true), (Ring::Closed, false)];

fn all_rule_sets() -> impl Iterator<Item = Rules> {
    RINGS.into_iter().flat_map(|(ring, _)| [false, true].map(|gravity| Rules { ring, gravity }))
}

fn board_of(rows: &Rows) -> Board {
    let cell = |pos: Pos| TileType::from_letter(brute::tile(rows, at(pos))?);
    Board::from_fn(rows.len() as i32, rows[0].len() as i32, Notation::Letters, cell)
}

fn rows_of(board: &Board) -> Rows {
    let cell = |row, col| match board.number(Pos::new(row, col)) {
        0 => b'-',
        kind => b'@' + kind as u8,
    };
    (1..=board.rows()).map(|row| (1..=board.cols()).map(|col| cell(row, col)).collect()).collect()
}

fn at(pos: Pos) -> At {
    (pos.row, pos.col)
}

fn ends(pair: Move) -> (At, At) {
    (at(pair.from), at(pair.to))
}

fn corners(path: Option<Path>) -> Option<Vec<At>> {
    path.map(|path| path.corners.into_iter().map(at).collect())
}

fn check_paths_from(rows: &Rows, board: &Board, from: Pos) {
    each_row(RINGS, |(ring, is_open)| {
        let (cells, context) = (board.occupancy(), (brute::text(rows), ring, from));
        let truth = brute::paths_from(rows, is_open, at(from), 40);
        let (taught, fast) = (rule::labels(board, ring, from), rounds::label(cells, ring, from, 3));
        for pos in Pos::all(board.rows() + 2, board.cols() + 2).map(|pos| pos.step((-1, -1))) {
            let expected = truth.get(&at(pos)).map(|corners| corners.len() as u32 + 1);
            let expected = expected.filter(|&label| label <= 3).unwrap_or(0);
            assert!(
                pos == from || [taught[pos].into(), fast[pos].0] == [expected; 2],
                "{pos} {context:?}"
            );
            let pair = Move::new(from, pos);
            let is_legal = expected != 0 && board.cell(pos) == board.cell(from);
            each_row([pair, pair.reversed()], |pair| {
                let taught = rule::test_move(board, ring, pair);
                assert_eq!(taught, moves::test_move(board, ring, pair), "{pos} {context:?}");
                assert_eq!(moves::is_legal(board, ring, pair), is_legal, "{pos} {context:?}");
            });
        }
        for to in board.tiles().filter(|&to| to != from) {
            let (pair, best) = (Move::new(from, to), truth.get(&at(to)).cloned());
            let legal = best.clone().filter(|corners| corners.len() <= 2);
            let needed = best.as_ref().map(|corners| corners.len() as u32);
            assert_eq!(lanes::links(cells, ring, pair), legal.is_some(), "{to} {context:?}");
            assert_eq!(corners(lanes::best_path(cells, ring, pair)), legal, "{to} {context:?}");
            let counted = rounds::corners_needed(cells, ring, pair, u32::MAX);
            assert_eq!(counted, needed, "{to} {context:?}");
            assert_eq!(corners(rounds::best_path(cells, ring, pair)), best, "{to} {context:?}");
        }
    });
}

fn check_moves(rows: &Rows, board: &Board) {
    each_row(RINGS, |(ring, is_open)| {
        let (truth, context) = (brute::moves(rows, is_open), (brute::text(rows), ring));
        let found: Vec<_> = moves::legal_moves(board, ring).map(ends).collect();
        assert_eq!(found, truth, "{context:?}");
        let by_pairs: Vec<_> = moves::legal_pairs(board, ring).into_iter().map(ends).collect();
        assert_eq!(by_pairs, truth, "{context:?}");
        assert_eq!(rule::hint(board, ring).map(ends), truth.first().copied(), "{context:?}");
        let any = moves::any_move(board, ring, Pos::new(board.rows(), 1));
        assert_eq!(any.is_some(), !truth.is_empty(), "{context:?}");
        assert!(any.is_none_or(|pair| brute::is_legal(rows, is_open, ends(pair))), "{context:?}");
    });
}

fn every_board(height: usize, width: usize, symbols: &[u8]) -> impl Iterator<Item = Rows> {
    (0..symbols.len().pow((height * width) as u32)).map(move |code| {
        let cell = |index: usize| symbols[code / symbols.len().pow(index as u32) % symbols.len()];
        (0..height).map(|row| (0..width).map(|col| cell(row * width + col)).collect()).collect()
    })
}

#[test]
#[ignore = "slow"]
fn paths_are_correct_on_every_tiny_board() {
    each_row([(1, 1), (1, 5), (5, 1), (2, 2), (2, 4), (4, 2), (3, 3)], |(height, width)| {
        for rows in every_board(height, width, b"A-") {
            let board = board_of(&rows);
            board.tiles().for_each(|from| check_paths_from(&rows, &board, from));
        }
    });
}

#[test]
#[ignore = "slow"]
fn hints_are_correct_on_every_tiny_board() {
    each_row([(1, 1), (1, 5), (5, 1), (2, 3), (3, 2), (3, 3)], |(height, width)| {
        every_board(height, width, b"AB-").for_each(|rows| check_moves(&rows, &board_of(&rows)));
    });
}

#[test]
fn paths_and_hints_are_correct_on_random_boards() {
    let mut dice = Dice(1);
    for _ in 0..300 {
        let (height, width) = (1 + dice.roll(9), 1 + dice.roll(9));
        let symbols = dice.pick(&[&b"AB-"[..], b"AB--", b"AB------", b"ABCDEF-"]);
        let rows = dice.rows(height, width, symbols);
        let board = board_of(&rows);
        check_moves(&rows, &board);
        board.tiles().step_by(5).for_each(|from| check_paths_from(&rows, &board, from));
    }
}

#[test]
fn paths_are_correct_across_bitset_word_boundaries() {
    let mut dice = Dice(2);
    let sparse = [&b"AB"[..], &[b'-'; 30]].concat();
    each_row([(3, 62), (63, 3), (3, 64), (4, 130), (130, 4)], |(height, width)| {
        let rows = dice.rows(height, width, &sparse);
        let board = board_of(&rows);
        check_moves(&rows, &board);
        board.tiles().step_by(9).for_each(|from| check_paths_from(&rows, &board, from));
    });
}

fn assert_clears(board: &Board, rules: Rules, moves: Vec<Move>) {
    let moves: Vec<_> = moves.into_iter().map(ends).collect();
    let cleared = brute::clears(&rows_of(board), rules.ring == Ring::Open, rules.gravity, &moves);
    assert!(cleared, "{rules:?}\n{board}");
}

#[test]
fn the_solver_agrees_with_exhaustive_search() {
    let mut dice = Dice(3);
    for rules in all_rule_sets() {
        let mut unsolvable = 0;
        for _ in 0..500 {
            let (height, width) = dice.pick(&[(2, 4), (3, 4), (4, 3), (4, 4), (3, 5), (2, 7)]);
            let (pairs, kinds) = (height * width / 2 - dice.roll(2), 3 + dice.roll(6));
            let rows = dice.paired_rows(height, width, pairs, kinds);
            let board = board_of(&rows).settled(rules);
            match solve(&board, rules, None, &mut |_| {}) {
                Solution::Moves(moves) => assert_clears(&board, rules, moves),
                verdict => {
                    let solvable =
                        brute::is_solvable(&rows, rules.ring == Ring::Open, rules.gravity);
                    assert!(verdict == Solution::Unsolvable && !solvable, "{rules:?}\n{board}");
                    unsolvable += 1;
                }
            }
        }
        assert!((20..480).contains(&unsolvable), "both verdicts should be covered");
    }
}

#[test]
#[ignore = "slow"]
fn solver_decides_full_boards_with_26_tile_types() {
    let mut dice = Dice(4);
    each_row(
        [(Ring::Open, 300, 10..35), (Ring::Closed, 200, 110..150)],
        |(ring, count, expected)| {
            let (rules, mut unsolvable) = (Rules { ring, gravity: false }, 0);
            for _ in 0..count {
                let board = board_of(&dice.paired_rows(8, 13, 52, 26));
                match solve(&board, rules, None, &mut |_| {}) {
                    Solution::Moves(moves) => assert_clears(&board, rules, moves),
                    Solution::Unsolvable => unsolvable += 1,
                    Solution::Undecided => panic!("undecided:\n{board}"),
                }
            }
            assert!(expected.contains(&unsolvable), "{unsolvable} of {count} unsolvable");
        },
    );
}

#[test]
fn search_limit_never_causes_a_false_unsolvable_verdict() {
    let mut dice = Dice(5);
    for rules in all_rule_sets() {
        for _ in 0..100 {
            let board = board_of(&dice.paired_rows(4, 6, 12, 6));
            let is_unsolvable =
                |limit| solve(&board, rules, limit, &mut |_| {}) == Solution::Unsolvable;
            assert!(!is_unsolvable(Some(dice.roll(20) as u64)) || is_unsolvable(None), "{board}");
        }
    }
}

#[test]
fn every_small_deal_can_be_cleared() {
    let mut dice = Dice(6);
    for (seed, rules) in (0..150).flat_map(|seed| all_rule_sets().map(move |rules| (seed, rules))) {
        let recipe = Recipe {
            rows: 1 + dice.roll(5) as i32,
            cols: 1 + dice.roll(4) as i32,
            kinds: 1 + dice.roll(12),
            empty_percent: dice.pick(&[0, 0, 15, 50]),
            gaps: dice.pick(&[Gaps::Scattered, Gaps::Center]),
        };
        let board = deal(recipe, rules, seed);
        let rows = rows_of(&board);
        assert_eq!(rows, brute::fallen(rows.clone(), rules.gravity));
        assert!(brute::is_solvable(&rows, rules.ring == Ring::Open, rules.gravity), "{board}");
        let counts = || board.kind_counts().into_iter().map(|(_, count)| count);
        assert!(counts().all(|a| a % 2 == 0 && counts().all(|b| a.abs_diff(b) <= 2)), "{board}");
    }
}

#[test]
#[ignore = "slow"]
fn default_deals_pass_check_and_are_unbiased_and_solvable() {
    for rules in all_rule_sets() {
        let (mut equal, mut neighbors) = (0, 0);
        for seed in 0..20 {
            let board = deal(Recipe::ASSIGNMENT, rules, seed);
            assert!(check::check(&board).iter().all(|finding| finding.passed), "{board}");
            for pos in board.tiles() {
                for other in [(0, 1), (1, 0)].iter().filter_map(|&step| board.cell(pos.step(step)))
                {
                    neighbors += 1;
                    equal += usize::from(board.cell(pos) == Some(other));
                }
            }
            match solve(&board, rules, None, &mut |_| {}) {
                Solution::Moves(moves) => assert_clears(&board, rules, moves),
                verdict => panic!("{verdict:?}\n{board}"),
            }
        }
        assert!((23 * neighbors..=27 * neighbors).contains(&(100 * equal)), "{equal}/{neighbors}");
    }
}

#[test]
#[ignore = "slow"]
fn classic_boards_are_all_decided() {
    let mut dice = Dice(7);
    for rules in all_rule_sets() {
        for _ in 0..25 {
            let rows = dice.paired_rows(8, 18, 72, 36);
            let kind =
                |pos: Pos| TileType::from_number(i64::from(brute::tile(&rows, at(pos))? - b'@'));
            let board = Board::from_fn(8, 18, Notation::Numbers, kind).settled(rules);
            match solve(&board, rules, None, &mut |_| {}) {
                Solution::Moves(moves) => assert_clears(&board, rules, moves),
                other => assert_eq!(other, Solution::Unsolvable, "{rules:?}\n{board}"),
            }
        }
    }
}

#[test]
fn open_tiles_are_those_adjacent_to_a_free_cell() {
    let mut dice = Dice(8);
    each_row([(1, 1), (5, 5), (4, 62), (4, 63), (4, 64), (3, 130)], |(height, width)| {
        let board = board_of(&dice.rows(height, width, b"AAAAAAA-"));
        each_row(RINGS, |(ring, _)| {
            let cells = board.occupancy();
            let is_open =
                |pos: &Pos| DIRECTIONS.iter().any(|&way| cells.is_free(pos.step(way), ring));
            let next = |pos: &Pos| cells.open_tile_after(*pos, ring);
            let found = std::iter::successors(next(&Pos::new(1, 0)), next);
            assert!(found.eq(board.tiles().filter(is_open)), "{ring:?}\n{board}");
        });
    });
}

#[test]
fn reference_solution_handles_boards_at_and_above_its_array_size() {
    let mut dice = Dice(9);
    each_row([50, 51], |side| {
        let rows = dice.rows(side, side, b"ABCD--");
        let board = board_of(&rows);
        let last = board.tiles().last().unwrap();
        // Only the reference solution uses a fixed-width label array.
        assert_eq!(rule::labels(&board, Ring::Open, last).width(), side + 2);
        check_moves(&rows, &board);
    });
    let small = board_of(&brute::rows("AA"));
    assert_eq!(rule::labels(&small, Ring::Open, Pos::new(1, 1)).width(), 52);
}
