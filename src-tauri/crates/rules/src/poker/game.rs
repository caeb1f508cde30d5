//! What can be asked of either poker game.

use super::{Listing, PlayerAction, RoomView, Standing, Status};
use crate::{ClockView, Inspect, Instant, LedgerLine, Money, PlayerId, Structure};

pub trait PokerGame: Inspect<Listing = Listing, RoomView = RoomView> {
    fn status(&self) -> Status;

    /// Whether anything was drawn from a fixed seed.
    fn is_seeded(&self) -> bool;

    /// In the chips that are on the table.
    fn structure(&self) -> &Structure;

    fn clock_view(&self, now: Instant) -> ClockView;

    /// One row for each person, in order of registration.
    fn standings(&self) -> Vec<Standing>;

    /// What the director can do with this player, the most likely first.
    fn actions(&self, player: PlayerId, now: Instant) -> Vec<PlayerAction>;

    /// From 1st.
    fn payouts(&self) -> Vec<Money>;

    fn ledger(&self) -> &[LedgerLine];

    /// The numbers of the tables that it holds, which no other game may use.
    fn tables_in_use(&self) -> Vec<u32>;
}
