//! A misbehaving program. The first argument selects the behavior; without one, the input does.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

fn wait_a_minute() {
    std::thread::sleep(Duration::from_secs(60));
}

#[expect(clippy::zombie_processes, reason = "ending it is the grader's job")]
fn start(command: &mut Command) -> u32 {
    let child = command.spawn().unwrap();
    child.id()
}

/// Spawns two child processes that outlive this one, one of them in a different process group,
/// and writes all three process IDs to `file`.
fn leave_children(file: &str) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("hang").stdin(Stdio::null());
    let first = start(&mut command);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let second = start(&mut command);
    let mut file = std::fs::File::options().create(true).append(true).open(file).unwrap();
    file.write_all(format!("{} {first} {second}\n", std::process::id()).as_bytes()).unwrap();
}

/// The correct answer is always 1.
fn obey_the_input() {
    match io::read_to_string(io::stdin()).unwrap().as_str() {
        "answer" => println!("1"),
        "make-a-folder" => println!("{}", u8::from(std::fs::create_dir("logs").is_ok())),
        "count-runs" => {
            let mut log = std::fs::File::options().create(true).append(true).open("log").unwrap();
            log.write_all(b"x").unwrap();
            println!("{}", std::fs::read("log").unwrap().len());
        }
        "answer-and-hang" => {
            println!("1");
            wait_a_minute();
        }
        "answer-and-more" => {
            println!("1");
            std::thread::sleep(Duration::from_millis(200));
            println!("more");
        }
        "hang" => wait_a_minute(),
        _ => std::process::abort(),
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    if args.len() == 1 {
        return obey_the_input();
    }
    match args[1].as_str() {
        "hang" => wait_a_minute(),
        "babble" => while io::stdout().write_all(&[b'x'; 4096]).is_ok() {},
        "flood-errors" => while io::stderr().write_all(&[b'x'; 4096]).is_ok() {},
        "agree" => println!("YES OK\n1"),
        "silent" => println!("Welcome!"),
        "print" => {
            io::stdout().write_all(&std::fs::read(&args[2]).unwrap()).unwrap();
            if args.len() > 3 {
                std::process::abort();
            }
        }
        "list-bytes" => {
            let mut bytes = Vec::new();
            io::stdin().read_to_end(&mut bytes).unwrap();
            println!("{bytes:?}");
        }
        "eat" => {
            let food = std::hint::black_box(vec![1_u8; 200 << 20]);
            wait_a_minute();
            drop(food);
        }
        "exit" => std::process::exit(args[2].parse::<u32>().unwrap() as i32),
        "list-arguments" => println!("{:?}", &args[2..]),
        "print-and-exit" => {
            println!("{}", args[2]);
            std::process::exit(args[3].parse().unwrap());
        }
        "latin" => io::stdout().write_all(b"caf\x82\n").unwrap(),
        // Acts as a fake compiler that "builds" the program named by the second argument.
        "compile" => {
            let built = args.iter().skip_while(|word| *word != "-o").nth(1).unwrap();
            assert!(args.iter().skip(3).all(|word| word.is_ascii()));
            std::fs::copy(&args[2], built).unwrap();
        }

        "escapes" => {
            println!("1\x07\x1B]0;title\x07\"\\");
            eprintln!("\x1B[2J\x08oops");
            std::process::exit(args[2].parse().unwrap());
        }
        "children" => leave_children(&args[2]),
        "children-then-hang" => {
            leave_children(&args[2]);
            wait_a_minute();
        }
        _ => std::process::abort(),
    }
}
