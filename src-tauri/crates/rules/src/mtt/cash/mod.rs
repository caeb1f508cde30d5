//! The cash desk: what is sold, who has bought and paid what, and the bounties.

mod accounts;
mod booking;
mod bounties;
mod prices;

pub(super) use accounts::{Accounts, Purchase};
pub use accounts::{Paying, Tender};
pub(super) use bounties::Bounties;
pub(super) use prices::Price;
pub use prices::{Bounty, Item, Offer, ReentryPrice};
