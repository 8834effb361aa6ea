//! A verdict depends only on the program and the test case.

use crate::brute::Dice;
use crate::support::{Scratch, assert_refused, each_row, program, score, stdout};

/// Inputs that select a behavior of `rogue`, each with its expected score out of 100.
const BEHAVIORS: [(&str, usize); 7] = [
    ("answer", 100),
    ("make-a-folder", 100),
    ("count-runs", 100),
    ("answer-and-hang", 95),
    ("answer-and-more", 0),
    ("hang", 0),
    ("crash", 0),
];

/// Without arguments, `rogue` is treated as a submission and reads its behavior from its input.
fn points(behaviors: &[&str], jobs: usize) -> Vec<usize> {
    let scratch = Scratch::new();
    for (number, behavior) in behaviors.iter().enumerate() {
        scratch.write(format!("cases/{number}.in"), behavior);
        scratch.write(format!("cases/{number}.out"), "1\n");
    }
    // Only test cases that hang reach the time limit.
    // Starting a process takes longer on Windows.
    let seconds = if cfg!(windows) { 1.5 } else { 0.5 };
    let options = format!("--cases cases --json --timeout {seconds} --jobs {jobs}");
    let mut command =
        scratch.command(&format!("grade golden {options} --points {}00", behaviors.len()));
    let json = stdout(&command.arg(program("rogue")).assert());
    let scores = json.split("\"score\": ").skip(2);
    scores.map(|rest| rest.split(',').next().unwrap().parse().unwrap()).collect()
}

fn assert_independent(seed: u64, count: usize, job_counts: &[usize]) {
    let mut dice = Dice(seed);
    let mut cases: Vec<(&str, usize)> = BEHAVIORS.into_iter().take(count).collect();
    cases.extend((cases.len()..count).map(|_| dice.pick(&BEHAVIORS)));
    for &jobs in job_counts {
        cases.sort_by_cached_key(|_| dice.roll(1000));
        let (behaviors, expected): (Vec<&str>, Vec<usize>) = cases.iter().copied().unzip();
        assert_eq!(points(&behaviors, jobs), expected, "{behaviors:?} with {jobs} jobs");
    }
}

#[test]
fn each_test_case_gets_an_independent_verdict() {
    assert_independent(1, 9, &[9]);
}

#[test]
#[ignore = "slow"]
fn verdicts_do_not_depend_on_order_or_job_count() {
    each_row(BEHAVIORS, |(behavior, expected)| {
        assert_eq!(points(&[behavior], 1), [expected], "{behavior} alone");
    });
    (2..5).for_each(|seed| assert_independent(seed, 10, &[1, 2, 8]));
}

/// Grades `source` on test cases whose expected output equals their input.
fn grade_echo(name: &str, source: &str, inputs: &[&str]) -> String {
    let scratch = Scratch::new();
    scratch.write(name, source);
    for (number, input) in inputs.iter().enumerate() {
        scratch.write(format!("cases/{number}.in"), input);
        scratch.write(format!("cases/{number}.out"), input);
    }
    stdout(&scratch.run(&format!("grade golden --cases cases {name}"), ""))
}

