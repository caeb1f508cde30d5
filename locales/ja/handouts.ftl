## Receipts

receipt = エントリー控え No. { $number }
paid_in_cash = 現金でお支払い
paid_by_ticket = チケットでお支払い
still_owing = 未払い
to_hand_back = ご返金予定

## The prize list

signature = 受領サイン
paid_out_by = お渡し担当
checked_by = 確認者
no_winners = プライズの獲得者はいません。

## A certificate, from top to bottom

certificate = 表　彰　状
honour_place =
    { $place ->
        [1] 優勝
        [2] 準優勝
        [3] 第三位
       *[other] 第{ NUMBER($place) }位
    }
honour_place_in_heat =
    { $place ->
        [1] 第一位
        [2] 第二位
        [3] 第三位
       *[other] 第{ NUMBER($place) }位
    }
honour_seat = シート獲得
presented_to = { "" }
addressed = { $name }　殿
# By custom a certificate has no punctuation.
before_game = あなたは
after_game =
    において頭書の優秀な成績を収められました
    よってここにその栄誉をたたえ表彰します
director = 大会主催者
