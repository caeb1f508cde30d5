//! The settings of a Sit & Go that scripts write differently from the core.

use std::convert::identity;

use gyoji_club::rules::sng::{Settings, SngTemplate, TimeBankRules};

use super::multipliers::Multipliers;
use super::{Changes, Scriptable};
use crate::decimal::{Hundredths, Tenths};
use crate::json::Object;

impl Scriptable for Settings {
    const BUY_IN_MISSING: Option<&str> = Some("buy_in must be given");

    fn translate(&self, changes: &mut Changes) -> Result<(), String> {
        let template = changes.take("template")?.map(SngTemplate::settings);
        let table = &template.as_ref().unwrap_or(self).multipliers;
        changes.set("/multipliers", table);
        changes.convert("multipliers", "/multipliers", |rows: Multipliers| rows.over(table))?;
        changes.convert("min_multiplier", "/min_multiplier", |it: Hundredths| it.0)?;

        changes.forbid("rating")?;
        for field in ["scale", "k", "second_minimum", "protected_up_to"] {
            changes.convert(&format!("rating_{field}"), &format!("/rating/{field}"), identity::<u32>)?;
        }
        changes.convert("rating_reference_minutes", "/rating/reference_tenths", |it: Tenths| it.0)?;
        changes.convert("rating_exponent", "/rating/exponent_hundredths", |it: Hundredths| it.0)?;

        if let Some(given) = changes.take::<Object>("time_bank")? {
            changes.set("/time_bank", self.time_bank.changed(given).map_err(|detail| format!("time_bank.{detail}"))?);
        }
        Ok(())
    }
}

impl Scriptable for TimeBankRules {
    fn translate(&self, changes: &mut Changes) -> Result<(), String> {
        for (name, field) in [
            ("base_seconds", "base"),
            ("timeout_cost_seconds", "timeout_cost"),
            ("gain_seconds", "gain"),
            ("max_seconds", "most"),
        ] {
            changes.forbid(field)?;
            changes.convert(name, &format!("/{field}"), identity::<u32>)?;
        }
        Ok(())
    }
}
