//! How the `golden` task compares outputs and reports differences.

use crate::brute::Dice;
use crate::golden::{grade_printing, one_case, utf16};
use crate::support::{Scratch, assert_refused, each_row, on_one_line, score, stdout};

const GBK: &[u8] = b"\xC6\xBD\xBE\xF9\xB7\xD6 85";
const SHIFT_JIS: &[u8] = b"\x95\xBD\x8B\xCF\x93\x5F 85";

/// Returns the verdict line that `judge` prints.
fn judge(options: &str, expected: impl AsRef<[u8]>, printed: impl AsRef<[u8]>) -> String {
    let scratch = one_case("", expected);
    stdout(
        &scratch.run(&format!("judge golden {options} cases/1.in - cases/1.out"), printed.as_ref()),
    )
}

fn passes(options: &str, expected: impl AsRef<[u8]>, printed: impl AsRef<[u8]>) -> bool {
    judge(options, expected, printed).starts_with("PASS")
}

fn report(options: &str, expected: impl AsRef<[u8]>, printed: impl AsRef<[u8]>) -> String {
    let assert =
        grade_printing(&one_case("7", expected), &format!("golden {options}"), printed.as_ref());
    stdout(&assert.code(1))
}

#[test]
fn trailing_whitespace_and_invisible_characters_are_ignored() {
    each_row(
        [
            "数: 1\n\nb",
            "\u{FEFF}数: 1  \r\r\n \r\n\x1B[1mb\x1B[0m\n\n \n",
            "数: 1\r\rb\r",
            "数: 1\t\r\x1B[0m\n\nb\n\x1A",
        ],
        |printed| {
            assert!(passes("", utf16("数: 1\r\n\r\nb\r\n\x1A"), printed), "{printed}");
        },
    );
}

#[test]
fn the_same_text_is_equal_in_every_encoding() {
    each_row(["--lang en", "--lang ja"], |language| {
        each_row(
            [
                (GBK, "平均分 85".as_bytes()),
                (SHIFT_JIS, "平均点 85".as_bytes()),
                (SHIFT_JIS, b"\xC6\xBD\xBE\xF9\xB5\xE3 85"),
                // These GBK bytes are also valid UTF-8.
                (b"\xD1\xA7", "学".as_bytes()),
            ],
            |(one, other)| {
                assert!(passes(language, one, other) && passes(language, other, one), "{one:?}");
            },
        );
        assert!(passes(language, "张三平均分 85", ["张三".as_bytes(), GBK].concat()));
        assert!(passes(&format!("{language} --ignore spacing"), b"1\x81\x402", "1 2"));
    });
    each_row(
        [
            (GBK, "平均值 85".as_bytes()),
            (GBK, "均平分 85".as_bytes()),
            (b"\xCA\xFD", b"\xCA\xFE"),
            (b"\xFF", b"\x81"),
            (b"\xFF", br"\xFF"),
        ],
        |(one, other)| {
            assert!(!passes("", one, other) && !passes("", other, one), "{one:?}");
        },
    );
}

#[test]
fn text_in_any_encoding_is_readable_in_a_report() {
    assert!(report("", "平均分 86", GBK).contains("| 平均分 85"));
    assert!(report("", SHIFT_JIS, "平均点 86").contains("1 平均点 85"));
    assert!(report("--lang ja", "none", SHIFT_JIS).contains("| 平均点 85"));
}

#[test]
fn each_kind_of_difference_is_reported_and_can_be_ignored() {
    each_row(
        [
            ("Enter n: 5", "Enter n:5", "whitespace", "--ignore spacing"),
            ("3x + 1", "3x+1", "whitespace", "--ignore spacing"),
            ("(1+2) - 3", "(1+2)-3", "whitespace", "--ignore spacing"),
            ("1 2\n3", "1\n\n2\t3", "whitespace", "--ignore spacing"),
            ("Average: 3", "average：3", "whitespace and letter case", "--ignore spacing,case"),
            ("Average", "ａverage", "letter case or full-width characters", "--ignore case"),
            ("3.00 0.50 100 0", "3.000000 .5 1e2 -0.0", "number formatting", "--tolerance 0"),
            ("12", "Enter a number: 12", "prompts", "--ignore prompts"),
            ("12", "Enter a number: 12", "prompts", "--ignore words"),
            ("1\n2\n3", "3\n2\n1", "line order", "--ignore order"),
            ("a 1.0\nb 2", "B 2\nA 1", "letter case", "--ignore order,case --tolerance 0.1"),
        ],
        |(expected, printed, kind, options)| {
            let line = judge("", expected, printed);
            assert!(
                line.starts_with(&format!("FAIL: differs only in {kind}")),
                "{printed}: {line}"
            );
            assert!(passes(options, expected, printed), "{printed}");
        },
    );
}

