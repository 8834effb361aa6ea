//! Interactive behavior in an 80 by 24 terminal. `script` provides the pseudoterminal.

use crate::support::{Scratch, each_row, numbers, output, stdout};

fn run_in_terminal(scratch: &Scratch, line: &str, typed: &str) -> String {
    scratch.write("line", format!("stty rows 24 cols 80; unset NO_COLOR LANGUAGE LC_ALL LC_MESSAGES; export LANG=C TERM=xterm; {line}"));
    let assert = scratch.shell("script -qec 'sh line' /dev/null").write_stdin(typed).assert();
    stdout(&assert.success()).replace("\r\n", "\n")
}

/// Returns the 23 lines that are visible above each prompt.
fn screens(scratch: &Scratch, options: &str, lines: &[&str]) -> Vec<Vec<String>> {
    let shown = run_in_terminal(
        scratch,
        &format!("lianliankan --color never {options}"),
        &(lines.join("\n") + "\nquit\nquit\n"),
    );
    let screen = |text: &str| {
        Vec::from_iter(text.lines().rev().skip(1).take(23).map(str::to_owned))
            .into_iter()
            .rev()
            .collect()
    };
    shown.split("> ").take(lines.len() + 1).map(screen).collect()
}

#[test]
#[ignore = "needs script"]
fn response_column_numbers_and_referenced_rows_are_always_visible() {
    let lines = [
        "?? ??",
        "?? ??",
        "why 20 20",
        "why 1 1",
        "1 1 20 20",
        "why 1 1 20 20",
        "nonsense",
        "help",
        "best",
        "shuffle",
        "undo",
        "board",
    ];
    let tags = [
        "Connect", "HINT:", "HINT:", "WHY:", "WHY:", "NO:", "WHY:", "ERROR:", "DONE:", "HINT:",
        "DONE:", "DONE:", "DONE:",
    ];
    let screens = screens(&Scratch::new(), "--seed 1", &lines);
    for (screen, tag) in screens.iter().zip(tags) {
        let response = screen
            .iter()
            .find(|line| line.starts_with(tag))
            .unwrap_or_else(|| panic!("{screen:#?}"));
        assert!(
            screen.iter().any(|line| line.contains("  1  2  3  4  5"))
                && screen.iter().all(|line| line.len() < 80),
            "{screen:#?}"
        );
        for row in response.split('(').skip(1).map(|cell| numbers(cell)[0]) {
            assert!(
                screen.iter().any(|line| line.starts_with(&format!("{row:2} "))),
                "{screen:#?}"
            );
        }
    }
    let hint = output("--quiet", "??");
    assert!(
        screens[0].join(" ").contains(&format!("\"{}\"", hint[6..].trim()))
            && screens[0].join(" ").contains("row and column")
    );
    assert!(screens[0].join(" ").contains("two corners"), "{:#?}", screens[0]);
    assert!(["  1  2  3", "20 "].iter().all(|part| screens[0].concat().contains(part)));
    assert_eq!(screens[1].concat().matches(['[', '|']).count(), 2, "{:#?}", screens[1]);
}

#[test]
#[ignore = "needs script"]
fn first_screen_and_help_explain_the_ring_rule() {
    each_row(
        [
            ("", ["Paths can leave the board", "may go around the outside"]),
            ("--no-ring", ["Paths cannot leave the board", "must stay inside the board"]),
            ("--lang zh", ["可以绕到棋盘的外面"; 2]),
            ("--lang zh --no-ring", ["不能绕到棋盘的外面"; 2]),
            ("--lang ja", ["盤面の外側"; 2]),
            ("--lang ja --no-ring", ["盤面の外側は通れません"; 2]),
        ],
        |(options, phrases)| {
            let screens = screens(&Scratch::new(), &format!("--seed 1 {options}"), &["help"]);
            for (index, phrase) in phrases.into_iter().enumerate() {
                assert!(screens[index].concat().contains(phrase), "{screens:#?}");
            }
            assert!(
                screens[0][0].contains(" 19 20") && screens[0][20].starts_with("20 "),
                "{options}"
            );
        },
    );
}

#[test]
#[ignore = "needs script"]
fn why_explains_its_labels_and_keeps_the_whole_board_and_the_ring() {
    each_row(["en", "zh", "ja"], |language| {
        let options = format!("--seed 1 --lang {language}");
        let screen = &screens(&Scratch::new(), &options, &["why 1 1"])[1];
        assert!(["WHY:", "1 = ", "2 = ", "3 = "].iter().all(|part| screen[22].contains(part)));
        assert!(screen[1].starts_with(" 0 ") && screen[21].starts_with("20 "), "{screen:#?}");
    });
}

