//! Keeping the snapshot that the players' phones follow up to date, while sharing is on.

use std::sync::Arc;
use std::time::Duration;

use gyoji_club::{Club, Failure, GameId, PhoneView};
use tokio::time::sleep;

use crate::feeds::{PhoneGame, PhoneSnapshot, PhoneSource, SerialisedOnce};
use crate::host::Host;

/// Sharing is turned on a moment before the first snapshot that has anything for the players.
const RETRY_AFTER: Duration = Duration::from_millis(50);

pub(crate) async fn keep_phones_informed(host: Host) {
    let (mut switch, mut seen) = (host.sharing_switch(), None);
    while switch.wait_for(|&is_on| is_on).await.is_ok() {
        host.feeds().until_running().await;
        let Some(update) = host.feeds().phone_source_after(seen).await else {
            host.phones().show(None);
            seen = None;
            sleep(RETRY_AFTER).await;
            continue;
        };
        seen = Some(update.sequence);
        let Some(source) = update.frame else { continue };
        let games = games_of(&host, Arc::clone(&source), host.phones().snapshot()).await;
        host.phones().show(games.map(|games| PhoneSnapshot::new(update.sequence, &source, games)));
    }
}

async fn games_of(
    host: &Host,
    source: Arc<PhoneSource>,
    earlier: Option<Arc<PhoneSnapshot>>,
) -> Option<Vec<PhoneGame>> {
    let live: Vec<PhoneView> = source.live.iter().map(|pane| pane.phone_view(&source.brand.hidden)).collect();
    // A new level changes nothing else, and must not wait for the club, which a long command may have locked.
    if let Some(earlier) = earlier.as_ref().filter(|earlier| earlier.edition == source.edition) {
        let with_new_view = |view: &PhoneView| {
            Some(PhoneGame {
                view: SerialisedOnce::shared(view.clone()),
                ..earlier.game(view.id_and_name().0)?.clone()
            })
        };
        let over = earlier.games.iter().filter(|game| game.is_over).cloned().map(Some);
        if let Some(games) = live.iter().map(with_new_view).chain(over).collect() {
            return Some(games);
        }
    }
    let read = move |club: &Club| {
        let over =
            club.games().finished_tonight().into_iter().filter(|&id| source.live.iter().all(|pane| pane.id() != id));
        let over = over.filter_map(|id| Some((club.games().pane(id).ok()?.phone_view(&source.brand.hidden), true)));
        let games = live.into_iter().map(|view| (view, false)).chain(over);
        Ok(games.filter_map(|(view, is_over)| phone_game(club, view, is_over, earlier.as_deref()).ok()).collect())
    };
    host.in_background(|host| host.read(read)).await
}

fn phone_game(
    club: &Club,
    view: PhoneView,
    is_over: bool,
    earlier: Option<&PhoneSnapshot>,
) -> Result<PhoneGame, Failure> {
    let id: GameId = view.id_and_name().0;
    let version = club.games().whereabouts_version(id)?;
    let whereabouts = match earlier.and_then(|snapshot| snapshot.game(id)).filter(|game| game.version == version) {
        Some(unchanged) => Arc::clone(&unchanged.whereabouts),
        None => Arc::new(club.games().whereabouts(id)?),
    };
    let seasons = club.seasons().of_game(id)?.into_iter().filter_map(|season| club.seasons().get(season).ok());
    let seasons = seasons.map(|season| (season.id, season.settings.name)).collect();
    Ok(PhoneGame { view: SerialisedOnce::shared(view), is_over, version, whereabouts, seasons })
}
