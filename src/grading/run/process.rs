//! Runs a program once, whatever it does.

use super::clock::Clock;
use super::folder::{Files, TempFolder, no_room, size_on_disk};
use super::jobs::Job;
use super::pipes::Pipes;
use super::quote;
use crate::lang::t;
use crate::os::{self, Exit, ProcessTree};
use crate::text::show::cause_of;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

pub use super::pipes::MAX_OUTPUT;

/// A student's program may write this many bytes into files.
pub const MAX_WRITTEN: u64 = 64 << 20;
/// We read only the start of a flood, as all of it would keep the student waiting.
const FLOOD_KEPT: usize = 1 << 20;

#[derive(Clone, Default)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// The environment variables that it gets beside ours.
    pub variables: Vec<(&'static str, OsString)>,
    pub folder: Folder,
}

/// Where a program runs.
#[derive(Clone, Default)]
pub enum Folder {
    /// A teacher's command runs where the teacher is.
    #[default]
    Current,
    /// A tool, such as a compiler, runs in a folder that we have made for it.
    At(PathBuf),
    /// A submission runs in a new copy of its files, in their sub-folder `start`.
    Fresh { files: Files, start: PathBuf },
}

/// The sizes are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// The program is also stopped once it has printed nothing for this long.
    pub silence: Duration,
    pub memory: u64,
    pub written: u64,
}

impl Limits {
    pub const fn new(time: Duration, memory: u64) -> Self {
        Self { time, silence: Duration::MAX, memory, written: MAX_WRITTEN }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(Exit),
    TimedOut,
    TooMuchOutput,
    TooMuchWritten,
    TooMuchMemory,
}

pub const CLEAN_EXIT: Ending = Ending::Exited(Exit::Status(0));

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: Vec<u8>,
    /// The lines of its standard error, with no path of this machine in them.
    pub errors: Vec<String>,
}

impl Run {
    /// After a crash, the line of its standard error that says most.
    pub fn error_line(&self) -> Option<String> {
        let has_crashed = matches!(self.ending, Ending::Exited(_)) && self.ending != CLEAN_EXIT;
        quote::error_line(&self.errors).filter(|_| has_crashed)
    }

    /// A run that prints this, and ends well at once.
    pub fn printing(output: Vec<u8>) -> Self {
        Self { ending: CLEAN_EXIT, time: Duration::ZERO, output, errors: Vec::new() }
    }
}

impl Program {
    /// The same program with more arguments.
    pub fn with(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    /// The same program, made to print at once what it would keep in a buffer. The system's
    /// `stdbuf` does that for C and C++. Where there is none, `forgiving.h` reads our variable.
    pub fn unbuffered(mut self) -> Self {
        self.variables.extend(["PYTHONUNBUFFERED", "UNBUFFERED"].map(|name| (name, "1".into())));
        if let Some(stdbuf) = os::locate("stdbuf".as_ref()).filter(|_| cfg!(unix)) {
            let path = std::mem::replace(&mut self.path, stdbuf);
            self.arguments.splice(..0, ["-o0".into(), path.into()]);
        }
        self
    }

    /// `case_files` are laid in its working folder, each over those before it. This fails only
    /// if the program cannot be started, or the user interrupts us.
    pub fn run(
        &self,
        input: &Arc<[u8]>,
        case_files: &[Files],
        limits: Limits,
    ) -> Result<Run, String> {
        let job = Job::wait_for_one();
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).envs(self.variables.clone());
        match &self.folder {
            Folder::Current => run_command(command, input, None, limits),
            Folder::At(folder) => {
                command.current_dir(folder);
                run_command(command, input, Some(folder), limits)
            }
            Folder::Fresh { files, start } => {
                let temp = TempFolder::new()?;
                // With a folder between, even a file such as ../log.txt goes away with the run.
                let copy = temp.path().join("submission");
                let working_folder = copy.join(start);
                fs::create_dir_all(&working_folder).map_err(no_room)?;
                files.iter().try_for_each(|file| file.write_in(&copy))?;
                let mut case_files = case_files.iter().flat_map(|files| files.iter());
                case_files.try_for_each(|file| file.write_in(&working_folder))?;
                command.current_dir(working_folder);
                command.envs(os::TEMP_VARIABLES.map(|name| (name, temp.path())));
                let run = run_command(command, input, Some(temp.path()), limits);
                // The next program need not wait while the disk removes this folder.
                drop(job);
                run
            }
        }
    }
}

/// `folder` is ours, and we watch how much is written there.
fn run_command(
    mut command: Command,
    input: &Arc<[u8]>,
    folder: Option<&Path>,
    limits: Limits,
) -> Result<Run, String> {
    let cannot_start = |error| t!("cannot be started: {cause}", cause = cause_of(&error));
    let room = limits.written + folder.map_or(0, size_on_disk);
    let is_full = || folder.is_some_and(|folder| size_on_disk(folder) >= room);
    let mut pipes = Pipes::connect(&mut command, input.clone()).map_err(cannot_start)?;
    let tree = ProcessTree::spawn(command, limits.memory, room).map_err(cannot_start)?;
    let (ending, time) = watch(tree, &mut pipes, limits, &is_full).map_err(cannot_start)?;
    pipes.drain();
    let ending = match ending {
        _ if pipes.is_flooded() => Ending::TooMuchOutput,
        // Python and Java take the system's refusal to write as an error of their own.
        Ending::Exited(exit)
            if ending != CLEAN_EXIT && (exit.is_for_a_large_file() || is_full()) =>
        {
            Ending::TooMuchWritten
        }
        _ => ending,
    };
    if ending == Ending::TooMuchOutput {
        let start = &pipes.output[..FLOOD_KEPT];
        pipes.output = quote::whole_lines(start).to_vec();
    }
    Ok(Run { ending, time, output: pipes.output, errors: quote::lines_of(&pipes.errors, folder) })
}

/// Waits until the program ends, or passes a limit. Whatever is left of it ends with `tree`.
fn watch(
    mut tree: ProcessTree,
    pipes: &mut Pipes,
    limits: Limits,
    is_full: &dyn Fn() -> bool,
) -> io::Result<(Ending, Duration)> {
    let (mut clock, mut printed, mut last_printed_at) = (Clock::start(), 0, Duration::ZERO);
    while !os::is_interrupted() {
        pipes.receive();
        let exit = tree.try_wait()?;
        if exit.is_none() && !pipes.is_flooded() && !clock.wants_a_sample() {
            continue;
        }
        let time_before = clock.charged();
        let usage = tree.usage();
        clock.add(usage);
        let time = clock.charged().max(time_before);
        if pipes.output.len() > printed {
            (printed, last_printed_at) = (pipes.output.len(), time);
        }
        let is_late = time >= limits.time || time.saturating_sub(last_printed_at) >= limits.silence;
        let ending = match exit {
            _ if pipes.is_flooded() => Ending::TooMuchOutput,
            _ if usage.memory > limits.memory => Ending::TooMuchMemory,
            Some(exit) => Ending::Exited(exit),
            None if is_full() => Ending::TooMuchWritten,
            None if is_late => Ending::TimedOut,
            None => continue,
        };
        return Ok((ending, time));
    }
    Err(io::ErrorKind::Interrupted.into())
}
