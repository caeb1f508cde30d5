//! Paper that players take away. Each piece carries the club and the game itself, in place of the frame.

mod cards;
pub(super) mod certificates;
pub(super) mod receipts;
pub(super) mod seat_cards;
