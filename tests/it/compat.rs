//! Compatibility fixes: code that works in the student's IDE gets the score it deserves, and a
//! problem on the grading machine never results in a score of 0.

use crate::source::{GBK, IN_C, IN_JAVA, IN_PYTHON, grade, scratch_with_a_case, with_comment};
use crate::support::{Scratch, assert_refused, changed, each_row, on_one_line, score, stdout};

type Files = Vec<(&'static str, Vec<u8>)>;

/// Returns the correct C program, with `top` prepended and `first` inserted at the start of `main`.
fn c(top: &str, first: &str) -> Vec<u8> {
    format!("{top}\n{}", changed(IN_C, "int w,", &format!("{first} int w,"))).into()
}

/// Replaces each `@` in `source` with `new`.
pub fn with_bytes(source: &[u8], new: &[u8]) -> Vec<u8> {
    source.split(|&byte| byte == b'@').collect::<Vec<_>>().join(new)
}

fn submission(files: &Files) -> Scratch {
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

#[cfg(unix)]
#[test]
#[ignore = "needs compilers"]
fn the_compiler_path_can_be_quoted() {
    let scratch = submission(&vec![("a.c", c("", "NAME;"))]);
    scratch.write("my tools/cc", "#!/bin/sh\nexec cc \"$@\"\n");
    scratch.shell("chmod +x my*/cc").assert().success();
    each_row(["\"my tools/cc\" -DNAME=", "'my tools/cc'  -DNAME=\"int k\""], |compiler| {
        scratch.command("grade range --cases cases ./hw").env("CC", compiler).assert().success();
    });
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
fn a_missing_dependency_leaves_the_submission_ungraded() {
    let python = |top: &str| format!("{top}\n{IN_PYTHON}").into_bytes();
    each_row(
        [
            ("a.py", python("import no_such_library"), "no_such_library"),
            ("a.py", python("import ctypes\nctypes.windll.kernel32"), "windll"),
            ("a.cpp", c("#include <easyx.h>", ""), "easyx.h"),
            ("a.c", c("#include <iostream>\n#include <easyx.h>", ""), "easyx.h"),
            (
                "a.java",
                changed(IN_JAVA, "class Helper", "import org.x.Y;\nclass Helper").into(),
                "org.x.Y",
            ),
        ],
        |(name, source, cause)| {
            assert_refused(grade(&submission(&vec![(name, source)]), "./hw").stdout(""), cause);
        },
    );
}

#[test]
#[ignore = "needs compilers"]
fn a_compile_error_scores_0_without_a_rubric_table() {
    each_row(
        [
            ("a.cpp", changed(IN_C, "y, n;", "y; // not scanf_s").into(), "a.cpp:5:"),
            ("a.c", c("#include <windows.h>", "Sleep(1); int k = ;"), "a.c:5:"),
            ("a.cpp", c("#include <windows.h>", "CreateThread(0);"), "CreateThread"),
            ("a.c", c("#include <iostream>", "int k = ;"), "a.c:5:"),
            ("a.c", c("", "/* never closed"), "unterminated"),
            ("a.py", "x = (\n".into(), "\"a.py\", line 1"),
            (
                "a.java",
                changed(IN_JAVA, "System.out.print(", "system.out.print(").into(),
                "Range.java:8:",
            ),
        ],
        |(name, source, location)| {
            let scratch = submission(&vec![(name, source)]);
            let report = stdout(&scratch.run("grade range ./hw", "").code(1));
            assert!(report.contains(location) && score(&report) == 0, "{report}");
            assert!(!report.contains("lianliankan-") && !report.contains("0/20"), "{report}");
        },
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs compilers"]
fn a_broken_toolchain_leaves_the_submission_ungraded() {
    let scratch =
        submission(&vec![("a.cpp", c("", "")), ("a.c", c("", "")), ("a.java", IN_JAVA.into())]);
    for tool in ["cc", "java"] {
        scratch.write(format!("stubs/{tool}"), "#!/bin/sh\necho Please install me >&2; exit 1\n");
    }
    each_row(
        [
            (
                "CC= PATH=$PWD/stubs:$PATH",
                "a.c",
                "trivial C program; the toolchain reported \"Please install me\"",
            ),
            ("PATH=$PWD/stubs:$PATH", "a.java", "trivial Java program"),
            ("CXX='c++ --no-such-flag'", "a.cpp", "trivial C++ program"),
            (
                "CXX='no-such-compiler -O2'",
                "a.cpp",
                "no C++ compiler found on this machine; searched for no-such-compiler",
            ),
            ("TMPDIR=/dev/full", "a.c", "cannot write to the temporary folder"),
        ],
        |(setting, file, cause)| {
            let line = format!(
                "chmod +x stubs/*; {setting} lianliankan grade range --cases cases hw/{file}"
            );
            assert_refused(scratch.shell(&line).assert(), cause);
        },
    );
}

/// Grades with compiler wrappers that first run the shell command `line`. Returns the report and
/// the number of times the submission was compiled.
#[cfg(unix)]
fn grade_counting_compilations(files: &Files, line: &str) -> (String, usize) {
    let scratch = submission(files);
    for (name, usual) in [("CC", "cc"), ("CXX", "c++")] {
        let compiler = std::env::var(name).unwrap_or(usual.to_owned());
        let log = scratch.0.join("log");
        let count = format!("[ -e trivial.c -o -e trivial.cpp ] || echo >> '{}'", log.display());
        scratch.write(name, format!("#!/bin/sh\n{line}\n{count}\nexec {compiler} \"$@\"\n"));
    }
    let command = "chmod +x C*; CC=./CC CXX=./CXX lianliankan grade range --cases cases ./hw";
    (on_one_line(&stdout(&scratch.shell(command).assert())), scratch.read("log").len())
}

#[cfg(unix)]
#[test]
#[ignore = "needs compilers"]
fn an_ordinary_compile_error_takes_at_most_two_compilations() {
    let other = || ("u.cpp", b"int other;".to_vec());
    each_row(
        [
            (vec![("a.cpp", c("", "int k = 1 int m;"))], 1),
            (vec![("a.cpp", c("", "puts(\"a);")), other()], 1),
            (vec![("a.cpp", c("", "pritnf(\"a\");")), other()], 2),
            (vec![("a.c", c("", "int k = 1 int m;")), ("u.c", b"int other;".into())], 2),
            (vec![("a.c", c("#include <iostream>", "int k = ;"))], 2),
            (vec![("a.cpp", c("int work();", "work();")), ("u.cpp", b"int work() {".into())], 2),
        ],
        |(files, limit)| {
            let (report, count) = grade_counting_compilations(&files, "");
            assert!(report.contains("Compile Error") && count <= limit, "{count}: {report}");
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

/// GCC 7 does not support C17, and Dev-C++'s GCC 4.9 does not support C++17 either.
#[cfg(unix)]
#[test]
#[ignore = "needs compilers"]
fn an_old_compiler_falls_back_to_a_supported_standard() {
    let reject_new_standards = "case $1 in -std=*17 | -std=*2a) \
        echo \"gcc: error: unrecognized command line option '$1'\" >&2; exit 1; esac";
    each_row(["a.c", "a.cpp"], |name| {
        let (report, _) =
            grade_counting_compilations(&vec![(name, c("", ""))], reject_new_standards);
        assert!(report.contains("SCORE: 100") && !report.contains("Non-portable"), "{report}");
        let (report, _) =
            grade_counting_compilations(&vec![(name, c("", "int k = ;"))], reject_new_standards);
        assert!(report.contains(&format!("{name}:5:")), "{report}");
    });
}

#[test]
#[ignore = "needs compilers"]
fn a_std_option_in_cxx_does_not_apply_to_c_files() {
    let scratch = submission(&vec![
        ("a.cpp", c("extern \"C\" int work(void);", "work();")),
        ("u.c", b"int work(void) { return 0; }".into()),
    ]);
    let compiler = std::env::var("CXX").unwrap_or("c++".to_owned());
    let mut command = scratch.command("grade range --cases cases ./hw");
    command.env("CXX", format!("{compiler} -std=c++17")).assert().success();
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
