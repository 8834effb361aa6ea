//! How `grade` runs compilers and reports their failures. A problem on the grading machine never
//! results in a score of 0.

use crate::compat::{c, submission};
use crate::source::{IN_C, IN_JAVA, IN_PYTHON, grade};
use crate::support::{assert_refused, changed, each_row, score, stdout};
#[cfg(unix)]
use crate::{compat::Files, support::on_one_line};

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
