cli-about = { $subject }: { $text }

## Any command

cli-seed = シード: { $seed }
cli-repeat-with-seed = --seed { $seed } を付けると再現できます
cli-cannot-write-output = エラー: 出力を書き込めません: { $error }
cli-cannot-write = { $path } に書き込めません: { $error }
cli-cannot-start = 子プロセスを起動できません: { $error }
cli-close-window = Enter を押すとウィンドウを閉じます。
cli-progress = { $done } / { $total }
cli-time-left = 残り { $time }
cli-slow = { $name } に時間がかかっています（{ $time }）
cli-rounds = 回
cli-games = ゲーム
cli-replay-too-long = リプレイのページに入るのは{ $most }{ $units }までです。{ $asked }{ $units }は入りません
cli-replay-job = { $first } と { $second } のリプレイ（{ $units }単位）

## Mistakes in a command line, which clap words by itself in English

cli-unknown-command = `{ $name }` というコマンドはありません
cli-unknown-argument = `{ $name }` はここでは使えません
cli-missing-argument = { $name } の指定が必要です
cli-conflicting-arguments = { $name } は { $other } と同時には使えません
cli-missing-value = { $name } には値が必要です
cli-bad-value = { $name } に `{ $value }` は指定できません
cli-whole-number-wanted = 0 以上の整数を半角で指定してください
cli-number-too-large = 数が大きすぎます
cli-range-wanted = { $least } から { $most } までの数を指定してください
cli-least-wanted = { $least } 以上の数を指定してください
cli-seconds-wanted = 0.001 から 1000000 までの秒数を指定してください
cli-truth-wanted = true か false を指定してください
cli-choices = 指定できるのは { $choices } です
cli-similar = もしかして: { $names }
cli-see-help = 書き方は --help で確認できます

## help, list, new, show and serve

cli-list-name = 名前
cli-list-games = ゲーム
cli-list-origin = 場所
cli-list-description = 説明
cli-stopped = 中断されました
cli-does-not-load = 読み込めません: { $reason }
cli-exists = { $path } はすでにあるので、上書きしません
cli-copy-has-defaults = コピーの定数は元の既定値のままです。パラメーターを残すには定数を書き換えてください
cli-wrote-script = { $path } を作りました。試すには: sandbox { $command } { $strategy }
cli-too-large = { $name } は大きすぎます。--script-size で上限を上げてください
cli-no-script = 外部プログラムにはスクリプトがありません
cli-server-stopped = サーバーが停止しました: { $error }
cli-teachers-link = これは先生用のリンクです。ほかの人には教えないでください。Ctrl-C でサーバーを止めます。
    生徒は { $addresses } でコードを入力します
cli-open-link = このリンクをブラウザーで開いてください。Ctrl-C でサーバーを止めます。
cli-other-device = ほかの端末では、リンクの先頭を { $addresses } にしてください
cli-local-only = 接続できるのはこのコンピューターだけです。授業で使うには --listen 0.0.0.0:8642 を付けてください
cli-plain-http = 暗号化のない HTTP なので、同じネットワークの人に読まれるおそれがあります。TLS の使い方は docs/safety.md にあります
cli-unconfined = スクリプトはファイルもネットワークも使えませんが、この環境ではカーネルによる隔離は行われません: { $reason }
cli-built-in = 組み込み
cli-repeated-argument = { $name } が2回指定されています
