//! When submitted source code fails, the report quotes the line that the compiler, sanitizer or
//! runtime identifies.

use crate::source::{IN_C, IN_JAVA, IN_PYTHON};
use crate::support::{PROJECT, Scratch, changed, each_row, on_one_line, stdout};

/// The task and options for a program that hangs, where every failure takes the full time limit.
const UNTIL_FIRST_TIMEOUT: &str = "range --fail-fast --jobs 1 --timeout 2";

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{PROJECT}/samples/students/{name}")).unwrap()
}

fn grade_source(task: &str, name: &str, source: &str) -> String {
    let scratch = Scratch::new();
    scratch.write(name, source);
    let timeout = if task.contains("--timeout") { "" } else { "--timeout 4" };
    stdout(&scratch.run(&format!("grade {task} {timeout} {name}"), "").code(1))
}

/// Asserts that the report quotes the line containing `code` and shows `message` for it.
fn assert_points_at(task: &str, name: &str, source: &str, code: &str, message: &str) {
    let report = grade_source(task, name, source);
    let number = 1 + source.lines().position(|line| line.contains(code)).unwrap();
    let expected = format!("{name}:{number}: {message}");
    assert!(
        on_one_line(&report).contains(&expected) && report.contains(code),
        "{expected}\n{report}"
    );
    assert!(report.lines().count() <= 45 && !report.contains("lianliankan-"), "{report}");
}

#[test]
#[ignore = "needs compilers"]
fn reports_warnings_that_usually_indicate_a_bug() {
    let correct = sample("range.cpp");
    each_row(
        [
            ("if (MoveNum <= 0)", "if (MoveNum = 0)", "assignment (=) used as a condition"),
            (
                "std::cin >> W >>",
                "scanf(\"%d\", W); std::cin >>",
                "an argument is missing or does not match its % format specifier",
            ),
            (
                "MapMoveData[y][x] = MoveNum",
                "MapMoveData[y][x] == MoveNum",
                "a statement, or part of one, has no effect",
            ),
        ],
        |(old, new, message)| {
            assert_points_at("range", "hw.cpp", &changed(&correct, old, new), new, message);
        },
    );
    let source =
        changed(&correct, "void Move(", "int less(int n) { if (n > 1) return n - 2; }\nvoid Move(");
    let source = source.replace("y, MoveNum - 1", "y, less(MoveNum + 1) - 1");
    assert_points_at(
        "range",
        "hw.cpp",
        &source,
        "int less(",
        "missing return: the function that ends here",
    );
}

#[test]
#[ignore = "needs compilers"]
fn sanitizer_reports_the_line_and_index() {
    let too_small = changed(&sample("range.cpp"), "[MAX_SIDE][MAX_SIDE]", "[MAX_SIDE][5]");
    assert_points_at(
        "range",
        "hw.cpp",
        &too_small,
        "MapMoveData[row][col]",
        "array index out of bounds (index 5 ",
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
        "array index out of bounds (index -1 ",
    );
}

#[test]
#[ignore = "needs compilers"]
fn reports_infinite_recursion() {
    let message = "stack overflow: the recursion is infinite";
    let in_cpp = changed(&sample("range.cpp"), "y - 1, MoveNum - 1", "y, MoveNum");
    assert_points_at("range", "hw.cpp", &in_cpp, "Move(x, y, MoveNum);", message);
    let in_python = format!("def move(n):\n    return move(n)\n{IN_PYTHON}move(1)");
    assert_points_at("range", "hw.py", &in_python, "return move(n)", message);
    // Java takes about a second to fill its stack, so only the smallest maps do that.
    let in_java =
        changed(IN_JAVA, "class Helper {}", "class Helper { static int f() { return f(); } }");
    assert_points_at(
        "range",
        "li_1_2.java",
        &changed(&in_java, "max(0,", "max(w * h == 1 ? Helper.f() : 0,"),
        "return f();",
        message,
    );
}

#[test]
#[ignore = "needs compilers"]
fn locates_an_infinite_loop() {
    let source = IN_C.replace("// NOTE", "\nwhile (w * h == 1) w += 0;");
    assert_points_at(
        UNTIL_FIRST_TIMEOUT,
        "hw.c",
        &source,
        "while (w * h == 1)",
        "the program was executing this line",
    );
}

#[test]
#[ignore = "needs compilers"]
fn stack_trace_reports_the_innermost_line_of_student_code() {
    let in_python =
        format!("import json\ndef read():\n    return json.loads('x')\nread()\n{IN_PYTHON}");
    assert_points_at(
        "range",
        "作业.py",
        &in_python,
        "json.loads",
        "the program stopped with an error",
    );
    let in_java = changed(IN_JAVA, "n = in.nextInt()", "n = in.nextInt() + in.nextInt()");
    assert_points_at(
        "range",
        "a.java",
        &in_java,
        "int w =",
        "the program requested an element from a Scanner or collection",
    );
}

