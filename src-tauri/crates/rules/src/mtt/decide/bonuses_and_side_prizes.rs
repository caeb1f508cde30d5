//! Bonus chips and side prizes.

use super::{Decision, PendingEvents};
use crate::mtt::refusal::ensure;
use crate::mtt::{Event, MttRefusal};
use crate::people::check_list;
use crate::poker::MAX_STARTING_CHIPS;
use crate::{Chips, PlayerId, Refusal, count};

/// As many as sit at one table.
const MAX_SHARING: u32 = 10;

impl PendingEvents<'_, '_> {
    pub(super) fn give_bonus(&mut self, players: Option<&[PlayerId]>, chips: Chips) -> Decision {
        let mtt = self.mtt;
        mtt.check_named()?;
        let everyone_in = || mtt.field.everyone().into_iter().map(|(player, _)| player).filter(|&it| !mtt.is_out(it));
        let players = players.map_or_else(|| everyone_in().collect(), <[PlayerId]>::to_vec);
        check_list(players.iter().copied())?;
        for &player in &players {
            mtt.entrant(player)?;
            ensure(!mtt.is_out(player), Refusal::AlreadyOut { player })?;
            let Chips(given) = mtt.bonuses.of(mtt.latest_entry(player));
            let (min, max) = (Chips(-given), Chips(MAX_STARTING_CHIPS - given));
            ensure((min..=max).contains(&chips), MttRefusal::BonusOutOfRange { min, max })?;
        }
        ensure(chips != Chips(0), Refusal::NothingToChange)?;
        self.emit(Event::BonusGiven { players, chips });
        Ok(())
    }

    pub(super) fn give_side_prize(&mut self, prize: u8, players: &[PlayerId]) -> Decision {
        let mtt = self.mtt;
        let exists = (1..=mtt.settings.side_prizes.len()).contains(&prize.into());
        ensure(exists, MttRefusal::NoSuchSidePrize { number: prize })?;
        ensure(count(players.len()) <= MAX_SHARING, MttRefusal::TooManyWinners { max: MAX_SHARING })?;
        if !players.is_empty() {
            check_list(players.iter().copied())?;
        }
        players.iter().try_for_each(|&player| mtt.entrant(player).map(drop))?;
        ensure(mtt.side_winners.get(&prize).map_or(&[][..], Vec::as_slice) != players, Refusal::NothingToChange)?;
        self.emit(Event::SidePrizeGiven { prize, players: players.to_vec() });
        self.settle_field();
        Ok(())
    }
}
