//! A program that misbehaves as its first argument says.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

fn wait_a_minute() {
    std::thread::sleep(Duration::from_secs(60));
}

/// Starts two children that outlive it, one outside its process group, and writes all
/// three ids to a file.
fn leave_children(file: &str) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("hang").stdin(Stdio::null());
    let first = command.spawn().unwrap().id();
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let second = command.spawn().unwrap().id();
    let mut file = std::fs::File::options().create(true).append(true).open(file).unwrap();
    file.write_all(format!("{} {first} {second}\n", std::process::id()).as_bytes()).unwrap();
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    match args[1].as_str() {
        "hang" => wait_a_minute(),
        "babble" => while io::stdout().write_all(&[b'x'; 4096]).is_ok() {},
        "flood-errors" => while io::stderr().write_all(&[b'x'; 4096]).is_ok() {},
        "agree" => println!("YES OK\n1"),
        "silent" => println!("Welcome!"),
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
