//! Numeric boards, and input lines that must not be silently ignored.

use crate::support::{Scratch, assert_refused, each_row, output, run, stderr, stdout};
use predicates::str::{contains, starts_with};

#[test]
fn numeric_board_formats_produce_the_same_game() {
    let moves = "?? ??\n1 1 1 5\n";
    let clean = output("--board -", format!("2 5\n12 7 7 0 12\n3 0 0 0 3\n{moves}"));
    assert!(
        clean.contains("    1  2  3  4  5\n 1 12  7  7  - 12\n")
            && clean.contains("OK: 12 at (1,1)"),
        "{clean}"
    );
    each_row(
        [
            "12 7 7 0 12\n3 0 0 0 3\n",
            "My board\n12,7,7,,12\n3,-1,-1,-1,3\n",
            "Level\n2 5\n12\t7\t7\t0\t12\n3\t0\t0\t0\t3\n",
            "    1  2  3  4  5\n 1 12  7  7  - 12\n 2  3  -  -  -  3\n6 tiles left\n",
            ",1,2,3,4,5\n1,12,7,7,,12\n2,3,,,0,3\n",
            "board = [[12, 7, 7, 0, 12], [3, 0, 0, 0, 3]]\n",
            "[12, 7, 7, 0, 12]\n[3, 0, 0, 0, 3]\n",
            "[[12.  7.  7.\n   0. 12.]\n [ 3.  0.  0.  0.  3.]]\n",
            "array([[12, 7, 7, -1, 12],\n       [3, -1, -1, -1, 3]], dtype=int32)\n",
            "{\"board\": [[12, 7, 7, 0, 12], [3, 0, 0, 0, 3]]}\n",
            "[\n [\n  12,\n  7,\n  7,\n  0,\n  12\n ],\n [\n  3, 0, 0, 0, 3\n ]\n]\n",
            "int map[2][5] = {\n  {12, 7, 7, 0, 12}, // top\n  {3, 0, 0, 0, 3},\n};\n",
            "int map[2][5] = {12, 7, 7, 0, 12,\n 3, 0, 0, 0, 3};\n",
        ],
        |board| {
            let assert = run("--board -", format!("{board}{moves}")).success();
            assert_eq!(
                (stdout(&assert), stderr(&assert)),
                (clean.clone(), String::new()),
                "{board}"
            );
            assert_eq!(
                run("solve", board).success().stderr("").get_output().stdout.len(),
                3 * 8,
                "{board}"
            );
        },
    );
}

#[test]
fn first_line_is_a_size_line_only_if_it_matches_the_board() {
    each_row(
        [
            ("12 30 30 12\n5 5 41 41", 4),
            ("1 2 3 4\n1 2 3 4", 4),
            ("2 2\n1 1\n3 3", 2),
            ("5 5\n7 7", 2),
            ("2 3\n81,81,\n53,53,", 2),
            ("0,5\n0,\n0,5", 1),
            ("0 1\n1 0", 1),
            ("2,3,\n5,5,0\n7,7,0", 2),
        ],
        |(board, moves)| {
            assert_eq!(
                stdout(&run("solve", board).success().stderr("")).lines().count(),
                moves,
                "{board}"
            );
        },
    );
    run("solve", "2 2\n1 1")
        .success()
        .stderr(contains("line 1: \"2 2\" does not match the size of the board"));
    assert_refused(
        run("solve", "1 100 100"),
        "invalid cell \"100\"; expected a letter, a standalone number from 1 to 99",
    );
    assert_refused(run("solve", "3 3\n1 1 0\n2 2 0"), "line 3: the size line specifies 3 rows");
}

#[test]
fn moves_are_not_parsed_as_numeric_rows() {
    each_row(
        [
            "  1 2 3\n1 5 5 7\n2 7 0 0\n",
            "2 4\n5 5 7 0\n7 0 0 0\n",
            "5 5 7 0\n7 0 0 0\n",
            "5 5 7\n7 0 0\n",
        ],
        |board| {
            let responses = output("--board - --quiet", format!("{board}1 1 1 2\n1 3 2 1\n"));
            assert!(
                responses.lines().nth(2).is_some_and(|line| line.starts_with("WIN:")),
                "{board}"
            );
        },
    );
}

