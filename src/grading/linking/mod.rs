//! What the two exercises on the link rule share: boards with questions about them, wrong
//! versions of the rule, and the boards and pairs that show those up.

pub mod aimed;
pub mod clues;
pub mod cut;
pub mod explain;
pub mod flaw;
pub mod round;
pub mod scene;
pub mod wording;