#[test]
#[ignore = "needs compilers"]
fn timeout_in_java_or_python_points_at_the_loop_not_its_callee() {
    let message = "the program was executing this line";
    let python = "def step(k):\n    return k + 0\nk = 0\nwhile k < 1 and w * h == 1:\n    k = step(k)\n    k = step(k)\n";
    let report = grade_source(UNTIL_FIRST_TIMEOUT, "hw.py", &format!("{IN_PYTHON}{python}"));
    assert!((6..=8).any(|line| report.contains(&format!("hw.py:{line}: {message}"))), "{report}");
    let java = changed(IN_JAVA, "for (int r", "while (w == 1 && h == 1) { n += 0; }\nfor (int r");
    assert_points_at(UNTIL_FIRST_TIMEOUT, "Range.java", &java, "while (w == 1", message);
}

const RANGE_IN_PYTHON: &str = "w, h, x, y, n = map(int, input().split())
cells = [[0] * w for _ in range(h)]
def move(x, y, n):
    if n <= 0 or x < 0 or y < 0 or x >= w or y >= h or cells[y][x] >= n: return
    cells[y][x] = n
    for dx, dy in (0, 1), (0, -1), (1, 0), (-1, 0): move(x + dx, y + dy, n - 1)
seen = {x - 99: cells[-1]}; seen[x - 99]
move(x, y, n)
for row in cells: print(*row)
";

#[test]
#[ignore = "needs Python"]
fn locates_python_bugs_that_raise_no_exception() {
    let shared = changed(RANGE_IN_PYTHON, "w for _ in range(h)]", "w] * h");
    assert_points_at(
        "range",
        "hw.py",
        &shared,
        "[[0] * w] * h",
        "* makes every row refer to the same list",
    );
    let wrapping = changed(RANGE_IN_PYTHON, "y < 0 or", "y < -h or");
    assert_points_at("range", "hw.py", &wrapping, "y < -h or", "negative index");
    let other = grade_source("range", "hw.py", &changed(RANGE_IN_PYTHON, "n - 1", "n - 2"));
    assert!(!other.contains("hw.py:"), "{other}");
}

#[test]
#[ignore = "needs Python"]
fn later_error_is_not_reported_as_the_cause_of_a_wrong_answer() {
    let source = changed(RANGE_IN_PYTHON, "n - 1", "n - 2") + "input()\n";
    let report = grade_source("range", "hw.py", &source);
    let (wrong_answer, termination) = report.split_once("there is another problem").unwrap();
    assert!(
        !wrong_answer.contains("hw.py:")
            && termination.contains("hw.py:10: the program tried to read past the end")
    );
}

#[test]
#[ignore = "needs compilers"]
fn explains_full_width_characters_in_code() {
    each_row(
        [
            (
                "a.c",
                changed(IN_C, "n;", "n； /* ， */"),
                "n；",
                r#""；" is a full-width character; replace it with ";""#,
            ),
            ("a.c", changed(IN_C, "int w", "int\u{3000}w"), "w, h, x", r#"" " is a full-width"#),
            ("a.java", changed(IN_JAVA, "print(Math", "print（Math"), "print（", r#""（" is a"#),
            ("a.py", "# 作业，一\nprint(“a”)\n".to_owned(), "print(", r#""“" is a"#),
        ],
        |(name, source, code, message)| {
            assert_points_at("range", name, &source, code, message);
        },
    );
    let report = grade_source("range", "a.py", "x = = 1  # 作业，一\n");
    assert!(!report.contains("full-width"), "{report}");
}

#[test]
#[ignore = "needs a C compiler"]
fn warns_about_code_that_works_only_on_windows() {
    let overflowing = changed(IN_C, "// NOTE", "\nn += 2 * (1.0 / (RAND_MAX + 1) < 0);");
    assert_points_at(
        "range",
        "a.c",
        &overflowing,
        "RAND_MAX + 1",
        "integer overflow in a constant",
    );
    let long = changed(IN_C, "%d%d%d%d%d", "%ld%ld%ld%ld%ld");
    assert_points_at("range", "a.c", &long, "%ld", "an argument is missing or does not match");
}

#[cfg(unix)]
#[test]
#[ignore = "needs compilers"]
fn correct_program_is_built_once_and_scores_do_not_depend_on_sanitizers() {
    use crate::support::{score, style};
    let scratch = Scratch::new();
    let correct = style("scanning", "game");
    scratch.write("right.c", &correct);
    scratch.write("wrong.c", changed(&correct, "r1 > n ||", "r1 >= n ||"));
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
