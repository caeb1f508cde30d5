//! The settings of a quiz round that scripts write differently from the core.

use gyoji_club::rules::quiz::{self, Format, QuizTemplate, Settings, TieBreakValue};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Changes, Scriptable};
use crate::json::Object;
use crate::quiz::FormatName;

impl Scriptable for Settings {
    fn translate(&self, changes: &mut Changes) -> Result<(), String> {
        let mut new = changes.take("template")?.map_or_else(|| self.clone(), |template| with_template(self, template));
        if let Some(FormatName(format)) = changes.take("format")?.filter(|FormatName(format)| *format != new.format) {
            new = new.with_format(format);
        }
        let follows_n = new.format == Some(Format::NByN) && new.lose_point == new.win_point;
        let [win_point, lose_point] =
            [changes.take("win_point")?, changes.take("lose_point")?].map(|given| given.map(|Limit(points)| points));
        new.win_point = win_point.unwrap_or(new.win_point);
        new.lose_point = lose_point.unwrap_or(if follows_n { new.win_point } else { new.lose_point });
        new.double_ends_streak = changes.take("double_ends_streak")?.unwrap_or(new.double_ends_streak);
        if new.rule.is_some() && win_point.or(lose_point).is_some() && !changes.has("rule") {
            return Err(
                "rule: this round has a rule of its own, so give `rule.win_at` and `rule.out_at`, or a `rule` of null"
                    .into(),
            );
        }
        changes.set_all(&new);
        // A rule is given as its changes to the format's, and a set as its changes to the rule.
        changes.fill_in("rule", json!(new.base_rule()));
        if let Some(sets) = changes.take::<Option<Object>>("sets")? {
            changes.set("/sets", sets.map(|given| whole_sets(given, &new)));
        }
        changes.convert("more_tie_breaks", "/more_tie_breaks", |list: Vec<PaperTieBreak>| {
            Vec::from_iter(list.into_iter().map(quiz::PaperTieBreak::from))
        })?;
        for name in ["team_size", "qualifiers", "question_limit", "time_limit_minutes", "advice_accuracy"] {
            changes.convert(name, &format!("/{name}"), |limit: Option<Limit>| limit.map(|limit| limit.0))?;
        }
        changes.convert::<PaperTieBreak, quiz::PaperTieBreak>("paper_tie_break", "/paper_tie_break", Into::into)
    }
}

/// Swedish10's templates are only its two numbers. The others also bring what makes them what they are.
fn with_template(old: &Settings, template: QuizTemplate) -> Settings {
    let Settings { format, win_point, lose_point, sets, qualifiers, miss_leaves_open, .. } = template.settings();
    Settings {
        win_point,
        lose_point,
        sets,
        qualifiers: qualifiers.or(old.qualifiers),
        miss_leaves_open: miss_leaves_open || old.miss_leaves_open,
        ..old.clone().with_format(format)
    }
}

fn whole_sets(given: Object, old: &Settings) -> Value {
    let mut sets = old
        .sets
        .as_ref()
        .map_or_else(|| json!({"list": [{}], "carry_over": false, "hidden": false}), |sets| json!(sets));
    given.into_iter().for_each(|(field, value)| sets[field] = value);
    for set in sets["list"].as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut) {
        ["qualify", "leave"].into_iter().for_each(|field| _ = set.entry(field).or_insert(json!(0)));
    }
    sets
}

/// Any whole number. One that is negative or huge becomes 0 or the largest, so that the core refuses it with the range.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "f64")]
struct Limit(u32);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PaperTieBreak {
    Higher,
    Lower,
    Nearest(TieBreakValue),
}

impl TryFrom<f64> for Limit {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        if number.fract() == 0.0 { Ok(Self(number as u32)) } else { Err("expected a whole number") }
    }
}

impl From<PaperTieBreak> for quiz::PaperTieBreak {
    fn from(tie_break: PaperTieBreak) -> Self {
        match tie_break {
            PaperTieBreak::Higher => Self::Higher,
            PaperTieBreak::Lower => Self::Lower,
            PaperTieBreak::Nearest(to) => Self::Nearest { to },
        }
    }
}
