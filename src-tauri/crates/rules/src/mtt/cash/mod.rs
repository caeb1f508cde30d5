//! The cash desk: what is sold, who has bought and paid what, and the bounties.

mod accounts;
mod balances;
mod booking;
mod bounties;
mod pool;
mod prices;
mod products;

pub use accounts::Tender;
pub(super) use accounts::{Accounts, Purchase};
pub(super) use bounties::Bounties;
pub(super) use pool::Turnout;
pub use pool::{AddedMoney, Basis, Deduction, FixedPrize, SidePrize};
pub use products::{AddOnKind, EntryKind, Item, Offer, Price, Product, ReentryPrice, Terms};
