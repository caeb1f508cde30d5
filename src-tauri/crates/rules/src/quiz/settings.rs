//! What a director chooses for a round, and the limits on it.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::paper::{MAX_TIE_BREAK, PaperTieBreak};
use super::{Format, QuizPreset, QuizTemplate, format::Rule};
use crate::quiz::QuizRefusal;
use crate::{GameSettings, Setting};

/// Of points, misses, qualifiers, questions and minutes alike.
const MAX_LIMIT: u32 = 1_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct QuizSettings {
    pub format: Format,
    /// What it takes to win: correct answers, points, or the N of N by N.
    pub win_point: u32,
    /// What puts a player out: penalty points in Swedish10, and misses elsewhere.
    pub lose_point: u32,
    /// With streaks, the answer that is worth 2 also ends the streak.
    pub double_ends_streak: bool,
    /// After a miss the others may still answer the same question.
    pub miss_leaves_open: bool,
    pub out_ranks_last: bool,
    pub qualifiers: Option<u32>,
    pub question_limit: Option<u32>,
    pub time_limit_minutes: Option<u32>,
    /// Whether the room is shown each question once it is over.
    pub show_questions: bool,
    /// At its start it begins on the same row as the other groups that have this on, and so reads the same questions.
    #[serde(default)]
    pub share_questions: bool,
    /// The accuracy, in percent, for Swedish10's practice advice. `None` is off.
    pub advice_accuracy: Option<u32>,
    pub paper_tie_break: PaperTieBreak,
}

impl GameSettings for QuizSettings {
    type Refusal = QuizRefusal;
    type BuiltIn = QuizPreset;

    fn validate(&self) -> Result<(), QuizRefusal> {
        Setting::WinPoint.within(self.win_point, 1..=MAX_LIMIT)?;
        // After N misses nobody could score again.
        let most_misses = if self.format == Format::NByN { self.win_point } else { MAX_LIMIT };
        Setting::LosePoint.within(self.lose_point, 1..=most_misses)?;
        Setting::Qualifiers.within(self.qualifiers.unwrap_or(1), 1..=MAX_LIMIT)?;
        Setting::QuestionLimit.within(self.question_limit.unwrap_or(1), 1..=MAX_LIMIT)?;
        Setting::TimeLimitMinutes.within(self.time_limit_minutes.unwrap_or(1), 1..=MAX_LIMIT)?;
        Setting::AdviceAccuracy.within(self.advice_accuracy.unwrap_or(1), 1..=99)?;
        match self.paper_tie_break {
            PaperTieBreak::Nearest { to } => {
                Ok(Setting::PaperTieBreak.within(to.whole_part(), -MAX_TIE_BREAK..=MAX_TIE_BREAK)?)
            }
            PaperTieBreak::Higher | PaperTieBreak::Lower => Ok(()),
        }
    }

    fn built_in() -> Vec<(QuizPreset, Self)> {
        let others = Format::ALL.into_iter().filter(|&format| format != Format::Swedish10);
        let swedish = QuizTemplate::ALL.map(|template| (QuizPreset::Swedish10(template), template.settings()));
        swedish.into_iter().chain(others.map(|format| (QuizPreset::Format(format), Self::of(format)))).collect()
    }
}

impl QuizSettings {
    pub fn of(format: Format) -> Self {
        let (win_point, lose_point) = format.default_points();
        Self {
            format,
            win_point,
            lose_point,
            double_ends_streak: false,
            miss_leaves_open: false,
            out_ranks_last: false,
            qualifiers: None,
            question_limit: None,
            time_limit_minutes: None,
            show_questions: true,
            share_questions: false,
            advice_accuracy: None,
            paper_tie_break: PaperTieBreak::Higher,
        }
    }

    /// The largest head start that does not win by itself. It is 0 where there are none.
    pub fn max_head_start(&self) -> u32 {
        self.rule().map_or(0, |rule| rule.max_head_start(self))
    }

    pub(super) fn check_head_start(&self, points: u32) -> Result<(), QuizRefusal> {
        match self.max_head_start() {
            max if points <= max => Ok(()),
            0 => Err(QuizRefusal::NoHeadStarts),
            max => Err(QuizRefusal::HeadStartTooLarge { max }),
        }
    }

    /// A paper has none.
    pub(super) fn rule(&self) -> Option<&'static dyn Rule> {
        self.format.rule()
    }

    pub fn is_paper(&self) -> bool {
        self.format == Format::Paper
    }
}
