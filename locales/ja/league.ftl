## A league's money, in a tournament's settings and on its sheets

corrections = プライズと差し引き
percent = 割合（%）
deductions_hint = プライズ総額から差し引かれ、会場には残りの額が表示されます。手数料とバウンティは対象外です。
deduction = 差し引きの名前
add_deduction = 差し引きを追加
deduction_name = 差し引き{ NUMBER($number) }
basis = 計算方法
basis_percent = 総額に対する割合
basis_per_entry = 1エントリーごと
basis_sum = 1大会の定額
goes_to = 積立先
no_pot = 積み立てない
pot_of = { $name }の積立金
added_from = 追加元
added_from_outside = スポンサーまたはクラブ
added_hint = プライズ総額に加わります。オーバーレイとは別に扱われます。
pot_has = この積立金の残りは{ $amount }です。
share_of_pool = { $percent }%
amount_per_entry = 1エントリーにつき{ $amount }
off_the_pool = プライズ総額から差し引き
comes_off_the_pool = プライズ総額からの差し引き：{ $list }
gross_pool = 差し引き前
kept_back = プライズ総額からの留保
paid_beyond_pool = プライズの不足分の追加
for_staff_line = { $name }（スタッフへ）
need_deductions = 差し引きの合計{ $amount }がプライズ総額を超えています。後の項目から減額されます。

## Further kinds of entry and add-on

add_entry_kind = エントリーの種類を追加
entry_kind_name = エントリー{ NUMBER($number) }
entry_kind = エントリーの種類
usual_entry = 通常
add_add_on_kind = 別のアドオンを追加
add_dealers_add_on = ディーラーアドオンを追加
add_on_kind_name = アドオン{ NUMBER($number) }
dealers_add_on = ディーラーアドオン
for_staff = 全額をスタッフへ
goes_to_staff = スタッフへ
kind_for_all = 全員に{ $name }
kind_for_all_hint = 着席中で、まだ購入できる全員に販売します。
rebuy_bounty = 新しいバウンティを付ける
rebuy_bounty_hint = リバイの料金に加えてバウンティをもう一度支払い、直前のノックアウトは有効になります。
with_new_bounty = 新しいバウンティ付き
count_knockouts_hint = シーズンのポイント用に、誰がノックアウトしたかを確認します。
knockouts_short = KO
knockout_text = 分け合った全員に1回ずつ数えます。前に記録した人は置き換わります。
name_winners = ノックアウトを記録

## Bonus chips

bonus_chips = ボーナスチップ
bonus_for = { $player }にボーナスチップ
bonus_text = 総チップ数には加わりますが、プライズ総額は増えません。
bonus_give = 配る
bonus_take_back = { NUMBER($chips) }を取り消す
bonus_fact = ボーナスチップ{ NUMBER($chips) }

## Prizes

pay_as_typed = 入力どおりに支払う
scale_to_pool = 総額に合わせる
if_they_miss = プライズ総額と一致しない場合
as_typed_ask = 確認する
table_row = { NUMBER($count) }エントリー以上
table_entries = エントリー数（以上）
add_table_row = 行を追加
extra_prizes_hint = 固定プライズと特別賞は、配分の前にプライズ総額から差し引かれます。
fixed_prize_place = 固定プライズの順位
add_fixed_prize = 固定プライズを追加
add_side_prize = 特別賞を追加
high_hand = ハイハンド
side_prize_name = 特別賞{ NUMBER($number) }
won_by = 受賞者
not_given = 未定
give_side_prize = 受賞者を選ぶ…
change_side_prize = 変更…
who_won = { $name }の受賞者
side_prize_text = { $amount }。複数の場合は均等に分けます。
nobody = 該当者なし
need_side_prize = { $name }（{ $amount }）の受賞者が未定です。決まるまでは留保されます。
side_prize_included = { $name }（{ $amount }）は{ $winners }が受賞しました。上のプライズに含まれています。

## Grids from a spreadsheet

paste_grid = 貼り付け・ファイルから…
paste_structure = 表計算ソフトからブラインドを取り込む
paste_structure_text = レベルと休憩の行を、見出しがあれば見出しごとコピーしてください。現在のストラクチャーと置き換わります。
paste_prizes = 表計算ソフトからプライズ配分を取り込む
paste_prizes_text = 割合か金額の一覧、またはエントリー数ごとに行か列を分けた表をコピーしてください。
pasted_cells = 表計算ソフトのセル
open_grid_file = ファイルを開く…
use_grid = これを使う
grid_levels = { NUMBER($count) }レベル、合計{ $length }
grid_places = 入賞{ NUMBER($count) }人
grid_rows = エントリー数別に{ NUMBER($count) }段階の配分表

## Running a game again

run_again = もう一度開催
run_again_text = 同じ設定で新しいゲームを作ります。このゲームはそのまま残ります。
same_players = 同じプレイヤーを登録する
no_players = 登録なしで作る

## A season's points

expression = 計算式
start_from = ひな形
choose_preset = よく使われる計算式…
preset_players_beaten = 上回った人数とノックアウト数
preset_less_for_rebuys = Dr. Neau式：リバイすると減る
preset_field_and_buy_in = 参加人数と参加費による
preset_share_of_pool = プライズ総額による
preset_podium_bonus = 上位3人にボーナス
preset_net_winnings = 獲得額から支払額を引く
names_of_night = 大会の値
names_of_player = プレイヤーの値
names_of_functions = 関数
formula_help = + − * / ^、比較、かっこが使えます。「名前 = …;」で途中の値に名前を付けられます。金額は円やドルの単位です。
sample_rebuys = リバイ回数
sample_knockouts = ノックアウト数
no_value_divides_by_zero = 計算式で0による割り算が起きます
no_value_undefined = 計算式で存在しない平方根や対数を求めています
no_value_too_large = 計算式の値が大きすぎます
unscored = 「{ $name }」は全員0ポイントです。{ $why }。
sample_unscored = このようなゲームは全員0ポイントになります。{ $why }。
points_by_own_formula = ポイントはリーグ独自の計算式 { $formula } によります。
weight = 倍率
weight_of = { $name }の倍率
winnings = 獲得額
spent = 支払額
how_scored = { $points } × { $weight }
night_facts = { NUMBER($players) }人・参加費{ $buy_in }・プライズ総額{ $pool }

## Adjustments and the pot

adjustments = ポイント調整
adjusted = 調整
adjustments_hint = 繰り越し分など、手動で加減するポイントです。集計から除外されることはありません。
no_adjustments = 調整はありません
adjust = ポイントを調整…
adjust_title = プレイヤーのポイントを調整
adjust_way = 加点・減点
adjust_give = 加点
adjust_take = 減点
find_player = プレイヤーを検索
reason = 理由
reason_example = 繰り越し
record_adjustment = 記録する
adjustment_recorded = { $player }：{ $points }ポイント
remove_adjustment = { $player }の調整を削除
adjustment_removed = 調整を削除しました
pot = シーズンの積立金
pot_summary = 残り{ $left }・積立{ $collected }・使用{ $spent }
