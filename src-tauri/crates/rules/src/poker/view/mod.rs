//! What windows are shown. Summaries are of bounded size, and lists come by the page.
//!
//! Both poker games fill in the same views, because the windows draw them with the same parts.

mod days;
mod desk;
mod floor;
mod listing;
mod mystery_bounties;
mod room;
mod shootout;
mod sit_and_go;
mod standings;
mod story;

pub use days::{Bagged, DayView, FlightRow, FlightsSoFar};
pub use desk::{DeskView, Need};
pub use floor::{
    AcceptedDeal, CalledClock, FloorDesk, FloorView, KindOnSale, NamedOffer, OfferPeriod, OfferView, PrizeBand,
    SidePrizeView,
};
pub use listing::{Listing, PotChange};
pub use mystery_bounties::{EnvelopeSize, MysteryView, Reveal};
pub use room::{Announcement, EntryWindow, Finalist, Headline, MoveView, Placing, RoomView, Scene, Stack};
pub use shootout::{Match, ShootoutView};
pub use sit_and_go::{ReelFace, ReelView, SngListing, SngPlayer, SngView, Symbol, SymbolWorth, TurnView, Winnable};
pub(crate) use standings::Winnings;
pub use standings::{CorrectionPreview, FloorStanding, PlaceChange, PlayerAction, Standing};
pub(crate) use story::{clock_happening, correction_happening};
