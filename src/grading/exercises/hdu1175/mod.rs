//! The exercise `hdu1175`: yes-or-no queries on boards with no ring.

mod cases;
mod input;
mod model;
mod problem;

pub use model::HDU1175;
