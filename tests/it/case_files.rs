//! A teacher's cases are found as they are kept, and `--record` completes them.

use crate::golden::{grade_printing, one_case};
use crate::support::{Scratch, assert_refused, each_row, files_under, program, stderr, stdout};

/// The cases whose expected file is one of those that end in `!`, and the note.
fn found(names: &str) -> (Vec<String>, String) {
    let scratch = Scratch::new();
    for name in names.split(' ') {
        let text = if name.ends_with('!') { "right" } else { "other" };
        scratch.write(format!("cases/{}", name.trim_end_matches('!')), text);
    }
    let assert = grade_printing(&scratch, "golden --json", b"right").success();
    let json = stdout(&assert);
    let cases =
        json.split("{\"name\": \"").skip(1).map(|rest| rest.split('"').next().unwrap().into());
    (cases.collect(), stderr(&assert))
}

#[test]
fn one_rule_finds_every_layout() {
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
                found(names),
                (cases.iter().map(|&name| name.into()).collect(), String::new())
            );
        },
    );
}

#[test]
fn one_note_names_the_files_that_are_left_over() {
    let (cases, note) = found("1.in 1.ans! 1.out 2.out input3.txt 4.files/a.txt main.c");
    assert_eq!(cases, ["1"]);
    let names = "1.out, 2.out, 4.files/a.txt, input3.txt, main.c";
    assert_eq!(note, format!("note: these files do not belong to any test case: {names}\n"));
}

#[test]
fn data_files_are_laid_in_the_working_folder() {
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
fn a_teachers_data_file_lies_over_a_students_own() {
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
fn record_writes_only_what_is_missing_and_ended_well() {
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
fn record_is_refused_where_it_has_no_meaning() {
    each_row(
        [
            ("golden --record x", "--record requires --cases"),
            ("golden --record --cases a --class b", "cannot be used with --class"),
            ("game --record --cases a x", "only to the golden task"),
        ],
        |(words, cause)| {
            assert_refused(Scratch::new().run(&format!("grade {words}"), ""), cause);
        },
    );
}
