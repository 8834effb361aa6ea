//! The exercise `range`: the lesson's array, on an open map.

mod checks;
mod input;
mod problem;
mod slip;
mod statement;

pub use statement::RANGE;
