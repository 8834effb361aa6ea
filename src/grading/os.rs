//! Ends a program and everything that it started. Safe `std` can only end the one process,
//! so this file holds the only `unsafe`: a few calls to the C library.
#![allow(unsafe_code)]

pub use system::Warden;

#[cfg(unix)]
mod system {
    use std::ffi::c_int;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
    use std::{fs, io, ptr};

    /// SIGHUP, SIGINT, SIGQUIT and SIGTERM, which are the same on every Unix.
    const STOP_SIGNALS: [c_int; 4] = [1, 2, 3, 15];
    const SIGKILL: c_int = 9;
    const SIG_IGN: usize = 1;
    const WNOHANG: c_int = 1;

    unsafe extern "C" {
        safe fn kill(process: c_int, signal: c_int) -> c_int;
        safe fn raise(signal: c_int) -> c_int;
        fn signal(signal: c_int, handler: usize) -> usize;
        fn waitpid(process: c_int, status: *mut c_int, options: c_int) -> c_int;
    }

    static CAUGHT: AtomicI32 = AtomicI32::new(0);

    extern "C" fn note_signal(signal: c_int) {
        CAUGHT.store(signal, SeqCst);
    }

    /// Stands guard over one run. While it lives, Ctrl-C and the like are held back, so
    /// that the program can be ended first; when it is dropped they take effect.
    pub struct Warden {
        old_handlers: [usize; 4],
        /// Children that we were started with, as by a shell's `exec`. They are not ours to end.
        inherited: Vec<c_int>,
    }

    impl Warden {
        pub fn new() -> Self {
            adopt_orphans();
            let handler = note_signal as extern "C" fn(c_int) as usize;
            // SAFETY: the handler only stores to an atomic, which any signal may do.
            let old_handlers = STOP_SIGNALS.map(|stop| unsafe {
                let old = signal(stop, handler);
                if old == SIG_IGN {
                    signal(stop, SIG_IGN);
                }
                old
            });
            Self { old_handlers, inherited: children() }
        }

        /// In a process group of its own, which its children join.
        pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
            command.process_group(0).spawn()
        }

        pub fn is_interrupted(&self) -> bool {
            CAUGHT.load(SeqCst) != 0
        }

        pub fn end(&self, child: &mut Child) {
            kill(-(child.id() as c_int), SIGKILL);
            _ = child.kill();
            _ = child.wait();
            // Ending an orphan hands its own children to us, so go round until none is left.
            while let Some(orphan) = children().into_iter().find(|id| !self.inherited.contains(id))
            {
                if kill(orphan, SIGKILL) != 0 {
                    break;
                }
                // SAFETY: a null status pointer is allowed.
                unsafe { waitpid(orphan, ptr::null_mut(), 0) };
            }
        }
    }

    impl Drop for Warden {
        fn drop(&mut self) {
            for (stop, old) in STOP_SIGNALS.into_iter().zip(self.old_handlers) {
                // SAFETY: `old` is what `signal` itself returned.
                unsafe { signal(stop, old) };
            }
            if self.is_interrupted() {
                raise(CAUGHT.load(SeqCst));
            }
        }
    }

    /// On Linux, a process that left the group becomes our child when its parent ends.
    fn adopt_orphans() {
        #[cfg(target_os = "linux")]
        {
            use std::ffi::c_ulong;
            const PR_SET_CHILD_SUBREAPER: c_int = 36;
            unsafe extern "C" {
                fn prctl(option: c_int, ...) -> c_int;
            }
            // SAFETY: this option takes one number and no pointer.
            unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
        }
    }

    /// Our living children, as far as `/proc` tells. Those that have ended are cleared away.
    fn children() -> Vec<c_int> {
        loop {
            // SAFETY: a null status pointer is allowed.
            match unsafe { waitpid(-1, ptr::null_mut(), WNOHANG) } {
                ..0 => return Vec::new(),
                0 => break,
                _ => {}
            }
        }
        let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids = processes.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        ids.filter(|&id| parent_of(id) == Some(std::process::id())).collect()
    }

    fn parent_of(id: c_int) -> Option<u32> {
        // The line reads `ID (NAME) STATE PARENT ...`, and the name may hold anything.
        let line = fs::read(format!("/proc/{id}/stat")).ok()?;
        String::from_utf8_lossy(&line).rsplit(')').next()?.split_whitespace().nth(1)?.parse().ok()
    }
}

/// Elsewhere only the program itself is ended, and Ctrl-C reaches it from the console.
#[cfg(not(unix))]
mod system {
    use std::io;
    use std::process::{Child, Command};

    pub struct Warden;

    impl Warden {
        pub fn new() -> Self {
            Self
        }

        pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
            command.spawn()
        }

        pub fn is_interrupted(&self) -> bool {
            false
        }

        pub fn end(&self, child: &mut Child) {
            _ = child.kill();
            _ = child.wait();
        }
    }
}
