//! Saves: old ones open, damaged ones do not, and nothing else is ever overwritten.

use crate::support::{Scratch, assert_refused, each_row, files_under, output, run, stdout};

/// Written by the first release. It must open in every later one, so never rewrite it.
const VERSION_1: &str = include_str!("version-1.save");

#[test]
fn a_version_1_save_opens_whole() {
    let lines = "board\nredo\nundo\nundo\nundo\nundo\nundo\nredo\nredo\nredo\nredo\n3 1 4 1\n3 2 3 3\n4 3 4 4\n4 2 4 4\n";
    let replies = output("--load - --quiet", format!("{VERSION_1}\n{lines}"));
    assert_eq!(replies, include_str!("version-1.replies").replace("\r\n", "\n"));
}

#[test]
fn a_save_cut_off_at_any_byte_is_refused() {
    let scratch = Scratch::new();
    scratch.run("--load -", format!("{VERSION_1}\nsave whole\n")).success();
    let whole = scratch.read("whole");
    for length in 0..whole.len() {
        scratch.write("cut", &whole[..length]);
        assert_refused(scratch.run("--load cut", "").stdout(""), "cut: ");
    }
}

#[test]
fn an_illegal_or_newer_save_is_refused_by_name() {
    each_row(
        [
            (
                "save 1",
                "save 3",
                "line 1: this save file uses format version 3, which requires a newer",
            ),
            ("lianliankan", "another", "not a save"),
            ("ring off", "ring of", "expected \"on\" or \"off\""),
            ("hints 3", "hints 99999999999", "out of range"),
            ("move 1 4 2 3", "move 1 1 2 3", "line 14: illegal move"),
            ("ADDC", "ADDD", "illegal shuffle"),
            ("A---", "-A--", "illegal shuffle"),
            ("undone 1", "undone 5", "the \"undone\" count exceeds"),
        ],
        |(from, to, cause)| {
            assert_refused(run("--load -", VERSION_1.replace(from, to)), cause);
        },
    );
}

#[test]
fn a_failed_save_loses_nothing() {
    let scratch = Scratch::new();
    scratch.write("homework.cpp", "int main() {}");
    scratch.write("folder/empty", "");
    let lines = "save homework.cpp\nsave folder\nsave folder/empty\nsave missing/game\n??\n";
    let replies = stdout(&scratch.run("--quiet", lines).success());
    assert_eq!(
        Vec::from_iter(replies.lines().map(|line| &line[..3])),
        ["NO:", "NO:", "NO:", "NO:", "HIN"]
    );
    assert_eq!(
        (scratch.read("homework.cpp"), scratch.read("folder/empty")),
        ("int main() {}".into(), "".into())
    );
    assert_eq!(files_under(&scratch.0).len(), 2);
}

#[test]
fn a_newer_save_is_not_replaced() {
    let scratch = Scratch::new();
    scratch.write("game", "lianliankan save 3\n");
    assert!(stdout(&scratch.run("--quiet", "save game\n")).starts_with("NO:"));
    assert_eq!(scratch.read("game"), "lianliankan save 3\n");
}

#[test]
fn a_save_in_the_wrong_place_points_to_load() {
    let scratch = Scratch::new();
    scratch.write("game.txt", VERSION_1);
    assert_refused(scratch.run("--board game.txt", ""), "open it with --load");
    assert_refused(scratch.run("game.txt", ""), "did you mean --load game.txt?");
    assert_refused(
        run("--load -", "\n".repeat(100_001)),
        "limit of 100000 consecutive blank lines",
    );
}

#[cfg(unix)]
#[test]
fn games_killed_while_saving_do_not_pile_up_files() {
    let scratch = Scratch::new();
    for _ in 0..3 {
        scratch
            .shell("ulimit -c 0; ulimit -f 1; echo save game | lianliankan --quiet --rows 100")
            .assert()
            .failure();
        assert_eq!(files_under(&scratch.0).len(), 1);
    }
    scratch.run("--quiet", "save game\n").success();
    assert_eq!(files_under(&scratch.0), [scratch.0.join("game")]);
}

#[test]
fn games_that_save_to_one_name_at_once_all_succeed() {
    let scratch = Scratch::new();
    let play = || stdout(&scratch.run("--quiet", "save game\n".repeat(40)));
    std::thread::scope(|scope| {
        each_row([(); 3].map(|()| scope.spawn(play)), |game| {
            assert_eq!(game.join().unwrap().matches("DONE:").count(), 40);
        });
    });
    assert_eq!(files_under(&scratch.0), [scratch.0.join("game")]);
}

#[test]
fn the_name_is_the_rest_of_the_line() {
    let scratch = Scratch::new();
    scratch.run("--quiet", "save My game #2\nSAVE \"存档（１）\"\n").success();
    assert_eq!(scratch.read("My game #2"), scratch.read("存档（１）"));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_midway_leaves_the_old_save() {
    let scratch = Scratch::new();
    scratch.write("game", VERSION_1);
    let script = "trap '' XFSZ; ulimit -f 1; echo save game | lianliankan --quiet --rows 100";
    assert!(stdout(&scratch.shell(script).assert().success()).starts_with("NO:"));
    assert_eq!((scratch.read("game").as_str(), files_under(&scratch.0).len()), (VERSION_1, 1));
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link() {
    let scratch = Scratch::new();
    scratch.write("game", VERSION_1);
    scratch.shell("ln -s game link; echo save link | lianliankan").assert().success();
    assert!(scratch.0.join("link").is_symlink() && scratch.read("game").contains("seed 1\n"));
}
