//! A person's name in text that is not their own: a game's name, a message for the room, a note, a file's name.

use std::collections::BTreeSet;
use std::path::Path;

use rusqlite::Connection;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::{GameId, Result};

/// Where a director can type a name: the table, the column, whether that is JSON, and the game that a row belongs to.
const FREE_TEXT: [(&str, &str, bool, &str); 15] = [
    ("authors", "name", false, "game"),
    ("games", "name", false, "NULL"),
    ("games", "setup", true, "id"),
    ("record", "entry", true, "game"),
    ("club_settings", "value", true, "NULL"),
    ("contests", "name", false, "NULL"),
    ("seasons", "name", false, "NULL"),
    ("adjustments", "reason", false, "NULL"),
    ("templates", "name", false, "NULL"),
    ("templates", "settings", true, "NULL"),
    ("question_sets", "name", false, "NULL"),
    ("questions", "reading", false, "NULL"),
    ("questions", "note", false, "NULL"),
    ("players", "note", false, "NULL"),
    ("loans", "note", false, "NULL"),
];

/// Puts `number` wherever the name stands in full. Returns the games whose record or settings had it.
pub(super) fn replace_everywhere(connection: &Connection, name: &str, number: &str) -> Result<BTreeSet<GameId>> {
    let mut games = BTreeSet::new();
    for spelling in distinctive_spellings(name) {
        let shared = "SELECT 1 FROM players WHERE instr(lower(name), lower(?))";
        let names_someone_else = connection.prepare(shared)?.exists([&spelling])?;
        for (table, column, is_json, game) in FREE_TEXT.into_iter().filter(|_| !names_someone_else) {
            let quoted = serde_json::to_string(&spelling)?;
            let sought = if is_json { &quoted[1..quoted.len() - 1] } else { &spelling };
            let select =
                format!("SELECT CAST({column} AS BLOB), {game} FROM {table} WHERE instr(lower({column}), lower(?))");
            let rows: Vec<(Vec<u8>, Option<u32>)> = connection
                .prepare(&select)?
                .query_map([sought], |row| row.try_into())?
                .collect::<rusqlite::Result<_>>()?;
            for (bytes, game) in rows {
                // A damaged row may not be text any more.
                let replaced = replace_whole(&String::from_utf8_lossy(&bytes), sought, number);
                let update = format!("UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = CAST(? AS TEXT)");
                connection.prepare_cached(&update)?.execute((replaced, bytes))?;
                games.extend(game.map(GameId));
            }
        }
    }
    Ok(games)
}

/// A name of one word, such as May, may be only a word and is not looked for. None of these can be a part of JSON's
/// own syntax, which has no spaces and no letters without case.
fn distinctive_spellings(name: &str) -> BTreeSet<String> {
    let words: Vec<_> = name.split_whitespace().collect();
    let mut spellings = BTreeSet::new();
    if words.len() > 1 {
        spellings.extend([name.to_owned(), words.join(" ")]);
    }
    // Japanese and Chinese names are also written without the space.
    if name.chars().filter(|&character| character.is_alphabetic() && !has_case(character)).count() >= 3 {
        spellings.insert(words.concat());
    }
    spellings
}

/// Not where it is only the start or the end of a longer word.
fn replace_whole(text: &str, name: &str, number: &str) -> String {
    let is_spaced = |character: char| has_case(character) || character.is_numeric();
    let join = |before: &str, after: &str| before.ends_with(is_spaced) && after.starts_with(is_spaced);
    let (mut replaced, mut copied) = (String::new(), 0);
    for (start, _) in text.to_ascii_lowercase().match_indices(&name.to_ascii_lowercase()) {
        let end = start + name.len();
        if !join(&text[..start], name) && !join(name, &text[end..]) {
            replaced.extend([&text[copied..start], number]);
            copied = end;
        }
    }
    replaced + &text[copied..]
}

fn has_case(character: char) -> bool {
    character.is_lowercase() || character.is_uppercase()
}

/// Any one word of the name is enough: forgetting a file's name costs little.
pub(super) fn is_named_after(file: &str, name: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        let text: String = text.nfkd().filter(|&character| !is_combining_mark(character)).collect();
        text.split(|character: char| !character.is_alphabetic())
            .filter(|word| !word.is_empty())
            .map(bare_letters)
            .collect()
    };
    let in_file = words(&Path::new(file).file_stem().unwrap_or_default().to_string_lossy());
    // Two Latin letters are part of too many words.
    let is_in_file =
        |word: &String| if word.len() > 2 { in_file.concat().contains(word) } else { in_file.contains(word) };
    words(name).iter().any(is_in_file)
}

/// Without case, accents, width or spaces.
pub(super) fn bare_letters(text: &str) -> String {
    let is_accent = |character: char| ('\u{300}'..='\u{36f}').contains(&character);
    text.nfkd().filter(|&it| !it.is_whitespace() && !is_accent(it)).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_name_is_replaced() {
        let cases = [
            ("ann lee's birthday, with Ann Lee", "Ann Lee", "#1's birthday, with #1"),
            ("Joann Lee and Ann Leeds", "Ann Lee", "Joann Lee and Ann Leeds"),
            ("Guest 10", "Guest 1", "Guest 10"),
            ("第3回山﨑蓮杯", "山﨑蓮", "第3回#1杯"),
        ];
        for (text, name, expected) in cases {
            assert_eq!(replace_whole(text, name, "#1"), expected);
        }
    }

    #[test]
    fn a_name_that_may_be_a_word_or_a_number_is_not_looked_for() {
        assert_eq!(["May", "did", "1000", "葵"].map(|name| distinctive_spellings(name).len()), [0; 4]);
        assert_eq!(Vec::from_iter(distinctive_spellings("山﨑　蓮")), ["山﨑 蓮", "山﨑　蓮", "山﨑蓮"]);
    }

    #[test]
    fn a_file_is_named_after_someone_by_any_word_of_their_name() {
        for (file, name) in
            [("ASA_nystrom.csv", "Åsa Nyström"), ("山﨑さん紹介.xlsx", "山﨑 蓮"), ("wu-2027.csv", "Dan Wu")]
        {
            assert!(is_named_after(file, name), "{file}");
        }
        for (file, name) in [("members.csv", "Åsa Nyström"), ("list-2.csv", "Li Csv 2")] {
            assert!(!is_named_after(file, name), "{file}");
        }
    }
}
