//! The Unix implementation, shared by Linux and macOS.

use super::common::{self, CodePage, Exit, Fault, Usage};
use super::processes::{self, Id};
use std::env;
use std::ffi::{OsStr, OsString, c_int, c_long, c_ulong};
use std::fs::{self, DirBuilder, Permissions};
use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::RwLock;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

/// Whether grading is supported on this platform.
pub const CAN_GRADE: bool = processes::IS_CHECKED;
pub const PYTHONS: &[&str] = &["python3", "python"];
/// Only the math library is needed, because Unix sets the stack size at run time.
pub const LINKER_FLAGS: &[&str] = &["-lm"];

/// SIGHUP, SIGINT, SIGQUIT and SIGTERM, which are the same on every Unix.
const STOP_SIGNALS: [c_int; 4] = [1, 2, 3, 15];
const SIGINT: c_int = 2;
const SIGKILL: c_int = 9;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const WNOHANG: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const STACK_BYTES: c_ulong = 64 << 20;

/// C's `struct rusage`. Only the peak memory is used.
#[repr(C)]
#[derive(Default)]
struct Resources {
    times: [c_long; 4],
    peak_memory: c_long,
    rest: [c_long; 27],
}

unsafe extern "C" {
    safe fn kill(process: Id, signal: c_int) -> c_int;
    safe fn raise(signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    safe fn wait4(process: Id, status: &mut c_int, options: c_int, used: &mut Resources) -> Id;
    safe fn getrusage(who: c_int, used: &mut Resources) -> c_int;
    safe fn getrlimit(resource: c_int, soft_and_hard: &mut [c_ulong; 2]) -> c_int;
    safe fn setrlimit(resource: c_int, soft_and_hard: &[c_ulong; 2]) -> c_int;
    fn ioctl(file: c_int, request: c_ulong, ...) -> c_int;
}

static CAUGHT: AtomicI32 = AtomicI32::new(0);

extern "C" fn note_signal(signal: c_int) {
    CAUGHT.store(signal, SeqCst);
    common::interrupt(signal == SIGINT);
}

/// A guard that defers Ctrl-C so that the grader can kill programs and remove temporary folders.
/// When dropped, it kills any escaped child processes and raises the deferred signal.
pub struct CleanUp {
    old_handlers: [usize; 4],
    /// Child processes inherited at startup, for example through `exec`. These are never killed.
    inherited: Vec<Id>,
}

impl CleanUp {
    pub fn start() -> Self {
        let handler = note_signal as extern "C" fn(c_int) as usize;
        // SAFETY: the handler only stores to atomics, which is async-signal-safe.
        let old_handlers = unsafe {
            // If `SIGCHLD` was inherited as ignored, waiting for a child process would fail.
            signal(processes::SIGCHLD, SIG_DFL);
            STOP_SIGNALS.map(|stop| {
                let old = signal(stop, handler);
                if old == SIG_IGN {
                    signal(stop, SIG_IGN);
                }
                old
            })
        };
        processes::adopt_orphans();
        // Child processes inherit these limits. Core dumps are disabled to avoid filling the disk.
        set_limit(RLIMIT_STACK, STACK_BYTES);
        set_limit(RLIMIT_CORE, 0);
        Self { old_handlers, inherited: processes::children() }
    }
}

impl Drop for CleanUp {
    fn drop(&mut self) {
        // Killing an orphan reparents its children to this process, so repeat until none remain.
        while let Some(orphan) =
            processes::children().into_iter().find(|id| !self.inherited.contains(id))
            && end(orphan)
        {}
        for (stop, old) in STOP_SIGNALS.into_iter().zip(self.old_handlers) {
            // SAFETY: `old` was returned by an earlier call to `signal`.
            unsafe { signal(stop, old) };
        }
        if let signal @ 1.. = CAUGHT.load(SeqCst) {
            raise(signal);
        }
    }
}

/// Prevents spawning a process while another thread writes an executable. A new child briefly
/// inherits all open files, and Unix cannot execute a file that is open for writing.
static STARTING_CHILDREN: RwLock<()> = RwLock::new(());

pub fn write_executable(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let _alone = STARTING_CHILDREN.write();
    fs::write(path, bytes)?;
    fs::set_permissions(path, Permissions::from_mode(0o700))
}

/// Creates a folder that only the current user can access, since the temporary folder is shared.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().mode(0o700).create(path)
}

/// A program and its descendants in one process group. All of them are killed on drop.
pub struct ProcessTree {
    root: Id,
    has_exited: bool,
    peak_memory: u64,
    _guard: Option<(PipeReader, PipeWriter)>,
}

