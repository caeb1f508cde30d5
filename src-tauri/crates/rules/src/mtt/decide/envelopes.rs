//! Listing a mystery bounty's envelopes, and opening one.

use rand::seq::IndexedRandom;

use super::{Decision, PendingEvents};
use crate::mtt::mystery_bounties::in_rows;
use crate::mtt::refusal::ensure;
use crate::mtt::{EnvelopeRow, Event, MttRefusal};
use crate::prizes::MAX_PRIZE;
use crate::{Money, PlayerId, Refusal, Setting};

impl PendingEvents<'_, '_> {
    /// With no list, it is Gyoji's proposal.
    pub(super) fn set_envelopes(&mut self, rows: Option<&[EnvelopeRow]>) -> Decision {
        let mtt = self.mtt;
        ensure(self.settings.mystery_bounty.is_some(), MttRefusal::NoMysteryBounty)?;
        rows.into_iter().flatten().try_for_each(|row| Setting::Amount.within(row.amount.0, 0..=MAX_PRIZE))?;
        let list =
            rows.map_or_else(|| mtt.proposed_envelopes(), |it| in_rows(it.iter().map(|it| (it.amount, it.count))));
        mtt.check_envelopes(&list)?;
        ensure(list != mtt.envelopes.list, Refusal::NothingToChange)?;
        self.emit(Event::EnvelopesListed { list });
        Ok(())
    }

    /// For the knockout of `player`, or else the oldest that is due. `typed` came out of a real drum.
    pub(super) fn open_envelope(&mut self, player: Option<PlayerId>, typed: Option<Money>) -> Decision {
        let mtt = self.mtt;
        ensure(self.settings.mystery_bounty.is_some(), MttRefusal::NoMysteryBounty)?;
        let due = mtt.draws_due().into_iter().find(|exit| player.is_none_or(|player| exit.player == player));
        let player = due.ok_or(MttRefusal::NoDrawDue)?.player;
        ensure(mtt.is_mystery_pool_final(self.now), MttRefusal::BountyPoolNotFinal)?;
        let list = mtt.envelope_list();
        mtt.check_envelopes(&list)?;

        let left = mtt.envelopes_left();
        let is_left = |amount: &Money| left.iter().any(|row| row.amount == *amount);
        let repeated = mtt.undone.envelopes.iter().copied().find(is_left).filter(|_| typed.is_none());
        let amount = match typed.or(repeated) {
            Some(amount) => Some(amount).filter(is_left).ok_or(MttRefusal::NoSuchEnvelope { amount })?,
            None => left.choose_weighted(self.context.rng, |row| row.count).or(Err(MttRefusal::NoDrawDue))?.amount,
        };
        let is_drawn = typed.is_none() && repeated.is_none();
        self.emit(Event::EnvelopeOpened { player, amount, is_drawn });
        if mtt.envelopes.list.is_empty() {
            self.emit(Event::EnvelopesListed { list });
        }
        self.settle_field();
        Ok(())
    }
}
