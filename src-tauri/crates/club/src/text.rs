//! Users' text: what is accepted, and how it is compared.

use std::collections::HashSet;

use gyoji_import::QuestionRow;
use gyoji_rules::quiz::Question;
use gyoji_store::PlayerDetails;
use unicode_normalization::UnicodeNormalization;

use crate::{Failure, Problem, Result};

const MAX_NAME_CHARS: u32 = 100;
const MAX_NOTE_CHARS: u32 = 1_000;
const MAX_QUESTION_CHARS: u32 = 1_000;
const MAX_TAGS: u32 = 50;
const QUOTED_CHARS: usize = 20;

/// Trimmed and on one line. One that is blank or too long is refused.
pub fn name(text: &str) -> Result<String> {
    let name = line(text, MAX_NAME_CHARS)?;
    if identity(&name).is_empty() { Err(Problem::NameEmpty.into()) } else { Ok(name) }
}

pub(crate) fn optional_name(text: &str) -> Result<String> {
    line(text, MAX_NAME_CHARS)
}

/// A name from another program, which is cut to fit. `None` if it is blank.
pub(crate) fn fitted_name(text: &str) -> Option<String> {
    name(&text.trim().chars().take(MAX_NAME_CHARS as usize).collect::<String>()).ok()
}

pub(crate) fn details(typed: &PlayerDetails) -> Result<PlayerDetails> {
    Ok(PlayerDetails {
        name: name(&typed.name)?,
        reading: line(&typed.reading, MAX_NAME_CHARS)?,
        affiliation: line(&typed.affiliation, MAX_NAME_CHARS)?,
        note: line(&typed.note, MAX_NOTE_CHARS)?,
        tags: tags(&typed.tags)?,
    })
}

/// Drops blank and repeated tags.
fn tags(typed: &[String]) -> Result<Vec<String>> {
    let mut seen = HashSet::from([String::new()]);
    let tags: Vec<&String> = typed.iter().filter(|tag| seen.insert(identity(tag))).collect();
    if tags.len() > MAX_TAGS as usize {
        return Err(Problem::TooManyTags { max: MAX_TAGS }.into());
    }
    tags.into_iter().map(|tag| line(tag, MAX_NAME_CHARS)).collect()
}

pub(crate) fn questions(rows: &[QuestionRow]) -> Result<Vec<Question>> {
    rows.iter().map(|row| question(&row.question).map_err(|failure| failure.on_line(row.line))).collect()
}

/// A question and its answer keep their line breaks.
pub(crate) fn question(typed: &Question) -> Result<Question> {
    let lines = |text: &str| {
        line(text, MAX_QUESTION_CHARS)?;
        Ok::<_, Failure>(text.trim().replace(|character: char| character.is_control() && character != '\n', " "))
    };
    let number = line(&typed.number, MAX_NAME_CHARS)?;
    Ok(Question {
        number,
        question: lines(&typed.question)?,
        answer: lines(&typed.answer)?,
        reading: lines(&typed.reading)?,
        note: lines(&typed.note)?,
    })
}

/// Trimmed and on one line, but otherwise as typed: normalising would change some kanji of people's names.
fn line(text: &str, max: u32) -> Result<String> {
    let text = text.trim_matches(|character: char| is_blank(character) || character.is_control());
    if text.chars().nth(max as usize).is_some() {
        return Err(Problem::TextTooLong { text: text.chars().take(QUOTED_CHARS).collect(), max }.into());
    }
    Ok(text.replace(char::is_control, " "))
}

/// Also true of the invisible marks that come along when text is pasted.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}'..='\u{200f}' | '\u{feff}')
}

/// Equal for two spellings of one name: it ignores case, width and spaces.
pub(crate) fn identity(text: &str) -> String {
    text.nfkc().filter(|&character| !is_blank(character)).flat_map(char::to_lowercase).collect()
}

/// A folded text that still knows where its words began.
pub(crate) struct Searchable {
    pub(crate) text: String,
    pub(crate) word_starts: Vec<usize>,
}

impl Searchable {
    pub(crate) fn new(text: &str) -> Self {
        let mut searchable = Self { text: String::new(), word_starts: Vec::new() };
        for word in text.split_inclusive(|character: char| character.is_whitespace() || "-'’.・".contains(character))
        {
            searchable.word_starts.push(searchable.text.len());
            searchable.text.push_str(&folded(word));
        }
        searchable
    }

    /// With its numbers padded, so that Guest 7 comes before Guest 10.
    pub(crate) fn sort_key(&self) -> String {
        let characters: Vec<char> = self.text.chars().collect();
        let runs = characters.chunk_by(|one, other| one.is_ascii_digit() == other.is_ascii_digit());
        runs.map(String::from_iter)
            .map(|run| if run.starts_with(|first: char| first.is_ascii_digit()) { format!("{run:0>9}") } else { run })
            .collect()
    }
}

/// For search and sorting: it also ignores accents, and the difference between hiragana and katakana.
pub(crate) fn folded(text: &str) -> String {
    let mut folded = String::new();
    for character in identity(text).nfd() {
        match character {
            '\u{300}'..='\u{36f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' => {}
            'ァ'..='ヶ' => folded.extend(char::from_u32(u32::from(character) - (u32::from('ァ') - u32::from('ぁ')))),
            // Unicode does not take these apart.
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' => folded.push('d'),
            'ı' => folded.push('i'),
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            '’' => folded.push('\''),
            other => folded.push(other),
        }
    }
    folded.nfc().collect()
}
