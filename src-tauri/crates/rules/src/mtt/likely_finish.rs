//! When a tournament is likely to end, by the designer's model.

use super::{Mtt, Settings};
use crate::designer::Pace;
use crate::poker::PokerGame;
use crate::{AntePayer, Blinds, Chips, Countdown, Instant, Period, Span};

impl Mtt {
    /// The field is taken to stand as it does at the middle of this level, and the end is never before the level's.
    /// So the answer moves only when the level, the field or the chips do.
    pub(super) fn likely_end(&self, now: Instant) -> Option<Countdown> {
        let (settings, players, survivors) = (&self.settings, self.remaining(), self.survivors());
        let stops_tonight = self.is_flight() || self.day_end().is_some() || self.days.bagging.is_some();
        if self.status().is_over() || players <= survivors || stops_tonight || settings.shootout {
            return None;
        }
        let Some(clock) = self.clock else {
            return settings.length_with(self.chips_in_play(), players, survivors).map(|left| Countdown::Held { left });
        };
        let position = self.position(now);
        let (current, to_come) = settings.structure.0.get(position.period as usize..)?.split_first()?;
        let mut pace = settings.pace(self.chips_in_play(), players, survivors);
        let later = match current.blinds().and_then(|blinds| pace.play(blinds, f64::from(current.minutes()) / 2.0)) {
            Some(_) => Span::ZERO,
            None => pace.time_to_end(to_come, settings.last_blinds()?)?,
        };
        Some(clock.countdown(position.left() + later, now))
    }
}

impl Settings {
    /// From the first hand to the last, with the breaks. The settings must be valid.
    pub(super) fn length_with(&self, chips: Chips, players: u32, survivors: u32) -> Option<Span> {
        let length = self.pace(chips, players, survivors).time_to_end(&self.structure.0, self.last_blinds()?);
        length.filter(|_| players > survivors)
    }

    fn pace(&self, chips: Chips, players: u32, survivors: u32) -> Pace {
        let antes_an_orbit = match self.ante_payer {
            AntePayer::Everyone => self.table_size.min(players),
            AntePayer::BigBlind => 1,
        };
        Pace::new(chips, players, survivors, antes_an_orbit)
    }

    fn last_blinds(&self) -> Option<Blinds> {
        self.structure.0.last().and_then(Period::blinds)
    }
}
