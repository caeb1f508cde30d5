title = ストラクチャー作成
open = ストラクチャーを自動作成
subtitle = 人数・時間・手持ちのチップから作成します。
announce_colour_ups = チップセットからカラーアップを案内
colour_up = { $chips }をカラーアップ
and = ・
after_level = レベル{ NUMBER($level) }の後：{ $race }
likely_length = 所要時間の目安は{ $length }です。
case = 手持ちのチップ
case_home_300 = 300枚
case_home_500 = 500枚
case_card_room = 店舗用
chip_value = 額面
chip_count = 枚数
remove_colour = 額面{ NUMBER($value) }のチップを削除
add_colour = チップを追加
hours = 予定時間（時間）
big_blind_ante = BBアンティ
use = これを使う
use_hint = 開始チップ・レベル・チップセットを設定します。
use_in_play_hint = 進行中のため、ブラインドと総チップ量がすぐに変わります。
proposals = 候補
stack = { NUMBER($chips) }・{ NUMBER($depth) }BB
level_minutes = 1レベル{ NUMBER($minutes) }分
about = 約{ $length }
each_player = 1人分のチップ
each_extra = リエントリー・リバイ1回分
blinds = ブラインド
left = 残り人数
spare = 予備
chart = 平均スタック（BB）の推移
chart_summary = 平均スタックは{ NUMBER($first) }BBから{ NUMBER($last) }BBに推移します。
clock_name = ポーカートーナメント
clock_text = 名前の登録なしで、人数を入れるだけ。すぐにスタートできます。
start_clock = クロックを開始
short_tournament = トーナメント
short_sit_and_go = Sit & Go
short_quiz = クイズ
top_places =
    { $count ->
        [1] 優勝のみ
       *[other] 上位{ NUMBER($count) }人
    }
