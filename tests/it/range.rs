//! `range` and `countdown`: the numbers quoted in the lesson, edge cases and limits.

use crate::support::{assert_refused, each_row, output, run, stdout};
use predicates::str::contains;

fn assert_counts(move_num: u32, cells: u32, lesson: u32, pruned: u32) {
    each_row([("lesson", lesson), ("pruned", pruned)], |(method, calls)| {
        let assert = run(&format!("range --move-num {move_num} --method {method} --stats"), "");
        assert
            .stdout(contains(format!("\ncalls: {calls}\n")))
            .stdout(contains(format!("\ncells: {cells}\n")));
    });
}

#[test]
fn the_lessons_counts_are_reproduced() {
    assert_counts(3, 13, 69, 53);
    assert_counts(5, 41, 509, 197);
    assert_counts(10, 181, 25_257, 1_433);
    assert_eq!(output("range --trace", "").matches("Move(").count(), 69);
}

#[test]
#[ignore = "slow"]
fn the_lessons_largest_count_is_reproduced() {
    assert_counts(20, 761, 22_599_225, 11_053);
}

#[test]
fn every_method_handles_edge_cases() {
    each_row(
        [
            // A search that uses a visited flag finds only 21 of these 25 cells.
            ("--move-num 4", "", "0001000/0012100/0123210/1234321/0123210/0012100/0001000"),
            // Distance is measured around walls, not in a straight line.
            ("--map - --at 0,0 --move-num 6", ".#./.#./...", "600/501/432"),
            // A size line, then a row of two costs that looks like a size line.
            ("--map - --at 0,0", "3 4/..../.#.#/....", "3210/2000/1000"),
            ("--map - --at 0,0", "3 1/1 1", "32/21"),
            // A step costs the value of the destination cell, not the source cell.
            ("--map - --at 0,0 --move-num 9", "913.", "9854"),
            // x is the column, and movement does not wrap around at the end of a row.
            ("--width 4 --height 2 --at 3,0", "", "0123/0012"),
            ("--move-num 0", "", "0"),
            ("--map - --at 0,0 --move-num 10", "..#", "10  9  0"),
            ("--map - --at 0,0 --move-num 1000000000", "99", "1000000000  999999991"),
            ("--map - --at 0,0 --to 2,0", ".9./...", "cost: 4/path: (0,0) (0,1) (1,1) (2,1) (2,0)"),
            ("--to 2,2", "", "cost: 0/path: (2,2)"),
            ("--map - --at 0,0 --to 2,0 --move-num 3", "...", "cost: 2/path: (0,0) (1,0) (2,0)"),
        ],
        |(options, map, expected)| {
            each_row(["lesson", "pruned", "queue"], |method| {
                let actual =
                    output(&format!("range {options} --method {method}"), map.replace('/', "\n"));
                assert_eq!(actual, expected.replace('/', "\n") + "\n", "{options} {method}");
            });
        },
    );
}

#[test]
fn positional_arguments_are_those_of_the_lessons_call() {
    each_row(
        [
            ("2 2 3", "00100/01210/12321/01210/00100"),
            ("２ ０ ２", "0121/0010"),
            ("1 0 0", "00"),
            ("2 0 3 --width 3", "123/012/001"),
            ("--height 1 2 0 3", "12321"),
            ("0 0 4 --map -", "400/321"),
            ("0 0 3 --to 1,0", "cost: 1/path: (0,0) (1,0)"),
        ],
        |(arguments, expected)| {
            let actual = output(&format!("range {arguments}"), ".#.\n...");
            assert_eq!(actual, expected.replace('/', "\n") + "\n", "{arguments}");
        },
    );
    run("range 0 0 2 --to 1,1", "").code(1).stderr(contains("N must be at least 3"));
}

#[test]
fn invalid_positional_arguments_are_rejected() {
    each_row(
        [
            ("2", "got 1; did you mean --move-num 2?"),
            ("2 2", "expected 3 arguments (X Y N"),
            ("2 2 3 4", "got 4"),
            ("2 2 3 steps", "did you mean --steps?"),
            ("-1 2 3", "X must be an integer from 0 to 4095"),
            ("2 y 3", "Y must be an integer"),
            ("2 2 1000000001", "N must be an integer"),
            ("4095 0 1000000000", "limit of 4096"),
            ("2 2 3 --at 2,2", "--at cannot be used with X Y N"),
            ("2 2 3 --move-num 3", "--move-num cannot be used with X Y N"),
            ("2 2 3 --width 2", "starting position (2,2) is outside the map"),
            ("1 0 3 --map -", "is a wall; choose another X and Y"),
        ],
        |(arguments, cause)| {
            assert_refused(run(&format!("range {arguments}"), ".#."), cause);
        },
    );
}

