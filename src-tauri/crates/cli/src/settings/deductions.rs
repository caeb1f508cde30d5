//! The `deductions` setting.

use gyoji_club::SeasonId;
use gyoji_club::rules::Money;
use gyoji_club::rules::mtt::{self, Basis};
use serde::{Deserialize, Serialize};

use super::payouts::Percentage;

#[derive(Serialize, Deserialize)]
pub(super) struct Deduction {
    name: String,
    percent: Option<Percentage>,
    per_entry: Option<Money>,
    amount: Option<Money>,
    season: Option<SeasonId>,
}

pub(super) fn in_core_form(deductions: Vec<Deduction>) -> Result<Vec<mtt::Deduction>, String> {
    let deductions =
        deductions.into_iter().enumerate().map(|(index, Deduction { name, percent, per_entry, amount, season })| {
            let basis = match (percent, per_entry, amount) {
                (Some(Percentage(share)), None, None) => Basis::Percent { share },
                (None, Some(amount), None) => Basis::PerEntry { amount },
                (None, None, Some(amount)) => Basis::Sum { amount },
                _ => {
                    return Err(format!(
                        "deductions[{index}]: expected exactly one of `percent`, `per_entry` and `amount`"
                    ));
                }
            };
            Ok(mtt::Deduction { name, basis, season })
        });
    deductions.collect()
}
