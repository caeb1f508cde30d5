//! The multi-table tournament.

mod announcements;
mod apply;
mod bonuses;
mod built_in_templates;
mod cash;
mod chip_counts;
mod command;
mod days;
mod deal;
mod decide;
mod event;
mod floor;
mod game;
mod happening;
mod head_count;
mod likely_finish;
mod mystery_bounties;
mod outdated_commands;
mod past_night;
mod refusal;
mod results;
mod satellite;
mod seating;
mod settings;
mod shootout;
mod side_prizes;
mod state;
mod suggestions;
mod view;

pub use built_in_templates::MttTemplate;
pub use cash::{
    AddOnKind, AddedMoney, Basis, Deduction, EntryKind, FixedPrize, Item, Offer, Price, Product, ReentryPrice,
    SidePrize, Tender, Terms,
};
pub use command::{EarlierPayments, MttCommand, StackCount};
pub use days::{Bag, BestStackForward, DayEnd, Festival, Flight, FlightsChange};
pub use deal::{DealRow, DealTerms};
pub use event::Event;
pub use happening::MttHappening;
pub use head_count::HeadCount;
pub use mystery_bounties::{EnvelopeRow, MysteryFrom};
pub use past_night::{PastBust, PastNight, PastPlayer, PastPurchase, PastSidePrize, Replayed, short_name};
pub use refusal::{CashAfter, MttRefusal, PriceChange, PriceQuestion};
pub use satellite::Satellite;
pub use seating::Move;
pub use settings::Settings;
pub use state::Mtt;
pub use suggestions::SettingChoice;
pub use view::*;
