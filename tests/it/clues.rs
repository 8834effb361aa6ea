//! When source fails, the report quotes the line that its own tools point at.

use crate::source::{IN_C, IN_JAVA, IN_PYTHON};
use crate::support::{PROJECT, Scratch, changed, on_one_line, stdout};

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{PROJECT}/samples/students/{name}")).unwrap()
}

/// The report says `words` about the line that holds `code`, and quotes that line.
fn assert_points_at(task: &str, name: &str, source: &str, code: &str, words: &str) {
    let scratch = Scratch::new();
    scratch.write(name, source);
    let report = stdout(&scratch.run(&format!("grade {task} --timeout 4 {name}"), "").code(1));
    let number = 1 + source.lines().position(|line| line.contains(code)).unwrap();
    let said = format!("{name}:{number}: {words}");
    assert!(on_one_line(&report).contains(&said) && report.contains(code), "{said}\n{report}");
    assert!(report.lines().count() <= 45 && !report.contains("lianliankan-"), "{report}");
}

#[test]
#[ignore = "needs compilers"]
fn a_warning_that_is_nearly_always_a_bug_is_shown() {
    let right = sample("range.cpp");
    for (old, new, words) in [
        ("if (MoveNum <= 0)", "if (MoveNum = 0)", "a condition assigns with ="),
        (
            "std::cin >> W >>",
            "scanf(\"%d\", W); std::cin >>",
            "an argument does not fit its % format",
        ),
        (
            "MapMoveData[y][x] = MoveNum",
            "MapMoveData[y][x] == MoveNum",
            "a statement, or a part of one, has no",
        ),
    ] {
        assert_points_at("range", "hw.cpp", &changed(&right, old, new), new, words);
    }
    let source =
        changed(&right, "void Move(", "int less(int n) { if (n > 1) return n - 2; }\nvoid Move(");
    let source = source.replace("y, MoveNum - 1", "y, less(MoveNum + 1) - 1");
    assert_points_at(
        "range",
        "hw.cpp",
        &source,
        "int less(",
        "the function that ends here can reach its end",
    );
}

#[test]
#[ignore = "needs compilers"]
fn a_sanitizer_names_the_line_and_the_index() {
    let too_small = changed(&sample("range.cpp"), "[MAX_SIDE][MAX_SIDE]", "[MAX_SIDE][5]");
    assert_points_at(
        "range",
        "hw.cpp",
        &too_small,
        "MapMoveData[row][col]",
        "an index is outside its array (index 5 ",
    );
    let unchecked = changed(&sample("range.cpp"), "y < 0 || ", "");
    let unchecked = changed(
        &unchecked,
        "MapMoveData[y][x] = MoveNum;",
        "MapMoveData[y][x] = MoveNum + (y < 0);",
    );
    let unchecked =
        changed(&unchecked, "Move(x, y + 1, MoveNum - 1);", "Move(x, y + 1, MoveNum - (y >= 0));");
    assert_points_at(
        "range",
        "hw.cpp",
        &unchecked,
        "MapMoveData[y][x] >",
        "an index is outside its array (index -1 ",
    );
}

#[test]
#[ignore = "needs compilers"]
fn endless_recursion_is_called_that() {
    let words = "the recursion never ends";
    let in_cpp = changed(&sample("range.cpp"), "y - 1, MoveNum - 1", "y, MoveNum");
    assert_points_at("range", "hw.cpp", &in_cpp, "Move(x, y, MoveNum);", words);
    let in_python = format!("def move(n):\n    return move(n)\n{IN_PYTHON}move(1)");
    assert_points_at("range", "hw.py", &in_python, "return move(n)", words);
    // Java takes about a second to fill its stack, so only the smallest maps do that.
    let in_java =
        changed(IN_JAVA, "class Helper {}", "class Helper { static int f() { return f(); } }");
    assert_points_at(
        "range",
        "li_1_2.java",
        &changed(&in_java, "max(0,", "max(w * h == 1 ? Helper.f() : 0,"),
        "return f();",
        words,
    );
}

#[test]
#[ignore = "needs compilers"]
fn a_loop_that_never_ends_is_found() {
    let source = IN_C.replace("// NOTE", "\nwhile (n > 1) w += 0;");
    assert_points_at(
        "range",
        "hw.c",
        &source,
        "while (n > 1)",
        "the program was still running here",
    );
}

#[test]
#[ignore = "needs compilers"]
fn a_stack_trace_gives_the_students_own_innermost_line() {
    let in_python =
        format!("import json\ndef read():\n    return json.loads('x')\nread()\n{IN_PYTHON}");
    assert_points_at(
        "range",
        "作业.py",
        &in_python,
        "json.loads",
        "the program stops with an error",
    );
    let in_java = changed(IN_JAVA, "n = in.nextInt()", "n = in.nextInt() + in.nextInt()");
    assert_points_at("range", "a.java", &in_java, "int w =", "the program reads on after the end");
}

#[cfg(unix)]
#[test]
#[ignore = "needs compilers"]
fn a_right_program_is_built_once_and_no_score_needs_a_sanitizer() {
    use crate::support::{score, style};
    let scratch = Scratch::new();
    let right = style("scanning", "game");
    scratch.write("right.c", &right);
    scratch.write("wrong.c", changed(&right, "r1 > n ||", "r1 >= n ||"));
    let log = scratch.0.join("log");
    scratch.write(
        "plain-cc",
        format!(
            "#!/bin/sh\necho >> '{}'\ncase \"$*\" in *sanitize*) exit 1;; esac\nexec cc \"$@\"\n",
            log.display()
        ),
    );
    let grade = |setting: &str, file: &str| {
        let line = format!("chmod +x plain-cc; {setting} lianliankan grade game --small {file}");
        score(&stdout(&scratch.shell(&line).assert()))
    };
    assert_eq!((grade("CC=./plain-cc", "right.c"), scratch.read("log").len()), (100, 1));
    assert_eq!(grade("CC=./plain-cc", "wrong.c"), grade("", "wrong.c"));
}
