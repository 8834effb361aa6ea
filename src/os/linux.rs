//! Process inspection and control on Linux, based on `/proc`.

use super::common::Usage;
use std::ffi::{c_int, c_long, c_ulong};
use std::fs;
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::AsRawFd;
use std::path::Path;
use std::time::Duration;

pub type Id = c_int;

/// Whether the definitions are verified for this target. The constants here differ on MIPS, SPARC
/// and PowerPC, and the types in `unix.rs` differ on 32-bit musl.
pub const IS_CHECKED: bool = cfg!(any(
    all(
        target_pointer_width = "64",
        any(
            target_arch = "x86_64",
            target_arch = "aarch64",
            target_arch = "riscv64",
            target_arch = "loongarch64"
        )
    ),
    all(target_env = "gnu", any(target_arch = "x86", target_arch = "arm")),
));

pub const SIGCHLD: c_int = 17;
pub const TIOCGWINSZ: c_ulong = 0x5413;
pub const PEAK_MEMORY_UNIT: u64 = 1024;
pub const PROGRAM_START: &[u8] = b"\x7FELF";

const RLIMIT_FSIZE: c_int = 1;
const F_SETFL: c_int = 4;
const F_SETOWN: c_int = 8;
const F_SETSIG: c_int = 10;
const O_ASYNC: c_int = 0x2000;
const PR_SET_CHILD_SUBREAPER: c_int = 36;
const SC_PAGESIZE: c_int = 30;
/// The unit of CPU time in `/proc`.
const TICK: Duration = Duration::from_millis(10);

unsafe extern "C" {
    fn prctl(option: c_int, ...) -> c_int;
    fn fcntl(file: c_int, command: c_int, ...) -> c_int;
    safe fn prlimit(
        id: Id,
        what: c_int,
        new: &[c_ulong; 2],
        old: Option<&mut [c_ulong; 2]>,
    ) -> c_int;
    safe fn sysconf(name: c_int) -> c_long;
}

/// Makes this process a subreaper, so that orphaned descendants become its children.
pub fn adopt_orphans() {
    // SAFETY: this option takes an integer argument and no pointers.
    unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
}

pub fn limit_file_size(process: Id, bytes: u64) {
    prlimit(process, RLIMIT_FSIZE, &[bytes as c_ulong; 2], None);
}

/// Arranges for a process group to be killed even if the grader receives `SIGKILL`. Linux closes
/// both ends of the returned pipe when the grader exits, and closing either end sends the signal
/// configured on the other.
pub fn kill_on_parent_exit(group: Id) -> Option<(PipeReader, PipeWriter)> {
    const SIGKILL: c_int = 9;
    let (reader, writer) = io::pipe().ok()?;
    for end in [reader.as_raw_fd(), writer.as_raw_fd()] {
        for (command, value) in [(F_SETOWN, -group), (F_SETSIG, SIGKILL), (F_SETFL, O_ASYNC)] {
            // SAFETY: each of these commands takes an integer argument and no pointers.
            unsafe { fcntl(end, command, value) };
        }
    }
    Some((reader, writer))
}

struct Process {
    id: Id,
    parent: Id,
    group: Id,
    is_runnable: bool,
    ticks: u64,
    pages: u64,
}

/// Parses a `stat` file. The format is `ID (NAME) STATE PARENT ...`, where NAME is arbitrary text.
fn process_in(folder: &Path) -> Option<Process> {
    let id = folder.file_name()?.to_str()?.parse().ok()?;
    let line = fs::read(folder.join("stat")).ok()?;
    let after_name = str::from_utf8(line.rsplit(|&byte| byte == b')').next()?).ok()?;
    let fields: Vec<&str> = after_name.split_ascii_whitespace().take(22).collect();
    let number = |at: usize| fields.get(at)?.parse::<u64>().ok();
    // Fields 11 to 14 are the CPU times of the process and of its reaped children.
    let ticks = (11..=14).filter_map(number).sum();
    Some(Process {
        id,
        parent: number(1)? as Id,
        group: number(2)? as Id,
        is_runnable: fields[0] == "R",
        ticks,
        pages: number(21)?,
    })
}

fn processes_in(folder: &str) -> Vec<Process> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| process_in(&entry.path()))
        .collect()
}

pub fn children() -> Vec<Id> {
    let is_ours = |process: &Process| process.parent as u32 == std::process::id();
    processes_in("/proc").into_iter().filter(is_ours).map(|process| process.id).collect()
}

/// Returns the total usage of the process group of `root` and all its descendants.
pub fn usage(root: Id) -> Usage {
    let mut others = processes_in("/proc");
    let is_in_group = |process: &mut Process| process.id == root || process.group == root;
    let mut waiting: Vec<Process> = others.extract_if(.., is_in_group).collect();
    let mut usage = Usage::default();
    while let Some(Process { id, ticks, pages, .. }) = waiting.pop() {
        waiting.extend(others.extract_if(.., |other| other.parent == id));
        usage.cpu_time += TICK * ticks as u32;
        usage.memory += pages * sysconf(SC_PAGESIZE) as u64;
        usage.is_runnable = usage.is_runnable || is_runnable(id);
    }
    usage
}

/// Returns `true` if any thread or descendant is runnable. A short-lived child can start or exit
/// between two reads, so each thread's state is read after its children, which may have woken it.
fn is_runnable(id: Id) -> bool {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    threads.map(|thread| thread.path()).any(|thread| {
        let children = || fs::read_to_string(thread.join("children")).unwrap_or_default();
        let before = children();
        before.split_whitespace().flat_map(str::parse).any(is_runnable)
            || process_in(&thread).is_some_and(|thread| thread.is_runnable)
            || children() != before
    })
}