#[test]
fn values_far_below_move_num_are_printed_too() {
    let map = "9".repeat(4096);
    let values = output("range --map - --at 0,0 --move-num 99999", map);
    assert_eq!(
        values.trim_end(),
        Vec::from_iter((0..4096).map(|x| (99_999 - 9 * x).to_string())).join(" ")
    );
}

#[test]
fn a_cell_out_of_reach_is_unreachable() {
    each_row(
        [("--to 2,0", ".#."), ("--to 1,0", ".#."), ("--to 2,0 --move-num 2", "...")],
        |(options, map)| {
            run(&format!("range --map - --at 0,0 {options}"), map).code(1).stdout("unreachable\n");
        },
    );
}

#[test]
fn insufficient_move_num_produces_a_note() {
    run("range --map - --at 0,0 --to 2,0 --move-num 2", "...")
        .stderr(contains("costs 2, which requires --move-num 3"));
    run("range --map - --at 0,0 --to 2,0 --move-num 2", ".#.").stderr("");
}

#[test]
fn steps_show_one_array_for_each_write_and_then_stop() {
    let steps = output("range --move-num 4 --steps --stats", "");
    assert!(steps.contains(&format!("\nwrites: {}\n", steps.matches('[').count())));
    let long = output("range --move-num 12 --steps", "");
    assert!(long.lines().nth(10_000).unwrap().ends_with(" more lines left out"));
}

#[test]
#[ignore = "slow"]
fn exceeding_the_call_limit_suggests_the_queue_method() {
    assert_refused(
        run("range --move-num 30 --method lesson", ""),
        "100 million calls; use --method queue",
    );
}

#[test]
fn exceeding_the_depth_limit_suggests_the_queue_method() {
    let winding = [
        ".".repeat(4096),
        "#".repeat(4095) + ".",
        ".".repeat(4096),
        ".".to_owned() + &"#".repeat(4095),
        ".".repeat(4096),
    ];
    let arguments = "range --map - --at 0,0 --to 4095,4 --method";
    assert_refused(
        run(&format!("{arguments} pruned"), winding.join("\n")),
        "depth (10,000) exceeded; use --method queue",
    );
    run(&format!("{arguments} queue"), winding.join("\n")).stdout(contains("cost: 12289\n"));
}

#[test]
fn truncated_trace_reports_the_number_of_omitted_lines() {
    let trace = output("range --move-num 10 --trace", "");
    assert_eq!(trace.lines().nth(10_000), Some("... 15257 more lines left out"));
    assert_eq!(stdout(&run("countdown 10000", "").success()).lines().count(), 10_001);
    assert_eq!(
        output("countdown 10000 --trace", "").lines().nth(10_000),
        Some("... 1 more line left out")
    );
}

#[test]
fn invalid_map_error_includes_the_line_and_cause() {
    let (wide, tall) = (".".repeat(4097), ".\n".repeat(4097));
    each_row(
        [
            ("", "no map found"),
            ("...\n..", "line 2: this row has 2 cells"),
            ("...\n.0.", "line 2: invalid cell \"0\""),
            ("1,10,1", "line 1: invalid cell \"10\""),
            ("1,,1", "line 1: missing cell value"),
            ("#", "starting position (0,0) is a wall"),
            (&wide, "line 1: the map exceeds the limit of 4096"),
            (&tall, "line 4097: the map exceeds the limit of 4096"),
            (
                "type octile\nheight 99999\nwidth 99999\nmap",
                "line 2: the height must be an integer from 1 to 4096",
            ),
            ("type octile\nheight 2\nwidth 2\nmap\n..", "line 5: the map has 1 row"),
            ("type octile\nheight 1\nwidth 2\nmap\n.#", "line 5: invalid cell \"#\""),
            ("type octile\nheight 1", "the header is incomplete"),
            (
                "type hex\nheight 1\nwidth 1\nmap\n.",
                "line 1: unsupported Moving AI map type \"hex\"",
            ),
            (
                "type octile-corner\nheight 1\nwidth 1\nmap\n0",
                "line 1: unsupported Moving AI map type \"octile-corner\"",
            ),
            ("3 4\n....\n....", "line 3: the map has 2 rows, but the header specifies 3"),
        ],
        |(map, cause)| {
            assert_refused(run("range --map -", map), cause);
        },
    );
}
