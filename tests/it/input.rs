//! Real-world board formats, input that exceeds a limit, and binary input.

use crate::support::{Conversation, PROJECT, Scratch, assert_refused, each_row, output, run};

#[test]
fn real_world_board_formats_produce_the_same_game() {
    let moves = "?? ??\n1 1 1 4\n";
    let clean = output("--board -", format!("2 4\nABBA\nC--C\n{moves}"));
    each_row(
        [
            "ABBA\nC--C\n",
            "7\n2 4\nABBA\nC--C\n",
            "Level\n2026\n2,4,,\nA,B,B,A\nC,,,C\n",
            "sep=;\n\"# from a spreadsheet; saved\";;;\n\"A\";\"B\";\"B\";\"A\"\n\"C\";;;\"C\"\n",
            "\"2 4\"\n\"ABBA\"\n\"C--C\"\n",
            "A\tB\tB\tA\t\nC\t-\t-\tC\t\n",
            "\tABBA\n\t\n\tC--C\t\n",
            "2 4\n\t\t\t\t\nabba\n\t\nc._c\n",
            "ＡＢＢＡ\nＣー—Ｃ\n",
            "1 A B B A\n2 C - - C\n",
            "0 1 2 3 4\n1 A B B A\n2 C - - C\n",
            "   | 1 2 3 4\n---+--------\n 1 | A B B A\n 2 | C - - C\n",
            "Level\n  1 2 3 4\n1 A B B A\n2 C - - C\n",
            "OK: D at (2,2) and (2,3) removed, 0 corners\n  1 2 3 4\n1 A B B A\n2 C - - C\n6 tiles left\n>\n",
        ],
        |board| {
            assert_eq!(output("--board -", format!("{board}{moves}")), clean, "{board}");
        },
    );
}

#[test]
fn gbk_and_shift_jis_map_only_full_width_forms_to_ascii() {
    let gbk = b"\xA3\xBF\xA1\xA1\xA3\xB1\xA3\xC1\xA3\xE1\xA3\xAD\xA3\xAC\xA3\xA3\xA1\xBE";
    let shift_jis = b"\x81\x48\x81\x40\x82\x50\x82\x60\x82\x81\x81\x7C\x81\x43\x81\x94\x81\x79";
    each_row(
        [
            (&gbk[..], "? 1Aa-,#["),
            (shift_jis, "? 1Aa-,#["),
            // Neither a trail byte nor a Chinese character may be decoded as an ASCII letter.
            (b"\x83\x41B", "アB"),
            (b"\xCE\xD2\x82\x83 \x82\x83\xBA\xC3", "我們 們好"),
        ],
        |(typed, read)| {
            let response = output("--quiet", typed);
            assert!(response.contains(&format!("unknown command \"{read}\"")), "{response}");
        },
    );
}

#[test]
fn game_continues_after_an_overlong_line() {
    const LIMIT: usize = 64 << 10;
    each_row([1, 40_000, 200_000], |excess| {
        let (longest, too_long) = (" ".repeat(LIMIT - 2) + "??", "y".repeat(LIMIT + excess));
        let responses = output("--quiet", format!("{longest}\n{too_long}\r\nlast\x1A"));
        let starts = ["HINT: 1 ", "ERROR: line 2: ", "ERROR: line 3: unknown command \"last\""];
        assert_eq!(responses.lines().count(), 3, "{responses}");
        assert!(responses.lines().zip(starts).all(|(line, start)| line.starts_with(start)));
        assert!(responses.contains("64 KiB"), "{responses}");
    });
}

#[test]
fn number_above_a_header_is_treated_as_a_title() {
    each_row(["7\n 0 1\n0 0 0\n1 A A", "2026\n2 2\n0 0\nA A", "0 1 2\n1 - -\n2 A A"], |board| {
        assert_eq!(output("solve", board), "2 1 2 2\n", "{board}");
    });
}

#[test]
fn one_two_is_a_size_line_unless_a_labeled_row_follows() {
    each_row(
        [
            ("1 2\nA A", "1 1 1 2\n"),
            ("1 2\n1 A -\n2 A -", "1 1 2 1\n"),
            ("1 2\n0 0", ""),
            ("1 2\n0 A A", "1 1 1 2\n"),
        ],
        |(board, moves)| {
            assert_eq!(output("solve", board), moves, "{board}");
        },
    );
}

#[test]
fn invalid_line_after_a_headerless_board_is_a_command_error() {
    each_row(["1 1 1", "1 1 1 x", "remove them all"], |line| {
        let responses = output("--board - --quiet", format!("AB\nAB\n{line}\n??\n"));
        assert!(
            responses.starts_with("ERROR: line 3") && responses.ends_with("HINT: 1 1 2 1\n"),
            "{responses}"
        );
    });
}

