//! What every kind of game provides. The record, the club and the front ends are written against these traits.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Cue, Instant, Names, PlayerId, Refusal, Replay};

/// The name that a kind of game has in the database, in template files and in scripts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Mtt,
    Sng,
    Quiz,
}

impl GameKind {
    pub const ALL: [Self; 3] = [Self::Mtt, Self::Sng, Self::Quiz];

    pub fn name(self) -> &'static str {
        match self {
            Self::Mtt => "mtt",
            Self::Sng => "sng",
            Self::Quiz => "quiz",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

pub trait Game: Replay + Inspect + Sized {
    const KIND: GameKind;

    type Settings: GameSettings<Refusal = Self::Refusal> + Into<Self::Setup> + From<Self::Setup>;
    /// The desk and scripts both send it as `{"op": …}` with its fields.
    type Command: Debug + Clone + Serialize + DeserializeOwned;
    /// What a decision needs to know from outside the game: the time, chance, and other games.
    type Context<'a>;
    type Refusal: Debug + From<Refusal>;
    type Happening;
    type DeskView;

    fn settings(&self) -> &Self::Settings;

    /// The command's events, or the reason why not. Nothing changes until the events are applied.
    fn decide(&self, command: &Self::Command, context: Self::Context<'_>) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Whether someone who gave this command without knowing of the event may have meant something else by it. A command
    /// that `decide` would refuse anyway need not be listed.
    fn is_outdated_by(&self, command: &Self::Command, event: &Self::Event) -> bool;

    /// Whether this player could enter now. `None` is someone who is not yet in the club.
    fn check_entry(&self, player: Option<PlayerId>, now: Instant) -> Result<(), Self::Refusal>;

    /// One command's events, for the record and for Undo's label. What was asked for comes first, then what followed.
    fn story(&self, events: &[Self::Event], names: &dyn Names, now: Instant) -> Vec<Self::Happening>;

    fn desk_view(&self, names: &dyn Names, now: Instant) -> Self::DeskView;
}

/// What can be asked of any game. It is apart from [`Game`] so that both poker games can be one trait object.
pub trait Inspect {
    type Listing;
    type RoomView: Cues;

    fn is_over(&self, now: Instant) -> bool;

    fn started_at(&self) -> Option<Instant>;

    fn has_entered(&self, player: PlayerId) -> bool;

    fn is_playing(&self, player: PlayerId) -> bool;

    fn clock_ran_at(&self, then: Instant) -> bool;

    /// Whether the time that has run since then can still be given back. It cannot once the clock was set by hand.
    fn clock_untouched_since(&self, since: Instant) -> bool;

    /// The game as one row of the home screen.
    fn listing(&self, now: Instant) -> Self::Listing;

    /// All that the room may know. A projector is sent nothing else of the game.
    fn room_view(&self, names: &dyn Names, now: Instant) -> Self::RoomView;
}

/// A view that changes with time, and calls for sounds.
pub trait Cues {
    /// The sound for what has happened between an earlier view and this one.
    fn cue(&self, now: Instant, earlier: &Self, earlier_at: Instant) -> Option<Cue>;

    /// The next moment at which the view changes without a command, or a sound is due.
    fn next_boundary(&self, now: Instant) -> Option<Instant>;
}

/// What a director chooses for a game, and can keep as a template.
pub trait GameSettings: Clone + PartialEq + Serialize + DeserializeOwned {
    type Refusal;
    /// The name of a template that Gyoji ships with.
    type BuiltIn;

    fn validate(&self) -> Result<(), Self::Refusal>;

    /// In the order in which the desk offers them.
    fn built_in() -> Vec<(Self::BuiltIn, Self)>;

    /// Without whatever belongs to one night only.
    fn for_template(self) -> Self {
        self
    }
}
