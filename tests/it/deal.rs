//! The `deal` and `check` commands.

use crate::brute::{self, At, Rows};
use crate::support::{Scratch, assert_refused, each_row, numbers, output, run, stdout};
use predicates::str::contains;

fn dealt(options: &str) -> Rows {
    output(&format!("deal {options}"), "").lines().skip(1).map(Vec::from).collect()
}

fn gaps(rows: &Rows) -> Vec<At> {
    let gaps_as_tiles = rows
        .iter()
        .map(|row| row.iter().map(|&cell| if cell == b'-' { b'A' } else { b'-' }).collect());
    brute::tiles(&gaps_as_tiles.collect())
}

/// A seed must always produce the same board. If this test fails, fix the code, not the hashes.
/// Narrow boards with many tile types require swaps, so they also pin the order in which the
/// generator simulates moves.
#[test]
fn seeded_boards_are_stable() {
    let pinned: [(&str, u64); 8] = [
        ("", 0x30CDE43BF5EEDFD1),
        ("--gaps center --rows 21 --cols 30 --empty 20", 0x1036C8EE5EE9A7E5),
        ("--rows 4 --cols 4 --kinds 8 --empty 0", 0xD67A77B9531D6689),
        ("--rows 9 --cols 1 --kinds 3", 0xE4D3DBCC3428A05D),
        ("--rows 8 --cols 13 --kinds 26 --empty 0", 0xF3841393C48965E7),
        ("--rows 70 --cols 4 --kinds 26 --empty 5", 0x3C975D2DFC0775CB),
        ("--rows 3 --cols 130 --kinds 26", 0xFFA8CC1AAC482DB5),
        ("--rows 90 --cols 90 --kinds 12 --empty 60", 0x91A782C25B1042B9),
    ];
    let actual = pinned.map(|(options, _)| {
        let rules = ["", "--no-ring", "--gravity", "--no-ring --gravity"];
        let seeds = [0, 1, 2, 3, 4, u64::MAX];
        let boards = rules.iter().flat_map(|rules| {
            seeds.map(|seed| output(&format!("deal --seed {seed} {options} {rules}"), ""))
        });
        // The FNV-1a hash.
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        (options, boards.collect::<String>().bytes().fold(0xCBF2_9CE4_8422_2325, mix))
    });
    assert_eq!(actual, pinned);
}

#[test]
fn random_seed_is_reported_and_reproduces_the_board() {
    let first = run("deal", "").success();
    let seed = numbers(&String::from_utf8_lossy(&first.get_output().stderr))[0];
    assert_eq!(stdout(&first), output(&format!("deal --seed {seed}"), ""));
    assert_eq!(
        output("solve", output("--seed 9", "")),
        output("solve", output("deal --seed 9", ""))
    );
}

#[test]
fn empty_cell_count_is_rounded_to_leave_an_even_number_of_tiles() {
    each_row(
        [
            (20, 20, 15, 60),
            (21, 21, 10, 45),
            (21, 21, 20, 87),
            (3, 3, 0, 1),
            (2, 2, 15, 0),
            (7, 3, 10, 3),
            (4, 4, 100, 16),
        ],
        |(rows, cols, percent, expected)| {
            let board = dealt(&format!("--seed 1 --rows {rows} --cols {cols} --empty {percent}"));
            assert_eq!(gaps(&board).len(), expected, "{rows} by {cols}, {percent}%");
        },
    );
}

#[test]
fn gaps_avoid_the_border_and_centered_gaps_are_connected() {
    each_row(
        [
            "--seed 1",
            "--seed 2 --empty 81",
            "--seed 1 --gaps center",
            "--seed 1 --gaps center --empty 3",
        ],
        |options| {
            let gaps = gaps(&dealt(options));
            assert!(gaps.iter().all(|(row, col)| (2..20).contains(row) && (2..20).contains(col)));
            let nearer = |at: i32| if at > 10 { at - 1 } else { at + 1 };
            let connects_to_center = |&(row, col): &At| {
                gaps.contains(&(nearer(row), col)) || gaps.contains(&(row, nearer(col)))
            };
            assert!(!options.contains("center") || gaps.iter().all(connects_to_center));
        },
    );
}

/// Returns a 20 by 20 board as a student program might print it, preceded by `before` and
/// followed by many copies of `after`.
fn student_output(labels: bool, before: &[u8], after: &[u8]) -> Vec<u8> {
    let ring = vec![vec![b'-'; 20]];
    let rows = [ring.clone(), dealt("--seed 1"), ring].concat();
    let mut text = String::new();
    if labels {
        text += &format!("   {}\n", (0..22).map(|col| format!("{col:3}")).collect::<String>());
    }
    for (number, row) in rows.iter().enumerate() {
        let cells: String = row.iter().map(|&cell| format!("  {}", char::from(cell))).collect();
        text += &format!(
            "{}  -{cells}  -\n",
            if labels { format!("{number:3}") } else { String::new() }
        );
    }
    [before, text.as_bytes(), &after.repeat(20_000)].concat()
}

#[test]
fn check_parses_realistic_student_output() {
    let clean = output("check", output("deal --seed 1", ""));
    let titles: [&[u8]; 9] = [
        b"",
        b"Rows and columns are in [1, 20]\n",
        b"Enter the rows and columns: ",
        b"\xC7\xEB\xCA\xE4\xC8\xEB\xA3\xBA",
        b">",
        b"\xC1\xAC\xC1\xAC\xBF\xB4\r\n",
        b"\x1B[H\x1B[2J*******\n* My game *\n*******\n\n",
        b"Board:\n",
        b"----------------------\nMy game\n",
    ];
    let prompts: [&[u8]; 7] = [
        b"",
        b"\n",
        b"\xC7\xEB\xCA\xE4\xC8\xEB: ",
        b"Your move:\n",
        b"Input\n",
        b">\n",
        b"-----\nNO\n",
    ];
    each_row(
        [true, false].into_iter().flat_map(|labels| titles.map(|title| (labels, title))),
        |(labels, title)| {
            for prompt in prompts {
                run("check", student_output(labels, title, prompt))
                    .success()
                    .stdout(clean.clone())
                    .stderr(contains("the empty border"));
            }
        },
    );
}

#[test]
fn check_does_not_silently_drop_rows() {
    let scratch = Scratch::new();
    scratch.write("short", "1 2\nAA\nBB\n");
    scratch.write("prompt", "1 2\nAA\nGo\n");
    assert_refused(scratch.run("check short", ""), "line 3: the board has more rows");
    scratch.run("check prompt", "").code(1).stdout(contains("size is 1 by 2"));
    assert_refused(run("check", "  1 2\n1 A A\n  B B\n3 C C\n"), "line 3: unexpected row after");
}

#[test]
fn check_reports_each_rule_independently() {
    let mut odd = dealt("--seed 1");
    odd[0][0] = b'-';
    each_row(
        [
            (dealt("--seed 1 --cols 19"), 0),
            (dealt("--seed 1 --empty 9"), 1),
            (dealt("--seed 1 --empty 21"), 1),
            (dealt("--seed 1 --kinds 5"), 2),
            (odd, 3),
        ],
        |(rows, failing)| {
            let lines = stdout(&run("check", brute::text(&rows)).code(1));
            let expected = [0, 1, 2, 3].map(|rule| if rule == failing { "FAIL:" } else { "PASS:" });
            assert_eq!(Vec::from_iter(lines.lines().map(|line| &line[..5])), expected);
        },
    );
}
