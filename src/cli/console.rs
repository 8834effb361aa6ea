//! Standard input, output and error. (`println!` would panic on a closed pipe.)

use super::failure::{Failure, Status};
use crate::lang::t;
use crate::os;
use crate::text::wrap::{LINE_WIDTH, cut_to, width, wrapped};
use std::cell::RefCell;
use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};
use std::rc::Rc;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Buffered standard output. Clones share the one buffer.
#[derive(Clone)]
pub struct Console {
    out: Rc<RefCell<BufWriter<StdoutLock<'static>>>>,
    /// The status to end with if the output pipe is closed. A "no" stays a "no".
    pub known_status: Status,
    pub is_terminal: bool,
}

impl Console {
    pub fn new() -> Self {
        let out = BufWriter::with_capacity(64 * 1024, io::stdout().lock());
        Self {
            out: Rc::new(RefCell::new(out)),
            known_status: Status::Done,
            is_terminal: io::stdout().is_terminal(),
        }
    }

    /// Standard input, tied to the output as C++ ties `cin` to `cout`: whatever has been
    /// written is flushed before any wait, and otherwise only when the buffer fills.
    pub fn input(&self) -> impl Read + use<> {
        TiedInput(self.clone())
    }

    /// The status for an answer of yes or no. Call it before that answer is printed.
    pub fn answer(&mut self, is_yes: bool) -> Status {
        self.known_status = if is_yes { Status::Done } else { Status::No };
        self.known_status
    }

    pub fn print(&mut self, text: &str) -> Result<Status, Failure> {
        self.write_all(text.as_bytes())?;
        Ok(Status::Done)
    }

    /// Writes one line. For a person, a long one is broken between words.
    pub fn print_line(&mut self, line: &str) -> io::Result<()> {
        self.write_all(line_for(line, self.is_terminal).as_bytes())
    }

    /// Writes one line on standard error, after whatever has been written so far.
    pub fn print_to_stderr(&mut self, line: &str) {
        // A failed flush fails again at the end. If standard error fails, we cannot report it.
        _ = self.flush();
        _ = io::stderr().write_all(line_for(line, io::stderr().is_terminal()).as_bytes());
    }

    pub fn note(&mut self, message: impl Display) {
        self.print_to_stderr(&t!("note: {message}", message));
    }

    pub fn error(&mut self, message: impl Display) -> Status {
        self.print_to_stderr(&format!("lianliankan: {message}"));
        Status::Error
    }
}

/// Whether standard output is a terminal that can show colour, and its user has not refused it.
pub fn shows_color() -> bool {
    let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdout().is_terminal() && os::enable_color() && !is_refused
}

fn line_for(line: &str, is_terminal: bool) -> String {
    if is_terminal { wrapped(line) } else { format!("{line}\n") }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.borrow_mut().write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.borrow_mut().write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.borrow_mut().flush()
    }
}

struct TiedInput(Console);

impl Read for TiedInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.flush()?;
        io::stdin().read(buffer)
    }
}

/// One line on a terminal's standard error that is rewritten as long work goes on.
pub struct Progress {
    next_update: Instant,
    interval: Duration,
    shown_width: usize,
}

impl Progress {
    /// It is first shown after `interval`, and then no more often than that.
    pub fn every(interval: Duration) -> Self {
        Self { next_update: Instant::now() + interval, interval, shown_width: 0 }
    }

    pub fn show(&mut self, line: impl FnOnce() -> String) {
        if Instant::now() < self.next_update {
            return;
        }
        self.next_update = Instant::now() + self.interval;
        if io::stderr().is_terminal() {
            self.clear();
            // A line that wrapped could not be erased.
            let line = line();
            let line = cut_to(&line, LINE_WIDTH);
            _ = write!(io::stderr(), "\r{line}");
            self.shown_width = width(line);
        }
    }

    pub fn clear(&mut self) {
        let columns = std::mem::take(&mut self.shown_width);
        if columns > 0 {
            _ = write!(io::stderr(), "\r{:columns$}\r", "");
        }
    }
}

/// Does work that tells of its progress from several threads.
pub fn with_progress<T>(work: impl FnOnce(&(dyn Fn(String) + Sync)) -> T) -> T {
    let progress = Mutex::new(Progress::every(Duration::ZERO));
    let result = work(&|line| _ = progress.lock().map(|mut shown| shown.show(|| line)));
    _ = progress.lock().map(|mut shown| shown.clear());
    result
}
