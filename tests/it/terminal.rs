//! What a person sees at a terminal of 80 by 24. `script` provides the terminal.

use crate::support::{Scratch, numbers, output, stdout};

fn at_a_terminal(scratch: &Scratch, line: &str, typed: &str) -> String {
    scratch.write("line", format!("stty rows 24 cols 80; unset NO_COLOR LANGUAGE LC_ALL LC_MESSAGES; export LANG=C TERM=xterm; {line}"));
    stdout(&scratch.shell("script -qec 'sh line' /dev/null").write_stdin(typed).assert())
        .replace("\r\n", "\n")
}

/// The 23 lines above each prompt.
fn screens(scratch: &Scratch, flags: &str, lines: &[&str]) -> Vec<Vec<String>> {
    let shown = at_a_terminal(
        scratch,
        &format!("lianliankan --color never {flags}"),
        &(lines.join("\n") + "\nquit\n"),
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
fn the_reply_the_column_numbers_and_its_rows_are_always_on_the_screen() {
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
        "Remove", "HINT:", "HINT:", "WHY:", "WHY:", "NO:", "WHY:", "ERROR:", "DONE:", "HINT:",
        "DONE:", "DONE:", "DONE:",
    ];
    let screens = screens(&Scratch::new(), "--seed 1", &lines);
    for (screen, tag) in screens.iter().zip(tags) {
        let reply = screen
            .iter()
            .find(|line| line.starts_with(tag))
            .unwrap_or_else(|| panic!("{screen:#?}"));
        assert!(
            screen.iter().any(|line| line.contains("  1  2  3  4  5"))
                && screen.iter().all(|line| line.len() < 80),
            "{screen:#?}"
        );
        for row in reply.split('(').skip(1).map(|cell| numbers(cell)[0]) {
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
    assert_eq!(screens[1].concat().matches(['[', '|']).count(), 2, "{:#?}", screens[1]);
}

#[test]
fn a_path_shows_on_all_four_sides() {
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
fn colour_is_on_unless_it_is_refused() {
    for (setting, has_colour) in
        [("", true), ("NO_COLOR=", true), ("NO_COLOR=1", false), ("TERM=dumb", false)]
    {
        let shown =
            at_a_terminal(&Scratch::new(), &format!("{setting} lianliankan --seed 1"), "quit\n");
        assert_eq!(shown.contains('\x1B'), has_colour, "{setting}");
    }
}

#[test]
fn a_terminal_speaks_the_users_language() {
    for (setting, language) in [
        ("LANG=zh_CN.UTF-8", "zh"),
        ("LANG=zh_CN.UTF-8 LC_MESSAGES=ja_JP.UTF-8", "ja"),
        ("LANG=en_US.UTF-8 LANGUAGE=fr:ja", "ja"),
        ("LANG=C LANGUAGE=ja", "en"),
    ] {
        assert_eq!(
            at_a_terminal(&Scratch::new(), &format!("{setting} lianliankan task"), ""),
            output(&format!("task --lang {language}"), "")
        );
    }
}

#[test]
fn a_person_gets_a_caption_over_the_second_grid() {
    assert!(
        at_a_terminal(&Scratch::new(), "lianliankan range --stats", "")
            .contains("cells: 13\nHow often each cell was written:\n")
    );
}
