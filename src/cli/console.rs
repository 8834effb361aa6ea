//! Standard input, output and error. (`println!` would panic on a closed pipe.)

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// Buffered standard output. Clones share the one buffer.
#[derive(Clone)]
pub struct Console {
    out: Rc<RefCell<BufWriter<StdoutLock<'static>>>>,
}

impl Console {
    pub fn new() -> Self {
        let out = BufWriter::with_capacity(64 * 1024, io::stdout().lock());
        Self { out: Rc::new(RefCell::new(out)) }
    }

    /// Standard input, tied to the output as C++ ties `cin` to `cout`: whatever has been
    /// written is flushed before any wait, and otherwise only when the buffer fills.
    pub fn input(&self) -> impl Read + use<> {
        TiedInput(self.clone())
    }

    /// A line on standard error, after whatever has been written so far.
    pub fn note(&mut self, message: impl Display) {
        // A failed flush fails again at the end; a failed note has nowhere to be told.
        _ = self.flush();
        _ = writeln!(io::stderr(), "{message}");
    }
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
    /// `None` where there is no terminal to show it on.
    next_update: Option<Instant>,
    interval: Duration,
    shown_width: usize,
}

impl Progress {
    /// It is first shown after `interval`, and then no more often than that.
    pub fn every(interval: Duration) -> Self {
        let next_update = io::stderr().is_terminal().then(|| Instant::now() + interval);
        Self { next_update, interval, shown_width: 0 }
    }

    pub fn is_watched(&self) -> bool {
        self.next_update.is_some()
    }

    pub fn show(&mut self, line: impl FnOnce() -> String) {
        if self.next_update.is_some_and(|due| Instant::now() >= due) {
            self.clear();
            // A line that wrapped could not be rubbed out.
            let line: String = line().chars().take(78).collect();
            _ = write!(io::stderr(), "{line}");
            self.shown_width = line.len();
            self.next_update = Some(Instant::now() + self.interval);
        }
    }

    pub fn clear(&mut self) {
        if let width @ 1.. = std::mem::take(&mut self.shown_width) {
            _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }
}
