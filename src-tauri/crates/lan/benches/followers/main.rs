//! What phones and screens that follow a night cost the desk, and how soon they hear. See `docs/performance.md`.

mod bare;
mod crowd;
#[path = "../../../host/benches/shared/headless.rs"]
mod headless;

use std::net::SocketAddr;
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use gyoji_club::rules::mtt::Settings;
use gyoji_host::{Caller, Host};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crowd::{Crowd, Follower};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Phones, screens, players, and the busts that are timed.
const SIZES: [(u32, u32, u32, u32); 2] = [(500, 10, 1_000, 200), (50, 1, 100, 80)];
/// Long enough for every follower to be waiting again.
const REST: Duration = Duration::from_millis(40);

fn main() -> Result<()> {
    if crowd::is_this_process() {
        return crowd::follow();
    }
    println!(
        "| Phones, screens | Bust, followed | Alone | Ratio | To the last follower | Bare server | Ratio | Memory each |"
    );
    println!("| --: | --: | --: | --: | --: | --: | --: | --: |");
    SIZES.into_iter().try_for_each(|(phones, screens, players, busts)| measure(phones, screens, players, busts))
}

fn measure(phones: u32, screens: u32, players: u32, busts: u32) -> Result<()> {
    let (followed, alone) = (Night::start(players)?, Night::start(players)?);
    let (address, followers) = followed.share(phones, screens)?;
    let (watch_room, watch_player) =
        (followed.first_update(&followers[0])?, followed.first_update(&followers[followers.len() - 1])?);
    let bare = bare::Server::start(&watch_room, &watch_player)?;
    let mut bare_crowd = Crowd::start(bare.address, &followers)?;

    let (before, mut memory) = (resident_bytes()?, 0);
    let mut crowd = Crowd::start(address, &followers)?;
    let mut times: [Vec<Duration>; 4] = Default::default();
    for player in 1..=busts {
        let bust = json!({ "op": "eliminate", "players": [{ "player": player }] });
        let (took, answered_at) = followed.play(&bust)?;
        let reached = crowd.next_round()?.duration_since(answered_at).unwrap_or_default();
        let took_alone = alone.play(&bust)?.0;
        sleep(REST);
        let sent_at = bare.send();
        let round = [took, took_alone, reached, bare_crowd.next_round()?.duration_since(sent_at)?];
        times.iter_mut().zip(round).for_each(|(times, time)| times.push(time));

        alone.play(&json!({ "op": "confirm_moves" }))?;
        followed.play(&json!({ "op": "confirm_moves" }))?;
        crowd.next_round()?;
        memory = memory.max(resident_bytes()?.saturating_sub(before));
    }
    let [took, took_alone, reached, bare] = times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    });
    let (slower, later) = (took.div_duration_f64(took_alone), reached.div_duration_f64(bare));
    let each = memory / followers.len() / 1_000;
    println!(
        "| {phones}, {screens} | {took:.0?} | {took_alone:.0?} | {slower:.2} | {reached:.1?} | {bare:.1?} | {later:.2} | {each} kB |"
    );
    Ok(())
}

/// A tournament under way, open on the desk and on one projector.
struct Night {
    runtime: Runtime,
    host: Host,
    game: Value,
    _folder: TempDir,
}

impl Night {
    fn start(players: u32) -> Result<Self> {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let host = Host::new(folder.path().into(), headless::Headless);
        let mut night = Self { runtime: Runtime::new()?, host, game: Value::Null, _folder: folder };
        night.runtime.spawn(night.host.clone().run());
        let settings = Settings { max_players: players, table_size: 9, ..Settings::default() };
        night.game = night.desk("create_tournament", json!({ "name": "Main event", "settings": settings }))?;
        let list = Vec::from_iter((1..=players).map(|number| format!("Player {number}"))).join("\n");
        night.desk("register_list", json!({ "game": night.game, "list": list, "despiteOtherGames": false }))?;
        for request in ["show_game", "open_projector"] {
            night.desk(request, json!({ "game": night.game }))?;
        }
        night.play(&json!({ "op": "start" }))?;
        Ok(night)
    }

    /// The screens come first. Each phone has picked a player who stays in.
    fn share(&self, phones: u32, screens: u32) -> Result<(SocketAddr, Vec<Follower>)> {
        self.host.share_for_this_run();
        self.runtime.spawn(gyoji_lan::serve(
            self.host.clone(),
            |_: &str| None,
            Some(([127, 0, 0, 1], 0).into()),
            || {},
        ));
        sleep(Duration::from_secs(1));
        let links = self.host.links().ok_or("it is not listening")?;
        let mut followers = Vec::new();
        for index in 0..screens as usize {
            let key = self.ask(Caller::Stranger, "join_as_screen", &json!({}))?;
            let mut screen = self.desk("watch_desk", json!({}))?["frame"]["screens"][index]["screen"].take();
            screen["shows"]["games"] = json!([self.game]);
            self.desk("set_screen", json!({ "screen": screen }))?;
            followers.push(("watch_room".into(), key.as_str().unwrap_or_default().into(), 0));
        }
        let key = links.players.rsplit('/').next().unwrap_or_default();
        followers.extend((1..=phones).map(|phone| ("watch_player".into(), key.into(), phones + phone)));
        Ok((links.screens.trim_start_matches("http://").trim_end_matches('/').parse()?, followers))
    }

    fn first_update(&self, (request, key, player): &Follower) -> Result<Value> {
        self.ask(self.host.viewer_with(key).ok_or("the key is unknown")?, request, &json!({ "player": player }))
    }

    /// How long the desk waited, and when it was answered.
    fn play(&self, command: &Value) -> Result<(Duration, SystemTime)> {
        sleep(REST);
        let (arguments, started) = (json!({ "game": self.game, "command": command }), Instant::now());
        self.runtime.block_on(self.host.ask(Caller::MainDesk, "play", &arguments))?;
        Ok((started.elapsed(), SystemTime::now()))
    }

    fn desk(&self, name: &str, arguments: Value) -> Result<Value> {
        self.ask(Caller::MainDesk, name, &arguments)
    }

    fn ask(&self, caller: Caller, name: &str, arguments: &Value) -> Result<Value> {
        Ok(serde_json::from_str(&self.runtime.block_on(self.host.ask(caller, name, arguments))?)?)
    }
}

/// Linux only.
fn resident_bytes() -> Result<usize> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).ok_or("no RssAnon")?;
    Ok(line.trim_end_matches("kB").trim().parse::<usize>()? * 1_024)
}
