//! Explains a failure, and says nothing that the evidence does not show.
//!
//! `findings` chooses what to tell. It has `shrink` make an input small, and `naming` hold the
//! models of mistakes against every reply. `evidence` shows what the program did.

mod evidence;
pub mod findings;
mod naming;
pub mod shrink;
