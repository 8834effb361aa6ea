//! The lesson's `Move` function, extended with walls, costs, resource limits and an observer. See
//! `course/recursion.rs` for the basic version.
//!
//! The lesson's version explores a cell again if it contains an equal value, so the number of calls
//! roughly doubles with each increment of MoveNum. [`Guard::GreaterOrEqual`] avoids this by using
//! `>=` instead of `>`.

use super::map::{Map, MoveData, Point};
use crate::error::{Error, Result};
use crate::lang::{Phrase, t};
use std::{fmt, panic, thread};

pub const MAX_DEPTH: u32 = 10_000;
const STACK_BYTES: usize = 16 << 20;
const MAX_CALLS: u64 = 100_000_000;
const TOO_MANY_CALLS: Phrase =
    Phrase("the recursion exceeded the limit of 100 million calls; use --method queue");
const TOO_DEEP: Phrase = Phrase("maximum recursion depth (10,000) exceeded; use --method queue");

/// The comparison between a cell's value and MoveNum that is used to prune a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    Greater,
    GreaterOrEqual,
}

impl Guard {
    fn stops_call(self, old_value: i32, move_num: i32) -> bool {
        match self {
            Self::Greater => old_value > move_num,
            Self::GreaterOrEqual => old_value >= move_num,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    NoMovesLeft,
    OffTheMap,
    Wall,
    AlreadyAsGood,
    Stored { over: i32 },
}

#[derive(Clone, Copy)]
pub struct Call {
    pub at: Point,
    pub move_num: i32,
    /// The recursion depth, starting at 1.
    pub depth: u32,
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({},{},{})", self.at.x, self.at.y, self.move_num)
    }
}

/// Computes the movement range recursively, passing each call to `observe` in order.
pub fn fill(
    map: &Map,
    start: Point,
    move_num: i32,
    guard: Guard,
    observe: impl FnMut(Call, Outcome) + Send,
) -> Result<MoveData> {
    let mut lesson = Recursion { map, data: map.zeros(), guard, observe, calls: 0 };
    with_large_stack(|| lesson.move_to(Call { at: start, move_num, depth: 1 }))?
        .map_err(|limit| Error::Input(limit.to_string()))?;
    Ok(lesson.data)
}

struct Recursion<'a, W> {
    map: &'a Map,
    data: MoveData,
    guard: Guard,
    observe: W,
    calls: u64,
}

impl<W: FnMut(Call, Outcome)> Recursion<'_, W> {
    /// Implements `Move(x, y, MoveNum)`. If a limit is exceeded, the error propagates up
    /// the call stack.
    fn move_to(&mut self, call: Call) -> Result<(), &'static Phrase> {
        let Call { at, move_num, depth } = call;
        if move_num <= 0 {
            return self.report(call, Outcome::NoMovesLeft);
        }
        if !self.map.contains(at) {
            return self.report(call, Outcome::OffTheMap);
        }
        if self.map.cost(at).is_none() {
            return self.report(call, Outcome::Wall);
        }
        let old_value = self.data[at];
        if self.guard.stops_call(old_value, move_num) {
            return self.report(call, Outcome::AlreadyAsGood);
        }
        self.data[at] = move_num;
        self.report(call, Outcome::Stored { over: old_value })?;
        for next in at.neighbors() {
            // The lesson always subtracts 1, but terrain can cost more.
            let left = move_num - self.map.cost(next).unwrap_or(1);
            self.move_to(Call { at: next, move_num: left, depth: depth + 1 })?;
        }
        Ok(())
    }

    fn report(&mut self, call: Call, outcome: Outcome) -> Result<(), &'static Phrase> {
        self.calls += 1;
        if self.calls > MAX_CALLS || call.depth > MAX_DEPTH {
            return Err(if call.depth > MAX_DEPTH { &TOO_DEEP } else { &TOO_MANY_CALLS });
        }
        (self.observe)(call, outcome);
        Ok(())
    }
}

/// Runs `work` on a thread with a large stack. Returns an error if the thread cannot be spawned.
///
/// The main thread's stack can be as small as 1 MiB, which 10,000 nested calls would overflow in a
/// debug build.
pub fn with_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> Result<T> {
    thread::scope(|scope| {
        let spawned = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let handle = spawned.map_err(|error| {
            Error::Machine(t!("cannot allocate the call stack for the recursion: {error}", error))
        })?;
        Ok(handle.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}
