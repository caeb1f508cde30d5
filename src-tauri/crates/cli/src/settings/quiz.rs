//! The settings of a quiz round that scripts write differently from the core.

use gyoji_club::rules::quiz::{self, Format, QuizTemplate, Settings, TieBreakValue};
use serde::{Deserialize, Serialize};

use super::{Changes, Scriptable};

impl Scriptable for Settings {
    fn translate(&self, changes: &mut Changes) -> Result<(), String> {
        let base = changes.take("template")?.map_or(*self, QuizTemplate::settings);
        let format = changes.take("format")?.unwrap_or(base.format);
        // One format's points mean nothing in another.
        let base = if format == base.format { base } else { Self::of(format) };
        let win_point = changes.take("win_point")?.map_or(base.win_point, |Limit(points)| points);
        let follows_n = format == Format::NByN && base.lose_point == base.win_point;
        let lose_point = if follows_n { win_point } else { base.lose_point };
        changes.set("/format", format);
        changes.set("/win_point", win_point);
        changes.set("/lose_point", lose_point);
        changes.convert("lose_point", "/lose_point", |Limit(points)| points)?;

        for name in ["qualifiers", "question_limit", "time_limit_minutes", "advice_accuracy"] {
            changes.convert(name, &format!("/{name}"), |limit: Option<Limit>| limit.map(|limit| limit.0))?;
        }
        changes.convert::<PaperTieBreak, quiz::PaperTieBreak>("paper_tie_break", "/paper_tie_break", Into::into)
    }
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
