//! What a director chooses for a round, and the limits on it.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::paper::{MORE_TIE_BREAKS, PaperTieBreak};
use super::rule::MAX_LIMIT;
use super::{Format, QuizPreset, QuizRefusal, QuizTemplate, Rule, Scoring, Sets, WinsAt};
use crate::{GameSettings, Setting, count};

const MAX_NUMBER: u32 = MAX_LIMIT as u32;
/// For a number that the format does not use.
const UNUSED: u32 = 10;
/// Of AQL and the relay.
const USUAL_TEAM: u32 = 5;
const MAX_TEAM: u32 = 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct QuizSettings {
    /// The preset of a buzzer round's rule. A paper has none.
    #[serde(deserialize_with = "Format::or_paper")]
    #[specta(type = Option<Format>)]
    pub format: Option<Format>,
    /// The format's first number, which is mostly what it takes to win.
    pub win_point: u32,
    /// Its second, which is mostly what puts a player out.
    pub lose_point: u32,
    /// With streaks, the answer that is worth 2 also ends the streak.
    pub double_ends_streak: bool,
    /// The organiser's own. It stands in place of the format and the three settings above.
    pub rule: Option<Rule>,
    pub sets: Option<Sets>,
    /// Seats form teams of this many, in order, until someone is put into another.
    pub team_size: Option<u32>,
    /// After a miss the others may still answer the same question.
    pub miss_leaves_open: bool,
    pub out_ranks_last: bool,
    /// Players, or in a round of teams, teams.
    pub qualifiers: Option<u32>,
    pub question_limit: Option<u32>,
    /// In a round of sets, for each set that has no limit of its own.
    pub time_limit_minutes: Option<u32>,
    /// The clock stops whenever someone wins.
    #[serde(default)]
    pub pause_on_win: bool,
    /// Whether the room is shown each question once it is over.
    pub show_questions: bool,
    /// At its start it begins on the same row as the other groups that have this on, and so reads the same questions.
    #[serde(default)]
    pub share_questions: bool,
    /// The accuracy, in percent, for Swedish10's practice advice. `None` is off.
    pub advice_accuracy: Option<u32>,
    pub paper_tie_break: PaperTieBreak,
    /// For those whom the first leaves level, in order.
    #[serde(default)]
    pub more_tie_breaks: Vec<PaperTieBreak>,
}

impl GameSettings for QuizSettings {
    type Refusal = QuizRefusal;
    type BuiltIn = QuizPreset;

    fn validate(&self) -> Result<(), QuizRefusal> {
        Setting::WinPoint.within(self.win_point, 1..=MAX_NUMBER)?;
        // After N misses nobody could score again.
        let most_misses = if self.format == Some(Format::NByN) { self.win_point } else { MAX_NUMBER };
        Setting::LosePoint.within(self.lose_point, 1..=most_misses)?;
        Setting::Qualifiers.within(self.qualifiers.unwrap_or(1), 1..=MAX_NUMBER)?;
        Setting::QuestionLimit.within(self.question_limit.unwrap_or(1), 1..=MAX_NUMBER)?;
        Setting::TimeLimitMinutes.within(self.time_limit_minutes.unwrap_or(1), 1..=MAX_NUMBER)?;
        Setting::AdviceAccuracy.within(self.advice_accuracy.unwrap_or(1), 1..=99)?;
        Setting::TeamSize.within(self.team_size.unwrap_or(1), 1..=MAX_TEAM)?;
        Setting::MoreTieBreaks.check_length(count(self.more_tie_breaks.len()), count(MORE_TIE_BREAKS))?;
        self.tie_breaks().try_for_each(PaperTieBreak::validate)?;
        let Some(rule) = self.base_rule() else { return Ok(()) };
        rule.validate()?;
        self.sets.iter().try_for_each(|sets| sets.validate(&rule))
    }

    fn built_in() -> Vec<(QuizPreset, Self)> {
        let named = |template: QuizTemplate| (QuizPreset::Named(template), template.settings());
        let formats = Format::ALL[1..].iter().map(|&format| (QuizPreset::Format(format), Self::of(format)));
        QuizTemplate::SWEDISH.map(named).into_iter().chain(formats).chain(QuizTemplate::OTHERS.map(named)).collect()
    }
}

