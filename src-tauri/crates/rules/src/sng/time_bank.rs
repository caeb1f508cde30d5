//! The shot clock. Only the dealer's key presses are recorded; running out follows from the time.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Four;
use crate::poker::TurnView;
use crate::{Countdown, Instant, Refusal, Setting, Span};

/// In seconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TimeBankRules {
    pub enabled: bool,
    pub base: u32,
    /// Taken off the base for each timeout in a row.
    pub timeout_cost: u32,
    /// Added to the bank as a turn begins, up to `most`.
    pub gain: u32,
    pub most: u32,
}

impl TimeBankRules {
    pub(super) fn validate(self) -> Result<(), Refusal> {
        let times = [self.base, self.timeout_cost, self.gain, self.most];
        times.into_iter().try_for_each(|seconds| Setting::TimeBank.within(seconds, 0..=600))
    }
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(super) struct Account {
    pub(super) bank: Span,
    /// In a row.
    pub(super) timeouts: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Turn {
    seat: u8,
    base: Span,
    bank: Span,
    left: Countdown,
    /// A player who is away is folded at once, and loses no time.
    absent: bool,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct TimeBank {
    accounts: Four<Account>,
    turn: Option<Turn>,
}

impl TimeBank {
    pub(super) fn is_idle(&self) -> bool {
        self.turn.is_none()
    }

    /// Acting keeps what is left of the bank and clears the timeouts. Running out empties it and adds one.
    pub(super) fn end_turn(&mut self, at: Instant) {
        let Some(turn) = self.turn.take().filter(|turn| !turn.absent) else { return };
        let Some(account) = self.account_mut(turn.seat) else { return };
        let left = turn.left.left(at);
        *account = if left > Span::ZERO {
            Account { bank: left.min(turn.bank), timeouts: 0 }
        } else {
            Account { bank: Span::ZERO, timeouts: account.timeouts.saturating_add(1) }
        };
    }

    pub(super) fn begin_turn(&mut self, seat: u8, rules: TimeBankRules, absent: bool, running: bool, at: Instant) {
        let Some(account) = self.account_mut(seat) else { return };
        let (mut base, mut bank) = (Span::ZERO, Span::ZERO);
        if !absent {
            account.bank = (account.bank + Span::seconds(rules.gain)).min(Span::seconds(rules.most));
            base = Span::seconds(rules.base.saturating_sub(rules.timeout_cost.saturating_mul(account.timeouts)));
            bank = account.bank;
        }
        self.turn = Some(Turn { seat, base, bank, left: Countdown::Held { left: base + bank }, absent });
        self.set_running(running, at);
    }

    /// Folds this seat if its turn is running. That is not acting, so its timeouts stand.
    pub(super) fn fold_absent(&mut self, seat: u8, at: Instant) {
        let Some(turn) = self.turn_view(at).filter(|turn| turn.seat == seat && !turn.folded) else { return };
        let Some(account) = self.account_mut(seat) else { return };
        account.bank = turn.left.left(at).min(turn.bank);
        let left = Countdown::Held { left: Span::ZERO };
        self.turn = Some(Turn { seat, base: Span::ZERO, bank: Span::ZERO, left, absent: true });
    }

    pub(super) fn set_running(&mut self, running: bool, at: Instant) {
        if let Some(turn) = &mut self.turn {
            let left = turn.left.left(at).max(Span::ZERO);
            turn.left = if running { Countdown::Running { until: at + left } } else { Countdown::Held { left } };
        }
    }

    /// A turn that has run out shows its cost before the next key is pressed.
    pub(super) fn account(&self, seat: u8, now: Instant) -> Account {
        let mut settled = self.clone();
        if self.turn_view(now).is_some_and(|turn| turn.folded) {
            settled.end_turn(now);
        }
        settled.account_mut(seat).copied().unwrap_or_default()
    }

    pub(super) fn turn_view(&self, now: Instant) -> Option<TurnView> {
        let Turn { seat, base, bank, left, .. } = self.turn?;
        Some(TurnView { seat, base, bank, left, folded: left.left(now) <= Span::ZERO })
    }

    fn account_mut(&mut self, seat: u8) -> Option<&mut Account> {
        self.accounts.get_mut(usize::from(seat).checked_sub(1)?)
    }
}
