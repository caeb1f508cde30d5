//! A league's own formula, typed as in a spreadsheet.
//!
//! Rhai parses and evaluates it, but never sees the text. It is given only the [`tokens`] that a formula may have, in
//! its own spelling, and an engine that knows only [`arithmetic`]. So a formula can neither loop nor reach anything.

mod arithmetic;
mod presets;
mod tokens;

use std::ops::RangeInclusive;

use rhai::{AST, Engine, ParseErrorType, Position, Scope};

pub use self::arithmetic::NoValue;
use self::arithmetic::{FUNCTIONS, Number};
pub use self::presets::FormulaPreset;
use self::tokens::{Kind, Token};
use super::{NightFacts, PlayerFacts, Points};
use crate::refusal::ensure;
use crate::{Money, Refusal};

const MAX_CHARS: u32 = 1_000;
const MAX_NESTING: u32 = 20;
/// Of the tree that Rhai makes, in which each operator in a row is a level too. It bounds the stack.
const MAX_TREE_DEPTH: usize = 120;

/// In the order of [`Formula::value`].
const FACTS: [&str; 11] =
    ["players", "entries", "buy_in", "pool", "takings", "place", "spent", "rebuys", "add_ons", "knockouts", "winnings"];

pub(super) struct Formula {
    engine: Engine,
    /// The steps in order, and then the result. Each may use the facts and the steps before it.
    expressions: Vec<AST>,
}

impl Formula {
    pub(super) fn check_length(text: &str) -> Result<(), Refusal> {
        ensure(text.chars().nth(MAX_CHARS as usize).is_none(), Refusal::FormulaTooLong { max: MAX_CHARS })
    }

    pub(super) fn read(text: &str) -> Result<Self, Refusal> {
        let all = tokens::read(text)?;
        let mut parts: Vec<&[Token]> = all.split(|token| token.is(";")).collect();
        // A semicolon at the very end does no harm.
        parts.pop_if(|last| last.is_empty());
        let (result, steps) = parts.split_last().ok_or(Refusal::FormulaEmpty)?;

        let mut formula = Self { engine: arithmetic::engine(MAX_TREE_DEPTH), expressions: Vec::new() };
        let mut names = FACTS.to_vec();
        for &step in steps {
            match step {
                [name, equals, expression @ ..] if name.kind == Kind::Name && equals.is("=") => {
                    formula.add(expression, &names, equals)?;
                    names.push(&name.text);
                }
                _ => return Err(Refusal::FormulaStepNeedsName { position: step.first().unwrap_or(&all[0]).position }),
            }
        }
        // A spreadsheet's formula begins with an equals sign.
        let result = result.split_first().filter(|(first, _)| first.is("=")).map_or(*result, |(_, rest)| rest);
        formula.add(result, &names, &all[all.len() - 1])?;
        Ok(formula)
    }

    /// `before` is pointed at if there are no tokens.
    fn add(&mut self, tokens: &[Token], names: &[&str], before: &Token) -> Result<(), Refusal> {
        let ends_early = Refusal::FormulaEndsEarly { position: tokens.last().unwrap_or(before).position };
        ensure(tokens.last().is_some_and(Token::ends_a_value), ends_early.clone())?;
        tokens::check_brackets(tokens, MAX_NESTING)?;
        // One token a line, so that the line of an error says which token it is about.
        let lines = (0..tokens.len()).map(|index| spelling(tokens, index, names)).collect::<Result<Vec<_>, _>>()?;
        let token_at = |position: Position| tokens.get(position.line()?.checked_sub(1)?);
        let expression = self.engine.compile_expression(lines.join("\n")).map_err(|error| match token_at(error.1) {
            Some(token) if *error.0 == ParseErrorType::ExprTooDeep => {
                Refusal::FormulaTooDeep { position: token.position, max: MAX_NESTING }
            }
            Some(token) => token.unexpected(),
            None => ends_early,
        })?;
        // Nothing is evaluated lazily, so one trial finds any function that is given the wrong number of values.
        let trial = self.engine.eval_ast_with_scope::<Number>(&mut scope(names.iter().map(|_| 1.0)), &expression);
        if let Err(error) = trial {
            let token = token_at(error.position()).unwrap_or(&tokens[0]);
            let Token { position, text, .. } = token.clone();
            return Err(if token.kind == Kind::Name {
                Refusal::FormulaArguments { position, text }
            } else {
                token.unexpected()
            });
        }
        self.expressions.push(expression);
        Ok(())
    }

