//! `grade` builds source code as submitted, and never penalizes students for the grader's problems.

use crate::support::{PROJECT, Scratch, assert_refused, changed, each_row, files_under, stdout};
use predicates::str::contains;

pub const IN_C: &str = "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n    int w, h, x, y, n;\n    \
    scanf(\"%d%d%d%d%d\", &w, &h, &x, &y, &n); // NOTE\n    for (int r = 0; r < h; r++, puts(\"\"))\n        \
    for (int c = 0; c < w; c++) { int v = n - abs(r - y) - abs(c - x); printf(\"%d\", v > 0 ? v : 0); }\n    return 0;\n}\n";
pub const IN_PYTHON: &str = "w, h, x, y, n = map(int, input().split())  # NOTE\n\
    for r in range(h): print(*(max(0, n - abs(r - y) - abs(c - x)) for c in range(w)))\n";
pub const IN_JAVA: &str = "package edu.hw; // NOTE\nclass Helper {}\npublic class Range {\n  public static void main(String[] a) {\n    \
    java.util.Scanner in = new java.util.Scanner(System.in);\n    int w = in.nextInt(), h = in.nextInt(), x = in.nextInt(), y = in.nextInt(), n = in.nextInt();\n    \
    for (int r = 0; r < h; r++, System.out.println())\n      for (int c = 0; c < w; c++) System.out.print(Math.max(0, n - Math.abs(r - y) - Math.abs(c - x)));\n  }\n}\n";

/// Replaces `NOTE` in `source` with `comment`, which may be in any encoding.
pub fn with_comment(source: &str, comment: &[u8]) -> Vec<u8> {
    let (before, after) = source.split_once("NOTE").unwrap();
    [before.as_bytes(), comment, after.as_bytes()].concat()
}

// Both end in a character whose second byte is a backslash.
const SHIFT_JIS: &[u8] = b"\x82\xB1\x82\xCC\x95\x5C";
pub const GBK: &[u8] = b"\xB5\xDD\xB9\xE9\xD5\x5C";

pub fn scratch_with_a_case() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("cases/a.in", "5 3 1 1 3");
    scratch
}

pub fn grade(scratch: &Scratch, name: &str) -> assert_cmd::assert::Assert {
    scratch.command("grade range --cases cases --timeout 60").arg(name).assert()
}

#[test]
#[ignore = "needs compilers"]
fn every_language_builds_in_every_encoding() {
    each_row(
        [
            ("作业 1.C", IN_C),
            ("-hw.cpp", IN_C),
            ("hw.py", IN_PYTHON),
            ("li_123_456_Range.java", IN_JAVA),
        ],
        |(name, source)| {
            let utf16 = Vec::from_iter(
                format!("\u{FEFF}{source}").encode_utf16().flat_map(u16::to_le_bytes),
            );
            each_row(
                [
                    with_comment(source, SHIFT_JIS),
                    with_comment(source, GBK),
                    format!("\u{FEFF}{source}").into(),
                    utf16,
                ],
                |bytes| {
                    let scratch = scratch_with_a_case();
                    scratch.write(name, bytes);
                    grade(&scratch, &format!("./{name}")).success();
                    assert_eq!(files_under(&scratch.0).len(), 2);
                },
            );
        },
    );
}

#[test]
#[ignore = "needs compilers"]
fn files_generated_by_ides_are_ignored() {
    let scratch = scratch_with_a_case();
    scratch.write(
        "cpp/项目/main.cpp",
        "#include \"work.h\"\n// int main() is below\nint main() { return work(); }",
    );
    scratch.write("cpp/项目/work.h", "int work();");
    scratch.write("cpp/项目/work.cpp", IN_C.replace("main", "work"));
    scratch.write(
        "python/helper.py",
        format!("def work():\n  {}", IN_PYTHON.replace("\nfor", "\n  for")),
    );
    scratch.write("python/作业.py", "from helper import work\nwork()\n");
    for generated in [
        "Debug/main.cpp",
        "build/CMakeFiles/id.cpp",
        "__MACOSX/._main.cpp",
        ".vs/a.cpp",
        "main.exe",
        "venv/x.py",
    ] {
        scratch.write(format!("cpp/{generated}"), "int main() {}");
        scratch.write(format!("python/{generated}"), "int main() {}");
    }
    grade(&scratch, "./cpp").success();
    grade(&scratch, "./python").success();
    grade(&scratch, "cpp").stderr(contains("use ./cpp"));
    scratch.write("cpp/old.cpp", IN_C);
    assert_refused(grade(&scratch, "./cpp"), "more than one program: old.cpp, ");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_c_program_gets_credit_for_its_responses_however_it_exits() {
    use crate::support::{on_one_line, score, style};
    let correct = style("scanning", "game");
    let looping = changed(
        &correct,
        "while (scanf(\"%s\", word) == 1) {",
        "while (1) { if (scanf(\"%s\", word) != 1) continue;",
    );
    let large_array =
        changed(&correct, "char word[99];", "char word[16 << 20]; memset(word, 1, sizeof word);");
    let crashing = changed(
        &correct,
        "    }\n    return 0;\n}\n\n",
        "    }\n    return *(volatile int *)0;\n}\n\n",
    );
    let void_main = changed(
        &changed(&correct, "int main", "void main"),
        "    }\n    return 0;\n}\n\n",
        "    }\n    puts(\"bye\");\n}\n\n",
    );
    // The looping program uses the full time limit on every test case, so it gets only one.
    let (one, all) = ("--cases cases", "--small");
    each_row(
        [(looping, one, 95), (crashing, all, 95), (void_main, all, 100), (large_array, all, 100)],
        |(source, cases, expected)| {
            let scratch = Scratch::new();
            scratch.write("hw.c", source);
            scratch.write("cases/1.in", "2 2\nAA\nBB\n1 1 2 2\n1 1 1 2\n?? ??\n");
            let line = format!("grade game {cases} --timeout 1 --jobs 4 hw.c");
            let report = stdout(&scratch.run(&line, ""));
            assert!(
                score(&report) == expected
                    && (expected == 100 || on_one_line(&report).contains("return 0 from int main")),
                "{report}"
            );
        },
    );
}

#[test]
#[ignore = "needs compilers"]
fn a_runtime_error_shows_the_exception_without_internal_paths() {
    each_row(
        [
            (
                "hw.py",
                changed(IN_PYTHON, "max(0,", "max([][0],"),
                "IndexError: list index out of range",
            ),
            (
                "Range.java",
                changed(IN_JAVA, "max(0,", "max(a[0].length(),"),
                "ArrayIndexOutOfBoundsException",
            ),
        ],
        |(name, source, error)| {
            let scratch = scratch_with_a_case();
            scratch.write(name, source);
            let report = stdout(&grade(&scratch, name).code(1).stdout(contains(error)));
            assert!(
                report.contains(name)
                    && !report.contains("lianliankan-")
                    && !report.contains(PROJECT),
                "{report}"
            );
        },
    );
}

#[cfg(unix)]
#[test]
fn an_executable_script_is_run_directly() {
    let scratch = scratch_with_a_case();
    scratch.write("answer", "12100\n23210\n12100\n");
    scratch.write("hw.py", "#!/bin/sh\ncat answer\n");
    scratch
        .shell("chmod +x hw.py; lianliankan grade range --cases cases ./hw.py")
        .assert()
        .success();
}