#[test]
fn row_that_looks_like_a_command_is_parsed_as_a_row() {
    run("--board -", "5 5 7 7\n-1 -1 -1 -1\n1 -1 -1 1\n").success().stdout(contains("3 1 - - 1\n"));
    each_row(["[5, 5, 7, 7]\n[1, 1, 1, 1]\n", "5,5,7,7\n1,1,1,1\n"], |board| {
        run("--board -", board).success().stdout(contains("2 1 1 1 1\n8 tiles left"));
    });
    assert_refused(run("solve", "ABBA\nby two of us\n12 13 13 12"), "line 2");
}

#[test]
fn the_classic_game_is_dealt_solved_saved_and_loaded() {
    each_row(["", "--no-ring --gravity"], |rules| {
        let scratch = Scratch::new();
        let board =
            output(&format!("deal --seed 3 --rows 8 --cols 18 --kinds 36 --empty 0 {rules}"), "");
        assert!((1..=36).all(|kind| {
            board.split_whitespace().skip(2).filter(|word| word.parse() == Ok(kind)).count() == 4
        }));
        let moves = output(&format!("solve {rules}"), board.clone());
        let (first, rest) = moves.split_once('\n').unwrap();
        scratch
            .run(
                &format!("--board - {rules}"),
                format!("{board}{first}\nshuffle\nundo\nsave game\n"),
            )
            .success()
            .stderr("");
        assert!(scratch.read("game").starts_with("lianliankan save 2\n"));
        scratch
            .run("--load game --quiet", rest)
            .success()
            .stdout(contains("WIN: board cleared in 72 moves"));
    });
}

/// The fixture was written by the release that introduced format version 2. Never regenerate it.
#[test]
fn version_2_save_loads_with_its_history() {
    let input = format!("{}\nredo\nundo\nundo\nboard\n", include_str!("version-2.save"));
    let responses = output("--load - --quiet", input);
    assert!(responses.starts_with("DONE: redid the shuffle\n"), "{responses}");
    assert!(responses.ends_with(" 1 12 30 30 12\n 2  5  5 41 41\n8 tiles left\n"), "{responses}");
}

#[test]
fn lines_that_look_like_rows_are_reported() {
    let mut rows = vec!["AABBCCDD----CCDDAABB"; 20];
    rows[9] = "AABBCCDD-- -CCDDAABB";
    each_row(
        [
            ("solve", "A BA\nCDDC\nEFFE", 1),
            ("solve", "  1 2\n1 A A\n2B B", 3),
            ("check", &rows.join("\n"), 10),
            ("solve", "A B # B A\nB A # A B", 1),
            ("solve", "NaN,30,30,12,0\n5,5,41,41,0", 1),
            ("solve", "unknown,7,7,12\n3,0,0,3", 1),
            ("solve", "My board,,\n,,\n5,5,0", 2),
            ("solve", "aA\nAa", 1),
            ("solve", "board = [[1, 2, x, 1],\n [3, 4, 4, 3]]", 1),
            ("solve", "  1 2\n1 x 0\n2 8 5\n3 3 5\n4 8 3", 3),
            ("solve", "Level\nAABBC", 1),
            ("check", "AA\nbb", 2),
            ("check", "AA\n00", 2),
        ],
        |(command, board, line)| {
            run(command, board).stderr(contains(format!("line {line}: ")));
        },
    );
}

#[test]
fn check_finds_the_whole_board() {
    run("check", "GAME\nOVER\n3 2\nAB\nAB\n--").stdout(starts_with("FAIL: size is 3 by 2"));
    run("check", "0 0 0 0 0 0\n0 1 2 2 3 0\n0 3 0 0 1 0\n0 0 0 0 0 0")
        .stdout(starts_with("FAIL: size is 2 by 4"));
    run("check", "\x1BcABCD\nAABB\nDCBA").stdout(starts_with("FAIL: size is 3 by 4")).stderr("");
    run("check", "20\nPlease wait a moment\nABCD\nAABB\nPLEASE INPUT A MOVE")
        .stdout(starts_with("FAIL: size is 2 by 4"))
        .stderr("");
}

#[test]
fn check_ignores_responses_below_a_generated_board() {
    let dealt = output("deal --seed 1", "");
    let side_by_side = dealt.split_once('\n').unwrap().1;
    let apart = String::from_iter(side_by_side.chars().flat_map(|symbol| [symbol, ' ']));
    let hints = ["1 1 1 2", "1 1 1 10", "1 2 20 2", "10 20 20 10", "none"];
    let responses = hints.map(|hint| [format!("HINT: {hint}"), format!("> HINT:{hint}")]);
    for response in responses.iter().flatten().map(String::as_str).chain(["OK", "NO", "NO 1 1"]) {
        each_row([side_by_side, &apart], |board| {
            run("check", format!("{board}{response}\n{response}\n")).success().stderr("");
        });
    }
}

