//! Shared test helpers: running the binary, temporary folders and assertions.

use crate::brute::At;
use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::{self, Child, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

pub const BINARY: &str = env!("CARGO_BIN_EXE_lianliankan");
pub const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
/// A generous timeout that turns a hang into a failure. No test measures speed.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(arguments.split_whitespace()).timeout(PATIENCE);
    // Some graded programs panic on purpose, and printing a backtrace is slow.
    command.env("RUST_BACKTRACE", "0");
    command
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Assert {
    command(arguments).write_stdin(input).assert()
}

pub fn stdout(assert: &Assert) -> String {
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}

/// Runs the binary, asserts that it succeeds, and returns its standard output.
pub fn output(arguments: &str, input: impl Into<Vec<u8>>) -> String {
    stdout(&run(arguments, input).success())
}

/// Asserts exit code 2 and a one-line error message that contains `cause`.
pub fn assert_refused(assert: Assert, cause: &str) {
    let one_line = predicate::function(|text: &str| text.lines().count() == 1);
    assert.code(2).stderr(predicate::str::contains(cause).and(one_line));
}

/// Checks every row of a table even if some fail, and then lists the failing rows, counting
/// from 1. Each row's own panic message appears earlier in the test's output.
#[track_caller]
pub fn each_row<T>(rows: impl IntoIterator<Item = T>, mut check: impl FnMut(T)) {
    let mut failing = Vec::new();
    for (number, row) in (1..).zip(rows) {
        if catch_unwind(AssertUnwindSafe(|| check(row))).is_err() {
            failing.push(number);
        }
    }
    assert!(failing.is_empty(), "failing rows: {failing:?}");
}

/// Like [`each_row`], but checks all rows at once. This is for rows that mostly wait.
pub fn each_row_in_parallel<T: Send>(rows: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    std::thread::scope(|scope| {
        let threads = Vec::from_iter(rows.into_iter().map(|row| scope.spawn(|| check(row))));
        each_row(threads, |thread| thread.join().unwrap());
    });
}

#[test]
#[should_panic(expected = "failing rows: [1, 3]")]
fn each_row_reports_every_failing_row() {
    each_row([false, true, false], |passes| assert!(passes));
}

pub fn numbers(line: &str) -> Vec<i32> {
    line.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

pub fn move_in(line: &str) -> (At, At) {
    let numbers = numbers(line);
    ((numbers[0], numbers[1]), (numbers[2], numbers[3]))
}

pub fn move_line((from, to): (At, At)) -> String {
    format!("{} {} {} {}", from.0, from.1, to.0, to.1)
}

/// Lists the first few differing lines with their line numbers, or returns `None` if
/// the texts are equal.
pub fn difference(expected: &str, actual: &str) -> Option<String> {
    let (expected, actual): (Vec<&str>, Vec<&str>) =
        (expected.split('\n').collect(), actual.split('\n').collect());
    let shown =
        |line: Option<&&str>| line.map_or("(nothing)".to_owned(), |line| format!("{line:?}"));
    let differing =
        (0..expected.len().max(actual.len())).filter(|&at| expected.get(at) != actual.get(at));
    let report: String = differing
        .take(5)
        .map(|at| {
            format!(
                "line {}\n  expected {}\n  actual   {}\n",
                at + 1,
                shown(expected.get(at)),
                shown(actual.get(at))
            )
        })
        .collect();
    (!report.is_empty()).then_some(report)
}

/// A temporary folder that is deleted on drop.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("{}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    /// Creates a temporary folder that contains a copy of `samples`.
    pub fn with_samples() -> Self {
        let scratch = Self::new();
        for file in files_under(&Path::new(PROJECT).join("samples")) {
            scratch.write(file.strip_prefix(PROJECT).unwrap(), fs::read(&file).unwrap());
        }
        scratch
    }

    /// Creates a temporary folder from pairs of a file name and its contents.
    pub fn with_files(files: &[(&str, &str)]) -> Self {
        let scratch = Self::new();
        files.iter().for_each(|(name, content)| scratch.write(name, content));
        scratch
    }

    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = command(arguments);
        command.current_dir(&self.0);
        command
    }

    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Assert {
        self.command(arguments).write_stdin(input).assert()
    }

    /// Builds a shell command in which `lianliankan` is the binary under test.
    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Command {
        let folder = Path::new(BINARY).parent().unwrap().display();
        let mut command = Command::new("sh");
        command.args(["-c", line]).current_dir(&self.0).timeout(PATIENCE);
        command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
        command
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<PathBuf> = paths
        .flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] })
        .collect();
    files.sort();
    files
}

