//! A tournament in mid-play, and who goes out of it next. Nothing here is timed.

use gyoji_club::rules::mtt::{Mtt, MttCommand, Settings, StackCount};
use gyoji_club::rules::poker::{Hand, MoveReason};
use gyoji_club::rules::{Chips, Money, PlayerId, Slice};
use gyoji_club::{Club, CommandOptions, GameId};
use rand::seq::IteratorRandom;

use crate::Result;

pub(crate) struct Night {
    pub(crate) id: GameId,
    players: u32,
    /// The table that has just lost one player, by its index, and is to lose another.
    short_table: Option<u32>,
}

impl Night {
    /// With what gives the views most to do: an eighth of the field paid, every stack counted, and prizes falling due.
    pub(crate) fn start(club: &mut Club, players: u32) -> Result<Self> {
        let settings = Settings { buy_in: Money(1_000), max_players: players, ..Settings::default() };
        let id = club.games_mut().create::<Mtt>("Main event", settings)?;
        let everyone: Vec<PlayerId> = club.players().members().map(|member| member.person.id).collect();
        let count = |&player| StackCount { player, stack: Some(Chips(rand::random_range(1..3_000))) };
        let counts = everyone.iter().map(count).collect();
        for command in [
            MttCommand::RegisterList { players: everyone },
            MttCommand::Start,
            MttCommand::CloseRegistration,
            MttCommand::CountChips { counts },
        ] {
            club.games_mut().play(id, command, CommandOptions::default())?;
        }
        Ok(Self { id, players, short_table: None })
    }

    /// A smaller field is cheaper, and would flatter the figures.
    pub(crate) fn is_near_full_size(&self, club: &mut Club) -> Result<bool> {
        Ok(club.games().tournament(self.id, None)?.0.remaining() > self.players * 4 / 5)
    }

    /// Two in a row leave the same table. Left to chance, a large field would hardly ever need balancing.
    pub(crate) fn next_elimination(&mut self, club: &mut Club) -> Result<MttCommand> {
        let tables = club.games().tables(self.id, Slice { offset: 0, limit: 0 })?.total;
        let offset = match self.short_table.take() {
            Some(short_table) => short_table % tables,
            None => *self.short_table.insert(rand::random_range(0..tables)),
        };
        let seats =
            club.games().tables(self.id, Slice { offset, limit: 1 })?.rows.into_iter().flat_map(|table| table.seats);
        let occupant = seats
            .filter_map(|seat| seat.occupant)
            .choose(&mut rand::rng())
            .ok_or_else(|| std::io::Error::other("nobody sits at the chosen table"))?;
        Ok(MttCommand::Eliminate(Hand::of([occupant.player.id])))
    }

    /// Returns why players had to move, if any did.
    pub(crate) fn confirm_moves(&self, club: &mut Club) -> Result<Option<MoveReason>> {
        let reason = club.games().tournament(self.id, None)?.0.pending_moves().first().map(|pending| pending.reason);
        if reason.is_some() {
            club.games_mut().play(self.id, MttCommand::ConfirmMoves, CommandOptions::default())?;
        }
        Ok(reason)
    }

    pub(crate) fn cancel(self, club: &mut Club) -> Result<()> {
        club.games_mut().play(self.id, MttCommand::Cancel, CommandOptions::default())?;
        Ok(())
    }
}
