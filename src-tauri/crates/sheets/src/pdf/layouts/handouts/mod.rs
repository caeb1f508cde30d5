//! Paper that players take away. It has no page frame, so each piece names the club and the game itself.

mod cards;
pub(super) mod certificates;
pub(super) mod receipts;
pub(super) mod seat_cards;