/// Returns the path of a program from `tests/it/programs`, which Cargo builds as an example.
pub fn program(name: &str) -> PathBuf {
    let path = Path::new(BINARY)
        .with_file_name("examples")
        .join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
    assert!(path.exists(), "run `cargo build --examples` first");
    path
}

/// Grades the `student` test program with the given behaviors enabled. The default time limit
/// is long enough to avoid timeouts on a busy machine.
pub fn grade(scratch: &Scratch, task: &str, options: &str, behaviors: &str) -> Assert {
    let timeout = if options.contains("--timeout") { "" } else { "--timeout 60" };
    let mut command = scratch.command(&format!("grade {task} {options} {timeout}"));
    command.arg(program("student")).arg(task).args(behaviors.split_whitespace()).assert()
}

pub fn on_one_line(report: &str) -> String {
    Vec::from_iter(report.split_whitespace()).join(" ")
}

pub fn score(report: &str) -> i32 {
    numbers(report.lines().last().unwrap().strip_prefix("SCORE: ").unwrap())[0]
}

/// Grades the submissions in `class` against the test cases in `cases`, and checks every score.
pub fn assert_scores(scratch: &Scratch, options: &str, expected: &str) {
    let command = format!("grade golden --cases cases --class class --timeout 60 {options}");
    let output = stdout(&scratch.run(&command, "").success());
    let rows = output.lines().take_while(|line| !line.is_empty());
    let scores = Vec::from_iter(rows.filter_map(|row| row.split_whitespace().nth(1)));
    let count = fs::read_dir(scratch.0.join("class")).unwrap().count();
    assert_eq!(scores, vec![expected; count], "{output}");
}

/// Grades the submissions in `class` against the test cases in `cases`, with reports in `marks`.
/// Returns the summary and the rows of `marks.csv` without the `note` column.
pub fn grade_class(scratch: &Scratch, arguments: &str) -> (String, Vec<String>) {
    let command = format!("grade {arguments} --cases cases --class class --out marks --timeout 60");
    let summary = stdout(&scratch.run(&command, "").success());
    let csv = scratch.read("marks/marks.csv").replace(".exe", "");
    let before_note = csv.lines().next().unwrap().split(',').count() - 2;
    let without_note = |row: &str| {
        Vec::from_iter(row.split(',').take(before_note).chain(row.rsplit(',').take(1))).join(",")
    };
    (summary, csv.trim_start_matches('\u{FEFF}').lines().map(without_note).collect())
}

/// Asserts that `text` contains each of `parts`, regardless of line wrapping.
#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    let line = on_one_line(text);
    let missing = Vec::from_iter(parts.iter().filter(|part| !line.contains(**part)));
    assert!(missing.is_empty(), "missing {missing:?} in:\n{text}");
}

pub fn stderr(assert: &Assert) -> String {
    String::from_utf8(assert.get_output().stderr.clone()).unwrap()
}

/// Returns a correct solution to `game` or `hdu1175` from `tests/it/styles` as a single C file.
pub fn style(name: &str, task: &str) -> String {
    let read =
        |file: &str| fs::read_to_string(format!("{PROJECT}/tests/it/styles/{file}")).unwrap();
    let mut is_for_task = true;
    let should_keep = |line: &&str| {
        match *line {
            "#ifdef HDU" => is_for_task = task == "hdu1175",
            "#else" => is_for_task = !is_for_task,
            "#endif" => is_for_task = true,
            _ => return is_for_task,
        }
        false
    };
    let frame = Vec::from_iter(read("frame.h").lines().filter(should_keep)).join("\n");
    read(&format!("{name}.c")).replace("#include \"frame.h\"", &frame)
}

/// Replaces the first occurrence of `old` with `new`. Panics if `old` is not found.
pub fn changed(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "{old}");
    source.replacen(old, new, 1)
}

/// An interactive session with the binary over piped standard input and output.
pub struct Conversation {
    child: Child,
    lines: Receiver<String>,
}

impl Conversation {
    pub fn start(arguments: &str, folder: &Path) -> Self {
        let mut command = process::Command::new(BINARY);
        command.args(arguments.split_whitespace()).current_dir(folder);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = channel();
        std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { child, lines }
    }

    pub fn send(&mut self, text: impl AsRef<[u8]>) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_ref()).unwrap();
    }

    pub fn next_line(&mut self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("expected a line of output without further input")
    }

    pub fn ask(&mut self, line: &str) -> String {
        self.send(format!("{line}\n"));
        self.next_line()
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
