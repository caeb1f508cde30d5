//! The multi-table tournament.

mod apply;
mod bonuses;
mod cash;
mod command;
mod days;
mod deal;
mod decide;
mod event;
mod floor;
mod game;
mod happening;
mod heads;
mod length;
mod money;
mod mystery;
mod news;
mod outdated;
mod past;
mod refusal;
mod results;
mod satellite;
mod seating;
mod settings;
mod shootout;
mod side_prizes;
mod stacks;
mod state;
mod suggestions;
mod templates;
mod view;

pub use cash::{
    AddOnKind, AddedMoney, Basis, Deduction, EntryKind, FixedPrize, Item, Offer, Price, Product, ReentryPrice,
    SidePrize, Tender, Terms,
};
pub use command::{EarlierPayments, MttCommand, StackCount};
pub use days::{Bag, BestStackForward, DayEnd, Festival, Flight, FlightsChange};
pub use deal::{DealRow, DealTerms};
pub use event::Event;
pub use happening::MttHappening;
pub use heads::HeadCount;
pub use mystery::{EnvelopeRow, MysteryFrom};
pub use past::{PastBust, PastNight, PastPlayer, PastPurchase, PastSidePrize, Replayed, short_name};
pub use refusal::{CashAfter, MttRefusal, PriceChange, PriceQuestion};
pub use satellite::Satellite;
pub use seating::Move;
pub use settings::Settings;
pub use state::Mtt;
pub use suggestions::SettingChoice;
pub use templates::MttTemplate;
pub use view::*;
