//! A night in full swing to try things on. Its players are made up, and are deleted with it.

use gyoji_rules::mtt::{BuiltInTemplate, Settings};
use gyoji_rules::poker::{Bust, Command};
use gyoji_rules::{Currency, Money, Span};
use gyoji_sheets::Language;
use gyoji_store::{GameId, PlayerDetails};

use crate::{Club, Result, Terms};

const ENGLISH_NAMES: &str = "Amara Okafor,Ben Whitlock,Carmen Ruiz,Dmitri Volkov,Elena Marchetti,Farid Haddad,\
    Grace Lindqvist,Hugo Fontaine,Ingrid Solberg,Jamal Carter,Kasia Wójcik,Liam O’Rourke,Mei Chen,Noah Brandt,\
    Olivia Hart,Priya Nair,Quentin Moreau,Rosa Almeida,Sam Takeda,Tomás Herrera,Uma Feldman,Victor Adeyemi,\
    Wendy Park,Yusuf Demir";
const JAPANESE_NAMES: &str = "青木 葵/あおき あおい,石田 蓮/いしだ れん,上野 陽菜/うえの ひな,遠藤 湊/えんどう みなと,\
    大塚 結衣/おおつか ゆい,加藤 大和/かとう やまと,菊池 凛/きくち りん,工藤 悠真/くどう ゆうま,小松 芽依/こまつ めい,\
    齋藤 樹/さいとう いつき,柴田 紬/しばた つむぎ,杉山 翔/すぎやま しょう,関 美咲/せき みさき,髙橋 颯太/たかはし そうた,\
    千葉 楓/ちば かえで,中島 陸/なかじま りく,西村 咲良/にしむら さくら,野口 律/のぐち りつ,原 七海/はら ななみ,\
    藤井 健/ふじい けん,松田 澪/まつだ みお,森 大輝/もり だいき,山﨑 杏/やまさき あん,和田 新/わだ あらた";
const PLAYED_SO_FAR: Span = Span::minutes(36);
/// In seat order: two from the first table and one from the second, which calls for a move but halts no table.
const BUSTED_SO_FAR: [usize; 3] = [0, 1, 8];

impl Club {
    pub fn create_demo(&mut self, name: &str, language: Language) -> Result<GameId> {
        let (names, currency, buy_in) = match language {
            Language::En => (ENGLISH_NAMES, Currency::Usd, Money(5_000)),
            Language::Ja => (JAPANESE_NAMES, Currency::Jpy, Money(3_000)),
        };
        let id = self.create(
            name,
            Settings { buy_in, currency, table_size: 8, ..BuiltInTemplate::CardRoom.settings() },
            true,
        )?;
        if let Err(failure) = self.play_demo(id, names) {
            // If even this fails, the half-made night is listed and can be deleted by hand.
            self.delete_game(id).ok();
            return Err(failure);
        }
        Ok(id)
    }

    fn play_demo(&mut self, id: GameId, names: &str) -> Result<()> {
        let people = names.split(',').map(|entry| {
            let (name, reading) = entry.split_once('/').unwrap_or((entry, ""));
            PlayerDetails { name: name.into(), reading: reading.into(), ..Default::default() }
        });
        let people = self.roster.number(Some(id), people.collect());
        let players = people.iter().map(|player| player.id).collect();

        let earlier = Terms { at: Some(self.now() - PLAYED_SO_FAR), ..Terms::default() };
        self.play_with_newcomers(id, &Command::Register { players }, earlier, people)?;
        self.play(id, &Command::Start, earlier)?;
        let mut standings = self.look(id)?.poker()?.standings();
        standings.sort_by_key(|standing| standing.seat);
        for standing in BUSTED_SO_FAR.iter().filter_map(|&index| standings.get(index)) {
            self.play(
                id,
                &Command::Eliminate { button: None, players: vec![Bust { player: standing.player, stack: None }] },
                earlier,
            )?;
        }
        Ok(())
    }
}
