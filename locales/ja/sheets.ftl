## Every sheet

document_title = { $name } – { $sheet }
printed_at = { $time } 印刷
page = { NUMBER($page) } / { NUMBER($pages) }
name = 氏名
total = 合計
percent = { $number }%

## Results

entries = エントリー数
knockouts = KO数
outcome = 結果区分
won_seat = シート獲得
in_play = 進行中のため、結果は確定していません。
cancelled = このトーナメントは中止されました。
seeded = 固定シードで抽選しました。抽選結果はランダムではなく、再現できます。
deal_icm = プライズはICMのディールによります。
deal_chip_chop = プライズはチップチョップのディールによります。
deal_even = プライズは均等割りのディールによります。
deal_typed = プライズは合意した金額のディールによります。
left_to_play = { $amount }は優勝者に残されました。
no_entries = エントリーはありません。
no_names = 人数のみを記録したトーナメントのため、氏名はありません。

## Seating

alternates = ウェイティング
no_seats = 着席しているプレイヤーはいません。

## Structure

table_size = テーブル人数
table_seats = { NUMBER($count) }人
late_registration = レイトレジスト
through_level = レベル{ NUMBER($level) }終了まで
through_break = レベル{ NUMBER($level) }後の休憩終了まで
after_level = レベル{ NUMBER($level) }終了後から
reentry_terms = 最大{ NUMBER($limit) }回、レベル{ NUMBER($level) }終了まで
everyone_antes = 全員が支払う
big_blind_antes = BBアンティ
minutes = 時間（分）
elapsed = 経過時間
registration_closes = レイトレジスト締切
reentry_closes = リエントリー締切
registration_and_reentry_close = レイトレジスト・リエントリー締切
colour_up = カラーアップ：{ $chips }
no_levels = レベルがありません。
pool_part = うちプライズ充当
fee_part = うち手数料
bounty_part = うちバウンティ
progressive = { $amount }（プログレッシブ）
each_reentry = リエントリー1回につき
chips = { NUMBER($chips) }点
chips_for = { $price }で{ NUMBER($chips) }点
up_to = 1人{ NUMBER($limit) }回まで
unlimited = 回数無制限
satellite_seats = { NUMBER($count) }シート
seat_for_every = { $amount }ごとに1シート
prizes_so_far = プライズ（現在のエントリー数による）

## Sit & Gos and ratings

rated = 対象
unrated = 対象外
rating_before = 開始時レート
rating_change = 変動
rating_after = 終了時レート
multipliers_and_prizes = 倍率とプライズ
chance = 確率
stack_depths = 各レベルでのスタートチップ（BB換算）
wins = 優勝回数
no_ratings = 終了したレート対象のゲームはありません。
rating_changed_by = レート { $change }

## The evening's accounts

evening = 当日の収支
finished_games = 終了したゲーム
started_at = 開始
winner = 優勝
won_and_lost = プレイヤーとハウスの収支
buy_ins = 参加費合計
prizes = プライズ合計
net = 収支
no_evening_games = この日に終了したSit & Goはありません。

## A season

standings = シーズン順位表
last_game = 直近
counted_games = 対象ゲーム
no_season_games = このシーズンで終了したゲームはありません。
points_by_table = 1位から順のポイント：{ $points }。
between_points = { " / " }
points_by_formula = N人中P位のポイント：{ $formula }。
formula_linear = N − P + 1
formula_percent = 100 × (N − P + 1) ÷ N
formula_square_root = 10 × √(N ÷ P)
formula_logarithm = 10 + 10 × log₂(N ÷ P)
taking_part = 参加ポイントは{ $points }。
best_games = 各自の上位{ NUMBER($count) }ゲームを合計します。かっこ内は合計に含みません。
