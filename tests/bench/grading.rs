//! `cargo bench -- grade`: grades single programs and a class, with one job and with all cores.
//! `cargo bench -- golden`: grades against a large suite of expected output files.
//! `cargo bench -- hang`: grades a program that always hangs, with and without `--fail-fast`.
//!
//! These benchmarks take several minutes and require Linux and all supported compilers.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const BINARY: &str = env!("CARGO_BIN_EXE_lianliankan");

fn sample(name: &str) -> String {
    fs::read_to_string(format!("{PROJECT}/samples/{name}")).unwrap()
}

/// Returns a correct solution to `game` in each language.
fn correct_programs() -> [(&'static str, String); 3] {
    let (without_ring, with_ring) =
        ("1 <= r <= rows and 1 <= c <= cols", "0 <= r <= rows + 1 and 0 <= c <= cols + 1");
    [
        ("main.cpp", sample("students/answer.cpp")),
        ("Homework.java", sample("class/2026003_作业/src/Homework (1).java")),
        ("main.py", sample("class/2026002.py").replace(without_ring, with_ring)),
    ]
}

/// Writes 29 submissions, of which 17 are correct. None of them hangs.
fn write_class() {
    let [cpp, java, python] = correct_programs();
    let groups = [
        (11, cpp),
        (4, java),
        (2, python),
        (4, ("main.cpp", sample("students/wrong.cpp"))),
        (3, ("main.cpp", sample("class/2026001.cpp"))),
        (3, ("main.c", sample("class/2026004.c"))),
        (2, ("main.py", sample("class/2026002.py"))),
    ];
    let all: Vec<_> = groups.into_iter().flat_map(|(count, file)| vec![file; count]).collect();
    for number in 0..all.len() {
        // A stride of 13 interleaves the groups.
        let (name, source) = &all[13 * number % all.len()];
        fs::create_dir_all(format!("class/{number:02}")).unwrap();
        fs::write(format!("class/{number:02}/{name}"), source).unwrap();
    }
}

/// Runs a shell command. Returns the elapsed seconds and the peak memory in MB, excluding
/// child processes.
fn timed(line: &str) -> (f64, f64) {
    let start = Instant::now();
    let mut child = Command::new("sh").args(["-c", line]).stdout(Stdio::null()).spawn().unwrap();
    let mut kilobytes = 0.0;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        kilobytes = peak
            .map_or(kilobytes, |text| text.trim_matches([' ', '\t', 'k', 'B']).parse().unwrap());
        std::thread::sleep(Duration::from_millis(10));
    }
    assert!(child.wait().unwrap().success(), "{line}");
    (start.elapsed().as_secs_f64(), kilobytes / 1000.0)
}

/// Runs two shell commands alternately. Prints their median times and the second's peak memory.
fn compare(name: &str, rounds: usize, lines: [String; 2]) {
    let runs: Vec<_> = (0..rounds).map(|_| [timed(&lines[0]), timed(&lines[1])]).collect();
    let [first, second] = [0, 1].map(|side| {
        let mut times: Vec<f64> = runs.iter().map(|run| run[side].0).collect();
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    });
    println!("{name:40}{first:9.2}{second:10.2}{:8.1}{:8.1}", first / second, runs[0][1].1);
}

pub fn run() {
    println!("{:40}{:>9}{:>10}{:>8}{:>8}", "Median seconds", "one job", "all jobs", "ratio", "MB");
    let grade = |words: &str| format!("exec '{BINARY}' grade {words}");
    for (name, source) in correct_programs() {
        fs::write(name, source).unwrap();
        let lines = ["--jobs 1", ""].map(|jobs| grade(&format!("game {jobs} {name}")));
        compare(&format!("grade game {name}"), 5, lines);
    }
    write_class();
    let class = |(jobs, out): (&str, &str)| {
        format!("rm -rf {out}; {}", grade(&format!("game --class class {jobs} --out {out}")))
    };
    compare("grade game, a class of 29", 1, [("--jobs 1", "one"), ("", "all")].map(class));
    let [one, all] = ["one/marks.csv", "all/marks.csv"].map(|csv| fs::read(csv).unwrap());
    assert!(one == all, "the scores differ");
}

const RANGE_IN_C: &str = r#"#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int w, h, x, y, n;
    scanf("%d%d%d%d%d", &w, &h, &x, &y, &n);
    for (int r = 0; r < h; r++, puts(""))
        for (int c = 0; c < w; c++) {
            int left = n - abs(r - y) - abs(c - x);
            printf("%d", left > 0 ? left : 0);
        }
}"#;

/// Compares the grader with a simple `diff` loop on 1,000 golden-output test cases.
pub fn run_golden() {
    println!("{:40}{:>9}{:>10}{:>8}{:>8}", "Median seconds", "diff loop", "grade", "ratio", "MB");
    _ = fs::remove_dir_all("cases");
    fs::create_dir_all("cases").unwrap();
    for number in 0..1000 {
        fs::write(format!("cases/{number}.in"), format!("9 9 {} 4 {}\n", number % 9, number % 10))
            .unwrap();
    }
    fs::write("range.c", RANGE_IN_C).unwrap();
    fs::write("range.cpp", sample("students/range.cpp")).unwrap();
    let grade = format!("exec '{BINARY}' grade golden --cases cases");
    let diff_loop = r#"for f in cases/*.in; do ./model < $f | diff - ${f%.in}.out || exit 1; done"#;
    for (compiler, source) in [("cc", "range.c"), ("c++", "range.cpp")] {
        timed(&format!("{compiler} -o model {source} && {grade} --record ./model"));
        let lines = [diff_loop.to_owned(), format!("{grade} ./model")];
        compare(&format!("1,000 cases, {source}"), 7, lines);
    }
}

/// Compares a full run with `--fail-fast` on a program that never responds.
pub fn run_hang() {
    println!("{:40}{:>9}{:>10}{:>8}", "Seconds", "full run", "fail-fast", "ratio");
    fs::write("hang.c", "int main(void) {\n    for (;;);\n}\n").unwrap();
    let [full, fast] = [("", "full.txt"), ("--fail-fast", "fast.txt")].map(|(option, report)| {
        timed(&format!("'{BINARY}' grade game {option} hang.c > {report}; [ $? = 1 ]")).0
    });
    println!("{:40}{full:9.2}{fast:10.2}{:8.1}", "grade game hang.c", full / fast);
    let report = fs::read_to_string("fast.txt").unwrap();
    assert!(report.contains("hang.c:2:") && report.contains("for (;;);"), "{report}");
}