#[test]
fn hint_as_wide_as_the_board_is_not_parsed_as_a_row() {
    each_row(["AABBCCDD\nDDCCBBAA", "5 5 7 7 0\n3 3 4 4 0"], |board| {
        run("check", format!("{board}\nHINT: 1 1 1 2\n")).stdout(contains("size is 2 by"));
        assert!(!stderr(&run("check", format!("{board}\nHINT: 1 1 1 2\n"))).contains("line 3"));
    });
}

#[test]
fn prompt_before_the_column_numbers_of_a_framed_board_is_ignored() {
    let framed = "Size:   1 2 3\n  +------\n1 | A B -\n2 | A B -\n";
    run("check", framed).stdout(contains("size is 2 by 3")).stderr("");
}

#[test]
fn header_takes_precedence_over_preceding_lines() {
    let clean = output("solve", "2 4\nABBA\nC--C");
    each_row(["Level [1, 1]", "Board {", "Title [", "[[1, 2], [2, 1]]", "12 25", "9 4"], |title| {
        each_row(["2 4\nABBA\nC--C", "  1 2 3 4\n1 A B B A\n2 C - - C"], |board| {
            run("solve", format!("{title}\n{board}")).success().stdout(clean.clone()).stderr("");
        });
    });
    run("--board -", "3 2\n. .\nQ .\n. Q\n").stdout(contains("1 - -\n2 Q -\n3 - Q\n2 tiles left"));
}

#[test]
fn notes_quote_the_line_verbatim() {
    run("solve", "Ａ ＢＡ\nCDDC\nEFFE").stderr(contains("line 1: \"Ａ ＢＡ\" looks like a row"));
}

#[test]
fn ambiguous_input_produces_a_note() {
    each_row(
        [
            ("3,3,\n1,1,2\n2,4,4\n5,5,\n", "3 5 5 -\n", "but it could also be a row"),
            ("4,3,\n9,,\n9,9,5\n9,,\n5,5,5\n", "4 5 5 5\n", "but it could also be a row"),
            (
                "0 1 2\n1 5 5\n2 7 7\n",
                "1 - 1 2\n2 1 5 5\n3 2 7 7\n",
                "look like row or column labels",
            ),
            ("1 - -\n2 - -\n", "1 1 - -\n2 2 - -\n", "look like row or column labels"),
        ],
        |(board, shown, note)| {
            let assert = run("--board -", board).success().stdout(contains(shown));
            assert.stderr(contains("line 1: ")).stderr(contains(note));
            run("solve", board).stderr(contains(note));
        },
    );
}

#[test]
fn extra_data_after_an_array_is_rejected() {
    each_row(["2", "[[3,3],[4,4]]", "3 3"], |rest| {
        assert_refused(
            run("solve", format!("[[1,1],[2,2]]\n{rest}")),
            "line 2: unexpected row after",
        );
    });
    assert_refused(run("solve", "[[1,1],[2,2]] 3, 3"), "line 1: unexpected numbers outside");
}

#[test]
fn second_board_never_replaces_an_invalid_first_board() {
    each_row(["2 2\nAB\nB?", "  1 2\n1 A B\n2 B ?"], |first| {
        each_row(["solve", "check", "--board -"], |command| {
            assert_refused(
                run(command, format!("{first}\n1 2\nCC\n")),
                "line 3: invalid cell \"?\"",
            );
        });
    });
}

#[test]
fn check_never_silently_truncates_a_board_at_a_corrupted_row() {
    each_row(
        [
            "AABBCCDD",
            "AABBCCDD----CCDDAABBAABBCCDD",
            "AABB CCDD ---- CCDD AABB",
            "AB??????????????????",
            "AABBCCDD\0\0\0\0CCDDAABB",
            "aabbccdd----ccddaabb",
        ],
        |corrupted| {
            each_row([1, 2, 9, 19], |at| {
                let mut rows = vec!["AABBCCDD----CCDDAABB"; 20];
                rows[at] = corrupted;
                let errors = stderr(&run("check", rows.join("\n")));
                assert!(
                    errors.contains(&format!("line {}: ", at + 1)),
                    "{at} {corrupted}: {errors}"
                );
            });
        },
    );
}
