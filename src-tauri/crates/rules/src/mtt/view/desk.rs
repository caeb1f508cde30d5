//! What a tournament needs from its director.

use crate::mtt::Mtt;
use crate::poker::{DeskView, Need};
use crate::{Instant, Money, Names, Span};

const AWAY_TOO_LONG: Span = Span::minutes(2);
/// Of each kind. The next ones appear as these are dealt with.
const NEEDS_SHOWN: usize = 25;

impl Mtt {
    pub fn desk_view(&self, names: &dyn Names, now: Instant) -> DeskView {
        let mut needs = Vec::new();
        if !self.status().is_over() {
            self.floor_needs(&mut needs, names, now);
        }
        self.money_needs(&mut needs, names, now);
        DeskView {
            room: self.room_view(names, now),
            needs,
            cannot_start: self.check_start().err(),
            cannot_register: self.check_entry(None, now).err(),
            can_put_off_break: !self.cancelled && self.check_put_off(now).is_ok(),
            seeded: self.seeded,
        }
    }

    fn floor_needs(&self, needs: &mut Vec<Need>, names: &dyn Names, now: Instant) {
        needs.extend(self.scheduled_start().filter(|&at| at <= now).map(|at| Need::StartOverdue { at }));
        if self.seating.is_put_off() {
            needs.push(Need::BreakPutOff { entries_open: self.entries_open(now) });
        }
        let away = self.away_since.iter().filter(|(_, since)| now - **since >= AWAY_TOO_LONG).take(NEEDS_SHOWN);
        needs.extend(away.map(|(&player, &since)| Need::AwayTooLong { player: names.person(player), since }));

        let structure = &self.settings.structure;
        let last_level = structure.levels_through(structure.last_period());
        if self.clock.is_some() && structure.levels_through(self.position(now).period) + 1 >= last_level {
            needs.push(Need::LevelsRunningOut { last_level });
        }
        let scaled = self.settings.payouts.typed_total().filter(|&typed| typed != self.prize_pool());
        needs.extend(scaled.filter(|_| self.clock.is_some()).map(|typed_amount| Need::PrizesScaled { typed_amount }));
    }

    fn money_needs(&self, needs: &mut Vec<Need>, names: &dyn Names, now: Instant) {
        // While entries are open, places and prizes can still change.
        if !self.entries_open(now) {
            let due = self.prizes_due().into_iter().take(NEEDS_SHOWN);
            needs.extend(due.map(|(player, amount)| Need::PrizeDue { player: names.person(player), amount }));
        }
        if self.repriced && !self.cancelled {
            let buy_in = self.settings.buy_in;
            let owing = self.field.those(|entrant| entrant.owes(buy_in) != Money::ZERO).into_iter().take(NEEDS_SHOWN);
            needs.extend(
                owing.map(|(id, entrant)| Need::Owes { player: names.person(id), amount: entrant.owes(buy_in) }),
            );
        }
    }
}
