//! Writes a running program's input and captures its output.
//!
//! Each pipe is served by its own thread, and every wait has a timeout. The grader therefore cannot
//! deadlock when a program ignores its input or fills a pipe.

use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

pub const MAX_OUTPUT: usize = 8 << 20;
/// The minimum number of bytes kept from both the start and the end of standard error.
const ERRORS_KEPT: usize = 128 << 10;
/// Input up to this size fits in any pipe buffer, so writing it does not need a separate thread.
const FITS_ANY_PIPE: usize = 512;
const TICK: Duration = Duration::from_millis(2);

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

pub struct Pipes {
    chunks: Receiver<Chunk>,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

impl Pipes {
    pub fn connect(command: &mut Command, input: Arc<[u8]>) -> io::Result<Self> {
        let (their_input, mut stdin) = io::pipe()?;
        let ((stdout, their_output), (stderr, their_errors)) = (io::pipe()?, io::pipe()?);
        command.stdin(their_input).stdout(their_output).stderr(their_errors);
        let (sender, chunks) = sync_channel(16);
        let second_sender = sender.clone();
        // Write errors are ignored because a program is not required to read its input.
        if input.len() <= FITS_ANY_PIPE {
            _ = stdin.write_all(&input);
        } else {
            thread::Builder::new().spawn(move || stdin.write_all(&input))?;
        }
        thread::Builder::new().spawn(move || forward(stdout, Chunk::Output, &sender))?;
        thread::Builder::new().spawn(move || forward(stderr, Chunk::Errors, &second_sender))?;
        Ok(Self { chunks, output: Vec::new(), errors: Vec::new() })
    }

    /// Waits briefly for more output.
    pub fn receive(&mut self) {
        match self.chunks.recv_timeout(TICK) {
            Ok(chunk) => self.keep(chunk),
            Err(RecvTimeoutError::Timeout) => {}
            // Both pipes have closed, so the program is probably about to exit.
            Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 40),
        }
    }

    /// Reads the remaining output after the program has exited. The deadline prevents a hang if an
    /// escaped child process keeps a pipe open.
    pub fn drain(&mut self) {
        let deadline = Instant::now() + Duration::from_secs(1);
        while !self.output_limit_exceeded()
            && let Ok(chunk) =
                self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            self.keep(chunk);
        }
    }

    pub fn output_limit_exceeded(&self) -> bool {
        self.output.len() > MAX_OUTPUT
    }

    fn keep(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Output(bytes) => self.output.extend(bytes),
            Chunk::Errors(bytes) => self.errors.extend(bytes),
        }
        if self.errors.len() > 4 * ERRORS_KEPT {
            self.errors.drain(ERRORS_KEPT..self.errors.len() - ERRORS_KEPT);
        }
    }
}

fn forward(mut pipe: impl Read, wrap: fn(Vec<u8>) -> Chunk, sender: &SyncSender<Chunk>) {
    let mut buffer = [0; 16 << 10];
    while let Ok(count @ 1..) = pipe.read(&mut buffer)
        && sender.send(wrap(buffer[..count].to_vec())).is_ok()
    {}
}
