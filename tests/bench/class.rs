//! `cargo bench -- class`: a mixed class, against release 2.
//!
//! It takes many minutes, and needs Linux, git and all the compilers.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const RELEASE_2: &str = "0855924313ec65456f049ba552cee8580afca005";
const BUILT_RELEASE_2: &str = "release-2/target/release/lianliankan";

/// There are 32 submissions, and 17 of them are right.
fn submissions() -> Vec<(&'static str, String)> {
    let sample = |name: &str| fs::read_to_string(format!("{PROJECT}/samples/{name}")).unwrap();
    let (answer, python) = (sample("students/answer.cpp"), sample("class/2026002.py"));
    let starting_with =
        |code: &str| answer.replace("bool is_dealt", &format!("{code} bool is_dealt"));
    let groups = [
        (11, "main.cpp", answer.clone()),
        (4, "main.cpp", sample("students/wrong.cpp")),
        (3, "main.cpp", sample("class/2026001.cpp")),
        (3, "main.c", sample("class/2026004.c")),
        (4, "Homework.java", sample("class/2026003_作业/src/Homework (1).java")),
        (
            2,
            "main.py",
            python.replace(
                "1 <= r <= rows and 1 <= c <= cols",
                "0 <= r <= rows + 1 and 0 <= c <= cols + 1",
            ),
        ),
        (2, "main.py", python),
        // One hangs on every board, one on boards wider than tall, and one eats 1.5 GiB.
        (1, "main.cpp", starting_with("for (volatile int n = 1; n;) {}")),
        (1, "main.cpp", starting_with("for (volatile int n = cols > rows; n;) {}")),
        (
            1,
            "main.cpp",
            starting_with(
                "for (int n = 0; n < 1536; n++) std::memset(new char[1 << 20], 1, 1 << 20);",
            ),
        ),
    ];
    let all = Vec::from_iter(
        groups.into_iter().flat_map(|(count, name, source)| vec![(name, source); count]),
    );
    // A step of 13 mixes the groups.
    (0..all.len()).map(|at| all[13 * at % all.len()].clone()).collect()
}

fn write_class(size: usize) {
    for (number, (name, source)) in submissions().into_iter().cycle().take(size).enumerate() {
        fs::create_dir_all(format!("class{size}/{number:03}")).unwrap();
        fs::write(format!("class{size}/{number:03}/{name}"), source).unwrap();
    }
}

/// Runs a shell line, prints its seconds and its own peak memory, and returns the seconds.
fn timed(name: &str, line: &str) -> f64 {
    let start = Instant::now();
    let mut child = Command::new("sh").args(["-c", line]).stdout(Stdio::null()).spawn().unwrap();
    let mut peak = String::new();
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .map_or(peak, |value| value.trim().to_owned());
        std::thread::sleep(Duration::from_millis(50));
    }
    assert!(child.wait().unwrap().success(), "{line}");
    let seconds = start.elapsed().as_secs_f64();
    println!("{name:48}{seconds:9.1} s{peak:>12}");
    seconds
}

pub fn run() {
    if !Path::new(BUILT_RELEASE_2).exists() {
        let unpack = format!(
            "mkdir -p release-2; git -C '{PROJECT}' archive {RELEASE_2} | tar -xC release-2"
        );
        timed(
            "building release 2",
            &format!("{unpack}; cd release-2; cargo build -q --release --target-dir target"),
        );
    }
    [32, 320].into_iter().for_each(write_class);
    let grade = |name: &str, binary: &str, size: usize, jobs: usize| {
        let grade = format!("'{binary}' grade game --class class{size} --jobs {jobs}");
        timed(
            &format!("{name}: {size} students, --jobs {jobs}"),
            &format!("rm -rf marks{jobs}; exec {grade} --out marks{jobs}"),
        )
    };
    let ours = |size, jobs| grade("grade --class", env!("CARGO_BIN_EXE_lianliankan"), size, jobs);
    let before = grade("release 2", BUILT_RELEASE_2, 32, 2);
    let (two_jobs, one_job) = (ours(32, 2), ours(32, 1));
    assert!(
        fs::read("marks1/marks.csv").unwrap() == fs::read("marks2/marks.csv").unwrap(),
        "the marks differ"
    );
    let larger = ours(320, 2);
    println!(
        "\nAgainst release 2 {:.2}; two jobs against one {:.1}; 320 against 32 {:.1}",
        before / two_jobs,
        one_job / two_jobs,
        larger / two_jobs
    );
}