    /// Over these places, to the nearest hundredth.
    pub(super) fn average(
        &self,
        places: RangeInclusive<u32>,
        night: NightFacts,
        player: PlayerFacts,
    ) -> Result<Points, NoValue> {
        let shares = f64::from(places.end() - places.start() + 1);
        let sum = places.map(|place| self.value(place, night, player)).sum::<Result<f64, _>>()?;
        arithmetic::in_points(sum / shares)
    }

    fn value(&self, place: u32, night: NightFacts, player: PlayerFacts) -> Result<f64, NoValue> {
        let major = |Money(amount)| amount as f64 / night.currency.major_unit().0 as f64;
        let facts: [f64; FACTS.len()] = [
            night.players.into(),
            night.entries.into(),
            major(night.buy_in),
            major(night.pool),
            major(night.takings),
            place.into(),
            major(player.spent),
            player.rebuys.into(),
            player.add_ons.into(),
            player.knockouts.into(),
            major(player.winnings),
        ];
        let (mut scope, mut value) = (scope(facts.into_iter()), Number::of(0.0));
        for expression in &self.expressions {
            value = self.engine.eval_ast_with_scope(&mut scope, expression).map_err(|_| NoValue::Undefined)?;
            scope.push(variable(scope.len()), value);
        }
        value.0
    }
}

/// Rhai knows the facts and the steps by number, so a step may have any name in any language.
fn variable(index: usize) -> String {
    format!("v{index}")
}

fn scope(values: impl Iterator<Item = f64>) -> Scope<'static> {
    let mut scope = Scope::new();
    for (index, value) in values.enumerate() {
        scope.push(variable(index), Number::of(value));
    }
    scope
}

/// One token as Rhai writes it.
fn spelling(tokens: &[Token], index: usize, names: &[&str]) -> Result<String, Refusal> {
    let token = &tokens[index];
    let follows_a_value = index.checked_sub(1).is_some_and(|before| tokens[before].ends_a_value());
    let is_called = tokens.get(index + 1).is_some_and(|next| next.is("("));
    let text = token.text.as_str();
    match token.kind {
        Kind::Name if follows_a_value && token.is_logic() => Ok(text.to_owned()),
        Kind::Name | Kind::Number if follows_a_value => Err(token.unexpected()),
        Kind::Number => Ok(format!("number(\"{text}\")")),
        Kind::Name if is_called && FUNCTIONS.contains(&text) => Ok(format!("fn_{text}")),
        Kind::Name => match names.iter().rposition(|&name| name == text) {
            Some(index) => Ok(variable(index)),
            None if FUNCTIONS.contains(&text) => {
                Err(Refusal::FormulaArguments { position: token.position, text: text.into() })
            }
            None => Err(Refusal::FormulaUnknownName { position: token.position, text: text.into() }),
        },
        // Only a function's name may stand before a bracket.
        Kind::Sign if text == "(" && follows_a_value && !FUNCTIONS.contains(&&*tokens[index - 1].text) => {
            Err(token.unexpected())
        }
        Kind::Sign if text == ")" && !follows_a_value => Err(token.unexpected()),
        Kind::Sign => Ok(match text {
            "=" => "==",
            "<>" => "!=",
            "^" => "to_the",
            other => other,
        }
        .to_owned()),
    }
}
