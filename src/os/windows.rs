//! The Windows implementation.

use super::common::{self, CodePage, Exit, Fault, Usage};
use crate::lang::t;
use std::ffi::{OsStr, OsString, c_void};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::ptr;
use std::time::{Duration, Instant};
use std::{fs, io};

pub const CAN_GRADE: bool = true;
/// `py` comes first because `python` may be a stub that opens the Microsoft Store.
pub const PYTHONS: &[&str] = &["py", "python", "python3"];
/// Windows sets the stack size at link time. `-static` avoids DLL lookups at startup.
pub const LINKER_FLAGS: &[&str] = &["-static", "-Wl,--stack,67108864"];

const CREATE_SUSPENDED: u32 = 0x4;
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const LIMIT_JOB_MEMORY: u32 = 0x200;
const DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;
const JOB_PROCESS_LIST: i32 = 3;
const JOB_LIMITS: i32 = 9;
const QUERY_AND_READ_AND_WAIT: u32 = 0x0010_1010;
const NO_ERROR_DIALOGS: u32 = 0x8003;
const VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;
const REJECT_INVALID_BYTES: u32 = 0x8;
const CTRL_C_EVENT: u32 = 0;
const CONTROL_C_EXIT: u32 = 0xC000_013A;

/// C's `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    basic: BasicLimits,
    io_counters: [u64; 6],
    process_memory: usize,
    job_memory: usize,
    peaks: [usize; 2],
}

#[repr(C)]
#[derive(Default)]
struct BasicLimits {
    times: [i64; 2],
    flags: u32,
    working_set: [usize; 2],
    processes: u32,
    affinity: usize,
    classes: [u32; 2],
}

/// C's `JOBOBJECT_BASIC_PROCESS_ID_LIST`.
#[repr(C)]
struct ProcessList {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

/// C's `PROCESS_MEMORY_COUNTERS`.
#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size_and_faults: [u32; 2],
    peak_working_set: usize,
    rest: [usize; 7],
}

#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(security: *const c_void, name: *const u16) -> RawHandle;
    fn SetInformationJobObject(job: RawHandle, what: i32, limits: &JobLimits, size: u32) -> i32;
    fn QueryInformationJobObject(
        job: RawHandle,
        what: i32,
        list: &mut ProcessList,
        size: u32,
        used: *mut u32,
    ) -> i32;
    safe fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    safe fn TerminateJobObject(job: RawHandle, status: u32) -> i32;
    safe fn OpenProcess(rights: u32, inherit: i32, id: u32) -> RawHandle;
    safe fn WaitForSingleObject(process: RawHandle, milliseconds: u32) -> u32;
    safe fn GetProcessTimes(
        process: RawHandle,
        start: &mut u64,
        end: &mut u64,
        kernel: &mut u64,
        user: &mut u64,
    ) -> i32;
    fn K32GetProcessMemoryInfo(process: RawHandle, counters: &mut MemoryCounters, size: u32)
    -> i32;
    safe fn SetErrorMode(mode: u32) -> u32;
    safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    safe fn GetConsoleMode(console: RawHandle, mode: &mut u32) -> i32;
    safe fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
    safe fn GetConsoleScreenBufferInfo(console: RawHandle, info: &mut [i16; 11]) -> i32;
    fn GetConsoleProcessList(ids: *mut u32, count: u32) -> u32;
    safe fn GetUserDefaultUILanguage() -> u16;
    fn MultiByteToWideChar(
        page: u32,
        flags: u32,
        bytes: *const u8,
        count: i32,
        wide: *mut u16,
        room: i32,
    ) -> i32;
}

#[link(name = "ntdll")]
unsafe extern "system" {
    safe fn NtResumeProcess(process: RawHandle) -> i32;
}

extern "system" fn note_event(event: u32) -> i32 {
    common::interrupt(event == CTRL_C_EVENT);
    1
}

/// A guard that defers Ctrl-C so that the grader can kill programs and remove temporary folders.
/// When dropped after Ctrl-C, it exits the process with the standard Ctrl-C exit code.
pub struct CleanUp(());

impl CleanUp {
    pub fn start() -> Self {
        SetConsoleCtrlHandler(note_event, 1);
        Self(())
    }
}

impl Drop for CleanUp {
    fn drop(&mut self) {
        SetConsoleCtrlHandler(note_event, 0);
        if common::is_stop_requested() {
            std::process::exit(CONTROL_C_EXIT as i32);
        }
    }
}

/// A program and its descendants in one job object. All of them are killed when this value is
/// dropped or the grader exits.
pub struct ProcessTree {
    job: OwnedHandle,
    child: Child,
    /// The total CPU time, and when it last increased.
    last_progress: (Duration, Instant),
}

