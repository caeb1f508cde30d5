//! Which arguments a message takes, and of what kind. The message says so by how it uses each.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser;

/// The name of a variant of the library's `Kind`.
pub(crate) type Kind = &'static str;

pub(crate) struct Signature {
    pub(crate) id: String,
    pub(crate) arguments: BTreeMap<String, Kind>,
}

pub(crate) fn of_catalogue(source: &str) -> Result<Vec<Signature>, String> {
    let resource = parser::parse(source).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].split('\n').count();
        format!("line {line}: {}", errors[0])
    })?;
    let mut signatures = Vec::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut signature = Signature { id: message.id.name.to_owned(), arguments: BTreeMap::new() };
        if let Some(pattern) = &message.value {
            signature.read_pattern(pattern).map_err(|error| format!("{}: {error}", message.id.name))?;
        }
        signatures.push(signature);
    }
    Ok(signatures)
}

/// What each of the functions in `src/words.rs` takes.
fn parameters(function: &str) -> Result<&'static [Kind], String> {
    Ok(match function {
        "NUMBER" | "DIGITS" | "ORDINAL" | "ORDINAL_FORM" => &["Number"],
        "MONEY" => &["Money", "Currency"],
        "MULTIPLIER" => &["Multiplier"],
        "DURATION" => &["Span"],
        "DATETIME" => &["Instant"],
        "PERSON" => &["Person"],
        "SEAT" => &["Seat"],
        "SETTING" => &["Setting"],
        "SETTINGS" => &["Settings"],
        "REASON" => &["Reason"],
        _ => return Err(format!("there is no function {function}")),
    })
}

impl Signature {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) -> Result<(), String> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { .. } => Ok(()),
            PatternElement::Placeable { expression } => self.read_expression(expression),
        })
    }

    fn read_expression(&mut self, expression: &Expression<&str>) -> Result<(), String> {
        match expression {
            Expression::Inline(shown) => self.read_inline(shown, "Text"),
            Expression::Select { selector, variants } => {
                self.read_inline(selector, "Number")?;
                variants.iter().try_for_each(|variant| self.read_pattern(&variant.value))
            }
        }
    }

    /// `kind` is what a bare argument in this position would be.
    fn read_inline(&mut self, expression: &InlineExpression<&str>, kind: Kind) -> Result<(), String> {
        match expression {
            InlineExpression::VariableReference { id } => match self.arguments.insert(id.name.to_owned(), kind) {
                Some(other) if other != kind => Err(format!("${} is used as {other} and as {kind}", id.name)),
                _ => Ok(()),
            },
            InlineExpression::FunctionReference { id, arguments } => {
                let mut given = arguments.positional.iter().zip(parameters(id.name)?);
                given.try_for_each(|(argument, kind)| self.read_inline(argument, kind))
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            _ => Ok(()),
        }
    }
}
