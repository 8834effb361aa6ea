//! Save files: old formats load, corrupted files are rejected, and unrelated files are never
//! overwritten.

use crate::support::{Scratch, assert_refused, each_row, files_under, output, run, stdout};

/// Written by the first release. Every later release must load it, so never regenerate it.
const VERSION_1: &str = include_str!("version-1.save");

#[test]
fn version_1_save_loads_with_its_history() {
    let lines = "board\nredo\nundo\nundo\nundo\nundo\nundo\nredo\nredo\nredo\nredo\n3 1 4 1\n3 2 3 3\n4 3 4 4\n4 2 4 4\n";
    let responses = output("--load - --quiet", format!("{VERSION_1}\n{lines}"));
    assert_eq!(responses, include_str!("version-1.replies").replace("\r\n", "\n"));
}

#[test]
fn save_truncated_at_any_byte_is_rejected() {
    let scratch = Scratch::new();
    scratch.run("--load -", format!("{VERSION_1}\nsave whole\n")).success();
    let whole = scratch.read("whole");
    for length in 0..whole.len() {
        scratch.write("cut", &whole[..length]);
        assert_refused(scratch.run("--load cut", "").stdout(""), "cut: ");
    }
}

#[test]
fn invalid_or_newer_save_is_rejected_with_the_cause() {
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
fn failed_save_preserves_existing_files() {
    let scratch = Scratch::new();
    scratch.write("homework.cpp", "int main() {}");
    scratch.write("folder/empty", "");
    let lines = "save homework.cpp\nsave folder\nsave folder/empty\nsave missing/game\n??\n";
    let responses = stdout(&scratch.run("--quiet", lines).success());
    assert_eq!(
        Vec::from_iter(responses.lines().map(|line| &line[..3])),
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
fn save_file_passed_as_a_board_suggests_load() {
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
fn interrupted_saves_do_not_accumulate_temporary_files() {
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
fn concurrent_saves_to_the_same_file_all_succeed() {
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
fn file_name_is_the_rest_of_the_line() {
    let scratch = Scratch::new();
    scratch.run("--quiet", "save My game #2\nSAVE \"存档（１）\"\n").success();
    assert_eq!(scratch.read("My game #2"), scratch.read("存档（１）"));
}

#[cfg(unix)]
#[test]
fn partial_write_preserves_the_old_save() {
    let scratch = Scratch::new();
    scratch.write("game", VERSION_1);
    let script = "trap '' XFSZ; ulimit -f 1; echo save game | lianliankan --quiet --rows 100";
    assert!(stdout(&scratch.shell(script).assert().success()).starts_with("NO:"));
    assert_eq!((scratch.read("game").as_str(), files_under(&scratch.0).len()), (VERSION_1, 1));
}

#[cfg(unix)]
#[test]
fn saving_through_a_symlink_preserves_the_symlink() {
    let scratch = Scratch::new();
    scratch.write("game", VERSION_1);
    scratch.shell("ln -s game link; echo save link | lianliankan").assert().success();
    assert!(scratch.0.join("link").is_symlink() && scratch.read("game").contains("seed 1\n"));
}