#[test]
#[ignore = "needs script"]
fn a_closed_ring_is_not_drawn() {
    let scratch = Scratch::new();
    scratch.write("board", "A-A\nB-B\n");
    each_row(["", "--quiet"], |quiet| {
        let options = format!("--board board --no-ring {quiet}");
        let screen = screens(&scratch, &options, &["why 1 1"])[1].join("\n");
        assert!(screen.contains("  1 2 3\n1[A]1[A]\n2 B 2 B"), "{screen}");
    });
}

#[test]
#[ignore = "needs script"]
fn best_explains_how_it_differs_from_hint_only_in_a_terminal() {
    let screens = screens(&Scratch::new(), "--seed 1", &["hint", "best"]);
    let explains =
        |screen: &[String]| screen.concat().contains("guaranteed to keep the board solvable");
    assert!(!explains(&screens[1]) && explains(&screens[2]), "{screens:#?}");
    assert_eq!(output("--quiet", "best").lines().count(), 1);
}

#[test]
#[ignore = "needs script"]
fn paths_are_drawn_on_all_four_sides() {
    let scratch = Scratch::new();
    scratch.write("board", "XABAY\nCEFED\nGFEFG\nCEFED\nYHBHX\n");
    let screens = screens(&scratch, "--board board", &["1 2 1 4", "5 2 5 4", "2 1 4 1", "2 5 4 5"]);
    for (screen, drawn) in
        screens[1..].iter().zip(["0     + * +", "6     + * +", "3 * G F E F G", "3   G F E F G *"])
    {
        assert!(screen.iter().any(|line| line.trim_end() == drawn), "{screen:#?}");
    }
}

#[test]
#[ignore = "needs script"]
fn color_is_enabled_unless_the_environment_disables_it() {
    each_row(
        [("", true), ("NO_COLOR=", true), ("NO_COLOR=1", false), ("TERM=dumb", false)],
        |(setting, has_color)| {
            let shown = run_in_terminal(
                &Scratch::new(),
                &format!("{setting} lianliankan --seed 1"),
                "quit\n",
            );
            assert_eq!(shown.contains('\x1B'), has_color, "{setting}");
        },
    );
}

#[test]
#[ignore = "needs script"]
fn terminal_output_follows_the_locale() {
    each_row(
        [
            ("LANG=zh_CN.UTF-8", "zh"),
            ("LANG=zh_CN.UTF-8 LC_MESSAGES=ja_JP.UTF-8", "ja"),
            ("LANG=en_US.UTF-8 LANGUAGE=fr:ja", "ja"),
            ("LANG=C LANGUAGE=ja", "en"),
        ],
        |(setting, language)| {
            assert_eq!(
                run_in_terminal(&Scratch::new(), &format!("{setting} lianliankan task"), ""),
                output(&format!("task --lang {language}"), "")
            );
        },
    );
}

#[test]
#[ignore = "needs script"]
fn terminal_output_ends_with_the_statistics() {
    let shown = run_in_terminal(&Scratch::new(), "lianliankan range --stats", "");
    assert!(
        shown.contains("00100\n\nNumber of writes to each cell:\ny\\x 0 1 2 3 4\n  0 0 0 1 0 0\n"),
        "{shown}"
    );
    assert!(shown.ends_with("method: lesson\ncalls: 69\ndepth: 4\nwrites: 17\ncells: 13\n"));
}

#[test]
#[ignore = "needs script"]
fn quitting_an_unsaved_game_shows_a_warning() {
    each_row(
        [
            ("quit\n", 0),
            ("?? ??\n\x04", 0),
            ("1 1 1 4\nquit\nquit\n", 1),
            ("1 1 1 4\n\x04\x04", 1),
            ("1 1 1 4\nquit\n?? ??\nquit\nquit\n", 2),
            ("1 1 1 4\nsave game\nquit\n", 0),
            ("1 1 1 4\nsave board\nquit\nquit\n", 1),
        ],
        |(typed, warnings)| {
            let scratch = Scratch::new();
            scratch.write("board", "ABBA\nC--C\n");
            let shown = run_in_terminal(&scratch, "lianliankan --board board", typed);
            assert_eq!(shown.matches("is not saved").count(), warnings, "{typed:?}\n{shown}");
        },
    );
}

