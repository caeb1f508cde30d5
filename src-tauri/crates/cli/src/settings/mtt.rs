//! The settings of a multi-table tournament that scripts write differently from the core.

use gyoji_club::rules;
use gyoji_club::rules::mtt::{self, Settings};
use gyoji_club::rules::poker::StartMode;
use serde_json::json;

use super::awards::{Award, Satellite};
use super::{Changes, Scriptable, deductions, payouts};

impl Scriptable for Settings {
    const BUY_IN_MISSING: Option<&str> = Some("buy_in must be given; 0 is a freeroll");

    fn translate(&self, changes: &mut Changes) -> Result<(), String> {
        changes.forbid("prize_rules")?;
        changes.forbid("start")?;
        changes.convert("start_at_players", "/start", |players: Option<u32>| {
            players.map_or(StartMode::ByHand, |players| StartMode::AtCount { players })
        })?;
        payouts::translate(changes)?;
        if let Some(given) = changes.take("deductions")? {
            changes.set("/deductions", deductions::in_core_form(Option::unwrap_or_default(given))?);
        }
        changes.convert("satellite", "/satellite", |it: Option<Satellite>| it.map(mtt::Satellite::from))?;
        changes.convert("awards", "/awards", |awards: Option<Vec<Award>>| {
            awards.map(|awards| awards.into_iter().map(rules::Award::from).collect::<Vec<_>>())
        })?;
        changes.fill_in("bounty", json!({"progressive": false}));
        changes.fill_in("entry_kinds", json!({"fee": 0}));
        changes.fill_in("add_on_kinds", json!({"for_staff": false}));
        for offer in ["rebuy", "add_on", "add_on_kinds"] {
            changes.fill_in(offer, json!({"fee": 0, "after_level": 0, "through_break": false}));
        }
        Ok(())
    }
}
