//! Process inspection on macOS, based on `libproc`.

use super::common::Usage;
use std::ffi::{c_int, c_ulong, c_void};
use std::io::{PipeReader, PipeWriter};
use std::time::Duration;

pub type Id = c_int;

pub const IS_CHECKED: bool = true;

pub const SIGCHLD: c_int = 20;
pub const TIOCGWINSZ: c_ulong = 0x4008_7468;
pub const PEAK_MEMORY_UNIT: u64 = 1;
pub const PROGRAM_START: &[u8] = b"\xCF\xFA\xED\xFE";

const BY_GROUP: u32 = 2;
const BY_PARENT: u32 = 6;
const TASK_INFO: c_int = 4;

/// C's `struct proc_taskinfo`.
#[repr(C)]
#[derive(Default)]
struct Task {
    virtual_size: u64,
    resident_size: u64,
    user_ticks: u64,
    system_ticks: u64,
    thread_times: [u64; 2],
    counts: [i32; 10],
    running_threads: i32,
    priority: i32,
}

unsafe extern "C" {
    fn proc_listpids(by: u32, id: u32, ids: *mut c_void, bytes: c_int) -> c_int;
    fn proc_pidinfo(id: Id, what: c_int, argument: u64, info: *mut c_void, bytes: c_int) -> c_int;
    safe fn mach_timebase_info(nanoseconds_per_tick: &mut [u32; 2]) -> c_int;
}

/// Does nothing, because macOS has no subreapers. Only the program's process group is killed, so a
/// child that leaves the group keeps running.
pub fn adopt_orphans() {}

/// Does nothing, because macOS cannot set limits on another process. The caller still monitors the
/// size of the working directory.
pub fn limit_file_size(_process: Id, _bytes: u64) {}

/// Returns `None`, because macOS does not support this.
pub fn kill_on_parent_exit(_group: Id) -> Option<(PipeReader, PipeWriter)> {
    None
}

fn listed(by: u32, id: u32) -> Vec<Id> {
    let mut ids: Vec<Id> = vec![0; 4096];
    // SAFETY: the call writes at most the given number of bytes, which is the size of `ids`.
    unsafe { proc_listpids(by, id, ids.as_mut_ptr().cast(), size_of_val(&ids[..]) as c_int) };
    ids.retain(|&id| id != 0);
    ids
}

pub fn children() -> Vec<Id> {
    listed(BY_PARENT, std::process::id())
}

/// Returns the total usage of the process group of `root`.
pub fn usage(root: Id) -> Usage {
    let mut fraction = [1, 1];
    mach_timebase_info(&mut fraction);
    let mut usage = Usage::default();
    for id in listed(BY_GROUP, root as u32) {
        let mut task = Task::default();
        // SAFETY: the call writes at most the given number of bytes, which is the size of `task`.
        unsafe {
            proc_pidinfo(id, TASK_INFO, 0, (&raw mut task).cast(), size_of::<Task>() as c_int)
        };
        usage.cpu_time += Duration::from_nanos(task.user_ticks + task.system_ticks) * fraction[0]
            / fraction[1].max(1);
        usage.memory += task.resident_size;
        usage.is_runnable |= task.running_threads > 0;
    }
    usage
}
