//! A save is written as JavaScript. This reads the few forms that it uses as data, and runs nothing.
//!
//! ```text
//! value = string | number | true | false | null
//!       | "[" values "]" | "{" (name-or-string ":" value),* "}"
//!       | "new" Name "(" values ")" | "Map.from(" value ")"
//! ```

use serde_json::{Map, Value};

use crate::error::NightError;

/// The key under which `new Name({…})` keeps its name.
pub(super) const CLASS: &str = "new";
/// A real save's screen layout goes about 25 deep.
const MAX_DEPTH: u32 = 100;

type Result<T> = std::result::Result<T, NightError>;

pub(super) fn parse(text: &str) -> Result<Value> {
    let mut parser = Parser { text, rest: text, depth: 0 };
    if parser.peek() != Some('{') {
        return Err(NightError::NotASave);
    }
    let value = parser.value()?;
    parser.skip(';');
    if parser.peek().is_some() { Err(parser.fault()) } else { Ok(value) }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    depth: u32,
}

impl<'a> Parser<'a> {
    fn value(&mut self) -> Result<Value> {
        if self.skip('[') {
            return self.until(']', Self::value).map(Value::Array);
        }
        if self.skip('{') {
            return Ok(Value::Object(self.until('}', Self::field)?.into_iter().collect()));
        }
        if self.skip('"') {
            return self.string().map(Value::String);
        }
        let before = self.rest;
        Ok(match self.word()? {
            "true" => true.into(),
            "false" => false.into(),
            "null" => Value::Null,
            "new" => {
                let class = self.word()?;
                instance(class, self.arguments()?)
            }
            "Map.from" => instance("Map", self.arguments()?),
            word => match word.parse::<f64>() {
                // JSON has no place for `NaN` or `Infinity`, so those become null.
                Ok(number) => number.into(),
                Err(_) if self.rest.is_empty() => return Err(NightError::SaveCutShort),
                Err(_) => return Err(Self { rest: before, ..*self }.fault()),
            },
        })
    }

    fn field(&mut self) -> Result<(String, Value)> {
        let key = if self.skip('"') { self.string()? } else { self.word()?.to_owned() };
        self.expect(':')?;
        Ok((key, self.value()?))
    }

    fn arguments(&mut self) -> Result<Vec<Value>> {
        self.expect('(')?;
        self.until(')', Self::value)
    }

    /// The items up to a closing bracket, with commas between them.
    fn until<T>(&mut self, close: char, item: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(NightError::SaveTooDeep { limit: MAX_DEPTH });
        }
        let mut items = Vec::new();
        while !self.skip(close) {
            items.push(item(self)?);
            if self.peek() != Some(close) {
                self.expect(',')?;
            }
        }
        self.depth -= 1;
        Ok(items)
    }

    /// From just after its opening quote.
    fn string(&mut self) -> Result<String> {
        let mut string = String::new();
        loop {
            let (plain, rest) = self.rest.split_at(self.rest.find(['"', '\\']).ok_or(NightError::SaveCutShort)?);
            string.push_str(plain);
            self.rest = &rest[1..];
            if rest.starts_with('"') {
                return Ok(string);
            }
            self.escape(&mut string)?;
        }
    }

    /// From just after its backslash.
    fn escape(&mut self, string: &mut String) -> Result<()> {
        let mut units = Vec::new();
        while let Some(unit) = self.rest.strip_prefix(if units.is_empty() { "u" } else { "\\u" }).and_then(code_unit) {
            self.rest = &self.rest[if units.is_empty() { 5 } else { 6 }..];
            units.push(unit);
        }
        string.push_str(&String::from_utf16_lossy(&units));
        if units.is_empty() {
            let escaped = self.rest.chars().next().ok_or(NightError::SaveCutShort)?;
            self.rest = &self.rest[escaped.len_utf8()..];
            string.push(match escaped {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                other => other,
            });
        }
        Ok(())
    }

    /// A name or a number.
    fn word(&mut self) -> Result<&'a str> {
        self.peek();
        let is_part = |it: char| it.is_ascii_alphanumeric() || matches!(it, '_' | '$' | '.' | '-' | '+');
        let (word, rest) = self.rest.split_at(self.rest.find(|it| !is_part(it)).unwrap_or(self.rest.len()));
        self.rest = rest;
        if word.is_empty() { Err(self.fault()) } else { Ok(word) }
    }

    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    fn skip(&mut self, wanted: char) -> bool {
        self.peek();
        self.rest.strip_prefix(wanted).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, wanted: char) -> Result<()> {
        if self.skip(wanted) { Ok(()) } else { Err(self.fault()) }
    }

    fn fault(&self) -> NightError {
        let read = &self.text[..self.text.len() - self.rest.len()];
        if self.rest.is_empty() {
            NightError::SaveCutShort
        } else {
            NightError::SaveDamaged { position: read.chars().count() as u32 + 1 }
        }
    }
}

fn code_unit(text: &str) -> Option<u16> {
    u16::from_str_radix(text.get(..4)?, 16).ok()
}

/// A class only wraps its one argument. A map becomes an object, whichever way it was written.
fn instance(class: &str, arguments: Vec<Value>) -> Value {
    match (class, arguments.into_iter().next().unwrap_or_default()) {
        ("Map", Value::Array(pairs)) => {
            let pair = |mut pair: Value| Some((pair[0].as_str()?.to_owned(), pair.get_mut(1)?.take()));
            Value::Object(pairs.into_iter().filter_map(pair).collect::<Map<_, _>>())
        }
        (class, Value::Object(mut fields)) if class != "Map" => {
            fields.insert(CLASS.to_owned(), class.into());
            Value::Object(fields)
        }
        (_, other) => other,
    }
}
