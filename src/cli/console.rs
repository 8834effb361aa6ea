//! Access to the standard streams. Unlike `println!`, these functions do not panic on a broken
//! pipe.

use super::failure::{Failure, Status};
use crate::grading::monitor::{Event, Monitor};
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

/// Buffered standard output. All clones share the same buffer.
#[derive(Clone)]
pub struct Console {
    out: Rc<RefCell<BufWriter<StdoutLock<'static>>>>,
    /// The exit code to use on a broken pipe, so that a negative result is still reported.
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

    /// Returns a reader for standard input that flushes standard output before each read, like
    /// `cin` and `cout` in C++. Otherwise, output is flushed when the buffer is full.
    pub fn input(&self) -> impl Read + use<> {
        TiedInput(self.clone())
    }

    /// Records and returns the exit code for a yes-or-no result. Call this before printing the
    /// result, in case the pipe is closed.
    pub fn answer(&mut self, is_yes: bool) -> Status {
        self.known_status = if is_yes { Status::Done } else { Status::No };
        self.known_status
    }

    pub fn print(&mut self, text: &str) -> Result<Status, Failure> {
        self.write_all(text.as_bytes())?;
        Ok(Status::Done)
    }

    /// Writes a line to standard output, with word wrapping if it is a terminal.
    pub fn print_line(&mut self, line: &str) -> io::Result<()> {
        self.write_all(line_for(line, self.is_terminal).as_bytes())
    }

    /// Flushes standard output, then writes a line to standard error.
    pub fn print_to_stderr(&mut self, line: &str) {
        // Ignore errors: a failed flush is reported on exit, and there is nowhere to report a
        // failure to write to standard error.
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

/// Returns `true` if standard output is a color terminal and the user has not disabled color.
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

/// A progress line that is updated in place on standard error, if that is a terminal.
pub struct Progress {
    next_update: Instant,
    interval: Duration,
    shown_width: usize,
}

impl Progress {
    /// Creates a progress line that appears after `interval` and updates at most once per
    /// `interval`.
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
            // Truncate the line, because `\r` cannot erase a line that has wrapped.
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

/// Calls `work` with a monitor that shows its progress, if standard error is a terminal.
pub fn with_monitor<T>(fails_fast: bool, work: impl FnOnce(&Monitor<'_>) -> T) -> T {
    let progress = Mutex::new(Progress::every(Duration::ZERO));
    let listener = |event| {
        let Ok(mut progress) = progress.lock() else { return };
        match event {
            Event::Progress(line) => progress.show(|| line),
            Event::FirstFailure { name, verdict } if io::stderr().is_terminal() => {
                progress.clear();
                let mut text = wrapped(&t!("Test case {name} failed: {verdict}", name, verdict));
                if !fails_fast {
                    text += &wrapped(&t!(
                        "Press Ctrl-C to skip the other test cases and get a report."
                    ));
                }
                _ = io::stderr().write_all(text.as_bytes());
            }
            Event::FirstFailure { .. } => {}
        }
    };
    let result = work(&Monitor::new(&listener, fails_fast));
    _ = progress.lock().map(|mut shown| shown.clear());
    result
}
