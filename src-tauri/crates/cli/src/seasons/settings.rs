//! A season's settings as scripts give and read them. The core checks their ranges.

use gyoji_club::rules::GameKind;
use gyoji_club::rules::season::PointsFormula;
use gyoji_club::{GameKinds, SeasonSettings};
use serde::Serialize;
use serde_json::Value;

use super::standings::number;
use crate::decimal::Hundredths;
use crate::settings::{Changes, Scriptable};

#[derive(Serialize)]
pub(super) struct Stated {
    formula: PointsFormula,
    table: Vec<Value>,
    #[serde(skip_serializing_if = "String::is_empty")]
    expression: String,
    taking_part: Value,
    best: Option<u32>,
    takes: Vec<GameKind>,
}

impl Scriptable for SeasonSettings {
    fn translate(&self, changes: &mut Changes) -> Result<(), String> {
        changes.forbid("name")?;
        changes.forbid("rule")?;
        if let Some(table) = changes.take::<Vec<Hundredths>>("table")? {
            changes.set("/rule/table", table.iter().map(|points| points.0).collect::<Vec<_>>());
            // Whoever gives a table or an expression and names no formula means it to be used.
            changes.set("/rule/formula", PointsFormula::Table);
        }
        if let Some(expression) = changes.take::<String>("expression")? {
            changes.set("/rule/expression", expression);
            changes.set("/rule/formula", PointsFormula::Custom);
        }
        changes.convert("formula", "/rule/formula", |formula: PointsFormula| formula)?;
        changes.convert("taking_part", "/rule/taking_part", |points: Hundredths| points.0)?;
        changes.convert("best", "/rule/best", |best: Option<u32>| best)?;
        changes.convert("takes", "/takes", |kinds: Vec<GameKind>| GameKinds {
            mtt: kinds.contains(&GameKind::Mtt),
            sng: kinds.contains(&GameKind::Sng),
            quiz: kinds.contains(&GameKind::Quiz),
        })
    }
}

impl Stated {
    pub(super) fn of(SeasonSettings { rule, takes, .. }: &SeasonSettings) -> Self {
        let kinds = [(GameKind::Mtt, takes.mtt), (GameKind::Sng, takes.sng), (GameKind::Quiz, takes.quiz)];
        Self {
            formula: rule.formula,
            table: rule.table.iter().copied().map(number).collect(),
            expression: rule.expression.clone(),
            taking_part: number(rule.taking_part),
            best: rule.best,
            takes: kinds.into_iter().filter_map(|(kind, is_taken)| is_taken.then_some(kind)).collect(),
        }
    }
}
