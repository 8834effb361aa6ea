//! `grade` passes right programs, and catches, shrinks and names planted mistakes.

use crate::exercises::model_answer;
use crate::support::{BINARY, Scratch, assert_refused, build, numbers, stdout};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, ends_with};
use std::path::PathBuf;
use std::sync::LazyLock;

static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| build("student"));

fn grade(scratch: &Scratch, task: &str, flags: &str, habits: &str) -> Assert {
    // A busy machine must not turn a verdict into a timeout.
    let timeout = if flags.contains("--timeout") { "" } else { "--timeout 60" };
    let mut command = scratch.command(&format!("grade {task} {flags} {timeout}"));
    command
        .env("RUST_BACKTRACE", "0")
        .arg(&*STUDENT)
        .arg(task)
        .args(habits.split_whitespace())
        .assert()
}

fn on_one_line(report: &str) -> String {
    Vec::from_iter(report.split_whitespace()).join(" ")
}

/// One screen, one mistake, named, on a lawful input of `cells` cells or fewer.
fn assert_caught(task: &str, mistakes: &[(&str, i32, &str)]) {
    for (habit, cells, words) in mistakes {
        let scratch = Scratch::new();
        let report = stdout(&grade(&scratch, task, "--small --repro repro", habit).code(1));
        assert!(
            report.lines().count() <= 30 && report.lines().last().unwrap().starts_with("SCORE: "),
            "{report}"
        );
        assert!(
            report.matches("Likely mistake").count() == 1 && on_one_line(&report).contains(words),
            "{habit}\n{report}"
        );

        let repro = scratch.read("repro");
        let size = numbers(&repro);
        assert!(size[0] * size[1] <= *cells, "{habit}\n{report}");
        let again = assert_cmd::Command::new(&*STUDENT)
            .args([task, habit])
            .write_stdin(repro.clone())
            .assert();
        assert_ne!(stdout(&again), model_answer(task, &repro), "{habit}");
    }
}

const IN_THE_LINK_RULE: [(&str, i32, &str); 10] = [
    ("one-corner", 6, "only one corner is allowed"),
    ("three-corners", 9, "three corners are allowed"),
    ("visited-flag", 12, "marks a cell as visited"),
    ("equal-pass", 9, "pass through tiles of the same kind"),
    ("corner-unchecked", 6, "the cell at a corner is not checked"),
    ("last-row-skipped", 4, "never use the last row"),
    ("rows-for-columns", 4, "rows and of columns are mixed up"),
    ("empty-pair", 4, "two empty cells"),
    ("kinds-ignored", 4, "kinds of the two tiles are not compared"),
    ("small-array", 21, "too small"),
];

#[test]
fn mistakes_in_the_link_rule_are_named_in_game() {
    assert_caught("game", &IN_THE_LINK_RULE);
}

#[test]
fn mistakes_in_the_link_rule_are_named_in_hdu1175() {
    assert_caught("hdu1175", &IN_THE_LINK_RULE);
}

#[test]
fn mistakes_in_game_are_named() {
    assert_caught(
        "game",
        &[
            ("ring-reversed", 4, "never use the ring of empty cells"),
            ("no-ring-above", 6, "never use the ring above the board"),
            ("no-ring-above-or-left", 6, "never use the ring above or left of the board"),
            ("same-cell", 2, "pair with itself"),
            ("off-board-ok", 2, "off the board are not refused"),
            ("no-bounds-check", 2, "a cell off the board is looked at"),
            ("second-stays", 4, "second tile is not removed"),
            ("hint-removes", 2, "a hint changes the board"),
            ("hint-from-zero", 2, "in hints, rows and columns are counted from 0"),
            ("hint-ignores-path", 4, "in hints, any two equal tiles"),
            ("hint-first-of-kind", 9, "only the first tile of each kind"),
            ("hint-skips-last-row", 2, "misses tiles in the last row"),
        ],
    );
}

#[test]
fn mistakes_in_hdu1175_and_range_are_named() {
    assert_caught(
        "hdu1175",
        &[
            ("ring-reversed", 3, "paths may leave the board"),
            ("stale-board", 2, "left over from an earlier board"),
            ("stale-flag", 3, "left over from an earlier query"),
            ("byte-kinds", 2, "too small a type"),
        ],
    );
    assert_caught(
        "range",
        &[("visited-flag", 4, "never entered again"), ("x-y-swapped", 2, "x and y are swapped")],
    );
}