#[test]
fn a_mistyped_first_move_gets_an_error_after_any_board() {
    let boards = [
        "AABBC\nDDEEC",
        "A A B B C\nD D E E C",
        "5 5 7 7 9 9\n3 3 4 4 8 8",
        "[[5, 5, 7],\n [3, 3, 7]]",
        "  1 2 3\n1 A A -\n2 - - -",
        "  1 2 3\n1 A A -\n2 - - -\n2 tiles left",
    ];
    for board in boards {
        each_row(
            ["1 1", "1 1 1", "1 1 1 x", "1 1 1 2 2", "hnit", "undo 2 moves", "撤销 2 步"],
            |line| {
                let responses = output("--board - --quiet", format!("{board}\n{line}\n??\n"));
                let error = format!("ERROR: line {}: ", board.lines().count() + 1);
                assert!(responses.starts_with(&error), "{board}\n{line}\n{responses}");
                assert!(responses.ends_with("\nHINT: 1 1 1 2\n"), "{board}\n{line}\n{responses}");
            },
        );
    }
    each_row(["AABB\n1 1 1\n", "AABBCC\nhnit\n", "[[1, 1], [2, 2]]\n9 9 9\n"], |input| {
        assert!(output("--board - --quiet", input).starts_with("ERROR: line 2: "), "{input}");
    });
}

#[test]
fn a_short_row_is_not_a_mistyped_command() {
    each_row(["C  C", "E F", "CC", "CD", "XX", "E-", "--", "C,C"], |row| {
        let input = format!("ABBA\n{row}\n1 1 1 4\n1 2 1 3\n");
        assert_refused(run("--board -", input).stdout(""), "line 2: this row has 2 cells");
    });
    assert_refused(run("--board -", "1 A B B A\n2 C C\n??\n"), "line 2: this row has 2 cells");
    each_row(["HNIT", "UNOD", "x y", "0 0 0"], |command| {
        let responses = output("--board - --quiet", format!("AABBCCDD\n{command}\n"));
        assert!(responses.starts_with("ERROR: line 2: "), "{command}: {responses}");
    });
}

#[test]
fn check_rejects_a_row_of_the_wrong_width() {
    let dealt = output("deal --seed 1", "");
    let scratch = Scratch::new();
    each_row([0, 1, 10, 20], |at| {
        let mut rows = Vec::from_iter(dealt.lines().skip(1));
        rows.insert(at, "ABC");
        scratch.write("board", rows.join("\n"));
        let cause = format!("line {}: this row has 3 cells", at + 1);
        assert_refused(scratch.run("check board", "").stdout(""), &cause);
    });
    each_row(["-----", "DONE", "END"], |line| {
        run("check", format!("{}{line}\n", dealt.split_once('\n').unwrap().1)).success();
    });
}

#[test]
fn move_that_looks_like_a_row_ends_a_labeled_board() {
    each_row(["1 0 0 0", "0 0 0 0"], |line| {
        let response = output("--board - --quiet", format!("  1 2 3\n1 A A -\n{line}\n"));
        assert!(response.starts_with("NO:"), "{response}");
    });
}

#[test]
fn invalid_board_error_includes_the_line_and_cause() {
    let (wide, tall, long) = ("A".repeat(1001), "A\n".repeat(1001), "#".repeat(70_000));
    each_row(
        [
            ("", "no board found"),
            ("# only\nsome words", "no board found"),
            ("ABBA\nC-C", "line 2: this row has 3 cells"),
            ("Level\nABBA", "line 2: this row has 4 cells"),
            ("ABBA\nC-?C", "line 2: invalid cell \"?\""),
            ("A B ? A\nC - - C", "line 1: invalid cell \"?\""),
            ("AB BA\nABBA", "line 1: \"AB BA\" could be either a title or a mistyped row"),
            ("AB中A\nABBA", "line 1: \"AB中A\" could be either a title or a mistyped row"),
            (
                "My board,,\n,,\nA,,A",
                "line 2: this line could be either a blank line below the title",
            ),
            ("ABBA\nAB BA", "line 2: invalid cell \"AB\""),
            ("AA\nA\x1B", "line 2: invalid cell \"\\u{1b}\""),
            ("2 4\nABBA", "line 2: the size line specifies 2 rows, but the board has only 1"),
            ("1 4\nABBA\nC--C", "line 3: the size line specifies 1 row, but more input follows"),
            ("2 3\nABBA\nC--C", "line 2: this row has 4 cells, but the size line specifies 3"),
            ("  1 2\n1 A A\n3 B B", "line 3: expected a row labeled 2"),
            ("  1 2\n1 A A\n2 B", "line 3: this row has 1 cell"),
            ("  1 2\n1 A A\n2 B ?", "line 3: invalid cell \"?\""),
            ("  1 2\n1 A A\n2 B B\n3", "line 4"),
            ("  1 2\n1 A A\n  B B", "line 3: unexpected row after the end of the board"),
            (
                "  1 2\n1 A A\n2 tiles left\n  1 2\n1 - -",
                "line 5: unexpected row after the end of the board",
            ),
            ("99999 99999\nAA", "line 1: the number of rows must be an integer from 1 to 1000"),
            ("2 99999999999999999999999999999999999999999\nAA", "line 1: the number of columns"),
            ("2 4", "line 1: expected board rows after"),
            ("ABBA\n1 2 2 1", "line 2: cannot mix letters and numbers"),
            ("1 2]\n1 A A", "line 2: cannot mix letters and numbers"),
            ("0 4\nABBA", "line 1: the number of rows"),
            (&wide, "exceeds the limit of 1000"),
            (&tall, "line 1001: no complete board found within the limit of 1000 rows"),
            (&long, "line 1: the line exceeds the length limit of 64 KiB"),
            ("A\0A\0", "line 1: the input contains a NUL byte"),
        ],
        |(board, cause)| {
            assert_refused(run("solve", board).stdout(""), cause);
        },
    );
}

