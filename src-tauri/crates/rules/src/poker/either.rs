//! A poker game of either kind, and what can be asked of both.

use super::{DeskView, Listing, PlayerAction, RoomView, Standing, Status};
use crate::mtt::Mtt;
use crate::sng::Sng;
use crate::{ClockView, Instant, LedgerLine, Money, Names, PlayerId, Refusal};

#[derive(Debug, Clone, Copy)]
pub enum Poker<'a> {
    Mtt(&'a Mtt),
    Sng(&'a Sng),
}

macro_rules! both_answer {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $answer:ty;)*) => {
        impl<'a> Poker<'a> {
            $(pub fn $name(self, $($argument: $type),*) -> $answer {
                match self {
                    Self::Mtt(game) => game.$name($($argument),*),
                    Self::Sng(game) => game.$name($($argument),*),
                }
            })*
        }
    };
}

both_answer! {
    fn status() -> Status;
    fn started_at() -> Option<Instant>;
    fn is_seeded() -> bool;
    fn clock_view(now: Instant) -> ClockView;
    fn clock_untouched_since(since: Instant) -> bool;
    fn has_entered(player: PlayerId) -> bool;
    fn is_playing(player: PlayerId) -> bool;
    fn check_entry(player: Option<PlayerId>, now: Instant) -> Result<(), Refusal>;
    fn actions(player: PlayerId, now: Instant) -> Vec<PlayerAction>;
    fn standings() -> Vec<Standing>;
    fn payouts() -> Vec<Money>;
    fn ledger() -> &'a [LedgerLine];
    fn listing(now: Instant) -> Listing;
    fn room_view(names: &dyn Names, now: Instant) -> RoomView;
    fn desk_view(names: &dyn Names, now: Instant) -> DeskView;
}

impl<'a> Poker<'a> {
    pub fn mtt(self) -> Result<&'a Mtt, Refusal> {
        if let Self::Mtt(game) = self { Ok(game) } else { Err(Refusal::NotInThisGame) }
    }

    pub fn sng(self) -> Result<&'a Sng, Refusal> {
        if let Self::Sng(game) = self { Ok(game) } else { Err(Refusal::NotInThisGame) }
    }

    pub fn clock_ran_at(self, then: Instant) -> bool {
        self.clock_view(then).is_running()
    }

    /// A Sit & Go's one table has no number in the room.
    pub fn tables_in_use(self) -> Vec<u32> {
        self.mtt().map(Mtt::tables_in_use).unwrap_or_default()
    }
}
