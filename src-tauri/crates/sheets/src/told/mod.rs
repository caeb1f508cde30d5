//! The record's codes and facts as sentences, by the rules of the desk's `wording.ts`.

mod catalogue;

use gyoji_rules::{Currency, Happening, LedgerKind, Money, Story};
use serde_json::{Value, json};

pub use self::catalogue::fill_message;
use crate::Language;
use crate::figures::{MoneyFormat, grouped, multiplier};

const BETWEEN_SENTENCES: &str = " · ";

#[derive(Clone, Copy)]
pub(crate) struct Teller {
    pub language: Language,
    pub currency: Currency,
}

impl Teller {
    /// What was asked for.
    pub(crate) fn headline(self, story: &Story) -> String {
        let sentences: Vec<_> = story.happenings.iter().take(asked(story)).map(|it| self.sentence(it)).collect();
        sentences.join(BETWEEN_SENTENCES)
    }

    /// What followed from it.
    pub(crate) fn detail(self, story: &Story) -> String {
        let sentences = story.happenings.iter().skip(asked(story)).map(|it| self.sentence(it));
        sentences.chain(story.cut_short.then(|| "…".to_owned())).collect::<Vec<_>>().join(BETWEEN_SENTENCES)
    }

    fn sentence(self, happening: &Happening) -> String {
        let facts = json!(happening);
        self.tell(&format!("record.{}", text(&facts["kind"])), &facts)
    }

    fn tell(self, key: &str, facts: &Value) -> String {
        let singular = (facts["count"] == 1).then(|| self.language.find(&format!("{key}_one"))).flatten();
        fill_message(singular.unwrap_or_else(|| self.language.message(key)), |name| self.fact(name, &facts[name]))
    }

    /// A fact's name says what kind of thing it is.
    fn fact(self, name: &str, value: &Value) -> String {
        let language = self.language;
        match (name, value.as_i64()) {
            ("amount", Some(amount)) => MoneyFormat::covering(self.currency, [Money(amount)]).printed(Money(amount)),
            ("multiplier", Some(hundredths)) => multiplier(hundredths as u32),
            ("place", Some(place)) => (language.words().ordinal)(place as u32),
            ("span", Some(millis)) => self.duration(millis),
            ("table", Some(label)) => label.to_string(),
            (_, Some(number)) => grouped(number),
            ("player" | "other", None) => text(&value["name"]).to_owned(),
            ("seat", None) => {
                self.tell("common.seat", &json!({"table": self.tell("common.table", value), "seat": value["seat"]}))
            }
            ("reason", None) => language.message(&format!("common.reason_{}", text(value))).to_owned(),
            ("settings", None) => {
                let settings = value.as_array().into_iter().flatten();
                let names: Vec<_> = settings.map(|it| language.message(&format!("settings.{}", text(it)))).collect();
                names.join(language.message("record.comma"))
            }
            (_, None) => text(value).to_owned(),
        }
    }

    fn duration(self, millis: i64) -> String {
        let total = (millis + 500) / 1_000;
        let (hours, minutes, seconds) = (total / 3_600, total / 60 % 60, total % 60);
        let key = match (hours, minutes, seconds) {
            (1.., ..) => "common.hours_minutes",
            (_, 0, _) => "common.seconds",
            (.., 0) => "common.minutes",
            _ => "common.minutes_seconds",
        };
        self.tell(key, &json!({"hours": hours, "minutes": minutes, "seconds": seconds}))
    }
}

pub(crate) fn ledger_kind(kind: LedgerKind, language: Language) -> &'static str {
    language.message(&format!("record.ledger_{}", text(&json!(kind))))
}

/// Everyone out in one hand belongs in the headline.
fn asked(story: &Story) -> usize {
    story.happenings.iter().filter(|it| matches!(it, Happening::Out { .. } | Happening::OutTied { .. })).count().max(1)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use gyoji_rules::poker::{MoveReason, Seat};
    use gyoji_rules::{Person, PlayerId, Setting, Span};

    use super::*;

    const ENGLISH: Teller = Teller { language: Language::En, currency: Currency::Usd };

    fn player() -> Person {
        Person { id: PlayerId(1), name: "{amount}".into() }
    }

    #[test]
    fn each_kind_of_fact_is_worded_as_on_the_desk() {
        let (seat, reason) = (Seat { table: 1_200, seat: 3 }, MoveReason::Balance);
        let sentences = [
            (Happening::Paid { player: player(), amount: Money(123_450) }, "{amount} paid $1,234.50"),
            (Happening::MultiplierDrawn { multiplier: 250 }, "The reel stopped on 2.5×"),
            (Happening::TimeAdded { span: Span(29_600) }, "30 s added"),
            (Happening::TimeAdded { span: Span(90_000) }, "1 min 30 s added"),
            (Happening::TimeAdded { span: Span::minutes(2) }, "2 min added"),
            (Happening::TimeAdded { span: Span::minutes(61) }, "1 h 1 min added"),
            (Happening::ChipsCounted { count: 1 }, "One stack counted"),
            (Happening::ChipsCounted { count: 1_200 }, "1,200 stacks counted"),
            (Happening::MessageShown { text: "Pizza".into() }, "Message: “Pizza”"),
            (Happening::SettingsChanged { settings: vec![Setting::BuyIn; 2] }, "Changed: Buy-in, Buy-in"),
            (
                Happening::MoveAnnounced { player: player(), seat, reason },
                "{amount} to move to Table 1200, seat 3 (Balancing)",
            ),
        ];
        for (happening, expected) in sentences {
            assert_eq!(ENGLISH.sentence(&happening), expected);
        }
    }

    #[test]
    fn everyone_out_in_one_hand_is_in_the_headline() {
        let out = Happening::OutTied { player: player(), place: 2 };
        let story = Story { happenings: vec![out.clone(), out, Happening::Paused], cut_short: true };
        assert_eq!(ENGLISH.headline(&story), "{amount} out, tied 2nd · {amount} out, tied 2nd");
        assert_eq!(ENGLISH.detail(&story), "Clock paused · …");
    }
}
