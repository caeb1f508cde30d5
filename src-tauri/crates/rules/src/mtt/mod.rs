//! The multi-table tournament.

mod action;
mod apply;
mod cash;
mod deal;
mod decide;
mod event;
mod floor;
mod heads;
mod length;
mod money;
mod news;
mod results;
mod satellite;
mod seating;
mod settings;
mod stacks;
mod state;
mod suggestions;
mod templates;
mod view;

pub use action::{CashAction, FloorAction, Knockout};
pub use cash::{Bounty, Item, Offer, Paying, ReentryPrice, Tender};
pub use deal::{DealMethod, DealRow, DealTerms};
pub use event::Event;
pub use heads::Heads;
pub use satellite::Satellite;
pub use seating::Move;
pub(crate) use settings::{MAX_PLAYERS, MAX_STARTING_CHIPS};
pub use settings::{Settings, StartMode};
pub use state::Mtt;
pub use suggestions::SettingChoice;
pub use templates::BuiltInTemplate;
pub use view::*;