#[test]
fn different_words_are_a_wrong_answer_unless_they_are_ignored() {
    let line = judge("", "12", "The sum is 12");
    assert_eq!(line, "FAIL: Wrong Answer (the numbers match, but the text differs)\n");
    assert!(passes("--ignore words", "12", "The sum is 12"));
}

#[test]
fn no_option_accepts_a_different_value() {
    each_row(
        [
            ("4 15", "41 5"),
            ("5", "-5"),
            ("5", ".5"),
            ("3.14", "3.151"),
            ("123456789012345678901", "123456789012345678902"),
            ("yes", "no"),
            ("1\n1\n2", "1\n2\n2"),
            ("１２ 3", "１３ 3"),
            ("\u{3000}", ""),
        ],
        |(expected, printed)| {
            let all = "--ignore spacing,case,words,order --tolerance 0.01";
            assert!(!passes(all, expected, printed), "{printed}");
        },
    );
    assert!(passes("--tolerance 0.01", "3.14", "3.15"));
}

#[test]
fn tolerance_applies_to_very_small_and_very_long_numbers() {
    assert!(passes("--tolerance 1e-6", "0.0", "4.930380657631324e-32"));
    assert!(passes("--tolerance 0.001", "0.3333", format!("0.{}", "3".repeat(50))));
    assert!(!passes("--tolerance 0.001", "1", "1e999999999"));
}

#[test]
fn prompts_may_be_added_but_all_of_the_expected_text_is_compared() {
    each_row(
        [
            ("", "5", "Enter a: Enter b? >  5", true),
            ("", "5\n6", "请输入：5\n\n继续？\n＞6\nAgain?", true),
            ("", "Sum: 5", "n: Sum: 5", true),
            ("", "Sum: 5", "n: 5", false),
            ("", "prime", "n: not prime", false),
            ("", "2 -> 3", "1 -> 2 -> 3", false),
            ("", "3", "2 => 3", false),
            ("", "05:09", "00:05:09", false),
            ("", "1\n2", "n: 2\nn: 1", false),
            ("", "5", "Welcome\n5", false),
            ("", "5", "Enter n:", false),
            ("", "Sum = 5", "n: SUM=5", false),
            (",case,spacing", "Sum = 5", "n: SUM=5", true),
            (",words", "Sum 5", "Enter 1 number: Total 5", true),
            (" --tolerance 0.01", "3.14", "r: 3.141", true),
            (" --tolerance 0.01", "3.14", "r: 3.2", false),
        ],
        |(more, expected, printed, is_accepted)| {
            let options = format!("--ignore prompts{more}");
            assert_eq!(passes(&options, expected, printed), is_accepted, "{printed}");
        },
    );
    assert!(!passes("", "5", "n: 5") && passes("--ignore prompts", "85", [GBK, b": 85"].concat()));
}

#[test]
fn ignoring_prompts_never_turns_a_pass_into_a_failure() {
    each_row(
        [
            ("", "a:\n\n> b?", "a:\n\n> b?"),
            ("spacing", "1 2\n3", "1\n2 3"),
            ("words", "Sum 1 2", "Welcome\nTotal 1\nand 2"),
            ("case", "A: B", "a： b"),
        ],
        |(ignored, expected, printed)| {
            assert!(passes(&format!("--ignore ,{ignored}"), expected, printed));
            assert!(passes(&format!("--ignore prompts,{ignored}"), expected, printed));
        },
    );
}

