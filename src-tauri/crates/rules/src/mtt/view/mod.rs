//! What windows are shown of a tournament.

mod accounts;
mod cash;
mod days;
mod deal;
mod desk;
mod floor;
mod floor_story;
mod listing;
mod mystery_bounties;
mod preview;
mod prize_bands;
mod room;
mod shootout;
mod standings;
mod story;
mod tables;

pub use accounts::{Account, KnockoutLine};
pub use cash::{CashSheet, NamedAmount, Sale};
pub use deal::{DealOffer, DealPlayer, DealView};
pub(super) use desk::desk_view;
pub(super) use listing::listing;
pub use mystery_bounties::EnvelopesView;
pub use preview::SettingsPreview;
pub(super) use room::room_view;
pub(super) use standings::{actions, standings};
pub(super) use story::story;
pub use tables::{Occupant, SeatView, TableView};
