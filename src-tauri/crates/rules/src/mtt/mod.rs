//! The multi-table tournament.

mod apply;
mod cash;
mod command;
mod deal;
mod decide;
mod event;
mod floor;
mod game;
mod happening;
mod heads;
mod length;
mod money;
mod news;
mod refusal;
mod results;
mod satellite;
mod seating;
mod settings;
mod stacks;
mod state;
mod templates;
mod view;

pub use cash::{Item, Offer, ReentryPrice, Tender};
pub use command::{EarlierPayments, MttCommand, StackCount};
pub use deal::{DealRow, DealTerms};
pub use event::Event;
pub use happening::MttHappening;
pub use heads::Heads;
pub use refusal::{CashAfter, MttRefusal, PriceChange, PriceQuestion};
pub use satellite::Satellite;
pub use seating::Move;
pub use settings::Settings;
pub(crate) use settings::{MAX_PLAYERS, MAX_STARTING_CHIPS};
pub use state::Mtt;
pub use templates::MttTemplate;
pub use view::*;
