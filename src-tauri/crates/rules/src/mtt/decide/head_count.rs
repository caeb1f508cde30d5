//! Counting heads, in a tournament without names.

use super::{Decision, PendingEvents};
use crate::Refusal;
use crate::mtt::refusal::ensure;
use crate::mtt::{Event, HeadCount, Item, Mtt, MttRefusal};

impl Mtt {
    pub(in crate::mtt) fn check_named(&self) -> Decision {
        ensure(!self.settings.clock_only, MttRefusal::ClockOnly)
    }
}

impl PendingEvents<'_, '_> {
    /// Only what is added has to be on sale. Taking away corrects the count, even after the finish.
    pub(super) fn count_heads(&mut self, change: HeadCount) -> Decision {
        let (mtt, now) = (self.mtt, self.now);
        ensure(self.settings.clock_only, MttRefusal::NotClockOnly)?;
        ensure(change != HeadCount::default(), Refusal::NothingToChange)?;
        let heads = mtt.heads.plus(change);
        let is_possible = [heads.entries, heads.out, heads.rebuys, heads.add_ons].iter().all(|&count| count >= 0);
        ensure(is_possible, MttRefusal::HeadsBelowZero)?;
        if change.out > 0 {
            mtt.check_not_over().and(mtt.check_started())?;
        }
        ensure(
            heads.out < heads.entries || (heads == HeadCount::default() && mtt.clock.is_none()),
            Refusal::NobodyWouldBeLeft,
        )?;
        if change.entries > 0 {
            mtt.check_not_over()?;
            ensure(mtt.registration_open(now), MttRefusal::RegistrationClosed)?;
            mtt.check_room_for(change.entries.unsigned_abs())?;
        }
        for (item, added) in [(Item::Rebuy, change.rebuys), (Item::AddOn, change.add_ons)] {
            if added > 0 {
                mtt.check_on_sale(item.into(), now)?;
            }
        }
        let added = [change.entries, change.rebuys, change.add_ons].map(|added| added.max(0).unsigned_abs());
        mtt.check_room_for_entries(added.into_iter().fold(0, u32::saturating_add))?;

        self.emit(Event::HeadsCounted { change });
        self.settle_field();
        self.start_if_counted(heads.people());
        Ok(())
    }
}
