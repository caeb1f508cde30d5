use super::HandoutWords;
use crate::Honour;

pub(in crate::words) const WORDS: HandoutWords = HandoutWords {
    seat_cards: "シートカード",

    receipts: "エントリー控え",
    receipt: |number| format!("エントリー控え No. {number}"),
    paid_in_cash: "現金でお支払い",
    paid_by_ticket: "チケットでお支払い",
    still_owing: "未払い",
    to_hand_back: "ご返金予定",

    prize_list: "プライズ受領簿",
    signature: "受領サイン",
    paid_out_by: "お渡し担当",
    checked_by: "確認者",
    no_winners: "プライズの獲得者はいません。",

    certificates: "表彰状",
    certificate: "表　彰　状",
    honour: |honour| match honour {
        Honour::Place(1) => "優勝".to_owned(),
        Honour::Place(2) => "準優勝".to_owned(),
        Honour::PlaceInHeat(1) => "第一位".to_owned(),
        Honour::PlaceInHeat(2) => "第二位".to_owned(),
        Honour::Place(3) | Honour::PlaceInHeat(3) => "第三位".to_owned(),
        Honour::Place(place) | Honour::PlaceInHeat(place) => format!("第{place}位"),
        Honour::Seat => "シート獲得".to_owned(),
    },
    presented_to: "",
    addressed: |name| format!("{name}　殿"),
    // By custom a certificate has no punctuation.
    citation: ("あなたは", &["において頭書の優秀な成績を収められました", "よってここにその栄誉をたたえ表彰します"]),
    date: |time| time.format("%Y年%-m月%-d日").to_string(),
    director: "大会主催者",
};
