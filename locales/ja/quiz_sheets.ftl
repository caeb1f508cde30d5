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
rounds = ラウンド数
paper_rank = ペーパー順位
team_points = チーム得点

## The rule: one sentence for the format, and then one for each option

rule_paper_higher = ペーパー：得点の高い順。同点時の判定は値の大きい順。
rule_paper_lower = ペーパー：得点の高い順。同点時の判定は値の小さい順。
rule_paper_nearest = ペーパー：得点の高い順。同点時の判定は{ $to }に近い順。
rule = { $format }：{ $rule }
then_higher = 次の判定は値の大きい順。
then_lower = 次の判定は値の小さい順。
then_nearest = 次の判定は{ $to }に近い順。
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
