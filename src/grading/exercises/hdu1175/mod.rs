//! The exercise `hdu1175`: yes-or-no queries on boards with no ring.

mod cases;
mod input;
mod problem;
mod statement;

pub use statement::HDU1175;