impl ProcessTree {
    /// Starts the program. `_largest_file` is unused because Windows cannot limit file sizes.
    pub fn spawn(mut command: Command, memory_limit: u64, _largest_file: u64) -> io::Result<Self> {
        // Disable crash dialogs, which would block until dismissed. Children inherit this mode.
        SetErrorMode(NO_ERROR_DIALOGS);
        // SAFETY: both pointers may be null.
        let job = owned(unsafe { CreateJobObjectW(ptr::null(), ptr::null()) })
            .ok_or_else(io::Error::last_os_error)?;
        let flags = KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION | LIMIT_JOB_MEMORY;
        // The job limit also counts memory that is allocated but unused, so it is only a safety
        // net. The caller enforces the actual limit through `usage`.
        let job_memory = usize::try_from(2 * memory_limit + (2 << 30)).unwrap_or(usize::MAX);
        let mut limits = JobLimits { job_memory, ..JobLimits::default() };
        limits.basic.flags = flags;
        // SAFETY: the size argument matches `limits`.
        unsafe { SetInformationJobObject(job.as_raw_handle(), JOB_LIMITS, &limits, size(&limits)) };
        // Start the process suspended so that it cannot spawn children before it joins the job.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
        // Spawning occasionally fails for transient reasons, so retry once.
        let child = command.spawn().or_else(|_| command.spawn())?;
        let tree = Self { job, child, last_progress: (Duration::ZERO, Instant::now()) };
        if AssignProcessToJobObject(tree.job.as_raw_handle(), tree.child.as_raw_handle()) == 0 {
            return Err(io::Error::last_os_error());
        }
        NtResumeProcess(tree.child.as_raw_handle());
        Ok(tree)
    }

    pub fn try_wait(&mut self) -> io::Result<Option<Exit>> {
        let status = self.child.try_wait()?;
        status.map(|status| exit_of(status.code().unwrap_or(1))).transpose()
    }

    /// Returns the current resource usage. Windows does not report whether a process is waiting for
    /// a CPU, so a process counts as runnable if it recently used CPU time.
    pub fn usage(&mut self) -> Usage {
        const RECENTLY: Duration = Duration::from_millis(150);
        let (mut usage, others) = (Usage::default(), self.other_processes());
        for process in
            others.iter().map(AsRawHandle::as_raw_handle).chain([self.child.as_raw_handle()])
        {
            let (mut kernel, mut user, mut counters) = (0, 0, MemoryCounters::default());
            GetProcessTimes(process, &mut 0, &mut 0, &mut kernel, &mut user);
            let size = size(&counters);
            // SAFETY: the size argument matches `counters`.
            unsafe { K32GetProcessMemoryInfo(process, &mut counters, size) };
            usage.cpu_time += Duration::from_nanos(100 * (kernel + user));
            usage.memory += counters.peak_working_set as u64;
        }
        if usage.cpu_time > self.last_progress.0 {
            self.last_progress = (usage.cpu_time, Instant::now());
        }
        Usage { is_runnable: self.last_progress.1.elapsed() < RECENTLY, ..usage }
    }

    fn other_processes(&self) -> Vec<OwnedHandle> {
        let mut list = ProcessList { assigned: 0, listed: 0, ids: [0; 256] };
        let (job, size) = (self.job.as_raw_handle(), size(&list));
        // SAFETY: the size argument matches `list`, and the last pointer may be null.
        unsafe {
            QueryInformationJobObject(job, JOB_PROCESS_LIST, &mut list, size, ptr::null_mut())
        };
        let ids = list.ids.iter().take(list.listed as usize).map(|&id| id as u32);
        ids.filter(|&id| id != self.child.id())
            .filter_map(|id| owned(OpenProcess(QUERY_AND_READ_AND_WAIT, 0, id)))
            .collect()
    }
}

impl Drop for ProcessTree {
    /// Kills and waits for each process, because Windows cannot remove a folder that is in use.
    fn drop(&mut self) {
        let others = self.other_processes();
        TerminateJobObject(self.job.as_raw_handle(), 1);
        _ = self.child.kill();
        _ = self.child.wait();
        others.iter().for_each(|process| _ = WaitForSingleObject(process.as_raw_handle(), 1000));
    }
}

fn size<T>(value: &T) -> u32 {
    size_of_val(value) as u32
}

