//! What the director sees beyond the room's view.

use serde::Serialize;
use specta::Type;

use super::{FloorDesk, RoomView};
use crate::{Award, Instant, Money, Person};

/// `R` is the game's refusal.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct DeskView<R> {
    pub room: RoomView,
    /// What needs the director now, beside the pending moves.
    pub needs: Vec<Need>,
    pub floor: FloorDesk,
    pub cannot_start: Option<R>,
    /// Why a stranger could not enter now.
    pub cannot_register: Option<R>,
    pub cannot_deal: Option<R>,
    pub can_put_off_break: bool,
    pub seeded: bool,
}

impl<R> DeskView<R> {
    pub fn map_refusals<T>(self, convert: impl Fn(R) -> T) -> DeskView<T> {
        let Self { room, needs, floor, can_put_off_break, seeded, .. } = self;
        let [cannot_start, cannot_register, cannot_deal] =
            [self.cannot_start, self.cannot_register, self.cannot_deal].map(|refusal| refusal.map(&convert));
        DeskView { room, needs, floor, cannot_start, cannot_register, cannot_deal, can_put_off_break, seeded }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Need {
    /// The scheduled time has passed without a start.
    StartOverdue {
        at: Instant,
    },
    /// A Sit & Go's call ran out short of four.
    CallRanOut,
    BreakPutOff {
        entries_open: bool,
    },
    AwayTooLong {
        player: Person,
        since: Instant,
    },
    /// The structure is on its last level, or the one before.
    LevelsRunningOut {
        last_level: u32,
    },
    /// The pool does not cover the deductions, which ask for `amount`. The last ones get less.
    DeductionsCut {
        amount: Money,
    },
    /// The game is over, and this side prize has no winner. It is counted from 1.
    SidePrizeNotGiven {
        prize: u8,
    },
    /// Typed prizes do not add up to the pool. They are scaled to it until the director says otherwise.
    PrizesScaled {
        typed_amount: Money,
    },
    /// Negative when too much was handed over.
    PrizeDue {
        player: Person,
        amount: Money,
    },
    /// Negative when the player is owed.
    Owes {
        player: Person,
        amount: Money,
    },

    /// It is `count` short of the fullest. The room is told only once the director halts it.
    TableShouldHalt {
        table: u32,
        count: u32,
        is_halted: bool,
    },
    /// On more than one table, so hand-for-hand is due.
    Bubble,
    /// Hand-for-hand can end once this hand is over everywhere.
    BubbleBurst,
    /// A break has come during hand-for-hand, and its clock stands until that is ended.
    BreakIsDue,
    ChipsToRace,
    /// The day's last level is being played.
    LastHandsToDraw,
    TimeToBag,
    /// The event can draw its seats.
    FlightsAreBagged,
    /// Every table of a shootout has finished.
    RoundIsOver,
    /// `winners` knocked `player` out.
    EnvelopeDue {
        player: Person,
        winners: Vec<Person>,
    },
    /// The pool or the field has changed since they were listed.
    EnvelopesMissPool,
    /// More tables are open than the field needs, since one was added.
    TablesHeld,
    /// Each is still to be seated, or refunded.
    AlternatesAfterClose {
        count: u32,
    },
    /// For `count` rounds.
    ServingPenalty {
        player: Person,
        count: u32,
    },
    /// Unless someone is named, the knockout counts for nobody and its bounty goes to the winner.
    KnockoutUnknown {
        player: Person,
        /// Which time that they went out, from 1.
        entry: u32,
    },
    /// For a prize that cannot be split.
    TieToBreak {
        place: u32,
        players: Vec<Person>,
    },
    AwardDue {
        player: Person,
        award: Award,
    },
}
