//! Test case discovery in common folder layouts, and generating expected output with `--record`.

use crate::golden::{grade_printing, one_case};
use crate::support::{Scratch, assert_refused, each_row, files_under, program, stderr, stdout};

/// Creates the named files, and returns the discovered test cases and the grader's standard error.
/// A trailing `!` marks the files that must be used as expected output.
fn discover(names: &str) -> (Vec<String>, String) {
    let scratch = Scratch::new();
    for name in names.split(' ') {
        let text = if name.ends_with('!') { "correct" } else { "other" };
        scratch.write(format!("cases/{}", name.trim_end_matches('!')), text);
    }
    let assert = grade_printing(&scratch, "golden --json", b"correct").success();
    let json = stdout(&assert);
    let cases =
        json.split("{\"name\": \"").skip(1).map(|rest| rest.split('"').next().unwrap().into());
    (cases.collect(), stderr(&assert))
}

#[test]
fn test_cases_are_discovered_in_every_layout() {
    each_row(
        [
            ("input1.txt output1.txt!", &["input1"][..]),
            ("in.7.1.txt out.7.1.txt! in.8 out.8!", &["in.7.1", "in.8"]),
            ("in/1.in out/1.out! inputs/2.txt outputs/2.txt!", &["in/1", "inputs/2"]),
            ("inputs/1.in expected/1.ans! a/1.IN a/1.Out!", &["a/1", "inputs/1"]),
            ("1.in 1.out! 2.in.txt 2.out.txt!", &["1", "2.in"]),
            ("log-in.in log-in.out! log-out.in log-out.out!", &["log-in", "log-out"]),
            ("in/out-of-range.txt out/out-of-range.txt!", &["in/out-of-range"]),
            ("1.in 1.out! files/2.in files/2.out 1.files/in.txt", &["1"]),
        ],
        |(names, cases)| {
            assert_eq!(
                discover(names),
                (cases.iter().map(|&name| name.into()).collect(), String::new())
            );
        },
    );
}

#[test]
fn unused_files_are_listed_in_one_note() {
    let (cases, note) = discover("1.in 1.ans! 1.out 2.out input3.txt 4.files/a.txt main.c");
    assert_eq!(cases, ["1"]);
    let names = "1.out, 2.out, 4.files/a.txt, input3.txt, main.c";
    assert_eq!(note, format!("note: these files do not belong to any test case: {names}\n"));
}

#[test]
fn data_files_are_copied_to_the_working_directory() {
    let scratch = one_case("", "for all");
    scratch.write("cases/files/data/a.txt", "\u{FEFF}for all\r\n");
    scratch.write("cases/2.in", "");
    scratch.write("cases/2.out", "for one");
    scratch.write("cases/2.files/data/a.txt", "for one");
    let mut command = scratch.command("grade golden --cases cases --timeout 60");
    command.arg(program("rogue")).args(["print", "data/a.txt"]).assert().success();
}

#[test]
#[ignore = "needs compilers"]
fn the_teachers_data_file_overrides_the_students() {
    let scratch = one_case("", "b'1\\n' b'\\x00\\r\\n'");
    scratch.write("cases/files/a.txt", "1\r\n");
    scratch.write("cases/files/b.dat", "\0\r\n");
    scratch.write("class/li/a.txt", "2");
    scratch.write(
        "class/li/hw.py",
        "print(*(open(name, 'rb').read() for name in ['a.txt', 'b.dat']))",
    );
    let lines = stdout(&scratch.run("grade golden --cases cases --class class", "").success());
    assert!(lines.starts_with("li/  100\n"), "{lines}");
}

#[test]
fn record_writes_only_missing_files_and_only_after_a_normal_exit() {
    let scratch = one_case("answer", "mine");
    for name in ["log-in.in", "inputs/2.txt", "Input3.txt"] {
        scratch.write(format!("cases/{name}"), "answer");
    }
    scratch.write("cases/4.in", "crash");
    let record = || {
        let mut command = scratch.command("grade golden --cases cases --timeout 60 --record");
        stdout(&command.arg(program("rogue")).assert().code(1))
    };
    let lines = record();
    assert!(lines.contains("4.in: no output was recorded. The program "), "{lines}");
    assert!(lines.ends_with("Wrote 3 files and kept 1 existing file.\n"), "{lines}");
    let written = ["1.out", "log-in.out", "outputs/2.txt", "output3.txt"];
    let texts = written.map(|name| scratch.read(&format!("cases/{name}")));
    assert_eq!(texts, ["mine", "1\n", "1\n", "1\n"]);
    assert!(record().ends_with("Wrote 0 files and kept 4 existing files.\n"));
    assert_eq!(files_under(&scratch.0.join("cases")).len(), 9);
}

#[test]
fn record_rejects_invalid_option_combinations() {
    each_row(
        [
            ("golden --record x", "--record requires --cases"),
            ("golden --record --cases a --class b", "cannot be used with --class"),
            ("game --record --cases a x", "only to the golden task"),
        ],
        |(arguments, cause)| {
            assert_refused(Scratch::new().run(&format!("grade {arguments}"), ""), cause);
        },
    );
}
