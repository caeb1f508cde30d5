//! The numbers, names and signs that a formula is made of.

use crate::Refusal;
use crate::refusal::ensure;

/// The longer come first, so that `<=` is not read as two signs.
const SIGNS: [&str; 17] = ["<=", ">=", "<>", "==", "!=", "<", ">", "=", "+", "-", "*", "/", "^", "(", ")", ",", ";"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Number,
    Name,
    Sign,
}

#[derive(Debug, Clone)]
pub(super) struct Token {
    pub(super) kind: Kind,
    /// In lower case and half width.
    pub(super) text: String,
    /// Of its first character, from 1.
    pub(super) position: u32,
}

impl Token {
    pub(super) fn is(&self, sign: &str) -> bool {
        self.kind == Kind::Sign && self.text == sign
    }

    pub(super) fn is_logic(&self) -> bool {
        self.text == "and" || self.text == "or"
    }

    pub(super) fn ends_a_value(&self) -> bool {
        self.is(")") || (self.kind != Kind::Sign && !self.is_logic())
    }

    pub(super) fn unexpected(&self) -> Refusal {
        Refusal::FormulaUnexpected { position: self.position, text: self.text.clone() }
    }
}

pub(super) fn read(text: &str) -> Result<Vec<Token>, Refusal> {
    let characters: Vec<char> = text.chars().map(plain).collect();
    let (mut tokens, mut index) = (Vec::new(), 0);
    while let Some(&first) = characters.get(index) {
        let rest = characters[index..].iter().copied();
        let (kind, text): (_, String) = if first.is_whitespace() {
            index += 1;
            continue;
        } else if first.is_ascii_digit() || first == '.' {
            (Kind::Number, rest.take_while(|it| it.is_ascii_digit() || *it == '.').collect())
        } else if first.is_alphabetic() || first == '_' {
            (Kind::Name, rest.take_while(|it| it.is_alphanumeric() || *it == '_').collect())
        } else {
            let sign = SIGNS.iter().find(|sign| sign.chars().eq(rest.clone().take(sign.len())));
            (Kind::Sign, sign.map_or(first.to_string(), |&sign| sign.to_owned()))
        };
        let token = Token { kind, position: crate::count(index) + 1, text };
        let is_known = match kind {
            Kind::Number => token.text.parse::<f64>().is_ok(),
            Kind::Name => true,
            Kind::Sign => SIGNS.contains(&&*token.text),
        };
        ensure(is_known, token.unexpected())?;
        index += token.text.chars().count();
        tokens.push(token);
    }
    Ok(tokens)
}

/// A Japanese keyboard types full-width forms, and a formula that is copied from a page has printed signs.
fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!')).unwrap_or(character),
        '×' => '*',
        '÷' => '/',
        '−' | '–' => '-',
        other => other,
    }
    .to_ascii_lowercase()
}

pub(super) fn check_brackets(tokens: &[Token], max: u32) -> Result<(), Refusal> {
    let mut open = Vec::new();
    for &Token { position, ref text, .. } in tokens {
        match text.as_str() {
            "(" => open.push(position),
            ")" => drop(open.pop().ok_or(Refusal::FormulaBracketNotOpened { position })?),
            _ => {}
        }
        ensure(crate::count(open.len()) <= max, Refusal::FormulaTooDeep { position, max })?;
    }
    open.pop().map_or(Ok(()), |position| Err(Refusal::FormulaBracketNotClosed { position }))
}
