//! The numbers and bullets that people put before the names in a message: "1. Amy Fox".

use crate::cells::is_padding;

const MOST_DIGITS: usize = 5;

/// Takes the markers off the names of one list.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    /// Most of the names have a marker.
    pub(super) is_usual: bool,
    /// The names have consecutive numbers, so even the number in "1 Amy Fox" is a marker.
    counts_up: bool,
}

impl Numbering {
    pub(super) fn of<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Self {
        let names = names.filter(|name| !name.is_empty());
        let (all, marked) = (names.clone().count(), names.clone().filter_map(without_marker).count());
        let numbers: Option<Vec<u32>> = names.map(|name| Some(leading_number(name)?.0)).collect();
        let counts_up = all > 1 && numbers.is_some_and(|it| it.windows(2).all(|pair| pair[0] + 1 == pair[1]));
        Self { is_usual: marked > 1 && marked * 2 > all, counts_up }
    }

    /// Takes any marker off a name in a list with no header.
    pub(super) fn strip(self, name: &str) -> &str {
        let after_number = || leading_number(name)?.1.strip_prefix(is_padding).filter(|_| self.counts_up);
        without_marker(name).or_else(after_number).unwrap_or(name).trim_start_matches(is_padding)
    }

    /// Under a header, markers are taken off only if the numbers count up, since "1. FC Köln" may be a name.
    pub(super) fn strip_if_counting(self, name: &str) -> &str {
        if self.counts_up { self.strip(name) } else { name }
    }
}

/// The text after its number or bullet, or `None` if it has none. "50 Cent", "2Pac", "1.5" and "-Ace-" have none.
pub(super) fn without_marker(text: &str) -> Option<&str> {
    let is_bullet = |c: char| matches!(c, '•' | '・' | '●' | '◦' | '▪' | '‣' | '①'..='⑳');
    let after_dash = |text| str::strip_prefix(text, ['-', '–', '*'])?.strip_prefix(is_padding);
    let after_number = || {
        let (_, rest) = leading_number(text.strip_prefix(['(', '（', '#']).unwrap_or(text))?;
        let after_sign = rest.strip_prefix(['.', ')', ':', '\t', '．', '）', '：', '、']);
        let after_hash = || rest.strip_prefix(is_padding).filter(|_| text.starts_with('#'));
        after_sign
            .filter(|rest| !rest.starts_with(char::is_numeric))
            .or_else(|| after_dash(rest.trim_start()))
            .or_else(after_hash)
    };
    let rest = text.strip_prefix(is_bullet).or_else(|| after_dash(text)).or_else(after_number)?;
    Some(rest.trim_start_matches(is_padding))
}

/// The number that the text begins with, in half- or full-width digits, and the text after it.
fn leading_number(text: &str) -> Option<(u32, &str)> {
    let digit = |c: char| c.to_digit(10).or_else(|| ('０'..='９').contains(&c).then(|| u32::from(c) - u32::from('０')));
    let rest = text.trim_start_matches(|c| digit(c).is_some());
    let digits = text[..text.len() - rest.len()].chars().filter_map(digit);
    (1..=MOST_DIGITS).contains(&digits.clone().count()).then(|| (digits.fold(0, |sum, it| sum * 10 + it), rest))
}
