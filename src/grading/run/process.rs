//! Runs a program once, whatever it does.
//!
//! Its input is written, and both outputs drained, on threads that we never wait for without
//! a deadline. So it can ignore its input or fill a pipe, and we still go on.

use super::clock::Clock;
use crate::os::{self, Exit, Tree};
use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

pub const MOST_OUTPUT: usize = 8 << 20;
/// We keep this much of the start of standard error, and at least as much of its end.
const ERRORS_KEPT: usize = 128 << 10;
const TICK: Duration = Duration::from_millis(2);

#[derive(Clone, Default)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// The temporary folder that it runs in. A plain command runs in our own folder.
    pub folder: Option<PathBuf>,
    /// The environment variables that it gets beside ours.
    pub variables: Vec<(&'static str, OsString)>,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

/// How we watch a program that is known to crash or hang.
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    pub line_by_line: bool,
    /// Tells from its output that there is no need to wait for more.
    pub is_enough: &'a dyn Fn(&[u8]) -> bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(Exit),
    TimedOut,
    TooMuchOutput,
    TooMuchMemory,
}

pub const CLEAN_EXIT: Ending = Ending::Exited(Exit::Status(0));

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

impl Program {
    /// The same program with more arguments.
    pub fn with(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    /// Fails only if the program cannot be started, or the user interrupts us.
    pub fn run(&self, input: Vec<u8>, limits: Limits) -> io::Result<Run> {
        self.run_watched(input, limits, Watch { line_by_line: false, is_enough: &|_| false })
    }

    pub fn run_watched(&self, input: Vec<u8>, limits: Limits, watch: Watch<'_>) -> io::Result<Run> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).envs(self.variables.clone());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        let chunks = connect(&mut command, input, watch.line_by_line)?;
        let mut tree = Tree::spawn(command, limits.memory)?;
        let mut run = Run::printing(Vec::new());
        run.ending = run.watch(&mut tree, &chunks, limits, watch)?;
        let stopping = Instant::now();
        drop(tree);
        run.drain(&chunks);
        // Ending a program that holds a lot of memory is slow, and is part of the wait.
        if !matches!(run.ending, Ending::Exited(_)) {
            run.time += stopping.elapsed();
        }
        Ok(run)
    }
}

impl Run {
    /// A run that prints this, and ends well at once.
    pub fn printing(output: Vec<u8>) -> Self {
        Self { ending: CLEAN_EXIT, time: Duration::ZERO, output, errors: Vec::new() }
    }

    fn watch(
        &mut self,
        tree: &mut Tree,
        chunks: &Receiver<Chunk>,
        limits: Limits,
        watch: Watch<'_>,
    ) -> io::Result<Ending> {
        let (mut clock, mut looked_at) = (Clock::start(), 0);
        while !self.is_flooded() {
            if os::is_interrupted() {
                return Err(ErrorKind::Interrupted.into());
            }
            self.receive(chunks);
            self.time = clock.charged();
            let exit = tree.try_wait()?;
            if exit.is_none() && !clock.wants_a_sample() {
                continue;
            }
            let usage = tree.usage();
            clock.add(usage);
            let has_grown =
                std::mem::replace(&mut looked_at, self.output.len()) < self.output.len();
            match exit {
                _ if usage.memory > limits.memory => return Ok(Ending::TooMuchMemory),
                Some(exit) => return Ok(Ending::Exited(exit)),
                None if clock.charged() >= limits.time => return Ok(Ending::TimedOut),
                None if has_grown && (watch.is_enough)(&self.output) => {
                    return Ok(Ending::TimedOut);
                }
                None => {}
            }
        }
        Ok(Ending::TooMuchOutput)
    }

    fn receive(&mut self, chunks: &Receiver<Chunk>) {
        match chunks.recv_timeout(TICK) {
            Ok(chunk) => self.keep(chunk),
            Err(RecvTimeoutError::Timeout) => {}
            // Both pipes have closed, so it is probably about to exit.
            Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 20),
        }
    }

    /// Takes what is still in the pipes, once every writer has been ended.
    fn drain(&mut self, chunks: &Receiver<Chunk>) {
        let deadline = Instant::now() + Duration::from_secs(1);
        while !self.is_flooded()
            && let Ok(chunk) =
                chunks.recv_timeout(deadline.saturating_duration_since(Instant::now()))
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
            Chunk::Errors(bytes) => self.errors.extend(bytes),
        }
        if self.errors.len() > 4 * ERRORS_KEPT {
            self.errors.drain(ERRORS_KEPT..self.errors.len() - ERRORS_KEPT);
        }
    }

    fn is_flooded(&self) -> bool {
        self.output.len() > MOST_OUTPUT
    }
}

fn connect(
    command: &mut Command,
    input: Vec<u8>,
    line_by_line: bool,
) -> io::Result<Receiver<Chunk>> {
    let ((their_input, mut stdin), (stderr, their_errors)) = (io::pipe()?, io::pipe()?);
    let (stdout, their_output): (Box<dyn Read + Send>, Stdio) =
        match line_by_line.then(os::line_by_line_pipe) {
            Some(Ok((ours, theirs))) => (Box::new(ours), theirs),
            _ => io::pipe().map(|(ours, theirs)| (Box::new(ours) as _, theirs.into()))?,
        };
    command.stdin(their_input).stdout(their_output).stderr(their_errors);
    let (sender, chunks) = sync_channel(16);
    let second_sender = sender.clone();
    // A program need not read its input, so a failed write is no error.
    thread::Builder::new().spawn(move || stdin.write_all(&input))?;
    thread::Builder::new().spawn(move || forward(stdout, Chunk::Output, &sender))?;
    thread::Builder::new().spawn(move || forward(stderr, Chunk::Errors, &second_sender))?;
    Ok(chunks)
}

/// Linux can say that a pseudo-terminal has closed while its last lines are still on their way.
/// The next read gets them, so we believe only the second end.
fn forward(mut pipe: impl Read, wrap: fn(Vec<u8>) -> Chunk, sender: &SyncSender<Chunk>) {
    let mut buffer = vec![0; 64 * 1024];
    for _ in 0..2 {
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if sender.send(wrap(buffer[..count].to_vec())).is_err() {
                return;
            }
        }
    }
}
