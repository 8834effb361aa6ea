//! Feeds a running program, and collects what it prints.
//!
//! Each pipe has a thread that we never wait for without a deadline. So the program can ignore
//! its input or fill a pipe, and we still go on.

use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

pub const MAX_OUTPUT: usize = 8 << 20;
/// We keep this much of the start of standard error, and at least as much of its end.
const ERRORS_KEPT: usize = 128 << 10;
/// An input of this size can be written at once, with no thread to wait for its reader.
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
        // A program need not read its input, so a failed write is no error.
        if input.len() <= FITS_ANY_PIPE {
            _ = stdin.write_all(&input);
        } else {
            thread::Builder::new().spawn(move || stdin.write_all(&input))?;
        }
        thread::Builder::new().spawn(move || forward(stdout, Chunk::Output, &sender))?;
        thread::Builder::new().spawn(move || forward(stderr, Chunk::Errors, &second_sender))?;
        Ok(Self { chunks, output: Vec::new(), errors: Vec::new() })
    }

    /// Waits a moment for more.
    pub fn receive(&mut self) {
        match self.chunks.recv_timeout(TICK) {
            Ok(chunk) => self.keep(chunk),
            Err(RecvTimeoutError::Timeout) => {}
            // Both pipes have closed, so the program is probably about to exit.
            Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 40),
        }
    }

    /// Takes what is still in the pipes, once the program has ended. The deadline is for a child
    /// that has escaped, and holds a pipe open.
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
