//! The `payouts` setting.

use gyoji_club::rules::{self, Money};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Changes;
use crate::decimal::Hundredths;

/// `as_typed` stands beside `amounts`, where an enum has no place for it.
pub(super) fn translate(changes: &mut Changes) -> Result<(), String> {
    let as_typed = changes.take_field("payouts", "as_typed");
    let Some(mut payouts) = changes.take::<Payouts>("payouts")?.map(rules::Payouts::from) else { return Ok(()) };
    match (&mut payouts, as_typed) {
        (rules::Payouts::Amounts { as_typed, .. }, Some(Value::Bool(given))) => *as_typed = Some(given),
        (_, Some(_)) => return Err("payouts.as_typed: expected a boolean, beside `amounts`".into()),
        (_, None) => {}
    }
    changes.set("/payouts", payouts);
    Ok(())
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Payouts {
    Tiers,
    Percentages(Vec<Percentage>),
    Amounts(Vec<i64>),
    Curve(Curve),
    Table(Vec<Row>),
}

#[derive(Serialize, Deserialize)]
struct Row {
    from_entries: u32,
    percentages: Vec<Percentage>,
}

#[derive(Serialize, Deserialize)]
struct Curve {
    paid_share: Percentage,
    min_cash: i64,
    first_share: Percentage,
}

/// In hundredths of a percent.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Percentage(pub(super) u32);

impl TryFrom<f64> for Percentage {
    type Error = &'static str;

    fn try_from(percent: f64) -> Result<Self, Self::Error> {
        let share = Hundredths::try_from(percent).or(Err("expected a percentage with at most two decimals"))?;
        Ok(Self(share.0))
    }
}

impl From<Payouts> for rules::Payouts {
    fn from(payouts: Payouts) -> Self {
        let shares = |percentages: Vec<Percentage>| percentages.iter().map(|it| it.0).collect();
        match payouts {
            Payouts::Tiers => Self::Tiers,
            Payouts::Percentages(percentages) => Self::Shares { shares: shares(percentages) },
            Payouts::Amounts(amounts) => {
                Self::Amounts { amounts: amounts.into_iter().map(Money).collect(), as_typed: None }
            }
            Payouts::Table(rows) => {
                let row =
                    |Row { from_entries, percentages }| rules::PrizeRow { from_entries, shares: shares(percentages) };
                Self::Table { rows: rows.into_iter().map(row).collect() }
            }
            Payouts::Curve(Curve { paid_share, min_cash, first_share }) => Self::Curve {
                curve: rules::Curve { paid_share: paid_share.0, min_cash: Money(min_cash), first_share: first_share.0 },
            },
        }
    }
}
