//! A season's settings as scripts give and read them. The core checks their ranges.

use gyoji_club::rules::season::{Points, PointsFormula, PointsRule};
use gyoji_club::{GameKinds, SeasonSettings};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::standings::number;
use crate::decimal::Hundredths;
use crate::error::Fault;
use crate::json::{self, Given};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Changes {
    formula: Given<Formula>,
    table: Given<Vec<Hundredths>>,
    taking_part: Given<Hundredths>,
    best: Given<Option<u32>>,
    takes: Given<Vec<Kind>>,
}

#[derive(Serialize)]
pub(super) struct Stated {
    formula: Formula,
    table: Vec<Value>,
    taking_part: Value,
    best: Option<u32>,
    takes: Vec<Kind>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Formula {
    Table,
    Linear,
    Percent,
    SquareRoot,
    Logarithm,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Mtt,
    Sng,
    Quiz,
}

pub(super) fn changed(old: SeasonSettings, text: &str) -> Result<SeasonSettings, Fault> {
    let changes: Changes = json::parse_object(text).map_err(|detail| Fault::MalformedSettings { detail })?;
    let points = |given: Hundredths| Points(given.0.into());
    // Whoever gives a table and names no formula means it to be used.
    let formula = changes.formula.0.or(changes.table.0.as_ref().map(|_| Formula::Table));
    let rule = PointsRule {
        formula: formula.map_or(old.rule.formula, Into::into),
        table: changes.table.0.map_or(old.rule.table, |table| table.into_iter().map(points).collect()),
        taking_part: changes.taking_part.0.map_or(old.rule.taking_part, points),
        best: changes.best.0.unwrap_or(old.rule.best),
    };
    let takes = changes.takes.0.map_or(old.takes, |kinds| GameKinds {
        mtt: kinds.contains(&Kind::Mtt),
        sng: kinds.contains(&Kind::Sng),
        quiz: kinds.contains(&Kind::Quiz),
    });
    Ok(SeasonSettings { name: old.name, rule, takes })
}

impl Stated {
    pub(super) fn of(SeasonSettings { rule, takes, .. }: &SeasonSettings) -> Self {
        let kinds = [(Kind::Mtt, takes.mtt), (Kind::Sng, takes.sng), (Kind::Quiz, takes.quiz)];
        Self {
            formula: rule.formula.into(),
            table: rule.table.iter().copied().map(number).collect(),
            taking_part: number(rule.taking_part),
            best: rule.best,
            takes: kinds.into_iter().filter_map(|(kind, is_taken)| is_taken.then_some(kind)).collect(),
        }
    }
}

impl From<Formula> for PointsFormula {
    fn from(formula: Formula) -> Self {
        match formula {
            Formula::Table => Self::Table,
            Formula::Linear => Self::Linear,
            Formula::Percent => Self::Percent,
            Formula::SquareRoot => Self::SquareRoot,
            Formula::Logarithm => Self::Logarithm,
        }
    }
}

impl From<PointsFormula> for Formula {
    fn from(formula: PointsFormula) -> Self {
        match formula {
            PointsFormula::Table => Self::Table,
            PointsFormula::Linear => Self::Linear,
            PointsFormula::Percent => Self::Percent,
            PointsFormula::SquareRoot => Self::SquareRoot,
            PointsFormula::Logarithm => Self::Logarithm,
        }
    }
}
