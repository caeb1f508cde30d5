## Both sheets

players = 参加人数
questions = 出題数
qualifiers = 通過枠
not_started = このラウンドはまだ始まっていません。
tied = 通過ラインで同点のため、結果は確定していません。
cancelled = このラウンドは中止されました。
result = 成績
penalty = 失点
points = ポイント

## The rule: one sentence for the format, and then one for each option

rule_swedish10 = Swedish10：{ NUMBER($win) }問正解で勝ち抜け、{ NUMBER($lose) }失点以上で失格。誤答の失点は正解数に応じて1〜4。
rule_right_wrong = { NUMBER($win) }○{ NUMBER($lose) }×：{ NUMBER($win) }問正解で勝ち抜け、{ NUMBER($lose) }問誤答で失格。
rule_streak = 連答付き{ NUMBER($win) }○{ NUMBER($lose) }×：{ NUMBER($win) }ptで勝ち抜け、{ NUMBER($lose) }問誤答で失格。連答は2pt。
rule_streak_that_ends = 連答付き{ NUMBER($win) }○{ NUMBER($lose) }×：{ NUMBER($win) }ptで勝ち抜け、{ NUMBER($lose) }問誤答で失格。連答は2ptで、連答権はそこで消滅。
rule_up_down = アップダウン：{ NUMBER($win) }ptで勝ち抜け、{ NUMBER($lose) }問誤答で失格。誤答すると0ptに戻る。
rule_n_by_n = { NUMBER($win) } by { NUMBER($win) }：正解数×（{ NUMBER($win) }－誤答数）が{ NUMBER($goal) }以上で勝ち抜け、{ NUMBER($lose) }問誤答で失格。
rule_freeze = フリーズ：{ NUMBER($win) }問正解で勝ち抜け。k回目の誤答でk問休み。
rule_divide = ディバイド：10ptから始め、{ NUMBER($win) }ptで勝ち抜け。正解で+10pt、k回目の誤答で得点をkで割る。
rule_paper_higher = ペーパー：得点の高い順。同点の場合はタイブレークが大きい順。
rule_paper_lower = ペーパー：得点の高い順。同点の場合はタイブレークが小さい順。
rule_paper_nearest = ペーパー：得点の高い順。同点の場合はタイブレークが{ $to }に近い順。
miss_leaves_open = 誤答後も他の人は解答できる。
out_ranks_last = 失格者は下位。
question_limit = { NUMBER($count) }問限定。
time_limit = 制限時間{ NUMBER($minutes) }分。

## The ranking

yes = 通過
rates_by_tier = 段階別の正解率
tier_1 = 0問正解時
tier_2 = 1〜2問正解時
tier_3 = 3〜5問正解時
tier_4 = 6問以上正解時
rate = { NUMBER($percent) }% ({ NUMBER($correct) }/{ NUMBER($answers) })
everyone = 全体
answers = { NUMBER($correct) }○ { NUMBER($wrong) }×

## The score sheet

legend = ○ 正解　× 誤答　( ) 訂正により無効　枠つきは勝ち抜け・失格が決まった解答です。
seats = { NUMBER($first) }〜{ NUMBER($last) }番席
groups_note = 表ごとに、その席の人が解答した問題を載せています。解答者のいない問題は最初の表にあります。
question = 問
notes = 備考
void = 無効
removed = 取り消し
amended = 訂正
finished_at = 勝ち抜け・失格の問題
