title = シーズン
season = シーズン
new = 新しいシーズン
new_text = 最初は1位25ポイントから10位1ポイントまでの表を使います。あとからいつでも変更できます。
create = シーズンを作成
none = シーズンはまだありません
none_text = シーズンは、選んだゲームの順位にポイントをつけて、順位表にまとめます。
tab_standings = 順位表
tab_games = ゲーム
tab_settings = 設定
no_standings = 結果はまだありません
no_standings_text = シーズンのゲームが終了すると順位表ができます。終了済みのゲームも追加できます。
room_hint = 最初のゲームが終わると順位が出ます
choose_games = ゲームを選ぶ
after_games = { NUMBER($count) }ゲーム終了
best_count =
    { $count ->
        [1] 最高の1ゲームで集計
       *[other] 上位{ NUMBER($count) }ゲームの合計
    }
standings_hint = 名前を選ぶと、その人の全ゲームを表示します。
points = ポイント
movement = 変動
newcomer = 初
up = { NUMBER($count) }つ上昇
down = { NUMBER($count) }つ下降
still = 変動なし
game_number = 第{ NUMBER($number) }戦
dropped = { $points }（合計に含まない）
scores = ゲーム別のポイント
scores_text = かっこ内は合計に含みません。ゲームを選ぶと開きます。
game = ゲーム
date = 日時
players = 参加人数
show = 表示
show_all = すべてのゲーム
show_taken = このシーズンのみ
add = 追加
taken = 対象
add_game = 追加：{ $name }
game_taken = 対象：{ $name }
add_all = この{ NUMBER($count) }件を追加
added = { NUMBER($count) }件のゲームをシーズンに追加しました
no_games = ゲームがありません
no_games_all = ホームでトーナメント、Sit & Go、クイズを作成すると、ここで追加できます。
no_games_taken = 「すべてのゲーム」から対象にするものを追加してください。
state_unfinished = 終了後に集計
state_cancelled = 中止：ポイントなし
state_nameless = 名前なし：ポイントなし
state_unreadable = 読み込み不可：ポイントなし
takes = 作成時に自動で追加するゲーム
takes_mtt = トーナメント
takes_sng = Sit & Go
takes_quiz = クイズのラウンド
formula = 順位ポイント
formula_table = ポイント表
formula_linear = 人数比例
formula_percent = パーセント
formula_square_root = 平方根
formula_logarithm = 対数
about_table = 人数にかかわらず同じポイントです。表にない順位は0、同順位は平均になります。
about_linear = N人中P位は N − P + 1。上回った人数に1を足したポイントです。
about_percent = N人中P位は 100 × (N − P + 1) ÷ N。優勝は常に100ポイントです。
about_square_root = N人中P位は 10 × √(N ÷ P)。大人数での上位ほど高くなります。
about_logarithm = N人中P位は 10 + 10 × log₂(N ÷ P)。残り人数が半分になるごとに10増えます。
add_place = 順位を追加
remove_place = 最後の順位を削除
taking_part = 参加ポイント
taking_part_hint = 順位ポイントに加算します。
best = 合計する上位ゲーム数
best_hint = それ以外は合計に含みません。
all = すべて
preview = プレビュー
preview_players = この人数のゲームなら
delete = シーズンを削除
delete_title = 「{ $name }」を削除しますか？
delete_text = 設定と対象ゲームの選択は元に戻せません。ゲームとその結果は残ります。
add_to_season = シーズンに追加
in_seasons =
    { $count ->
        [1] シーズンの対象
       *[other] { NUMBER($count) }シーズンの対象
    }
counts_in = このゲームを集計するシーズン
still_takes = 「{ $name }」にも新しいゲームが自動で追加されます。終了済みなら、その設定で解除してください。
formula_custom = 独自の計算式
about_custom = 表計算ソフトと同じように入力する、リーグ独自の計算式です。同順位は該当する順位の平均になります。
tab_adjustments = 調整