impl QuizSettings {
    pub fn paper() -> Self {
        Self {
            format: None,
            win_point: UNUSED,
            lose_point: UNUSED,
            double_ends_streak: false,
            rule: None,
            sets: None,
            team_size: None,
            miss_leaves_open: false,
            out_ranks_last: false,
            qualifiers: None,
            question_limit: None,
            time_limit_minutes: None,
            pause_on_win: false,
            show_questions: true,
            share_questions: false,
            advice_accuracy: None,
            paper_tie_break: PaperTieBreak::Higher,
            more_tie_breaks: Vec::new(),
        }
    }

    pub fn of(format: Format) -> Self {
        Self::paper().with_format(Some(format))
    }

    /// One format's numbers mean nothing in another, so they go back to the defaults.
    pub fn with_format(self, format: Option<Format>) -> Self {
        let preset = format.map(Format::preset);
        let (win, lose) = preset.map_or((None, None), |preset| (preset.win, preset.lose));
        let [win_point, lose_point] = [win, lose].map(|number| number.map_or(UNUSED, |(_, default)| default));
        let [old_limit, new_limit] = [self.format, format].map(|format| format?.usual_question_limit());
        let question_limit = if self.question_limit == old_limit { new_limit } else { self.question_limit };
        Self { format, win_point, lose_point, question_limit, rule: None, ..self }
    }

    pub fn is_paper(&self) -> bool {
        self.format.is_none()
    }

    /// The rule, before any set's changes to it. A paper has none.
    pub fn base_rule(&self) -> Option<Rule> {
        let format = self.format?;
        Some(self.rule.clone().unwrap_or_else(|| self.preset_rule(format)))
    }

    /// Whether the organiser has changed more of the format than its order of ties.
    pub fn has_house_rule(&self) -> bool {
        let differs =
            |(own, format): (&Rule, Format)| *own != Rule { ties: own.ties.clone(), ..self.preset_rule(format) };
        self.rule.as_ref().zip(self.format).is_some_and(differs)
    }

    pub(super) fn preset_rule(&self, format: Format) -> Rule {
        let [win, lose] = [self.win_point, self.lose_point].map(|number| number.min(MAX_NUMBER) as i32);
        let rule = (format.preset().rule)(win, lose);
        let survivors =
            self.qualifiers.filter(|_| rule.win == WinsAt::LastStanding).map(|places| places.min(MAX_NUMBER) as i32);
        Rule {
            bonus_ends_streak: self.double_ends_streak && rule.streak_bonus != 0,
            win_at: survivors.unwrap_or(rule.win_at),
            ..rule
        }
    }

    /// `None` where everyone plays for themselves.
    pub fn players_a_team(&self) -> Option<u32> {
        let needs_teams = matches!(self.base_rule()?.scoring, Scoring::Aql | Scoring::Relay);
        self.team_size.or(needs_teams.then_some(USUAL_TEAM))
    }

    /// A paper's, in order.
    pub fn tie_breaks(&self) -> impl Iterator<Item = PaperTieBreak> {
        [self.paper_tie_break].into_iter().chain(self.more_tie_breaks.iter().copied())
    }

    /// The largest head start that does not win by itself. It is 0 where there are none.
    pub fn max_head_start(&self) -> u32 {
        self.base_rule().map_or(0, |rule| rule.max_head_start())
    }

    pub(super) fn check_head_start(&self, points: u32) -> Result<(), QuizRefusal> {
        match self.max_head_start() {
            max if points <= max => Ok(()),
            0 => Err(QuizRefusal::NoHeadStarts),
            max => Err(QuizRefusal::HeadStartTooLarge { max }),
        }
    }

    /// Swedish10 as it is published, which is what the practice advice is worked out for.
    pub(super) fn is_plain_swedish(&self) -> bool {
        self.format == Some(Format::Swedish10)
            && !self.has_house_rule()
            && self.sets.is_none()
            && self.team_size.is_none()
    }
}