#[test]
fn commands_respond_without_waiting_for_further_input() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    each_row(
        [
            ("--board - --quiet", utf16("\u{FEFF}1 2\r\nAA\r\n??\r"), "HINT: 1 1 1 2"),
            ("--board - --quiet", "AA\n??\n".into(), "HINT: 1 1 1 2"),
            ("--board - --quiet", "2 2\nAB\nBA\n".into(), "STUCK:"),
            ("--board - --quiet", "2 2\n1 2\n2 1\n".into(), "STUCK:"),
            ("--board - --quiet", "[[1, 2],\n [2, 1]]\n".into(), "STUCK:"),
            ("check", "1 2\nAA\n".into(), "FAIL: size"),
            ("answer game", "1 2\nAA\n1 1 1 2\n".into(), "OK"),
            ("answer hdu1175", "1 2\n5 5\n2\n1 1 1 2\n".into(), "YES"),
            ("answer range", "1 1 0 0 7\n".into(), "7"),
        ],
        |(arguments, input, response)| {
            let mut conversation = Conversation::start(arguments, PROJECT.as_ref());
            conversation.send(input);
            assert!(conversation.next_line().starts_with(response), "{arguments}");
        },
    );
}

#[cfg(target_os = "linux")]
mod with_memory_limit {
    use crate::support::{Scratch, assert_refused, each_row};
    use assert_cmd::assert::Assert;

    fn run_with_memory_limit(scratch: &Scratch, line: &str) -> Assert {
        scratch.shell(&format!("ulimit -v 262144; {line}")).assert()
    }

    #[test]
    fn non_text_files_are_rejected() {
        let scratch = Scratch::new();
        scratch.write("picture", b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x01");
        let readers = [
            "--board",
            "--load",
            "check",
            "solve",
            "range --map",
            "answer game <",
            "answer range <",
            "answer hdu1175 <",
        ];
        for reader in readers {
            each_row(
                [("/dev/zero", "64 KiB"), (".", "read error"), ("picture", "line ")],
                |(file, cause)| {
                    assert_refused(
                        run_with_memory_limit(&scratch, &format!("lianliankan {reader} {file}")),
                        cause,
                    );
                },
            );
        }
    }

    #[test]
    fn endless_input_is_rejected() {
        each_row(
            [
                ("AB", "solve"),
                ("'Your move:'", "check"),
                ("'['", "solve"),
                ("''", "check"),
                ("'1 2 3'", "check"),
                ("..", "range --map -"),
                ("''", "range --map -"),
            ],
            |(line, reader)| {
                assert_refused(
                    run_with_memory_limit(
                        &Scratch::new(),
                        &format!(
                            "yes {line} 2> /dev/null | head -n 9999999 2> /dev/null | lianliankan {reader}"
                        ),
                    ),
                    "limit",
                );
            },
        );
    }

    #[test]
    fn endless_array_is_rejected_at_the_row_length_limit() {
        let line = "(echo '[['; yes 1,1,1,1, | head -n 9999999) 2> /dev/null | lianliankan solve";
        assert_refused(run_with_memory_limit(&Scratch::new(), line), "limit of 1000 cells per row");
    }

    #[test]
    fn overlong_rows_are_rejected_with_bounded_memory() {
        let scratch = Scratch::new();
        scratch.write("row", "2,".repeat(30_000));
        let line = "ulimit -v 61440; (echo '{{'; yes $(cat row) | head -n 1500) 2> /dev/null \
                    | lianliankan solve";
        assert_refused(scratch.shell(line).assert(), "line 2: this row");
    }

    #[test]
    #[ignore = "slow"]
    fn the_largest_board_and_map_fit() {
        let scratch = Scratch::new();
        run_with_memory_limit(
            &scratch,
            "echo '?? ??' | lianliankan --quiet --rows 1000 --cols 1000 | cut -c 1-5",
        )
        .stdout("HINT:\n");
        let fill =
            "lianliankan range --width 4096 --height 4096 --at 0,0 --to 4095,4095 | head -n 1";
        run_with_memory_limit(&scratch, fill).stdout("cost: 8190\n");
    }
}
