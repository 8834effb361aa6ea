//! The exercise `range`: the lesson's array, on an open map.

mod checks;
mod input;
mod model;
mod problem;
mod slips;

pub use model::RANGE;
