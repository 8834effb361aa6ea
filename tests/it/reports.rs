//! The order of a report's parts, and how it explains common failures.

use crate::golden::{grade_printing, one_case};
use crate::support::{
    PROJECT, Scratch, assert_mentions, changed, each_row, grade, grade_class, on_one_line, stdout,
    style,
};

#[track_caller]
fn assert_in_order(report: &str, parts: &[&str]) {
    let line = on_one_line(report);
    let positions = Vec::from_iter(parts.iter().map(|part| line.find(part)));
    assert!(positions[0].is_some() && positions.is_sorted(), "{positions:?}\n{report}");
}

/// Returns a C program whose `body` starts on line 3.
fn in_c(body: &str) -> String {
    format!("#include <stdio.h>\nint main(void) {{\n{body}\nreturn 0; }}\n")
}

/// Returns the report for a source file that does not get a full score.
fn report_for(scratch: &Scratch, arguments: &str, name: &str, source: &str) -> String {
    scratch.write(name, source);
    stdout(&scratch.run(&format!("grade {arguments} {name}"), "").code(1))
}

#[test]
#[ignore = "slow"]
fn the_summary_is_followed_by_the_rubric_the_findings_and_the_score() {
    let report = stdout(&grade(&Scratch::new(), "game", "--small", "hint-ignores-path").code(1));
    let summary = ["game, seed 1: 75 points", "Wrong Answer: "];
    let rubric = ["tiles 15/15", "ending 5/5"];
    let finding = ["Smallest failing input", "Likely mistake:"];
    assert_in_order(&report, &[summary, rubric, finding].concat());
    assert!(report.ends_with("\n\nSCORE: 75/100\n"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn the_findings_for_all_problems_follow_the_points_table() {
    let scratch = Scratch::new();
    for problem in ["p1", "p2"] {
        scratch.write(format!("cases/{problem}/1.in"), "");
        scratch.write(format!("cases/{problem}/1.out"), "1");
        scratch.write(format!("hw/{problem}.py"), "print(2)");
    }
    let line = "grade golden --cases cases --problems --timeout 60 ./hw";
    let report = stdout(&scratch.run(line, "").code(1));
    let findings = ["Problem p1 Test case", "Problem p2 Test case"];
    assert_in_order(
        &report,
        &[["p1: 0%", "p2: 0%"], ["p1 0.00/50", "p2 0.00/50"], findings].concat(),
    );
    assert!(report.ends_with("\n\nSCORE: 0/100\n"), "{report}");
}

#[test]
fn names_the_missing_line_or_value() {
    let rows: [(_, _, &[&str]); 3] = [
        ("5\n6\n7\n", "5\n", &["1 5 | 5 2 6 | ^ | 3 7 |", "First difference: line 2 is missing."]),
        ("7 0\n", "7\n", &[r#"line 1: expected "0", got end of line"#]),
        (
            "1900 is not a leap year\n",
            "1900 is a leap year\n",
            &["Wrong Answer (the numbers match, but the text differs)"],
        ),
    ];
    each_row(rows, |(expected, printed, parts)| {
        let assert = grade_printing(&one_case("", expected), "golden", printed.as_bytes());
        let report = stdout(&assert.code(1));
        assert_mentions(&report, parts);
        assert!(!report.contains("differs only"), "{report}");
    });
}

#[test]
fn explains_the_shortest_failing_input_that_is_not_empty() {
    let scratch = Scratch::new();
    for (number, input) in (1..).zip(["", "\n", "123456\n", "123\n"]) {
        scratch.write(format!("cases/{number}.in"), input);
        scratch.write(format!("cases/{number}.out"), "1");
    }
    let report = stdout(&grade_printing(&scratch, "golden", b"2").code(1));
    assert_mentions(&report, &["Test case 4: Wrong Answer. Input: 123 "]);
}

#[test]
#[ignore = "needs a C compiler"]
fn says_that_the_input_has_no_final_newline() {
    let source = in_c("int c = getchar(); while (getchar() != '\\n'); putchar(c);");
    let report =
        report_for(&one_case("8", "8"), "golden --cases cases --timeout 1", "a.c", &source);
    assert_mentions(&report, &["Time Limit Exceeded", "This input has no final newline"]);
}

#[test]
#[ignore = "needs a C compiler"]
fn quotes_the_source_line_that_explains_a_wrong_answer() {
    let rows: [(_, _, _, &[&str]); 5] = [
        (
            "3000\n",
            "27000000000",
            "int n; scanf(\"%d\", &n);\nprintf(\"%d\", n * n * n);",
            &["a.c:4: integer overflow", "n * n * n"],
        ),
        (
            "2 -3 -5\n",
            // No value of the uninitialized variable gives this output.
            "max -3",
            "int n, x, max; scanf(\"%d\", &n);\n\
             while (n--) { scanf(\"%d\", &x); if (x > max) max = x; } printf(\"%d!\", max + 1);",
            &["a.c:4: a variable may be used before it is initialized (max)"],
        ),
        (
            "x\n",
            "1",
            "int c = getchar();\nprintf(\"%d\", c < '0' && c > '9');",
            &["a.c:4: this condition is always true or always false"],
        ),
        (
            "1\nx\n",
            "1 120",
            "int n; char c; scanf(\"%d\", &n);\nfflush(stdin);\n\
             scanf(\"%c\", &c); printf(\"%d %d\", n, c);",
            &["a.c:4: fflush(stdin) is undefined", "Windows"],
        ),
        (
            "",
            "1",
            "FILE *file;\nfile = fopen(\"D:\\\\price.txt\", \"r\"); printf(\"%d\", file != NULL);",
            &["a.c:4: this absolute path refers to your own computer", "price.txt"],
        ),
    ];
    each_row(rows, |(input, expected, body, parts)| {
        let scratch = one_case(input, expected);
        let report = report_for(&scratch, "golden --cases cases --timeout 60", "a.c", &in_c(body));
        assert_mentions(&report, parts);
    });
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_named_mistake_does_not_hide_a_warning() {
    let correct =
        std::fs::read_to_string(format!("{PROJECT}/samples/students/answer.cpp")).unwrap();
    // The value of a missing return is unpredictable, so the mistake does not depend on it.
    let source = changed(&correct, "round <= 3", "round <= 2");
    let source = changed(&source, "return label[r2]", "if (rows > 0) return label[r2]");
    let report =
        report_for(&Scratch::new(), "assignment --fail-fast --timeout 60", "a.cpp", &source);
    assert_in_order(&report, &["Likely mistake:", "a.cpp:", "missing return"]);
}

#[test]
#[ignore = "needs a C compiler"]
fn a_path_with_too_many_corners_is_labeled_as_the_best_available() {
    let erasing = "if (board[r1][c1] != board[r2][c2]) { board[r2][c2] = 0; return 0; }";
    let source = changed(
        &style("scanning", "game"),
        "if (board[r1][c1] != board[r2][c2]) return 0;",
        erasing,
    );
    let scratch = Scratch::with_files(&[("cases/1.in", "2 2\nAB\nBA\n?? ??\n")]);
    let report = report_for(&scratch, "game --cases cases --timeout 60", "a.c", &source);
    assert_in_order(
        &report,
        &["HINT: 1 1 2 2", "The best available path has too many corners:", "* "],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_class_note_names_each_cause_once() {
    let scratch = Scratch::new();
    // One error comes before the output, and the other after it.
    let source = format!(
        "{}if w % 2: [][0]\n",
        changed(crate::source::IN_PYTHON, "# NOTE", "\nif w % 2 == 0: [][1]")
    );
    scratch.write("class/li.py", source);
    scratch.write("cases/1.in", "5 3 1 1 3\n");
    scratch.write("cases/2.in", "4 3 1 1 3\n");
    grade_class(&scratch, "range");
    let csv = scratch.read("marks/marks.csv");
    assert_eq!(csv.matches("out of bounds").count(), 1, "{csv}");
}

#[test]
#[ignore = "needs Python"]
fn a_bidirectional_control_character_in_a_name_is_escaped() {
    let scratch = one_case("", "1");
    scratch.write("class/li\u{202E}a.py", "[][0]");
    let (summary, _) = grade_class(&scratch, "golden");
    let line = "grade golden --cases cases --timeout 60 class/li\u{202E}a.py";
    let text = stdout(&scratch.run(line, "").code(1)) + &summary;
    assert!(!text.contains('\u{202E}') && summary.contains(r"li\u{202e}a.py"), "{text}");
}
