//! What a poker decision needs from outside the game, and the limit on a stack.

use std::collections::BTreeSet;

use rand::Rng;

use crate::refusal::ensure;
use crate::{Chips, Instant, PlayerId, Refusal};

/// Above any field's chips, and below 2^53.
pub(crate) const MAX_STACK: Chips = Chips(100_000_000_000_000);

pub struct Context<'a> {
    pub now: Instant,
    pub rng: &'a mut dyn Rng,
    /// Whether `rng` comes from a fixed seed.
    pub seeded: bool,
    /// Table numbers that other tournaments hold.
    pub tables_elsewhere: &'a BTreeSet<u32>,
}

pub(crate) fn check_stack(player: PlayerId, stack: Option<Chips>, max: Chips) -> Result<(), Refusal> {
    ensure(stack.is_none_or(|stack| (Chips(1)..=max).contains(&stack)), Refusal::StackOutOfRange { player, max })
}
