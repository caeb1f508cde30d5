//! What results say alike on paper and in a summary.

use gyoji_rules::Money;
use gyoji_rules::quiz::Status;

use super::Words;
use crate::figures::MoneyFormat;
use crate::{Progress, ResultRow, Results, Round};

impl Results {
    pub(crate) fn notices(&self, words: &Words) -> impl Iterator<Item = &'static str> {
        let progress = match self.progress {
            Progress::InPlay => Some(words.in_play_notice),
            Progress::Finished => None,
            Progress::Cancelled => Some(words.cancelled_notice),
        };
        progress.into_iter().chain(self.seeded.then_some(words.seeded_notice))
    }
}

impl ResultRow {
    /// `None` for someone who was still in when the game was cancelled.
    pub(crate) fn place_in_words(&self, progress: Progress, words: &Words) -> Option<String> {
        match self.place {
            Some(place) if self.tied => Some((words.tied)(place)),
            Some(place) => Some((words.ordinal)(place)),
            None => (progress == Progress::InPlay).then(|| words.still_playing.to_owned()),
        }
    }

    pub(crate) fn prize_in_words(&self, money: MoneyFormat, words: &Words) -> Option<String> {
        let cash = self.prize.filter(|&prize| prize != Money::ZERO).map(|prize| money.printed(prize));
        self.floor.award.as_ref().map(|award| words.floor.award(award)).or(cash)
    }
}

impl Round {
    pub(crate) fn notice(&self, words: &Words) -> Option<&'static str> {
        match self.status {
            Status::Registering => Some(words.quiz.not_started_notice),
            Status::Running => Some(words.in_play_notice),
            Status::Tied | Status::SuddenDeath => Some(words.quiz.tied_notice),
            Status::Completed => None,
            Status::Cancelled => Some(words.quiz.cancelled_notice),
        }
    }
}
