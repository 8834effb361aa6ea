//! Finds moves that clear a board, or proves that there are none. Start at `strategy.rs`.

mod budget;
mod memory;
pub mod playout;
mod search;
mod strategy;

pub use budget::{Headway, Watcher};
pub use search::Solution;
pub use strategy::solve;
