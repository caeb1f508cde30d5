//! A game's settings as scripts give them: only those that are to change.
//!
//! A setting has the name and the form that it has in the core, so a new one needs no code here. The files beside this
//! one list those that scripts write differently. The core checks every range.

mod awards;
mod changes;
mod deductions;
mod mtt;
mod multipliers;
mod payouts;
mod quiz;
mod sng;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use self::awards::Award;
pub(crate) use self::changes::Changes;
pub(crate) use self::quiz::PaperTieBreak;
use crate::error::Fault;
use crate::json::{self, Object};

pub(crate) trait Scriptable: Serialize + DeserializeOwned {
    /// The complaint when a new game is given no `buy_in`, if it needs one.
    const BUY_IN_MISSING: Option<&str> = None;

    /// Applies the changes that scripts write differently from the core. `self` is the settings before any change.
    fn translate(&self, changes: &mut Changes) -> Result<(), String>;

    fn changed(&self, given: Object) -> Result<Self, String> {
        let mut changes = Changes::new(self, given);
        self.translate(&mut changes)?;
        changes.finish()
    }

    /// From the text of `--settings`.
    fn changed_by_flag(&self, text: &str) -> Result<Self, Fault> {
        json::parse_object(text)
            .and_then(|given| self.changed(given))
            .map_err(|detail| Fault::MalformedSettings { detail })
    }

    /// The same, where `self` is a template.
    fn for_new_game(&self, text: &str) -> Result<Self, Fault> {
        let settings = self.changed_by_flag(text)?;
        let has_buy_in = json::parse_object::<Object>(text).is_ok_and(|given| given.contains_key("buy_in"));
        match Self::BUY_IN_MISSING {
            Some(complaint) if !has_buy_in => Err(Fault::MalformedSettings { detail: complaint.into() }),
            _ => Ok(settings),
        }
    }
}
