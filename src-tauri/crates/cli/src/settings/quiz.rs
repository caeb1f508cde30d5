//! The settings of a quiz's round.

use gyoji_club::rules::quiz::{self, QuizTemplate, Settings, TieBreakValue};
use serde::Deserialize;

use crate::error::Fault;
use crate::json::{self, Given};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Changes {
    template: Given<Template>,
    format: Given<Format>,
    win_point: Given<Limit>,
    lose_point: Given<Limit>,
    double_ends_streak: Given<bool>,
    miss_leaves_open: Given<bool>,
    out_ranks_last: Given<bool>,
    show_questions: Given<bool>,
    share_questions: Given<bool>,
    paper_tie_break: Given<PaperTieBreak>,
    // For these, `null` is off.
    qualifiers: Given<Option<Limit>>,
    question_limit: Given<Option<Limit>>,
    time_limit_minutes: Given<Option<Limit>>,
    advice_accuracy: Given<Option<Limit>>,
}

/// Any whole number. One that is negative or huge becomes 0 or the largest, so that the core refuses it with the range.
#[derive(Deserialize)]
#[serde(try_from = "f64")]
struct Limit(u32);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Template {
    Standard,
    Short,
    Hard,
    Lenient,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Format {
    Swedish10,
    RightWrong,
    Streak,
    UpDown,
    NByN,
    Freeze,
    Divide,
    Paper,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PaperTieBreak {
    Higher,
    Lower,
    Nearest(TieBreakValue),
}

impl Changes {
    pub(crate) fn for_new_round(text: &str) -> Result<Settings, Fault> {
        let changes: Self = json::parse_object(text).map_err(|detail| Fault::MalformedSettings { detail })?;
        Ok(changes.over(QuizTemplate::Standard.settings()))
    }

    pub(crate) fn over(self, old: Settings) -> Settings {
        let base = self.template.0.map_or(old, |template| QuizTemplate::from(template).settings());
        let format = self.format.0.map_or(base.format, Into::into);
        // One format's points mean nothing in another.
        let base = if format == base.format { base } else { Settings::of(format) };
        let win_point = self.win_point.0.map_or(base.win_point, |it| it.0);
        let follows_n = format == quiz::Format::NByN && base.lose_point == base.win_point;
        let optional = |given: Given<Option<Limit>>, old| given.0.map_or(old, |limit| limit.map(|it| it.0));
        Settings {
            format,
            win_point,
            lose_point: self.lose_point.0.map_or(if follows_n { win_point } else { base.lose_point }, |it| it.0),
            double_ends_streak: self.double_ends_streak.0.unwrap_or(old.double_ends_streak),
            miss_leaves_open: self.miss_leaves_open.0.unwrap_or(old.miss_leaves_open),
            out_ranks_last: self.out_ranks_last.0.unwrap_or(old.out_ranks_last),
            show_questions: self.show_questions.0.unwrap_or(old.show_questions),
            share_questions: self.share_questions.0.unwrap_or(old.share_questions),
            paper_tie_break: self.paper_tie_break.0.map_or(old.paper_tie_break, Into::into),
            qualifiers: optional(self.qualifiers, old.qualifiers),
            question_limit: optional(self.question_limit, old.question_limit),
            time_limit_minutes: optional(self.time_limit_minutes, old.time_limit_minutes),
            advice_accuracy: optional(self.advice_accuracy, old.advice_accuracy),
        }
    }
}

impl TryFrom<f64> for Limit {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        if number.fract() == 0.0 { Ok(Self(number as u32)) } else { Err("expected a whole number") }
    }
}

impl From<Template> for QuizTemplate {
    fn from(template: Template) -> Self {
        match template {
            Template::Standard => Self::Standard,
            Template::Short => Self::Short,
            Template::Hard => Self::Hard,
            Template::Lenient => Self::Lenient,
        }
    }
}

impl From<Format> for quiz::Format {
    fn from(format: Format) -> Self {
        match format {
            Format::Swedish10 => Self::Swedish10,
            Format::RightWrong => Self::RightWrong,
            Format::Streak => Self::Streak,
            Format::UpDown => Self::UpDown,
            Format::NByN => Self::NByN,
            Format::Freeze => Self::Freeze,
            Format::Divide => Self::Divide,
            Format::Paper => Self::Paper,
        }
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
