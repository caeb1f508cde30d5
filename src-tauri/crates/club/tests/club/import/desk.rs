//! Importing a pasted list, as the desk does.

pub(super) use crate::venue::*;

pub(super) const LIST: &str = "Name,Club\nAoi,Kyoto\nBen,\nCy,Nara\n";

pub(super) fn draft(text: &str) -> PendingImport {
    PendingImport::read(&ImportSource::Pasted { text: text.into() }, &ListChoices::default(), &Progress::default())
        .unwrap()
}

pub(super) fn import(club: &mut Venue, text: &str, game: Option<GameId>) -> Result<Imported, Failure> {
    club.players_mut().import(&draft(text), &ImportPlan { game, ..ImportPlan::default() }, NOW)
}

pub(super) fn fates(club: &mut Venue, text: &str, plan: &ImportPlan) -> Vec<RowFate> {
    club.players().preview_whole_import(&draft(text), plan).unwrap().into_iter().map(|row| row.fate).collect()
}

pub(super) fn everyone(club: &Venue) -> Vec<PlayerDetails> {
    club.players().members().map(|member| member.details).collect()
}
