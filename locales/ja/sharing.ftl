### Sharing on the venue's network, on the desk and on screens.

title = 共有
title_on = 共有中
pitch = 会場のWi-Fiで、テレビ・スマホ・サブデスクをつなぐ
pitch_text = インストールもアカウントもインターネットも不要です。共有がオフの間は、このパソコンの外には何も出ません。
turn_on = 共有をオンにする
turn_off = 共有をオフにする
no_network = このパソコンはローカルネットワークにつながっていません。会場のWi-Fiかスマホのテザリングにつなぐと、ここにアドレスが出ます。
cannot_listen = ポートを開けませんでした（{ $detail }）。
address = このパソコンのアドレス

players = プレイヤー
players_see = プロジェクターと同じ内容（クロック、ストラクチャー、プライズ、席、ウェイティング、結果、ランキング）が見られます。操作はできません。
players_where = コードはプロジェクター、シートカード、領収書にも載ります。
following = { NUMBER($count) }台が表示中
renew = コードを更新
renew_question = プレイヤー用のコードを新しくしますか？
renew_text = 全員が読み取り直すことになり、印刷済みのカードのコードは使えなくなります。
code_of = { $address } のQRコード

screens = スクリーン
screens_see = テレビ・タブレット・配信には、表示を割り当てるまで番号だけが出ます。割り当て後はプロジェクターと同じ内容が見られ、操作はできません。
screens_how = ブラウザーでこのアドレスを開いてください。
no_screens = まだどのスクリーンもアドレスを開いていません。
screen_number = スクリーン{ NUMBER($number) }
screen_name = 名前
screen_waits = 表示する内容を選択
remove_screen = このスクリーンを外す
layout = レイアウト
layout_full = 全画面
layout_stream = 配信用
plays_sounds = 音を鳴らす
players_code = プレイヤー用コード
code_outside_play = プレイ中以外
code_always = 常に表示
code_never = 表示しない
connected = 接続中
not_connected = 未接続

staff = スタッフ
floor_sees = フロア用スマホでは、テーブル、移動、要対応の項目が見られます。敗退、移動の確定、リバイ・アドオンの販売、離席、クロックとタイムバンクの操作、クイズの得点入力ができます。
desk_sees = サブデスクでは、メモや未払いを含め、このデスクと同じ内容が見られます。このパソコンのファイルとモニター、復元、消去、削除、端末の追加は扱えません。
pair_floor = フロア用スマホを追加
pair_desk = サブデスクを追加
job_floor = フロア用スマホ
job_desk = サブデスク
device = 端末
lapses = { $time }まで
kept = 無期限
keep_device = { $name }を1日を過ぎても有効にする
revoke = 解除
revoke_device = { $name }を解除
revoked = { $name }は接続できなくなりました
pair_scan = 端末でこのコードを読み取るか、アドレスを開いてコードを入力してください。
pair_left = 1回だけ使えます。残り{ $span }。
pair_ran_out = コードの期限が切れました。
pair_again = 新しいコードを出す
pair_warning = 証明書をGyoji自身が作っているため、ブラウザーが「接続はプライベートではありません」と一度だけ警告します。「詳細設定」または「詳細を表示」からページへ進んでください。通信は暗号化されています。
fingerprint = 証明書のフィンガープリント
pair_asks = 「{ $name }」が接続を求めています。
pair_check = その端末に同じ番号が出ている場合だけ承認してください。
approve = 承認
turn_away = 拒否
paired = { $name }をペアリングしました

help = つながらないときは
help_wifi = 端末がこのパソコンと同じWi-Fiにつながっていて、VPNがオフになっているか確認してください。
help_firewall = ファイアウォールが原因かもしれません。プライベートネットワークでGyojiへの接続を許可してください。
help_guest = ゲスト用Wi-Fiは端末どうしの通信を止めていることがあります。スタッフ用のWi-Fiを借りるか、ルーターを持ち込んでください。
help_hotspot = スマホのテザリングでも使え、モバイル通信は不要です。多くは10台ほどまでつながります。

## On the desk

main_desk = メインデスク
step_by = { $headline }（{ $device }）
downloaded = このブラウザーのダウンロードに保存しました

## On a screen or a sheet

screen_hint = デスクで「共有」を開き、このスクリーンの表示内容を選んでください。
tap_for_sound = キーを押すかタップすると音が鳴ります
scan = 読み取るとスマホで見られます
scan_card = スマホで確認
