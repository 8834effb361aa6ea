//! Compatibility fixes: code that works in the student's IDE gets the score it deserves.

use crate::source::{GBK, IN_C, IN_JAVA, IN_PYTHON, grade, scratch_with_a_case, with_comment};
use crate::support::{Scratch, changed, each_row, on_one_line, stdout};

pub type Files = Vec<(&'static str, Vec<u8>)>;

/// Returns the correct C program, with `top` prepended and `first` inserted at the start of `main`.
pub fn c(top: &str, first: &str) -> Vec<u8> {
    format!("{top}\n{}", changed(IN_C, "int w,", &format!("{first} int w,"))).into()
}

/// Replaces each `@` in `source` with `new`.
pub fn with_bytes(source: &[u8], new: &[u8]) -> Vec<u8> {
    source.split(|&byte| byte == b'@').collect::<Vec<_>>().join(new)
}

pub fn submission(files: &Files) -> Scratch {
    let scratch = scratch_with_a_case();
    files.iter().for_each(|(name, bytes)| scratch.write(format!("hw/{name}"), bytes));
    scratch
}

/// Asserts that each submission scores 100 and that its report contains the given text.
fn assert_accepted(submissions: Vec<(Files, &str)>) {
    each_row(submissions, |(files, text)| {
        let assert = grade(&submission(&files), "./hw");
        let report = on_one_line(&stdout(&assert));
        assert
            .append_context("source", String::from_utf8_lossy(&files[0].1).into_owned())
            .success();
        assert!(report.contains(text), "{text}\n{report}");
    });
}

/// Creates a folder with the program and one test case whose input is `5`.
pub fn with_golden_case(name: &str, source: &[u8], expected: &[u8]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("cases/a.in", "5\n");
    scratch.write("cases/a.out", expected);
    scratch.write(format!("hw/{name}"), source);
    scratch
}

/// Asserts that the program prints `expected`, and returns the report as a single line.
pub fn assert_prints(name: &str, source: &[u8], expected: &[u8]) -> String {
    let scratch = with_golden_case(name, source, expected);
    let assert = scratch.run("grade golden --cases cases --timeout 8 ./hw", "");
    let source = format!("{name}: {}", String::from_utf8_lossy(source));
    on_one_line(&stdout(&assert.append_context("source", source).success()))
}

pub fn assert_times_out(name: &str, source: &str) {
    let scratch = with_golden_case(name, source.as_bytes(), b"");
    let report = stdout(&scratch.run("grade golden --cases cases --timeout 1 ./hw", ""));
    assert!(report.contains("Time Limit Exceeded"), "{report}");
}

#[test]
#[ignore = "needs compilers"]
fn project_folders_build_without_changes() {
    let one = || b"static int one = 1;".to_vec();
    let including = |name: &str| c(&format!("#include {name}"), "one++;");
    let opening = |name: &str| c("", &format!("if (!fopen(\"{name}\", \"r\")) return 1;"));
    let calling = |top: &str| c(&format!("{top} int work(void);"), "work();");
    let work = || b"int work(void) { int class = 0; return class; }".to_vec();
    assert_accepted(vec![
        (vec![("a.c", including("\"my-lib/u.h\"")), ("my-lib/u.h", one())], ""),
        (vec![("a.c", including("\"头文件/u.h\"")), ("头文件/u.h", one())], ""),
        (vec![("a.c", with_bytes(&including("\"@/u.h\""), b"\xCD\xB7")), ("头/u.h", one())], ""),
        (vec![("a.c", [c("", ""), b"\r\n\x1A".into()].concat())], ""),
        (vec![("a.py", format!("{IN_PYTHON}\n\x1A\r\n").into())], ""),
        (vec![("a.cpp", including("\"u.tpp\"")), ("u.tpp", one())], ""),
        (vec![("src/a.c", including("\"../inc/u.inl\"")), ("inc/u.inl", one())], ""),
        (vec![("src/a.c", including("<u.h>")), ("inc/u.h", one())], "<u.h>"),
        (vec![("a.c", including("\"Game.h\"")), ("game.h", one())], "\"Game.h\""),
        (vec![("a.c", including("\"lib\\u.h\"")), ("lib/u.h", one())], "\"lib\\u.h\""),
        (vec![("a.c", including("\"u.c\"")), ("u.c", b"int one;".into())], ""),
        (vec![("a.c", calling("/*\n#include \"u.c\"\n*/")), ("u.c", work())], ""),
        (vec![("a.cpp", calling("extern \"C\"")), ("u.c", work())], ""),
        (vec![("a.c", opening("data/map.txt")), ("data/map.txt", one())], ""),
        (vec![("src/a.c", opening("Data\\\\map.txt")), ("data/map.txt", one())], ""),
        (vec![("a.c", c("", "")), ("notes/draft.c", b"no program".into())], ""),
        (vec![("hw.C", c("#include <iostream>", ""))], "C++ code in a .c file"),
    ]);
}

#[test]
#[ignore = "needs compilers"]
fn a_single_file_submission_includes_the_files_it_references() {
    let scratch = submission(&vec![
        ("a.c", c("#include \"Lib/u.h\"", "if (!fopen(NAME, \"r\")) return 1;")),
        ("lib/u.h", b"#define NAME \"map.txt\"".into()),
        ("lib/map.txt", Vec::new()),
        ("other.c", c("", "")),
        ("b.py", b"import helper".into()),
        ("helper.py", IN_PYTHON.into()),
    ]);
    grade(&scratch, "hw/a.c").success();
    grade(&scratch, "hw/b.py").success();
}

#[test]
#[ignore = "needs compilers"]
fn non_portable_code_is_accepted_and_reported() {
    let console = "COORD at = {0, 0}; char all[9]; ZeroMemory(all, 9); Sleep(9000); system(\"cls\"); \
        SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at); \
        SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);";
    let msvc_code = "char a[9], b; int k; __int64 big; if (sscanf_s(\"ab c 7\", \"%s %c %d\", a, 9, &b, 1, &k) != 3) return 1; \
        sprintf_s(a, 9, \"%c\", b); if (k != 7 || a[0] != 'c' || itoa(-12, a, 10)[2] != '2') return 1;";
    let void_main = changed(&changed(IN_C, "int main", "void main"), "return 0", "return");
    let redirected = "\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n";
    let mut all = vec![
        (vec![("a.c", c("#include <Stdio.h>", ""))], "<Stdio.h>"),
        (vec![("a.c", c("", "bool is = true;"))], "bool"),
        (vec![("a.c", c("typedef int bool;", ""))], ""),
        (
            vec![("a.c", c("twice(k) { return 2 * k; }", "isdigit(twice(1));"))],
            "implicit function declaration",
        ),
        (vec![("a.c", c("int random(int k) { return k; }", ""))], "random"),
        (vec![("a.cpp", c("#include <iostream>", "char all[9]; memset(all, 0, 9);"))], "memset"),
        (vec![("a.cpp", c("#include <iostream>", "std::wcout << L' ' << std::endl;"))], ""),
        (vec![("a.cpp", c("int idle() {}", "idle();"))], ""),
        (
            vec![(
                "a.cpp",
                c("#include <iostream>\nusing namespace std;\nint next[4];", "next[0]++;"),
            )],
            "",
        ),
        (vec![("a.cpp", c("#include <optional>", "std::optional<int> none;"))], ""),
        (vec![("a.cpp", with_bytes(&c("int @;", "const wchar_t *title = L\"@\"; @++;"), GBK))], ""),
        (vec![("a.c", with_bytes(&c("", "const char *title = \"caf@\\\"\";"), b"\xE9"))], ""),
    ];
    for name in ["a.c", "a.cpp"] {
        all.extend([
            (vec![(name, c("#include <Windows.h>", console))], ""),
            (vec![(name, c("#include <conio.h>", "_getch(); system(\"pause\");"))], ""),
            (vec![(name, c("#include \"stdafx.h\"", msvc_code))], "stdafx.h"),
            (vec![(name, changed(IN_C, "scanf(", "char s[99]; gets(s); sscanf(s, ").into())], ""),
            (vec![(name, changed(IN_C, "scanf", "scanf_s").into())], ""),
            (vec![(name, void_main.clone().into())], "void main()"),
            (vec![(name, changed(IN_C, "int main", "main").into())], "main()"),
            (vec![(name, c("", redirected))], ""),
            (vec![(name, c("#include <wchar.h>", "wprintf(L\"%ls\", L\"\\n\");"))], ""),
            (
                vec![(
                    name,
                    c(
                        "#include <time.h>",
                        "time_t now = 0; struct tm day; localtime_s(&day, &now);",
                    ),
                )],
                "localtime_s",
            ),
        ]);
    }
    assert_accepted(all);
}

#[test]
#[ignore = "needs compilers"]
fn java_and_python_projects_are_accepted() {
    let java = || IN_JAVA.as_bytes().to_vec();
    let named =
        |class: &str| changed(IN_JAVA, "class Range", &format!("class {class}")).into_bytes();
    let titled = changed(IN_JAVA, "int w =", "String s = \"@\" + Words.TITLE; int w =");
    let words_class = "package edu.hw; class Words { static String TITLE = \"连\"; }";
    let helper = "package edu.hw; public class Tool { public static void main(String[] a) {} }";
    let test = "import org.junit.Test; public class RangeTest { @Test public void works() {} }";
    let unit_test = "import unittest\nimport hw\nunittest.main()";
    assert_accepted(vec![
        (
            vec![
                ("src/edu/hw/Range.java", java()),
                ("src/module-info.java", "module hw {}".into()),
            ],
            "",
        ),
        (
            vec![
                ("src/main/java/Range.java", java()),
                ("src/test/java/RangeTest.java", test.into()),
            ],
            "",
        ),
        (
            vec![
                ("Range.java", with_bytes(titled.as_bytes(), GBK)),
                ("Words.java", words_class.into()),
            ],
            "",
        ),
        (vec![("Range.java", with_comment(&format!("/* 连连看 */{IN_JAVA}"), b"\xE8\xBF"))], ""),
        (vec![("连连看.java", named("连连看"))], ""),
        (vec![("a.java", with_bytes(&named("@"), GBK))], ""),
        (vec![("a.java", named("_1175"))], ""),
        (
            vec![("Range.java", java()), ("Tool.java", helper.into())],
            "used Range.java as the entry point",
        ),
        (
            vec![("hw.py", IN_PYTHON.into()), ("test_hw.py", unit_test.into())],
            "used hw.py as the entry point",
        ),
        (
            vec![("hw.py", IN_PYTHON.into()), ("hw - Copy.py", IN_PYTHON.into())],
            "The grader used hw",
        ),
        (
            vec![("hw.py", IN_PYTHON.into()), ("main.py", "print('Hi')".into())],
            "used hw.py as the entry point",
        ),
        (
            vec![("hw.py", format!("import msvcrt, subprocess\n{IN_PYTHON}msvcrt.getch()").into())],
            "msvcrt",
        ),
    ]);
}

#[test]
#[ignore = "needs compilers"]
fn java_text_blocks_are_preserved() {
    let source = "class A { public static void main(String[] a) { System.out.print(\"\"\"\n  \
        @ // \"@\" isn't\n  Thread.sleep \\\"\"\" main(\n  \"\"\"); } }";
    each_row(["连连看".as_bytes(), b"\xC1\xAC\xC1\xAC\xBF\xB4"], |name| {
        let expected = "连连看 // \"连连看\" isn't\nThread.sleep \"\"\" main(\n";
        assert_prints("A.java", &with_bytes(source.as_bytes(), name), expected.as_bytes());
    });
}

#[test]
#[ignore = "needs compilers"]
fn java_sleeps_are_skipped_only_if_short_and_single_threaded() {
    let java = |code: &str| {
        format!(
            "import java.util.concurrent.*; class A {{ \
            public static void main(String[] a) throws Exception {{ {code} }} }}"
        )
    };
    let pausing = "for (int k = 0; k < 9; k++) { Thread.sleep(9000); TimeUnit.SECONDS.sleep(9); }";
    assert_prints("A.java", java(pausing).as_bytes(), b"");
    let racing = "new Thread(() -> { try { Thread.sleep(900); } catch (InterruptedException e) {} \
        System.out.print(2); }).start(); Thread.sleep(200); System.out.print(1);";
    assert_prints("A.java", java(racing).as_bytes(), b"12");
    assert_times_out("A.java", &java("Thread.sleep(10000);"));
}

#[test]
#[ignore = "needs compilers"]
fn the_memory_option_sets_the_java_heap_size() {
    let retaining = "byte[][] kept = new byte[200][1 << 20];";
    let garbage = "for (int k = 0; k < 2000; k++) a = new String[1 << 18];";
    each_row(
        [(retaining, 300, 0), (retaining, 150, 1), (garbage, 150, 0)],
        |(code, memory, exit_code)| {
            let source = changed(IN_JAVA, "int w =", &format!("{code} int w ="));
            let scratch = submission(&vec![("Range.java", source.into())]);
            scratch
                .run(&format!("grade range --cases cases --timeout 60 --memory {memory} ./hw"), "")
                .code(exit_code);
        },
    );
}

#[test]
#[ignore = "needs compilers"]
fn code_for_other_language_standards_builds() {
    let cpp = |top: &str| c(&format!("#include <iostream>\nusing namespace std;\n{top}"), "");
    let draft = || ("draft.cpp", b"no program".to_vec());
    assert_accepted(vec![
        (vec![("a.cpp", cpp("int data[9]; auto first = data[0];"))], "gnu++14"),
        (vec![("a.cpp", cpp("void f() throw(int) {}")), draft()], "gnu++14"),
        (vec![("a.cpp", cpp("bool more(int &k) { return cin >> k; }"))], "gnu++98"),
        (vec![("a.cpp", cpp("bool is = string().ends_with('a');"))], "gnu++2a"),
        (vec![("a.cpp", cpp("struct A { auto operator<=>(const A &) { return 0; } };"))], "++2a"),
        (vec![("a.c", cpp("void f() throw(int) {}"))], "C++ code in a .c file"),
        (vec![("a.c", c("void twice(int &k) { k *= 2; }", ""))], "C++ code in a .c file"),
        (vec![("a.c", c("inline int one() { return 1; }", "one();"))], "-fgnu89-inline"),
    ]);
}

#[cfg(target_os = "linux")]
#[test]
fn non_utf8_names_remain_distinct_in_the_csv() {
    use predicates::str::contains;
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let scratch = scratch_with_a_case();
    for name in [&b"hw/\xD5\xC5"[..], b"hw/\xC0\xEE", br"hw/\xD5\xC5", b"hw/=a", b"hw/'=a"] {
        scratch.write(OsStr::from_bytes(name), "");
    }
    scratch.run("grade range --class hw --out marks", "").success().stdout(contains(r"\xC0\xEE"));
    let csv = scratch.read("marks/marks.csv");
    let names: Vec<_> = csv.lines().skip(1).map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(names, ["''=a", "'=a", r"\\xD5\\xC5", r"\xC0\xEE", r"\xD5\xC5"]);
}

#[test]
#[ignore = "needs compilers"]
fn the_language_of_a_file_with_an_unknown_extension_is_detected() {
    let scratch = scratch_with_a_case();
    for (name, text) in
        [("a.c.txt", IN_C), ("b.txt", IN_JAVA), ("c", IN_PYTHON), ("d.txt", "print(1)")]
    {
        scratch.write(format!("class/{name}"), text);
    }
    let lines = stdout(&scratch.run("grade range --class class --cases cases", "").success());
    let scores: Vec<_> =
        lines.lines().take(4).filter_map(|line| line.split_whitespace().nth(1)).collect();
    assert_eq!(scores, ["100", "100", "100", "-"], "{lines}");
}