#[test]
fn a_failure_points_to_the_answer_rather_than_the_prompt() {
    let report = on_one_line(&report("--ignore prompts", "12", "Enter n: 13"));
    assert!(report.contains(r#"expected "12", got "13""#), "{report}");
}

/// Each row contains a label and a value in hundredths.
type Table = Vec<(&'static str, usize)>;

/// Formats the table, with only the variations that `options` allows.
fn format_table(table: &Table, options: &[&str], dice: &mut Dice) -> String {
    let mut lines = Vec::new();
    for &(word, number) in table {
        let has = |option: &str| options.contains(&option);
        let word = if has("words") { dice.pick(&["sum", "总计"]) } else { word };
        let word = if has("case") { word.to_uppercase() } else { word.to_owned() };
        let space = if has("spacing") { dice.pick(&["", "  ", "\t"]) } else { " " };
        let more_digits = if has("tolerance") { dice.pick(&["", "00", "49"]) } else { "" };
        lines.push(format!("{word}:{space}{}.{:02}{more_digits}\n", number / 100, number % 100));
    }
    if options.contains(&"order") {
        lines.sort_by_cached_key(|_| dice.roll(100));
    }
    lines.concat()
}

#[test]
fn options_accept_their_variations_but_not_empty_output_or_changed_numbers() {
    let mut dice = Dice(27);
    let all = ["spacing", "case", "words", "order", "tolerance"];
    for choice in 0..32 {
        let options: Vec<&str> =
            (0..5).filter(|bit| choice >> bit & 1 == 1).map(|at| all[at]).collect();
        let ignored: Vec<&str> =
            options.iter().copied().filter(|&one| one != "tolerance").collect();
        let mut arguments = format!("--ignore ,{}", ignored.join(","));
        if options.contains(&"tolerance") {
            arguments += " --tolerance 0.005";
        }
        let line = |_| (dice.pick(&["mean", "平均", "max"]), dice.roll(300));
        let mut table: Table = (0..4).map(line).collect();
        let expected = format_table(&table, &[], &mut dice);
        assert!(
            passes(&arguments, &expected, format_table(&table, &options, &mut dice)),
            "{arguments}\n{expected}"
        );
        assert!(!passes(&arguments, &expected, ""), "{arguments}");
        table[dice.roll(4)].1 += 1;
        assert!(
            !passes(&arguments, &expected, format_table(&table, &options, &mut dice)),
            "{arguments}\n{expected}"
        );
    }
}

#[test]
fn a_failure_shows_the_input_and_both_outputs() {
    let expected = "golden: 0 points, correct answers in 0 of 1 test case
  1: line 2: expected \" \", got \"\\t\"
Options: --timeout 60

Test case 1: Wrong Answer. Input:
  7
   Expected output | Actual output
 1 个数: 2         | 个数: 2
 2 和: 12          | 和:\\t13\\xFF
      ^            |    ^^
 3 end             |
First difference: line 2: expected \" \", got \"\\t\".
A number also differs: line 2: expected \"12\", got \"13\".

SCORE: 0/100
";
    let printed = ["个数: 2\n和:\t13".as_bytes(), b"\xFF"].concat();
    assert_eq!(report("", "个数: 2\n和: 12\nend", printed), expected);
}

#[test]
fn differences_are_described_at_any_position() {
    let long = "x ".repeat(500);
    each_row(
        [
            ("", "a b", "a", r#"line 1: expected "b", got end of line"#),
            ("", "a\nb", "a", "line 2 is missing"),
            ("", "a", "a\nb", "line 2 is unexpected"),
            ("", "b", "b\0", r#"line 1: expected end of line, got "\0""#),
            ("", "a", "", "the program printed no text"),
            ("", &format!("{long}a"), &format!("{long}b"), "x x a | x x b"),
            ("--ignore words", "Sum 1 2", "Total: 1 3", r#"line 1: expected "2", got "3""#),
            (
                "--ignore order",
                "a\nb\nc",
                "d\nb\na",
                r#"after sorting the lines, line 3: expected "c", got "d""#,
            ),
        ],
        |(options, expected, printed, message)| {
            let report = report(options, expected, printed);
            let says = |part: &str| on_one_line(&report).contains(part);
            assert!(score(&report) == 0 && message.split(" | ").all(says), "{message}\n{report}");
        },
    );
}

#[test]
fn a_failure_fits_the_console_in_every_language() {
    let (expected, printed) =
        ("平均分：85，".repeat(40) + "\n", "平均分\t85\u{3000}".repeat(40) + "\n");
    each_row(["en", "zh", "ja"], |language| {
        let report = report(&format!("--lang {language}"), expected.repeat(20), printed.repeat(20));
        let width = |line: &str| line.chars().map(|one| 1 + usize::from(!one.is_ascii())).sum();
        assert!(report.lines().map(width).all(|columns: usize| columns < 80), "{report}");
    });
}

#[test]
fn invalid_options_are_rejected() {
    each_row(
        [
            ("golden --ignore spaceing", "spacing"),
            ("golden --tolerance -1", "such as 0.01"),
            ("golden --tolerance inf", "such as 0.01"),
            ("golden --ignore prompts,order", "order"),
            ("game --ignore case", "only to the golden task"),
        ],
        |(arguments, cause)| {
            assert_refused(Scratch::new().run(&format!("judge {arguments} a b c"), ""), cause);
        },
    );
}
