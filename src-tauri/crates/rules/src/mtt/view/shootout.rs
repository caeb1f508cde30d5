//! A shootout's tables, or its bracket.

use crate::mtt::Mtt;
use crate::poker::{Match, ShootoutView};
use crate::{Names, PlayerId, count};

const MATCHES_SHOWN: usize = 16;

impl Mtt {
    pub(super) fn shootout_view(&self, names: &dyn Names) -> Option<ShootoutView> {
        let (rounds, is_bracket) = (&self.rounds.0, self.settings.is_bracket());
        let current = rounds.len().checked_sub(1).filter(|_| !self.cancelled)?;
        let is_shown = |&round: &usize| round == current || (is_bracket && rounds[round].len() <= MATCHES_SHOWN);
        let matches = |round: usize| {
            let goes_on = |player: PlayerId| match rounds.get(round + 1) {
                Some(next) => next.iter().any(|(_, players)| players.contains(&player)),
                None => !self.is_out(player),
            };
            let each = self.settings.through_each_of(rounds[round].len());
            let tables = rounds[round].iter().take(MATCHES_SHOWN).map(|(table, players)| Match {
                table: *table,
                players: players.iter().map(|&player| (names.person(player), goes_on(player))).collect(),
                is_decided: count(players.iter().filter(|&&player| goes_on(player)).count()) <= each,
            });
            tables.collect()
        };
        Some(ShootoutView {
            round: count(rounds.len()),
            tables: count(rounds[current].len()),
            tables_playing: count(self.tables_playing().count()),
            rounds: (0..=current).filter(is_shown).map(matches).collect(),
            is_bracket,
        })
    }
}
