//! A game's settings as scripts give them: only those that are to change. The core checks their ranges.

mod awards;
mod chip_set;
pub(crate) mod mtt;
mod multipliers;
mod payouts;
mod prices;
pub(crate) mod quiz;
pub(crate) mod sng;
mod structure;

use gyoji_club::rules::Refusal;
use gyoji_club::rules::poker::{Command, EarlierPayments, Poker};
use serde::de::DeserializeOwned;

use crate::error::Fault;
use crate::json;
pub(crate) use awards::Award;

/// The settings of one kind of poker game.
pub(crate) trait Changes: DeserializeOwned {
    type Settings: Default;
    const BUY_IN_MISSING: &str;

    fn has_buy_in(&self) -> bool;

    fn over(self, old: Self::Settings) -> Self::Settings;

    fn command(self, poker: Poker, earlier_payments: Option<EarlierPayments>) -> Result<Command, Refusal>;

    fn for_new_game(text: &str) -> Result<Self::Settings, Fault> {
        let malformed = |detail| Fault::MalformedSettings { detail };
        let changes: Self = json::parse_object(text).map_err(malformed)?;
        if !changes.has_buy_in() {
            return Err(malformed(Self::BUY_IN_MISSING.to_owned()));
        }
        Ok(changes.over(Self::Settings::default()))
    }
}
