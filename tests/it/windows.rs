//! What only Windows does.

use crate::support::{BINARY, Scratch, assert_refused, each_row, on_one_line, program, stdout};
use assert_cmd::Command;
use std::fs;

fn grade_rogue(scratch: &Scratch, behaviour: &str) -> assert_cmd::assert::Assert {
    scratch.write("cases/a.in", "1 1 0 0 1");
    scratch
        .command("grade range --cases cases --timeout 3")
        .arg(program("rogue"))
        .args(behaviour.split(' '))
        .assert()
}

#[test]
fn the_program_in_this_folder_is_graded_and_not_one_beside_us() {
    let scratch = Scratch::new();
    for (from, to) in [
        (BINARY.into(), "bin/lianliankan.exe"),
        (program("student"), "bin/a.exe"),
        (program("rogue"), "work/a.exe"),
    ] {
        scratch.write(to, fs::read(from).unwrap());
    }
    let grade = |name: &str| {
        Command::new(scratch.0.join("bin/lianliankan.exe"))
            .args(["grade", "range", name, "silent"])
            .current_dir(scratch.0.join("work"))
            .assert()
    };
    each_row(["a.exe", "a", r".\a.exe"], |name| {
        assert!(stdout(&grade(name).code(1)).contains("Welcome!"));
    });
    fs::remove_file(scratch.0.join("work/a.exe")).unwrap();
    assert_refused(grade("a.exe"), "failed to start");
}

#[test]
fn no_child_outlives_its_case() {
    each_row(["children ids", "children-then-hang ids"], |behaviour| {
        let scratch = Scratch::new();
        grade_rogue(&scratch, behaviour).code(1);
        let running =
            Command::new("wmic").args(["process", "get", "ProcessId"]).output().unwrap().stdout;
        // The list may be UTF-16.
        let running = String::from_iter(
            running.iter().filter(|&&byte| byte != 0).map(|&byte| char::from(byte)),
        );
        assert!(running.split_whitespace().any(|id| id == std::process::id().to_string()));
        assert!(
            scratch
                .read("ids")
                .split_whitespace()
                .all(|id| running.split_whitespace().all(|other| other != id))
        );
    });
}

#[test]
fn an_exception_is_told_in_words() {
    each_row(
        [
            (0xC000_0005_u32, "invalid memory access"),
            (0xC000_0094, "division by zero"),
            (0xC000_00FD, "stack overflow, for example"),
        ],
        |(code, words)| {
            let report = on_one_line(&stdout(
                &grade_rogue(&Scratch::new(), &format!("exit {code}")).code(1),
            ));
            assert!(report.contains(words), "{report}");
        },
    );
    assert_refused(
        grade_rogue(&Scratch::new(), &format!("exit {}", 0xC000_0135_u32)),
        "failed to start: a required DLL",
    );
}

#[test]
fn a_byte_that_is_no_character_is_spelled_out() {
    let report = stdout(&grade_rogue(&Scratch::new(), "latin").code(1));
    assert!(report.contains(r"caf\x82"), "{report}");
}

#[test]
fn source_with_chinese_names_reaches_the_compiler_under_plain_ones() {
    let scratch = Scratch::new();
    scratch.write("班级/张三/作业/连连看.cpp", "int main() {}");
    scratch.write("cc.exe", fs::read(program("rogue")).unwrap());
    scratch.write("student.exe", fs::read(program("student")).unwrap());
    let compiler = format!("cc.exe compile {}", scratch.0.join("student.exe").display());
    scratch.command("grade range --class 班级 --out 成绩").env("CXX", compiler).assert().success();
    assert!(scratch.read("成绩/marks.csv").contains("张三/,100,"));
}
