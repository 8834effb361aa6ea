//! `cargo bench`: times whole processes on seeded inputs, alternating between the two commands
//! being compared, and checks their output.
//!
//! The baselines are in `textbook.rs`. This program runs each baseline as a subprocess of
//! itself, so that both measurements include process startup and I/O.

#[allow(dead_code, reason = "the benchmarks only use it to generate boards")]
#[path = "../it/brute.rs"]
mod brute;
mod grading;
mod inputs;
mod textbook;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 11;

#[derive(Clone)]
struct Side {
    is_textbook: bool,
    arguments: String,
    input: Option<String>,
}

fn ours(arguments: &str, input: Option<&str>) -> Side {
    Side { is_textbook: false, arguments: arguments.to_owned(), input: input.map(str::to_owned) }
}

impl Side {
    /// Returns the elapsed time in milliseconds and the output.
    fn run(&self) -> (f64, String) {
        let mut command = match self.is_textbook {
            true => Command::new(std::env::current_exe().unwrap()),
            false => Command::new(env!("CARGO_BIN_EXE_lianliankan")),
        };
        command.args(self.arguments.split(' ')).stdout(File::create("output").unwrap());
        command.stdin(
            self.input.as_ref().map_or(Stdio::null(), |name| File::open(name).unwrap().into()),
        );
        let start = Instant::now();
        let status = command.status().unwrap();
        let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
        assert!(status.success(), "{}: {status}", self.arguments);
        (milliseconds, fs::read_to_string("output").unwrap())
    }
}

/// Prints the median time of each side and their ratio, and returns both outputs.
fn compare(name: &str, sides: [Side; 2]) -> [String; 2] {
    let outputs = [sides[0].run().1, sides[1].run().1];
    let rounds: Vec<[f64; 2]> = (0..ROUNDS).map(|_| [sides[0].run().0, sides[1].run().0]).collect();
    let [first, second] = [0, 1].map(|side| {
        let mut times: Vec<f64> = rounds.iter().map(|round| round[side]).collect();
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    });
    println!("{name:48}{first:9.1}{second:10.1}{:8.1}", second / first);
    outputs
}

fn compare_textbook(name: &str, side: Side) -> [String; 2] {
    compare(name, [side.clone(), Side { is_textbook: true, ..side }])
}

fn compare_with_baselines() {
    println!("{:48}{:>9}{:>10}{:>8}", "Median milliseconds", "ours", "textbook", "ratio");
    for (name, input) in [
        (
            "answer hdu1175: three boards of 1000 by 999",
            inputs::queries(3, (1000, 999), 20_000, 49),
        ),
        ("answer hdu1175: 200,000 queries on 20 by 20", inputs::queries(1, (20, 20), 120, 200_000)),
    ] {
        fs::write("queries", input).unwrap();
        let [fast, plain] = compare_textbook(name, ours("answer hdu1175", Some("queries")));
        assert!(fast == plain, "the answers differ");
    }

    let names: Vec<String> = (0..1000).map(|number| format!("{number}.txt")).collect();
    (0..)
        .zip(&names)
        .for_each(|(seed, name)| fs::write(name, inputs::shuffled_board(seed)).unwrap());
    let outputs = compare_textbook(
        "solve: 1,000 boards of 20 by 20",
        ours(&format!("solve {}", names.join(" ")), None),
    );
    let [by_solver, by_greedy] = outputs.map(|output| output.matches(": solvable").count());
    assert_eq!(by_solver, names.len());
    println!("  (we clear {by_solver}; greedy play clears {by_greedy})");

    for (name, is_rough) in
        [("range: 2000 by 2000, open", false), ("range: 2000 by 2000, costs and walls", true)]
    {
        fs::write("map", inputs::map(2000, is_rough)).unwrap();
        let [fast, plain] = compare_textbook(name, ours("range --map map --move-num 99999", None));
        assert!(fast == plain, "the ranges differ");
    }
}

fn measure_scaling() {
    println!("\n{:48}{:>9}{:>10}{:>8}", "Ten times the cells", "side 200", "side 632", "ratio");
    let sides = [200, 632];
    let save = |prefix: &str, texts: [String; 2]| {
        sides
            .iter()
            .zip(texts)
            .for_each(|(side, text)| fs::write(format!("{prefix}{side}"), text).unwrap());
    };
    save(
        "board",
        compare(
            "deal",
            sides.map(|side| ours(&format!("deal --seed 1 --rows {side} --cols {side}"), None)),
        ),
    );
    save("moves", compare("solve", sides.map(|side| ours(&format!("solve board{side}"), None))));
    let replay =
        |side| ours(&format!("play --quiet --board board{side}"), Some(&format!("moves{side}")));
    let games = compare("play --quiet, replaying the solution", sides.map(replay));
    assert!(games.iter().all(|game| game.contains("WIN:") && !game.contains("NO:")));

    save("checkered", sides.map(inputs::checkered_board));
    compare(
        "solve --no-ring, a checkered board",
        sides.map(|side| ours(&format!("solve --no-ring checkered{side}"), None)),
    );

    fs::write("hint", "?? ??\n").unwrap();
    let (milliseconds, hint) = ours("play --quiet --rows 1000 --cols 1000", Some("hint")).run();
    assert!(hint.starts_with("HINT: 1 "));
    println!("\nDealing 1000 by 1000 and giving a hint: {milliseconds:.0} ms");
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["answer", "hdu1175"] => textbook::answer_queries(),
        ["solve", files @ ..] => textbook::play_greedily(files),
        ["range", "--map", file, "--move-num", move_num] => {
            textbook::dijkstra(file, move_num.parse().unwrap())
        }
        words if words.contains(&"--bench") => {
            let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench");
            fs::create_dir_all(&folder).unwrap();
            std::env::set_current_dir(folder).unwrap();
            if words.contains(&"grade") {
                return grading::run();
            }
            if words.contains(&"golden") {
                return grading::run_golden();
            }
            if words.contains(&"hang") {
                return grading::run_hang();
            }
            compare_with_baselines();
            measure_scaling();
        }
        // `cargo test --all-targets` also runs this binary; skip the benchmarks in that case.
        _ => {}
    }
}
