//! `answer` and `cases`: every test case satisfies the constraints in its problem statement, and
//! its expected output is correct.

use crate::brute::{self, Rows};
use crate::support::{
    Scratch, assert_refused, each_row, files_under, move_in, move_line, numbers, output, run,
};
use std::fs;

/// Validates the input against the problem statement and computes the output by brute force.
pub fn model_answer(task: &str, input: &str) -> String {
    let answers = match task {
        "game" | "assignment" => game(input, true),
        "hdu1175" => hdu1175(input),
        _ => range(input),
    };
    answers.join("\n") + "\n"
}

fn game(input: &str, ring: bool) -> Vec<String> {
    let mut lines = input.lines();
    let size = numbers(lines.next().unwrap());
    let mut rows: Rows = lines.by_ref().take(size[0] as usize).map(Vec::from).collect();
    assert!(
        size.iter().all(|side| (1..=50).contains(side))
            && rows.iter().all(|row| row.len() as i32 == size[1])
    );
    let count = |kind: u8| rows.concat().iter().filter(|&&cell| cell == kind).count();
    assert!(b"ABCD".map(count).iter().all(|count| count % 2 == 0));
    assert_eq!(b"ABCD-".map(count).iter().sum::<usize>(), rows.concat().len());
    let answer = |line: &str| {
        let tiles = brute::tiles(&rows);
        assert!(!tiles.is_empty(), "a line follows the last move");
        if line == "?? ??" {
            let mut pairs = tiles.iter().flat_map(|&from| tiles.iter().map(move |&to| (from, to)));
            let first = pairs.find(|&pair| pair.0 < pair.1 && brute::is_legal(&rows, ring, pair));
            return format!("HINT: {}", first.map_or("none".to_owned(), move_line));
        }
        assert!(
            line == move_line(move_in(line)) && numbers(line).iter().all(|&number| number <= 99)
        );
        if !brute::is_legal(&rows, ring, move_in(line)) {
            return "NO".to_owned();
        }
        rows = brute::after(&rows, false, move_in(line));
        "OK".to_owned()
    };
    lines.map(answer).collect()
}

fn hdu1175(input: &str) -> Vec<String> {
    let (mut lines, mut answers) = (input.lines(), Vec::new());
    while let [height @ 1..=1000, width @ 1..=999] = numbers(lines.next().unwrap())[..] {
        let kinds: Vec<Vec<i32>> = lines.by_ref().take(height as usize).map(numbers).collect();
        assert!(kinds.iter().all(|row| row.len() as i32 == width));
        let rows: Rows = kinds
            .iter()
            .map(|row| row.iter().map(|&kind| if kind == 0 { b'-' } else { b'A' }).collect())
            .collect();
        let count: usize = lines.next().unwrap().parse().unwrap();
        assert!((1..=49).contains(&count));
        for (from, to) in lines.by_ref().take(count).map(move_in) {
            let [a, b] = [from, to].map(|(row, col)| kinds[row as usize - 1][col as usize - 1]);
            assert_ne!(from, to);
            answers.push(
                if a == b && brute::is_legal(&rows, false, (from, to)) { "YES" } else { "NO" }
                    .to_owned(),
            );
        }
    }
    assert!(input.ends_with("\n0 0\n") && lines.next().is_none());
    answers
}

fn range(input: &str) -> Vec<String> {
    let [width @ 1..=50, height @ 1..=50, x, y, move_num @ 0..=9] = numbers(input)[..] else {
        panic!("{input}")
    };
    assert!(x < width && y < height);
    let value =
        |at: (i32, i32)| (move_num - (at.0 - x).abs() - (at.1 - y).abs()).max(0).to_string();
    (0..height).map(|row| (0..width).map(|col| value((col, row))).collect()).collect()
}

#[test]
fn range_test_cases_are_valid_and_have_correct_answers() {
    check_cases("range", 26, 3);
}

#[test]
#[ignore = "slow"]
fn board_test_cases_are_valid_and_have_correct_answers() {
    check_cases("game", 62, 3);
    check_cases("hdu1175", 22, 3);
}

fn check_cases(task: &str, count: usize, max_size_count: usize) {
    for (options, count) in [("", count), ("--seed 2 --small", count - max_size_count)] {
        let scratch = Scratch::new();
        scratch.run(&format!("cases {task} cases {options}"), "").success();
        let files = files_under(&scratch.0);
        assert_eq!(files.len(), 2 * count, "{task}");
        for pair in files.chunks(2) {
            assert_eq!(pair[0].with_extension("out"), pair[1]);
            // Brute force would take minutes on a million empty cells. Of the three pairs,
            // only the one on the left has both tiles in the same column.
            if task == "hdu1175" && pair[0].to_string_lossy().contains("nearly-empty") {
                assert_eq!(fs::read_to_string(&pair[1]).unwrap(), "NO\nNO\nYES\nYES\nNO\nNO\n");
                continue;
            }
            let [input, expected] = [0, 1].map(|index| fs::read_to_string(&pair[index]).unwrap());
            assert_eq!(expected, model_answer(task, &input), "{}", pair[0].display());
        }
    }
}