impl ProcessTree {
    /// Starts the program. The caller enforces the memory limit through [`ProcessTree::usage`],
    /// because Unix can only limit address space, which would prevent Java from starting.
    pub fn spawn(mut command: Command, _memory: u64, largest_file: u64) -> io::Result<Self> {
        let _shared = STARTING_CHILDREN.read();
        // A `pre_exec` hook would require `fork`, which doubles the time of a short test case.
        let root = command.process_group(0).spawn()?.id() as Id;
        processes::limit_file_size(root, largest_file);
        let _guard = processes::kill_on_parent_exit(root);
        Ok(Self { root, has_exited: false, peak_memory: 0, _guard })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<Exit>> {
        let (mut status, mut used, mut ours) = (0, Resources::default(), Resources::default());
        match wait4(self.root, &mut status, WNOHANG, &mut used) {
            ..0 => return Err(io::Error::last_os_error()),
            0 => return Ok(None),
            _ => self.has_exited = true,
        }
        // A child inherits its parent's peak memory, so only a higher value is meaningful.
        getrusage(0, &mut ours);
        if used.peak_memory > ours.peak_memory {
            self.peak_memory = used.peak_memory as u64 * processes::PEAK_MEMORY_UNIT;
        }
        Ok(Some(exit_of(ExitStatus::from_raw(status))))
    }

    pub fn usage(&mut self) -> Usage {
        if self.has_exited {
            return Usage { memory: self.peak_memory, ..Usage::default() };
        }
        processes::usage(self.root)
    }
}

impl Drop for ProcessTree {
    /// Kills and reaps the process group. Waiting on the group avoids reaping other threads'
    /// children.
    fn drop(&mut self) {
        kill(-self.root, SIGKILL);
        if !self.has_exited {
            end(self.root);
        }
        while wait4(-self.root, &mut 0, 0, &mut Resources::default()) > 0 {}
    }
}

fn end(child: Id) -> bool {
    kill(child, SIGKILL) == 0 && wait4(child, &mut 0, 0, &mut Resources::default()) == child
}

fn set_limit(resource: c_int, wanted: c_ulong) {
    let mut limits = [0; 2];
    if getrlimit(resource, &mut limits) == 0 {
        setrlimit(resource, &[wanted.min(limits[1]), limits[1]]);
    }
}

fn exit_of(status: ExitStatus) -> Exit {
    let Some(signal) = status.signal() else {
        return Exit::Status(status.code().unwrap_or(1));
    };
    let cause = match signal {
        6 => Fault::Abort,
        8 => Fault::DivisionByZero,
        11 => Fault::InvalidAccess,
        25 => Fault::FileTooLarge,
        _ => Fault::Other,
    };
    Exit::Fault(signal as u32, cause)
}

/// Returns the file that the shell would run for `name`.
pub fn locate(name: &OsStr) -> Option<PathBuf> {
    if name.as_bytes().contains(&b'/') {
        Some(PathBuf::from(name)).filter(|path| path.exists())
    } else {
        common::path_candidates(name).into_iter().find(|path| may_be_executed(path))
    }
}

fn may_be_executed(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// Returns `true` if the file can be executed directly. Archives often mark every file as
/// executable, so the first bytes are checked as well.
pub fn is_runnable(path: &Path, start: &[u8]) -> bool {
    may_be_executed(path)
        && (start.starts_with(b"#!") || start.starts_with(processes::PROGRAM_START))
}

/// Decodes each byte sequence as one character. Returns an empty list if no converter is available.
///
/// We run the `iconv` command, because the library function crashes in a static binary that was
/// built with another version of glibc.
pub fn decode_each(page: CodePage, codes: &[Vec<u8>]) -> Vec<Option<char>> {
    // The space absorbs an invalid lead byte, which could otherwise consume the newline.
    let mut lines = codes.join(&b" \n"[..]);
    lines.extend(b" \n");
    let output = iconv(page, &lines).unwrap_or_default();
    let decode = |line: &[u8]| str::from_utf8(line.trim_ascii_end()).ok()?.parse().ok();
    let decoded: Vec<_> = output.split_inclusive(|&byte| byte == b'\n').map(decode).collect();
    if decoded.len() == codes.len() { decoded } else { Vec::new() }
}

/// Converts text to UTF-8, omitting invalid characters.
fn iconv(page: CodePage, text: &[u8]) -> io::Result<Vec<u8>> {
    let name = match page {
        CodePage::Gbk => "GBK",
        CodePage::ShiftJis => "CP932",
    };
    let (reader, mut writer) = io::pipe()?;
    let _shared = STARTING_CHILDREN.read();
    std::thread::scope(|scope| {
        std::thread::Builder::new().spawn_scoped(scope, move || writer.write_all(text))?;
        let mut command = Command::new(locate("iconv".as_ref()).unwrap_or("/usr/bin/iconv".into()));
        Ok(command.args(["-c", "-f", name, "-t", "UTF-8"]).stdin(reader).output()?.stdout)
    })
}

/// Creates a command whose `argv[0]` is only the file name.
pub fn command_with_short_name(path: &Path) -> Command {
    let mut command = Command::new(path);
    command.arg0(path.file_name().unwrap_or_default());
    command
}

/// Converts bytes to a file name. The bytes do not need to be valid UTF-8.
pub fn name_from_bytes(bytes: &[u8]) -> OsString {
    OsString::from_vec(bytes.to_vec())
}

/// Returns the user's languages in order of preference, following the rules of gettext.
pub fn user_languages() -> Vec<String> {
    let set = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let locale =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or("C".to_owned());
    if ["C", "POSIX"].contains(&locale.as_str()) || locale.starts_with("C.") {
        return Vec::new();
    }
    set("LANGUAGE").unwrap_or(locale).split(':').map(str::to_owned).collect()
}

/// Returns `true` if the terminal supports ANSI color codes.
pub fn enable_color() -> bool {
    env::var_os("TERM").is_some_and(|term| !term.is_empty())
}

/// Returns the size of the terminal attached to standard output as `(rows, columns)`.
pub fn console_size() -> Option<(usize, usize)> {
    let mut size = [0_u16; 4];
    // SAFETY: `TIOCGWINSZ` writes four 16-bit integers, which fit in `size`.
    let is_known =
        processes::IS_CHECKED && unsafe { ioctl(1, processes::TIOCGWINSZ, size.as_mut_ptr()) } == 0;
    (is_known && size[0] > 0 && size[1] > 0).then(|| (size[0].into(), size[1].into()))
}

/// Always returns `false`, because a Unix terminal stays open after the program exits.
pub fn owns_console() -> bool {
    false
}
