//! What each player paid and won over one evening's Sit & Gos.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gyoji_rules::{Currency, Instant, Money, Names};
use gyoji_sheets::{Evening, EveningGame, EveningPlayer};

use super::Printing;
use crate::games::evening_of;
use crate::time::local;

impl Printing<'_> {
    /// The finished games of the evening that `during` falls in, and when the first of them started.
    pub(super) fn sit_and_go_totals(&self, during: Instant, currency: Currency) -> (Evening, Option<Instant>) {
        let date = evening_of(during);
        let mut finished: Vec<_> = (self.games.finished_sit_and_gos())
            .filter_map(|(game, listing)| Some((listing.starts_at?, &game.row, listing)))
            .filter(|&(started_at, _, listing)| listing.currency == currency && evening_of(started_at) == date)
            .collect();
        finished.sort_by_key(|&(started_at, row, _)| (started_at, row.id));

        let (mut games, mut players) = (Vec::new(), BTreeMap::new());
        for &(started_at, row, listing) in &finished {
            let Some((game, result)) = listing.sit_and_go.and_then(|game| Some((game, game.result?))) else { continue };
            games.push(EveningGame {
                started_at: local(started_at).time(),
                name: row.name.clone(),
                multiplier: game.drawn.map_or(0, |face| face.multiplier),
                prize_pool: listing.prize_pool,
                winner: self.roster.person(result.players[0]).name,
                house_gain: game.house_gain.unwrap_or_default(),
            });
            for (id, prize) in result.players.into_iter().zip(result.prizes) {
                let player = players.entry(self.roster.sort_key(id)).or_insert_with(|| EveningPlayer {
                    name: self.roster.person(id).name,
                    games: 0,
                    buy_ins: Money::ZERO,
                    prizes: Money::ZERO,
                });
                player.games += 1;
                player.buy_ins += listing.buy_in;
                player.prizes += prize;
            }
        }
        // The sort is stable, so equal nets stay in order of name.
        let mut players: Vec<_> = players.into_values().collect();
        players.sort_by_key(|player| Reverse(player.net()));
        (Evening { games, players }, finished.first().map(|&(started_at, ..)| started_at))
    }
}