#[test]
fn no_ring_test_cases_have_correct_answers() {
    let scratch = Scratch::new();
    scratch.run("cases game --no-ring --small .", "").success();
    for pair in files_under(&scratch.0).chunks(2) {
        let [input, expected] = [0, 1].map(|index| fs::read_to_string(&pair[index]).unwrap());
        assert_eq!(expected, game(&input, false).join("\n") + "\n", "{}", pair[0].display());
    }
}

/// The hashes pin the published test case files. If this test fails, fix the code, not the hashes.
#[test]
fn released_test_cases_keep_their_names_and_contents() {
    each_row(
        [
            ("game", 58, 0x5DE5A94706D14E82),
            ("range", 25, 0x2CF30AC1F7A0EF73),
            ("hdu1175", 21, 0x7F717FCF24485A2D),
        ],
        |(task, count, expected)| {
            let scratch = Scratch::new();
            scratch.run(&format!("cases {task} ."), "").success();
            let files = files_under(&scratch.0).into_iter().take(2 * count);
            let bytes = files.flat_map(|file| {
                [file.file_name().unwrap().as_encoded_bytes(), &fs::read(&file).unwrap()].concat()
            });
            let hash = bytes.fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
            });
            assert_eq!(hash, expected, "{task}");
        },
    );
}

#[test]
fn reference_solution_deals_a_valid_board() {
    let dealt = output("answer assignment", "0 0\n?? ??\n");
    run("check", dealt.clone()).success().stderr("");
    let (board, hint) = dealt.split_at(dealt.find("HINT").unwrap());
    assert_eq!(model_answer("game", &format!("{board}?? ??\n")), hint);
}

#[test]
fn cases_writes_nothing_if_a_file_differs() {
    let scratch = Scratch::new();
    scratch.run("cases range .", "").success();
    scratch.run("cases range .", "").success();
    fs::remove_file(scratch.0.join("01-the-lessons-example.in")).unwrap();
    scratch.write("02-no-moves.out", "mine");
    assert_refused(
        scratch.run("cases range .", ""),
        "02-no-moves.out already exists with different contents",
    );
    assert_eq!(
        (files_under(&scratch.0).len(), scratch.read("02-no-moves.out")),
        (51, "mine".to_owned())
    );
}

#[test]
fn problem_statement_samples_are_correct() {
    each_row(["assignment", "game", "range", "hdu1175"], |task| {
        let statement = output(&format!("task {task}"), "");
        let example = || {
            statement
                .split("Sample output\n")
                .nth(1)
                .unwrap()
                .lines()
                .map(|line| line.split_at(line.len().min(18)))
        };
        let column = |cells: Vec<&str>| {
            String::from_iter(
                cells.iter().filter(|cell| !cell.is_empty()).map(|cell| format!("{cell}\n")),
            )
        };
        let input = column(example().map(|(left, _)| left.trim()).collect());
        let expected = column(example().map(|(_, right)| right.trim()).collect());
        assert_eq!(
            [model_answer(task, &input), output(&format!("answer {task}"), input)],
            [expected.clone(), expected]
        );
    });
}

#[test]
fn answer_accepts_input_beyond_the_stated_constraints() {
    let input = format!("1 3 -7 0 -7\n60\n{}1 1 1 1\n1 1 9 9", "1 1\n1 3\n".repeat(58));
    assert_eq!(output("answer hdu1175", input), "YES\n".repeat(58) + "NO\nNO\n");
    assert_eq!(
        output("answer hdu1175", "1,2\r9007199254740993,9007199254740992\r１\r1 1 1 2"),
        "NO\n"
    );
}

#[test]
fn answer_reports_the_line_number_of_invalid_input() {
    each_row(
        [
            (
                "hdu1175",
                "1 1\n5\n0\n99999 99999\n0 0\n",
                "line 4: the number of rows must be an integer from 0 to 1000",
            ),
            (
                "hdu1175",
                "1 2\n1 99999999999999999999\n1\n",
                "line 2: the number \"99999999999999999999\" is out of range",
            ),
            ("hdu1175", "1 2\n1 1\n1\n1 1 1 4294967298\n0 0\n", "line 4: 4294967298 is too large"),
            (
                "hdu1175",
                "2 2\n1 1\n",
                "line 2: unexpected end of input: expected the rest of the board",
            ),
            (
                "hdu1175",
                "1 2\n1 1\n2\n1 1 1 2\n",
                "line 4: unexpected end of input: expected a query",
            ),
            ("hdu1175", "1,3,\n1,,1\n1,,\n", "line 2: a field is blank"),
            ("range", "5 5 5 2 3", "line 1: x must be an integer from 0 to 4"),
            ("range", "5 5 2 two 3", "line 1: \"two\" is not an integer"),
            ("game", "1 2\nAA\nundo\n", "line 3: expected"),
        ],
        |(task, input, cause)| {
            assert_refused(run(&format!("answer {task}"), input), cause);
        },
    );
}
