//! Runs a student's program once, whatever it does.
//!
//! Its input is written, and both outputs drained, on threads that are never waited for
//! without a deadline. So it can ignore its input or fill a pipe, and we still go on.

use super::os::Warden;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

pub const MOST_OUTPUT: usize = 8 << 20;
const ERRORS_KEPT: usize = 2048;
const TICK: Duration = Duration::from_millis(2);

pub struct Program {
    pub path: OsString,
    pub arguments: Vec<OsString>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
}

pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

impl Program {
    /// Fails only if the program cannot be started.
    pub fn run(&self, input: String, timeout: Duration) -> io::Result<Run> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let warden = Warden::new();
        let mut child = warden.spawn(&mut command)?;
        let mut run = Run { ending: Ending::TimedOut, output: Vec::new(), errors: Vec::new() };
        let watched = connect(&mut child, input).and_then(|chunks| {
            run.watch(&mut child, &chunks, &warden, Instant::now() + timeout)?;
            Ok(chunks)
        });
        warden.end(&mut child);
        run.drain(&watched?);
        Ok(run)
    }
}

impl Run {
    fn watch(
        &mut self,
        child: &mut Child,
        chunks: &Receiver<Chunk>,
        warden: &Warden,
        deadline: Instant,
    ) -> io::Result<()> {
        while Instant::now() < deadline && !self.is_flooded() && !warden.is_interrupted() {
            match chunks.recv_timeout(TICK) {
                Ok(chunk) => self.keep(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                // Both pipes have closed, so it is probably about to exit.
                Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 20),
            }
            if let Some(status) = child.try_wait()? {
                self.ending = Ending::Exited(status);
                break;
            }
        }
        Ok(())
    }

    /// Takes what is still in the pipes, once every writer has been ended.
    fn drain(&mut self, chunks: &Receiver<Chunk>) {
        let deadline = Instant::now() + Duration::from_secs(1);
        while !self.is_flooded()
            && let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(chunk) = chunks.recv_timeout(left)
        {
            self.keep(chunk);
        }
        if self.is_flooded() {
            self.ending = Ending::TooMuchOutput;
        }
    }

    fn keep(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Output(bytes) => self.output.extend(bytes),
            Chunk::Errors(bytes) => {
                self.errors.extend(bytes);
                self.errors.drain(..self.errors.len().saturating_sub(ERRORS_KEPT));
            }
        }
    }

    fn is_flooded(&self) -> bool {
        self.output.len() > MOST_OUTPUT
    }
}

fn connect(child: &mut Child, input: String) -> io::Result<Receiver<Chunk>> {
    let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
        return Err(io::Error::other("its pipes could not be opened"));
    };
    let (sender, chunks) = sync_channel(16);
    let second_sender = sender.clone();
    // A program need not read its input, so a failed write is no error.
    thread::Builder::new().spawn(move || stdin.write_all(input.as_bytes()))?;
    thread::Builder::new().spawn(move || forward(stdout, Chunk::Output, &sender))?;
    thread::Builder::new().spawn(move || forward(stderr, Chunk::Errors, &second_sender))?;
    Ok(chunks)
}

fn forward(mut pipe: impl Read, wrap: fn(Vec<u8>) -> Chunk, sender: &SyncSender<Chunk>) {
    let mut buffer = vec![0; 64 * 1024];
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        if sender.send(wrap(buffer[..count].to_vec())).is_err() {
            break;
        }
    }
}
