//! A tournament in mid-play, to try the app on. Its players are made up, and are deleted with it.

use gyoji_rules::mtt::{Mtt, MttCommand, MttTemplate, Settings};
use gyoji_rules::poker::Hand;
use gyoji_rules::{Currency, Money, Span};
use gyoji_store::{GameId, PlayerDetails};
use gyoji_words::messages::{demo, language};
use gyoji_words::{Language, Words};

use crate::Result;
use crate::games::GamesMut;
use crate::games::command_options::CommandOptions;

const PLAYED_SO_FAR: Span = Span::minutes(36);
/// In seat order: two from the first table and one from the second, which calls for a move but halts no table.
const BUSTED_SO_FAR: [usize; 3] = [0, 1, 8];

impl GamesMut<'_> {
    pub fn create_demo(&mut self, name: &str, language: Language) -> Result<GameId> {
        let words = Words::new(language);
        // A test checks that these values can be read in every language.
        let currency = serde_json::from_value(words.say(language::DEMO_CURRENCY).into()).unwrap_or(Currency::Points);
        let buy_in = Money(words.say(language::DEMO_BUY_IN).parse().unwrap_or_default());
        let id = self.create_game::<Mtt>(
            name,
            Settings { buy_in, currency, table_size: 8, ..MttTemplate::CardRoom.settings() },
            true,
        )?;
        if let Err(failure) = self.play_demo(id, &words.say(demo::PLAYERS)) {
            // If even this fails, the half-made demo is listed and can be deleted by hand.
            self.delete(id).ok();
            return Err(failure);
        }
        Ok(id)
    }

    fn play_demo(&mut self, id: GameId, names: &str) -> Result<()> {
        let people = names.lines().map(|entry| {
            let (name, reading) = entry.split_once('/').unwrap_or((entry, ""));
            PlayerDetails { name: name.trim().into(), reading: reading.trim().into(), ..Default::default() }
        });
        let people = self.roster.assign_ids(Some(id), people.collect());
        let players = people.iter().map(|player| player.id).collect();

        let earlier = CommandOptions { at: Some(self.shared.now() - PLAYED_SO_FAR), ..CommandOptions::default() };
        self.play_with_newcomers(id, MttCommand::RegisterList { players }, earlier, people)?;
        self.play(id, MttCommand::Start, earlier)?;
        let mut standings = self.read().snapshot(id)?.poker()?.standings();
        standings.sort_by_key(|standing| standing.seat);
        for standing in BUSTED_SO_FAR.iter().filter_map(|&index| standings.get(index)) {
            self.play(id, MttCommand::Eliminate(Hand::of([standing.player])), earlier)?;
        }
        Ok(())
    }
}
