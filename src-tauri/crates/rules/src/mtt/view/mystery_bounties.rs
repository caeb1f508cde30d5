//! A mystery bounty's envelopes, for the room and for the desk.

use serde::Serialize;
use specta::Type;

use crate::mtt::{EnvelopeRow, Mtt, MttRefusal};
use crate::poker::{EnvelopeSize, MysteryView, Need, Reveal, SPIN};
use crate::{Instant, Money, Names, Person, PlayerId, Span};

const TOP_SHOWN: usize = 5;
const DRAWS_SHOWN: usize = 12;
/// How long an opened envelope stays up, before the room goes back to the clock.
const ON_SHOW: Span = Span::seconds(7);

/// For the desk's list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct EnvelopesView {
    pub pool: Money,
    /// How many there must be.
    pub count: u32,
    /// Gyoji's proposal, until a list is fixed.
    pub list: Vec<EnvelopeRow>,
    pub proposal: Vec<EnvelopeRow>,
    pub left: Vec<EnvelopeRow>,
}

impl Mtt {
    pub fn envelopes_view(&self) -> Result<EnvelopesView, MttRefusal> {
        self.settings.mystery_bounty.ok_or(MttRefusal::NoMysteryBounty)?;
        Ok(EnvelopesView {
            pool: self.mystery_pool(),
            count: self.envelope_count().ok_or(MttRefusal::NoEnvelopesYet)?,
            list: self.envelope_list(),
            proposal: self.proposed_envelopes(),
            left: self.envelopes_left(),
        })
    }

    /// The players whose knockouts are due an envelope, oldest first.
    pub fn envelopes_due(&self) -> Vec<PlayerId> {
        self.draws_due().into_iter().map(|exit| exit.player).collect()
    }

    pub(super) fn mystery_view(&self, names: &dyn Names, now: Instant) -> Option<MysteryView> {
        self.settings.mystery_bounty.filter(|_| !self.cancelled)?;
        let is_reached = self.envelope_count().is_some_and(|count| self.remaining() <= count);
        let has_begun = is_reached && self.clock.is_some() && self.is_mystery_pool_final(now);
        let mut left = if has_begun { self.envelopes_left() } else { Vec::new() };
        let reveal = self.reveal(names, now);
        // Until it shows, the list must not give away which envelope has gone.
        if let Some(amount) = reveal.as_ref().filter(|reveal| reveal.contents.is_none()).and(self.latest_amount()) {
            left =
                crate::mtt::mystery_bounties::in_rows(left.iter().map(|it| (it.amount, it.count)).chain([(amount, 1)]));
        }
        Some(MysteryView {
            pool: self.mystery_pool(),
            has_begun,
            sealed: left.iter().map(|row| row.count).sum(),
            top: left.iter().take(TOP_SHOWN).map(|row| (row.amount, row.count)).collect(),
            reveal,
        })
    }

    pub(super) fn mystery_needs(&self, needs: &mut Vec<Need>, names: &dyn Names, now: Instant) {
        if self.settings.mystery_bounty.is_none() || !self.is_mystery_pool_final(now) {
            return;
        }
        let due = self.draws_due();
        let list = &self.envelopes.list;
        if !list.is_empty() && self.check_envelopes(list).is_err() && (self.outcome.is_none() || !due.is_empty()) {
            needs.push(Need::EnvelopesMissPool);
        }
        needs.extend(due.into_iter().take(DRAWS_SHOWN).map(|exit| Need::EnvelopeDue {
            player: names.person(exit.player),
            winners: exit.claimed_by(&self.field).map(|by| names.person(by)).collect(),
        }));
    }

    fn latest_amount(&self) -> Option<Money> {
        self.envelopes.opened.get(&self.envelopes.latest?.1).copied()
    }

    fn reveal(&self, names: &dyn Names, now: Instant) -> Option<Reveal> {
        let (begins, player) = self.envelopes.latest.filter(|&(at, _)| now < at + SPIN + ON_SHOW)?;
        let amount = self.latest_amount()?;
        let winners: Vec<Person> = self.exits.of(player)?.claimed_by(&self.field).map(|by| names.person(by)).collect();
        let average = self.mystery_pool().share(1, self.envelope_count()?.into(), Money(1));
        let size = match self.envelopes.list.first() {
            Some(top) if top.amount == amount && amount > average => EnvelopeSize::Top,
            _ if amount >= average * 2 => EnvelopeSize::Large,
            _ => EnvelopeSize::Usual,
        };
        let (shows, ends) = (begins + SPIN, begins + SPIN + ON_SHOW);
        let contents = (shows <= now).then_some((amount, size));
        Some(Reveal { winners, knocked_out: names.person(player), contents, begins, shows, ends })
    }
}
