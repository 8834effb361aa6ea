//! Runs a program once and enforces its time, memory and output limits.

use super::clock::Clock;
use super::folder::{Files, TempFolder, size_on_disk};
use super::jobs::Job;
use super::pipes::Pipes;
use super::quote;
use super::working_dir::WorkingDir;
use crate::error::{Error, Result};
use crate::lang::t;
use crate::os::{self, Exit, ProcessTree};
use crate::text::charset::Charset;
use crate::text::show::cause_of;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;
use std::{env, io};

pub use super::pipes::MAX_OUTPUT;

/// The maximum number of bytes that a submission may write to files.
pub const MAX_WRITTEN: u64 = 64 << 20;
/// The number of bytes kept when the output limit is exceeded. Judging all of them would be slow.
const FLOOD_KEPT: usize = 1 << 20;

#[derive(Clone, Default)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// Environment variables to set in addition to the inherited ones.
    pub variables: Vec<(&'static str, OsString)>,
    pub folder: Folder,
    /// The input encodings that the program may expect, most likely first. Empty if unknown.
    pub charsets: Vec<Charset>,
    /// Whether `argv[0]` is only the file name. A temporary path would differ between runs.
    pub has_short_name: bool,
}

/// The input that a test case provides to a program.
#[derive(Clone, Default)]
pub struct Input {
    pub stdin: Arc<[u8]>,
    /// These follow the program's own arguments.
    pub arguments: Vec<Vec<u8>>,
    /// The teacher's data files. Later sets take precedence over earlier ones.
    pub files: Vec<Files>,
}

/// The working directory of a program.
#[derive(Clone, Default)]
pub enum Folder {
    /// The grader's own working directory, which is used for commands.
    #[default]
    Current,
    /// A folder created by the grader, which is used for tools such as compilers.
    At(PathBuf),
    /// A fresh copy of the submission's files for each run.
    Fresh(WorkingDir),
}

/// Resource limits for one run. Sizes are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub written: u64,
    /// Whether the first Ctrl-C ends the run. Diagnostic runs continue until a second Ctrl-C.
    pub ends_on_stop_request: bool,
}