fn owned(handle: RawHandle) -> Option<OwnedHandle> {
    // SAFETY: callers pass only newly created handles that have no other owner.
    (!handle.is_null()).then(|| unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// Interprets an exit code. Windows loads DLLs after creating the process, so some codes mean that
/// the program never ran.
fn exit_of(status: i32) -> io::Result<Exit> {
    let cause = match status as u32 {
        0xC000_0135 | 0xC000_0139 | 0xC000_007B => {
            return Err(io::Error::other(t!(
                "a required DLL is missing or incompatible; rebuild the program with -static"
            )));
        }
        0xC000_0005 => Fault::InvalidAccess,
        0xC000_0094 => Fault::DivisionByZero,
        0xC000_00FD => Fault::StackOverflow,
        0xC000_0409 => Fault::Abort,
        0xC000_0000..=0xC000_FFFF => Fault::Other,
        _ => return Ok(Exit::Status(status)),
    };
    Ok(Exit::Fault(status as u32, cause))
}

/// Writes an executable. Windows identifies executables by extension, so no permissions are set.
pub fn write_executable(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::write(path, bytes)
}

/// Creates a folder. On Windows, each user's temporary folder is already private.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir(path)
}

/// Returns the file that `cmd.exe` would run for `name`, searching the working directory and then
/// `PATH`. By default, Rust would search the folder of the current executable first.
pub fn locate(name: &OsStr) -> Option<PathBuf> {
    let mut places = vec![Path::new(".").join(name)];
    if Path::new(name).components().count() == 1 {
        places.extend(common::path_candidates(name));
    }
    let with_extension = |path: &PathBuf, extension: &str| {
        PathBuf::from([path.as_os_str(), extension.as_ref()].into_iter().collect::<OsString>())
    };
    let mut files = places.iter().flat_map(|path| {
        [".exe", ".bat", ".cmd", ""].map(|extension| with_extension(path, extension))
    });
    files.find(|file| file.is_file())
}

/// Returns `true` if the file can be executed directly.
pub fn is_runnable(path: &Path, start: &[u8]) -> bool {
    start.starts_with(b"MZ")
        && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}

/// Decodes each byte sequence as one character, using the system's converter.
pub fn decode_each(page: CodePage, codes: &[Vec<u8>]) -> Vec<Option<char>> {
    let decode = |bytes: &Vec<u8>| {
        let (page, mut code, from, length) = (page as u32, 0, bytes.as_ptr(), bytes.len() as i32);
        // SAFETY: both lengths match their buffers.
        let count =
            unsafe { MultiByteToWideChar(page, REJECT_INVALID_BYTES, from, length, &mut code, 1) };
        char::from_u32(code.into()).filter(|_| count == 1)
    };
    codes.iter().map(decode).collect()
}

/// Creates a command whose `argv[0]` is only the file name. The caller adds its folder to `PATH`.
pub fn command_with_short_name(path: &Path) -> Command {
    Command::new(path.file_stem().unwrap_or_default())
}

/// Converts bytes to a file name, replacing invalid UTF-8.
pub fn name_from_bytes(bytes: &[u8]) -> OsString {
    String::from_utf8_lossy(bytes).into_owned().into()
}

pub fn user_languages() -> Vec<String> {
    // The low ten bits identify the language, and the remaining bits identify the region.
    match GetUserDefaultUILanguage() & 0x3FF {
        0x04 => vec!["zh".to_owned()],
        0x11 => vec!["ja".to_owned()],
        _ => Vec::new(),
    }
}

/// Enables ANSI color codes and returns `true` on success. Consoles support them from Windows 10.
/// Other terminals, such as Git Bash, are detected through `TERM`.
pub fn enable_color() -> bool {
    let (console, mut mode) = (io::stdout().as_raw_handle(), 0);
    match GetConsoleMode(console, &mut mode) {
        0 => std::env::var_os("TERM").is_some_and(|term| !term.is_empty()),
        _ => SetConsoleMode(console, mode | VIRTUAL_TERMINAL_PROCESSING) != 0,
    }
}

/// Returns the size of the console attached to standard output as `(rows, columns)`.
pub fn console_size() -> Option<(usize, usize)> {
    let mut info = [0; 11];
    let is_known = GetConsoleScreenBufferInfo(io::stdout().as_raw_handle(), &mut info) != 0;
    let [left, top, right, bottom] = [5, 6, 7, 8].map(|at| info[at] as usize);
    is_known.then(|| (bottom.saturating_sub(top) + 1, right.saturating_sub(left) + 1))
}

/// Returns `true` if no other process shares the console, as when the program is started by
/// double-clicking. The window then closes on exit.
pub fn owns_console() -> bool {
    // SAFETY: the buffer has room for the two process IDs requested.
    unsafe { GetConsoleProcessList([0; 2].as_mut_ptr(), 2) == 1 }
}
