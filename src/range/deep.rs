//! Room for deep recursion. The main thread's stack can be as small as 1 MiB, and
//! 10,000 nested calls overflow that in a debug build.

use crate::lang::t;
use std::{panic, thread};

pub const MAX_DEPTH: u32 = 10_000;
const STACK_BYTES: usize = 16 << 20;

/// Fails only if the system cannot start a thread.
pub fn on_a_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> Result<T, String> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let worker = worker
            .map_err(|error| t!("there is no room for the recursion's stack: {error}", error))?;
        Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}
