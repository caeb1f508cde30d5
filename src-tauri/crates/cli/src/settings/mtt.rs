//! The settings of a multi-table tournament that scripts write differently from the core.

use gyoji_club::rules;
use gyoji_club::rules::mtt::{self, Settings};
use gyoji_club::rules::poker::StartMode;
use serde_json::json;

use super::awards::{Award, Satellite};
use super::payouts::Payouts;
use super::{Changes, Scriptable};

impl Scriptable for Settings {
    const BUY_IN_MISSING: Option<&str> = Some("buy_in must be given; 0 is a freeroll");

    fn translate(&self, changes: &mut Changes) -> Result<(), String> {
        changes.forbid("prize_rules")?;
        changes.forbid("start")?;
        changes.convert("start_at_players", "/start", |players: Option<u32>| {
            players.map_or(StartMode::ByHand, |players| StartMode::AtCount { players })
        })?;
        changes.convert::<Payouts, rules::Payouts>("payouts", "/payouts", Into::into)?;
        changes.convert("satellite", "/satellite", |it: Option<Satellite>| it.map(mtt::Satellite::from))?;
        changes.convert("awards", "/awards", |awards: Option<Vec<Award>>| {
            awards.map(|awards| awards.into_iter().map(rules::Award::from).collect::<Vec<_>>())
        })?;
        changes.fill_in("bounty", json!({"progressive": false}));
        for offer in ["rebuy", "add_on"] {
            changes.fill_in(offer, json!({"fee": 0, "after_level": 0, "through_break": false}));
        }
        Ok(())
    }
}
