//! Help, suggestions, exit codes and write errors.

use crate::support::{assert_refused, each_row, output, run};

const COMMANDS: [&str; 11] = [
    "play",
    "range",
    "countdown",
    "deal",
    "check",
    "solve",
    "task",
    "answer",
    "cases",
    "grade",
    "judge",
];

#[test]
fn help_lists_every_command_with_an_example_and_fits_the_console() {
    let overview = output("--help", "");
    assert_eq!([output("-h", ""), output("help", "")], [overview.clone(), overview.clone()]);
    let positions = COMMANDS.map(|name| overview.find(&format!("\n  {name} ")).unwrap());
    assert!(positions.is_sorted() && overview.lines().count() < 24);
    each_row(COMMANDS, |name| {
        let help = output(&format!("help {name}"), "");
        assert_eq!(help, output(&format!("{name} --help"), ""));
        assert!(overview.contains(help.split("Example: ").nth(1).unwrap()));
        assert!(help.lines().chain(overview.lines()).all(|line| line.len() < 80), "{help}");
        assert_eq!(output(&format!("{name} --version"), ""), output("--version", ""));
    });
}

#[test]
fn invalid_arguments_produce_a_one_line_error() {
    each_row(
        [
            ("slove", "did you mean \"solve\"?"),
            ("help rnage", "did you mean \"range\"?"),
            ("--sed 3", "did you mean --seed?"),
            ("-seed 3", "did you mean --seed?"),
            ("--colour never", "did you mean --color?"),
            ("range --movenum 3", "did you mean --move-num?"),
            ("range --gravity", "this option belongs to play, deal, solve"),
            ("board.txt", "did you mean --board board.txt?"),
            ("deal 7", "did you mean --seed 7?"),
            ("range 4", "did you mean --move-num 4?"),
            ("range trace", "did you mean --trace?"),
            (
                "range queue",
                "unexpected argument \"queue\" for range; see \"lianliankan help range\"",
            ),
            ("--seed 1 deal", "the command must come first"),
            ("deal --gaps centre", "did you mean center?"),
            ("task gaem", "did you mean game?"),
            ("answer", "missing task name"),
            ("cases game", "missing output folder"),
            ("grade game", "missing program to grade"),
            ("check a b", "unexpected argument \"b\""),
            ("--seed", "requires a value"),
            ("--board --quiet", "requires a value"),
            ("--quiet=yes", "does not take a value"),
            ("--seed 1 --seed 2", "more than once"),
            ("--seed -1", "from 0 to 18446744073709551615"),
            ("--seed 18446744073709551616", "from 0 to 18446744073709551615"),
            ("deal --rows 1001", "from 1 to 1000"),
            ("deal --kinds 100", "from 1 to 99"),
            ("task range --no-ring", "cannot be used with"),
            ("range --steps --method queue", "cannot be used with"),
            ("grade game --points 5 x", "--points requires --json"),
            ("grade game --out a x", "--out requires --class"),
            ("grade game --class a b", "cannot be used with"),
            ("grade game --memory 0 b", "--memory"),
            ("judge game a", "missing input or output file"),
            ("deal --lang fr", "possible values: en, zh, ja"),
            ("deal --empty 101", "from 0 to 100"),
            ("--board - --rows 4", "cannot be used with"),
            ("--load a --gravity", "cannot be used with"),
            ("--load a --board b", "cannot be used with"),
            ("range --map - --width 3", "cannot be used with"),
            ("range --trace --method queue", "cannot be used with"),
            ("grade game --cases a --seed 2 b", "cannot be used with"),
            ("grade game --timeout nan b", "--timeout"),
            ("range --at 5,0", "outside the map"),
            ("range --to 0,-1", "outside the map"),
            ("range --at 1", "X,Y"),
            ("range --move-num 1000000001", "from 0 to 1000000000"),
            ("range --move-num 2049", "limit of 4096"),
            ("countdown 10001", "from 0 to 10000"),
            ("countdown -1", "from 0 to 10000"),
            ("solve no-such-file", "cannot read no-such-file"),
        ],
        |(arguments, cause)| {
            assert_refused(run(arguments, "").stdout(""), cause);
        },
    );
}

#[test]
fn a_value_may_follow_an_equals_sign_or_be_full_width() {
    assert_eq!(
        output("deal --seed=７ --rows=4 --empty=15%", ""),
        output("deal --seed 7 --rows 4", "")
    );
}

#[cfg(unix)]
mod on_unix {
    use crate::support::{Scratch, assert_refused, command, each_row};
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    #[test]
    fn broken_pipe_exits_silently_with_success() {
        each_row(
            [
                "lianliankan deal --seed 1 --rows 999 --cols 999",
                "yes board | lianliankan",
                "lianliankan range --move-num 500",
            ],
            |line| {
                let script = format!("({line}; echo $? >&2) | head -n 1 > /dev/null");
                Scratch::new().shell(&script).assert().stderr("0\n");
            },
        );
    }

    #[test]
    fn broken_pipe_preserves_a_failure_exit_code() {
        let script = "(sleep 0.3; echo AB | lianliankan check; echo $? >&2) | true";
        Scratch::new().shell(script).assert().stderr("1\n");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_full_disk_is_an_error() {
        each_row(
            ["", "--help", "range", "deal --seed 1", "countdown", "task", "answer range"],
            |arguments| {
                let script = format!("echo 1 1 0 0 1 | lianliankan {arguments} > /dev/full");
                assert_refused(
                    Scratch::new().shell(&script).assert(),
                    "cannot write to standard output",
                );
            },
        );
    }

    #[test]
    fn non_utf8_arguments_do_not_panic() {
        assert_refused(command("deal").arg(OsStr::from_bytes(b"--seed=\xFF")).assert(), "\u{FFFD}");
        each_row(["", "help", "deal", "solve", "countdown", "task", "grade game"], |arguments| {
            each_row([&b"\xFF"[..], b"--\xFF=\xFF"], |word| {
                assert_refused(
                    command(arguments).arg(OsStr::from_bytes(word)).assert(),
                    "\u{FFFD}",
                );
            });
        });
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn non_utf8_file_names_are_supported() {
        let scratch = Scratch::new();
        scratch.write(OsStr::from_bytes(b"\xC1\xAC"), "AA");
        let mut command = scratch.command("--quiet");
        command
            .arg(OsStr::from_bytes(b"--board=\xC1\xAC"))
            .write_stdin("??")
            .assert()
            .stdout("HINT: 1 1 1 2\n");
    }
}