#[test]
fn two_mistakes_are_each_told_once() {
    let report =
        on_one_line(&stdout(&grade(&Scratch::new(), "game", "", "same-cell three-corners")));
    assert_eq!(
        ["pair with itself", "three corners are", "Likely"]
            .map(|words| report.matches(words).count()),
        [1, 1, 2]
    );
}

#[test]
fn a_mistake_that_fits_nothing_known_is_shrunk_but_not_named() {
    for task in ["game", "hdu1175"] {
        let assert = grade(&Scratch::new(), task, "--small", "dislikes-three-apart").code(1);
        assert.stdout(contains("  1 4\n").and(contains("Likely").not()));
    }
}

#[test]
fn right_programs_pass() {
    let scratch = Scratch::new();
    for (task, habits) in [
        ("game", "chatty last-hint"),
        ("game", "windows"),
        ("range", "windows"),
        ("hdu1175", "windows"),
    ] {
        grade(&scratch, task, "--repro repro", habits)
            .success()
            .stdout(ends_with("\nSCORE: 100/100\n"));
    }
    scratch
        .command("grade game --timeout 60 --")
        .args([BINARY, "play", "--board", "-"])
        .assert()
        .success();
    assert!(!scratch.0.join("repro").exists());
}

#[test]
fn a_timeout_at_the_limit_is_slowness() {
    let assert = grade(&Scratch::new(), "hdu1175", "--timeout 3", "slow").code(1);
    assert.stdout(contains("Too slow at the size limit").and(contains("Likely").not()));
}

#[test]
fn an_endless_loop_on_some_boards_is_shrunk() {
    let scratch = Scratch::new();
    scratch.write("cases/1.in", "1 2\nAA\n1 1 1 2\n");
    scratch.write("cases/2.in", "5 3\nABB\n---\n---\nCC-\n--A\n4 1 4 2\n1 1 5 3\n");
    grade(&scratch, "game", "--cases cases --timeout 3 --repro repro", "loops-on-far-pairs")
        .code(1)
        .stdout(contains("timeout: 2"));
    assert_eq!(numbers(&scratch.read("repro"))[..2], [4, 2]);
}

#[test]
fn a_teachers_own_cases_are_read_as_windows_saves_them() {
    let scratch = Scratch::new();
    let utf16 = |text: &str| {
        Vec::from_iter(format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes))
    };
    scratch.write("cases/a.in", utf16("1 4\r\nABAB\r\n？？ ？？\r\n1 1 1 3"));
    scratch.write("cases/a.ans", utf16("HINT: 1 2 1 4\r\nOK\r\n"));
    scratch.write("cases/b.in", "1 2\nAA\n1 1 1 2\n");
    grade(&scratch, "game", "--cases cases", "")
        .success()
        .stdout("game: 2 of 2 cases passed\n\nSCORE: 100/100\n");
    grade(&scratch, "game", "--cases cases", "one-corner")
        .code(1)
        .stdout(ends_with("SCORE: 50/100\n"));

    scratch.write("cases/b.out", "NO\n");
    let overruled = grade(&scratch, "game", "--cases cases", "").code(1);
    overruled.stdout(contains("expected: \"NO\"")).stderr(contains("expected output of b breaks"));

    scratch.write("cases/c.in", "1 2\nA?\n");
    assert_refused(grade(&scratch, "game", "--cases cases", ""), "c.in: line 2");
}

#[test]
fn json_is_gradescopes_format() {
    let scratch = Scratch::new();
    scratch.write("cases/a.in", "1 1 0 0 1");
    scratch.write("cases/b.in", "2 1 1 0 1");
    let json = stdout(&grade(&scratch, "range", "--json --cases cases", "x-y-swapped").code(1));
    assert!(
        json.starts_with("{\n  \"score\": 50,\n  \"output\": \"range: 1 of 2 cases passed\\n"),
        "{json}"
    );
    assert!(json.ends_with(concat!(
        "SCORE: 50/100\\n\",\n  \"tests\": [\n",
        r#"    {"name": "a", "score": 50, "max_score": 50, "status": "passed", "output": "pass"},"#, "\n",
        r#"    {"name": "b", "score": 0, "max_score": 50, "status": "failed", "output": "wrong answer\n"#,
        r#"Row 0 is the first that differs:\n  expected  actual\n  01        00"}"#, "\n  ]\n}\n"
    )), "{json}");

    let missing = scratch
        .run("grade game --json ./missing", "")
        .stdout(contains("\"score\": 0,").and(contains("cannot be started")));
    assert_refused(missing, "./missing: cannot be started");
}
