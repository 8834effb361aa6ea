//! Windows-specific behavior.

use crate::support::{BINARY, Scratch, assert_refused, each_row, on_one_line, program, stdout};
use assert_cmd::Command;
use std::fs;

fn grade_rogue(scratch: &Scratch, behavior: &str) -> assert_cmd::assert::Assert {
    scratch.write("cases/a.in", "1 1 0 0 1");
    scratch
        .command("grade range --cases cases --timeout 3")
        .arg(program("rogue"))
        .args(behavior.split(' '))
        .assert()
}

#[test]
fn programs_are_found_in_the_working_directory_not_next_to_the_grader() {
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
fn no_child_process_outlives_its_test_case() {
    each_row(["children ids", "children-then-hang ids"], |behavior| {
        let scratch = Scratch::new();
        grade_rogue(&scratch, behavior).code(1);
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
fn exception_codes_are_explained() {
    each_row(
        [
            (0xC000_0005_u32, "invalid memory access"),
            (0xC000_0094, "division by zero"),
            (0xC000_00FD, "stack overflow, for example"),
        ],
        |(code, message)| {
            let report = on_one_line(&stdout(
                &grade_rogue(&Scratch::new(), &format!("exit {code}")).code(1),
            ));
            assert!(report.contains(message), "{report}");
        },
    );
    assert_refused(
        grade_rogue(&Scratch::new(), &format!("exit {}", 0xC000_0135_u32)),
        "failed to start: a required DLL",
    );
}

#[test]
fn invalid_bytes_are_shown_as_hex_escapes() {
    let report = stdout(&grade_rogue(&Scratch::new(), "latin").code(1));
    assert!(report.contains(r"caf\x82"), "{report}");
}

#[test]
fn chinese_file_names_are_replaced_with_ascii_names_for_the_compiler() {
    let scratch = Scratch::new();
    scratch.write("班级/张三/作业/连连看.cpp", "int main() {}");
    scratch.write("cc.exe", fs::read(program("rogue")).unwrap());
    scratch.write("student.exe", fs::read(program("student")).unwrap());
    let compiler = format!("cc.exe compile {}", scratch.0.join("student.exe").display());
    scratch.command("grade range --class 班级 --out 成绩").env("CXX", compiler).assert().success();
    assert!(scratch.read("成绩/marks.csv").contains("张三/,100,"));
}
