//! Score Watcher's files: one game with its scores, or a whole profile of players, questions and games.

mod file;
mod game;

use std::collections::{BTreeMap, HashMap};

use gyoji_rules::quiz::Question;
use serde::de::IgnoredAny;

use self::file::{File, Log, Player, Quiz};
use super::{FoundNights, FoundPerson, NightOptions};
use crate::error::NightError;
use crate::limits::MAX_ROSTER_BYTES;

const TOP_KEYS: [&str; 5] = ["info", "games", "players", "quizes", "logs"];

/// Whether it is a JSON object with any of the keys that Score Watcher writes.
pub fn is_score_watchers(bytes: &[u8]) -> bool {
    serde_json::from_slice::<BTreeMap<String, IgnoredAny>>(without_mark(bytes))
        .is_ok_and(|top| TOP_KEYS.iter().any(|&key| top.contains_key(key)))
}

pub(super) fn read(bytes: &[u8], options: &NightOptions) -> Result<FoundNights, NightError> {
    if bytes.len() as u64 > MAX_ROSTER_BYTES {
        return Err(NightError::SaveTooLarge { limit_megabytes: (MAX_ROSTER_BYTES / 1_000_000) as u32 });
    }
    let file = parse(without_mark(bytes))?;
    if !is_score_watchers(bytes) {
        return Err(NightError::NotASave);
    }
    let players: HashMap<&str, &Player> = file.players.iter().map(|player| (&*player.id, player)).collect();
    let mut logs: HashMap<&str, Vec<&Log>> = HashMap::new();
    file.logs.iter().filter(|log| log.stands()).for_each(|log| logs.entry(&log.game_id).or_default().push(log));

    // A profile also holds games that were set up and never played.
    let played = file.games.iter().filter(|game| logs.contains_key(&*game.id)).chain(&file.info);
    let nights = played.map(|game| {
        game::found(game, logs.get(&*game.id).cloned().unwrap_or_default(), &players, &file.scores, options)
    });
    Ok(FoundNights {
        nights: nights.collect(),
        people: file.players.iter().filter(|player| !player.name.trim().is_empty()).map(person).collect(),
        question_sets: question_sets(&file.quizes),
        template: None,
    })
}

fn parse(json: &[u8]) -> Result<File, NightError> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(json)).map_err(|error| {
        match error.inner() {
            _ if !json.trim_ascii_start().starts_with(b"{") => NightError::NotASave,
            inner if inner.is_eof() => NightError::SaveCutShort,
            inner if inner.is_data() => NightError::SaveValueUnusable { text: error.path().to_string() },
            inner => {
                let lines_before = json.split_inclusive(|&byte| byte == b'\n').take(inner.line().saturating_sub(1));
                let offset = lines_before.map(<[u8]>::len).sum::<usize>() + inner.column();
                NightError::SaveDamaged {
                    position: String::from_utf8_lossy(&json[..offset.min(json.len())]).chars().count() as u32,
                }
            }
        }
    })
}

fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

fn key(id: &str) -> String {
    format!("score-watcher:{id}")
}

fn person(player: &Player) -> FoundPerson {
    FoundPerson {
        key: Some(key(&player.id)),
        name: player.name.clone(),
        affiliation: player.belong.clone().unwrap_or_default(),
        note: player.text.clone().unwrap_or_default(),
        tags: player.tags.clone().unwrap_or_default(),
        ..FoundPerson::default()
    }
}

/// By name, each in the order of its numbers.
fn question_sets(rows: &[Quiz]) -> Vec<(String, Vec<Question>)> {
    let mut rows: Vec<&Quiz> = rows.iter().filter(|row| !row.q.trim().is_empty()).collect();
    rows.sort_by_key(|row| (&row.set_name, row.n));
    let question = |row: &&Quiz| Question {
        number: row.n.to_string(),
        question: row.q.clone(),
        answer: row.a.clone(),
        ..Question::default()
    };
    rows.chunk_by(|one, other| one.set_name == other.set_name)
        .map(|set| (set[0].set_name.clone(), set.iter().map(question).collect()))
        .collect()
}
