//! Sheets that players take away. They have no page frame, so each card or page names the club and the game itself.

pub(super) mod bag_tags;
mod cards;
pub(super) mod certificates;
pub(super) mod receipts;
pub(super) mod seat_cards;