#[test]
#[ignore = "needs script"]
fn save_reuses_the_last_file_name_only_in_a_terminal() {
    let scratch = Scratch::new();
    scratch.write("board", "ABBA\nC--C\n");
    let typed = "save\nsave game\n1 1 1 4\nsave\nquit\n";
    let shown = run_in_terminal(&scratch, "lianliankan --board board", typed);
    assert!(shown.contains("\nERROR: missing file name"), "{shown}");
    run_in_terminal(&scratch, "lianliankan --load game", "1 2 1 3\nsave\nquit\n");
    assert!(scratch.read("game").contains("move 1 1 1 4\nmove 1 2 1 3\n"));
    let piped = stdout(&scratch.run("--load game --quiet", "save game\nsave\n"));
    assert!(piped.contains("\nERROR: line 2: missing file name"), "{piped}");
}

#[test]
#[ignore = "needs script"]
fn seed_is_shown_once_and_a_small_window_shows_a_notice() {
    let shown = run_in_terminal(&Scratch::new(), "lianliankan --seed 7", "?? ??\nnonsense\nquit\n");
    assert_eq!(
        ["seed 7", "too small", "line 2"].map(|text| shown.matches(text).count()),
        [1, 0, 0]
    );
    each_row(["--rows 21", "--cols 30"], |options| {
        let screen =
            screens(&Scratch::new(), &format!("--seed 1 {options}"), &[]).concat().concat();
        assert!(screen.contains("too small"), "{screen}");
    });
}

#[test]
#[ignore = "needs script"]
fn enter_plays_a_hint_only_directly_after_it_in_a_terminal() {
    each_row(
        [
            ("ABBA\nC--C", "hint\n\n\n", 1, 1),
            ("ABBA\nC--C", "best\n \nhint\n\n", 2, 2),
            ("ABBA\nC--C", "\nhint\nboard\n\n", 1, 0),
            ("ABBA\nC--C", "hint\n# comment\n\n", 1, 0),
            ("ABBA\nC--C", "hint\nnonsense\n\n", 1, 0),
            ("AB\nBA", "hint\n\n", 0, 0),
        ],
        |(board, typed, offers, moves)| {
            let scratch = Scratch::new();
            scratch.write("board", board);
            let typed = format!("{typed}quit\nquit\n");
            let shown = run_in_terminal(&scratch, "lianliankan --board board", &typed);
            let counts = ["Press Enter", "OK:", "NO:"].map(|text| shown.matches(text).count());
            assert_eq!(counts, [offers, moves, 0], "{shown}");
            let piped = stdout(&scratch.run("--board board", typed));
            assert!(!piped.contains("Enter") && !piped.contains("OK:"), "{piped}");
        },
    );
}

#[test]
#[ignore = "needs script"]
fn steps_wait_for_enter_only_if_both_streams_are_terminals() {
    each_row(
        [
            ("1 1 2 --steps", "\n\n\n\n\n", 5, 5),
            ("1 1 2 --steps", "\nq\n", 2, 2),
            ("1 1 2 --steps --trace", "Ｑ\n", 1, 1),
            ("1 1 2 --steps", "\n\x04", 2, 2),
            ("1 1 2 --steps --map -", "...\n...\n...\n\x04\nq\n", 2, 2),
            ("1 1 2 --steps < /dev/null", "", 5, 0),
            ("1 1 2 --steps | cat", "", 5, 0),
        ],
        |(arguments, typed, steps, prompts)| {
            let line = format!("lianliankan range {arguments}");
            let shown = run_in_terminal(&Scratch::new(), &line, typed);
            let counts = ["[", " of 5. Press Enter"].map(|text| shown.matches(text).count());
            assert_eq!(counts, [steps, prompts], "{shown}");
            assert!(shown.ends_with("\n010\n121\n010\n"), "{shown}");
        },
    );
}

#[test]
#[ignore = "needs script"]
fn each_step_fits_in_the_window() {
    each_row(["8 8 9", "11 11 12", "0 0 200 --height 1"], |arguments| {
        let line = format!("lianliankan range {arguments} --steps --method pruned");
        let shown = run_in_terminal(&Scratch::new(), &line, &("\n".repeat(120) + "q\n"));
        let steps = Vec::from_iter(shown.split_inclusive("skip to the end:").take(121));
        assert_eq!(steps.len(), 121);
        for step in steps.iter().map(|step| step.trim()) {
            assert!(step.lines().count() <= 24 && step.contains('['), "{step}");
            assert!(step.lines().all(|line| line.len() < 80), "{step}");
        }
    });
}
