//! Explains a failure, and says nothing that the evidence does not show.
//!
//! `findings` is the whole procedure. It has `shrink` make an input small, `naming` hold the
//! models of mistakes against every reply, and `observing` find what the failures have in
//! common. All their runs go through `experiments`, which keeps the wait short.

pub mod experiments;
pub mod findings;
mod naming;
mod observing;
pub mod shrink;