#[test]
#[ignore = "needs compilers"]
fn test_cases_do_not_affect_each_other_when_grading_source_code() {
    let c = |code: &str| {
        let headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n";
        format!("{headers}int main(void) {{ int n; scanf(\"%d\", &n); {code} }}")
    };
    let java = "class A { public static void main(String[] a) { \
        int n = new java.util.Scanner(System.in).nextInt(); while (n == 1) {} System.out.print(n); } }";
    let pausing =
        "import os, time\nfor _ in range(500): os.system('cls'); time.sleep(0.5)\nprint(input())";
    let logging = "import os\nos.mkdir('logs')\nopen('log', 'a').write('x')\n\
        print(input() * len(open('log').read()))";
    each_row(
        [
            ("a.c", c(r#"if (isatty(1)) puts("n?"); if (n == 1) abort(); printf("%d", n);"#), 75),
            ("a.c", c(r#"if (isatty(1)) puts("n?"); printf("%d", n); abort();"#), 95),
            ("a.c", c(r#"printf("%d", n); while (getchar() != '\n');"#), 95),
            ("a.py", "print(input(), end='')\nwhile True: pass".to_owned(), 95),
            ("a.java", java.to_owned(), 75),
            ("a.py", pausing.to_owned(), 100),
            ("a.py", logging.to_owned(), 100),
        ],
        |(name, source, expected)| {
            let report = grade_echo(name, &source, &["1", "2", "3", "4"]);
            assert_eq!(score(&report), expected, "{source}\n{report}");
        },
    );
}

#[test]
#[ignore = "needs compilers"]
fn unbounded_file_writes_exceed_the_output_limit() {
    let in_c = "#include <stdio.h>\nint main(void) { static char text[9999]; \
        FILE *log = fopen(\"log\", \"w\"); for (;;) fwrite(text, 1, 9999, log); }";
    each_row(
        [
            ("a.c", in_c),
            ("a.py", "log = open('log', 'w')\nwhile True: log.write('x' * 9999)"),
            ("a.py", "for n in range(10**9): open(str(n), 'w').write('x' * 999999)"),
        ],
        |(name, source)| {
            let report = grade_echo(name, source, &["1"]);
            assert!(
                report.contains("Output Limit Exceeded") && report.contains("MiB to files"),
                "{report}"
            );
        },
    );
}

#[test]
#[ignore = "slow"]
fn detects_an_incomplete_hint_search_without_the_ring() {
    let habits = "ring-reversed hint-gives-up";
    let assert = crate::support::grade(&Scratch::new(), "game", "--no-ring --small", habits);
    assert!(stdout(&assert.code(1)).contains("Wrong Answer: 63-hint-for-the-only-pair"));
}

#[test]
fn unwritable_output_folder_is_rejected_before_any_program_runs() {
    let scratch = Scratch::new();
    scratch.write("class/a.txt", "");
    scratch.write("file", "");
    let assert = scratch.run("grade range --class class --out file/marks", "");
    assert_refused(assert.stdout(""), "cannot write");
}

#[cfg(target_os = "linux")]
mod on_linux {
    use super::*;

    fn with_two_cases() -> Scratch {
        let scratch = Scratch::new();
        for name in ["1", "2"] {
            scratch.write(format!("cases/{name}.in"), name);
            scratch.write(format!("cases/{name}.out"), "1");
        }
        scratch
    }

    #[test]
    fn script_runs_in_a_copy_with_the_files_it_references() {
        let scratch = with_two_cases();
        scratch.write("hw.py", "#!/bin/sh\ncd \"$(dirname \"$0\")\"; cat data; echo 2 > data\n");
        scratch.write("data", "1");
        let line = "chmod +x hw.py; lianliankan grade golden --cases cases ./hw.py";
        scratch.shell(line).assert().success();
        assert_eq!(scratch.read("data"), "1");
    }

    #[test]
    fn class_grading_respects_the_job_limit() {
        let scratch = with_two_cases();
        let lock = scratch.0.join("lock");
        let script = format!(
            "#!/bin/sh\nmkdir '{0}' && sleep 0.05 && rmdir '{0}' && echo 1",
            lock.display()
        );
        (1..=3).for_each(|name| scratch.write(format!("class/{name}"), &script));
        let line =
            "chmod +x class/*; lianliankan grade golden --cases cases --class class --jobs 1";
        let lines = stdout(&scratch.shell(line).assert().success());
        assert!(lines.starts_with("1  100\n2  100\n3  100\n"), "{lines}");
    }

    #[test]
    fn interrupted_grader_reports_partial_results_without_a_score() {
        let scratch = with_two_cases();
        scratch.write("hw", "read n; [ $n = 1 ] || { kill $PPID; sleep 60; }; echo wrong");
        let line = "lianliankan grade golden --cases cases --timeout 60 sh hw";
        let report = stdout(&scratch.shell(line).assert());
        assert!(
            report.starts_with("golden: stopped after 1 test case, so there is no score\n"),
            "{report}"
        );
        assert!(report.contains("wrong") && !report.contains("SCORE"), "{report}");
    }

    #[test]
    fn program_terminates_when_the_grader_receives_sigkill() {
        let scratch = with_two_cases();
        // The grader sets up its kill guard after starting a program and before reading any output.
        // This output exceeds the pipe buffer and the grader's queue, so the guard is in place by
        // the time `head` exits.
        scratch
            .write("hw", "echo $$ > id; head -c 4000000 /dev/zero; kill -9 $PPID; exec sleep 600");
        let line = "lianliankan grade golden --cases cases --timeout 600 sh hw; \
            while grep -qs '^State:.[RS]' /proc/$(cat id)/status; do sleep 0.05; done; echo ended";
        scratch.shell(line).assert().stdout("ended\n");
    }
}
