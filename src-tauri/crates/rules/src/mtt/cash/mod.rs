//! The cash desk: what is sold, who has bought and paid what, and the bounties.

mod accounts;
mod booking;
mod bounties;
mod prices;

pub use accounts::Tender;
pub(super) use accounts::{Accounts, Purchase};
pub(super) use bounties::Bounties;
pub(super) use prices::Price;
pub use prices::{Item, Offer, ReentryPrice};
