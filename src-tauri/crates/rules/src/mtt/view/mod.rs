//! What windows are shown of a tournament.

mod bands;
mod cash;
mod deal;
mod desk;
mod floor;
mod floor_story;
mod listing;
mod preview;
mod room;
mod standings;
mod story;
mod tables;

pub use bands::PrizeBand;
pub use cash::{Account, CashSheet, KnockoutLine, Sale};
pub use deal::{DealOffer, DealPlayer, DealView};
pub use desk::FloorDesk;
pub use floor::{AcceptedDeal, CalledClock, FloorView, OfferPeriod, OfferView};
pub use preview::SettingsPreview;
pub use tables::{Occupant, SeatView, TableView};
