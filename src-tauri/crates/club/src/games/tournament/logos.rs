//! An event's own logo, which its flights share.

use std::path::Path;

use gyoji_sheets::Picture;
use gyoji_store::{GameId, GameRow, PictureId};

use crate::Result;
use crate::branding::LOGO_PIXELS;
use crate::files::read_picture;
use crate::games::{Games, GamesMut};

/// Reading a picture is slow, so it is done without the club.
pub struct GameLogo(Picture);

impl GameLogo {
    pub fn read(file: &Path) -> Result<Self> {
        read_picture(file, LOGO_PIXELS).map(Self)
    }
}

impl Games<'_> {
    pub fn has_logo(&self, id: GameId) -> Result<bool> {
        Ok(self.logo_of(&self.get(id)?.row).is_some())
    }

    pub(crate) fn logo_of(&self, row: &GameRow) -> Option<PictureId> {
        row.flight_of.map_or(row.logo, |event| self.get(event).ok()?.row.logo)
    }
}

impl GamesMut<'_> {
    /// `None` goes back to the club's.
    pub fn set_logo(&mut self, id: GameId, logo: Option<GameLogo>) -> Result<()> {
        let games = self.read();
        let row = games.get(games.get(id)?.row.flight_of.unwrap_or(id))?.row.clone();
        let bytes = logo.as_ref().map(|GameLogo(picture)| picture.bytes.as_slice());
        let logo = self.shared.write(|store| store.set_game_logo(&row, bytes))?;
        self.state.known_games.set_logo(row.id, logo);
        Ok(())
    }
}
