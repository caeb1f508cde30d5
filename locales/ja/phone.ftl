### The pages for players' and staff's phones.

offline = オフラインです。接続は自動で戻ります。
sections = メニュー
previous = 前へ
next = 次へ
rows = { NUMBER($first) }–{ NUMBER($last) } / { NUMBER($total) }
close = 閉じる

## A player

key_withdrawn = このリンクは使えなくなりました
key_withdrawn_text = プロジェクターかデスクのコードをもう一度読み取ってください。
games = ゲーム
all_games = ゲーム一覧
no_games = 進行中のゲームはありません
no_games_text = このまま開いておくと、次のゲームが始まり次第表示されます。
yours = 参加中
finished = 終了
tab_now = 現在
tab_seats = 席
tab_structure = レベル
tab_prizes = プライズ
tab_standings = 結果
pick = 自分の名前を選ぶ
pick_text = 自分の席が最初に表示され、テーブル移動もお知らせします。
your_name = 名前
no_such_name = その名前の参加者はいません。
not_me = 名前を変更
not_entered = このゲームには参加していません。
no_seat_yet = エントリー済みです。席はまだ決まっていません。
you_finished = 最終順位 { $place }
you_move = テーブル移動
move_from = 移動元: { $seat }
got_it = 確認しました
not_started = 開始前
multiplier = 倍率
level = レベル
minutes = 分
no_structure = ルーレットが止まると表示されます。
no_prizes = 表示できるプライズはまだありません。
no_results = まだ誰も敗退していません。
no_players = まだ誰もいません。
tonight = このゲーム
ratings = レート
question = { NUMBER($number) }問目
set = 第{ NUMBER($number) }セット
tied = 同点
sudden_death = サドンデス
play_off = プレーオフ
cancelled = 中止
team = チーム
qualified = 勝ち抜け

## Staff

pair = この端末をペアリング
pair_text = メインデスクで「共有」を開き、フロア用スマホかサブデスクを追加してください。
code = コード
device_name = この端末の名前
device_name_hint = この端末で行った操作には、記録にこの名前が付きます。
ask = 接続を申請
awaiting = デスクの承認を待っています
awaiting_text = デスクにも同じ番号が出ています。
turned_away = この端末は承認されませんでした。デスクで新しいコードを出してもらってください。
game = ゲーム
choose_game = ゲームを選択
tab_tables = テーブル
tab_needs = 要対応
tab_clock = クロック
no_tables = 席はまだ決まっていません。
choose_table = テーブルを選択
all_tables = テーブル一覧
just_out = 直近の敗退者
bust = { $name }さんを敗退にする
knocked_out_by = 飛ばした人
rebuy = リバイ
add_on = アドオン
with_price = { $what } · { $price }
nothing_to_do = このプレイヤーに対してここでできる操作はありません。
moved = 移動済み
move = { $from } → { $to }
need_bubble = バブルです。ハンド・フォー・ハンドはデスクで開始します。

## Flights, later days and shootouts

overnight = 本日のプレイは終了しました
you_bagged = { NUMBER($chips) }チップで通過
out_of_flight = このフライトは敗退
top_envelope = 残りの最高バウンティ
awaits_flights = Day 2 は全フライト終了後です
out_in_a_flight = フライトで敗退
won_table = 次のラウンドに進出
day_ends = チップをバッグしてください
last_hands = ラスト{ NUMBER($count) }ハンド