impl Limits {
    pub const fn new(time: Duration, memory: u64) -> Self {
        Self { time, memory, written: MAX_WRITTEN, ends_on_stop_request: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    Exited(Exit),
    TimeLimitExceeded,
    OutputLimitExceeded,
    FileLimitExceeded,
    MemoryLimitExceeded,
}

pub const NORMAL_EXIT: Termination = Termination::Exited(Exit::Status(0));

pub struct Run {
    pub termination: Termination,
    pub time: Duration,
    pub output: Vec<u8>,
    /// The lines of standard error, with machine-specific paths removed.
    pub errors: Vec<String>,
}

impl Run {
    /// Returns the most informative line of standard error, or `None` unless the program crashed.
    pub fn error_line(&self) -> Option<String> {
        let has_crashed =
            matches!(self.termination, Termination::Exited(_)) && self.termination != NORMAL_EXIT;
        quote::error_line(&self.errors).filter(|_| has_crashed)
    }

    /// Creates a run that printed `output` and immediately exited normally.
    pub fn printing(output: Vec<u8>) -> Self {
        Self { termination: NORMAL_EXIT, time: Duration::ZERO, output, errors: Vec::new() }
    }
}

impl Program {
    /// Appends arguments to the command line.
    pub fn with(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    /// Disables the program's output buffering. C and C++ programs run under `stdbuf` where it is
    /// available. Elsewhere, `compat.h` checks the `UNBUFFERED` environment variable.
    pub fn unbuffered(mut self) -> Self {
        self.variables.extend(["PYTHONUNBUFFERED", "UNBUFFERED"].map(|name| (name, "1".into())));
        if let Some(stdbuf) = os::locate("stdbuf".as_ref()).filter(|_| cfg!(unix)) {
            let path = std::mem::replace(&mut self.path, stdbuf);
            let name = path.file_name().filter(|_| self.has_short_name).unwrap_or(path.as_ref());
            self.arguments.splice(..0, ["-o0".into(), name.into()]);
        }
        self
    }

    /// Uses a fixed `argv[0]`, and adds the program's folder to `PATH` for `stdbuf` and Windows.
    pub fn with_short_name(mut self) -> Self {
        let old = env::var_os("PATH").unwrap_or_default();
        let folders =
            self.path.parent().map(Path::to_owned).into_iter().chain(env::split_paths(&old));
        self.variables.extend(env::join_paths(folders).map(|path| ("PATH", path)));
        Self { has_short_name: true, ..self }
    }

    /// Runs the program. Returns an error if it cannot be started, the machine is overloaded or the
    /// user presses Ctrl-C.
    pub fn run(&self, input: &Input, limits: Limits) -> Result<Run> {
        let job = Job::wait_for_one();
        let mut command = if self.has_short_name {
            os::command_with_short_name(&self.path)
        } else {
            Command::new(&self.path)
        };
        command.args(&self.arguments).envs(self.variables.clone());
        command.args(input.arguments.iter().map(|word| os::name_from_bytes(word)));
        match &self.folder {
            Folder::Current => run_command(command, &input.stdin, None, limits),
            Folder::At(folder) => {
                command.current_dir(folder);
                run_command(command, &input.stdin, Some(folder), limits)
            }
            Folder::Fresh(working_dir) => {
                let temp = TempFolder::new()?;
                // Run in a subfolder so that files such as `../log.txt` are also cleaned up.
                command.current_dir(
                    working_dir.create(&temp.path().join("submission"), &input.files)?,
                );
                command.envs(os::TEMP_VARIABLES.map(|name| (name, temp.path())));
                let run = run_command(command, &input.stdin, Some(temp.path()), limits);
                // Release the permit first so that the next run does not wait for the cleanup.
                drop(job);
                run
            }
        }
    }
}

/// Runs `command`. If `folder` is given, files written there count toward the file size limit.
fn run_command(
    mut command: Command,
    input: &Arc<[u8]>,
    folder: Option<&Path>,
    limits: Limits,
) -> Result<Run> {
    let room = limits.written + folder.map_or(0, size_on_disk);
    let is_full = || folder.is_some_and(|folder| size_on_disk(folder) >= room);
    let mut pipes = Pipes::connect(&mut command, input.clone()).map_err(cannot_start)?;
    let tree = ProcessTree::spawn(command, limits.memory, room).map_err(cannot_start)?;
    let (termination, time) = watch(tree, &mut pipes, limits, &is_full)?;
    pipes.drain();
    let termination = match termination {
        _ if pipes.output_limit_exceeded() => Termination::OutputLimitExceeded,
        // Python and Java report the file size limit as an ordinary I/O error.
        Termination::Exited(exit)
            if termination != NORMAL_EXIT && (exit.is_file_size_fault() || is_full()) =>
        {
            Termination::FileLimitExceeded
        }
        _ => termination,
    };
    if termination == Termination::OutputLimitExceeded {
        let start = &pipes.output[..FLOOD_KEPT];
        pipes.output = quote::whole_lines(start).to_vec();
    }
    Ok(Run {
        termination,
        time,
        output: pipes.output,
        errors: quote::lines_of(&pipes.errors, folder),
    })
}

/// Waits until the program exits or exceeds a limit, then kills any remaining processes.
fn watch(
    mut tree: ProcessTree,
    pipes: &mut Pipes,
    limits: Limits,
    is_full: &dyn Fn() -> bool,
) -> Result<(Termination, Duration)> {
    let mut clock = Clock::start();
    let is_canceled =
        if limits.ends_on_stop_request { os::is_stop_requested } else { os::is_interrupted };
    while !is_canceled() {
        pipes.receive();
        let exit = tree.try_wait().map_err(cannot_start)?;
        if exit.is_none() && !pipes.output_limit_exceeded() && !clock.needs_sample() {
            continue;
        }
        let usage = tree.usage();
        clock.sample(usage);
        let termination = match exit {
            _ if pipes.output_limit_exceeded() => Termination::OutputLimitExceeded,
            _ if usage.memory > limits.memory => Termination::MemoryLimitExceeded,
            Some(exit) => Termination::Exited(exit),
            None if is_full() => Termination::FileLimitExceeded,
            None if clock.charged() >= limits.time => Termination::TimeLimitExceeded,
            None if clock.is_starved(limits.time) => {
                return Err(Error::Machine(t!(
                    "this machine is too busy to time the program accurately; \
                     try again later, or use a lower --jobs value"
                )));
            }
            None => continue,
        };
        return Ok((termination, clock.charged()));
    }
    Err(cannot_start(io::ErrorKind::Interrupted.into()))
}

fn cannot_start(error: io::Error) -> Error {
    Error::Machine(t!("failed to start: {cause}", cause = cause_of(&error)))
}
