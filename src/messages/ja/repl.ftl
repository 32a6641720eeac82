repl-greeting = sandbox { $version }。help で使い方を表示します。まずは janken manual champion をどうぞ
repl-help =
    `sandbox` を省いたコマンドか、Rhai のコードを入力します。Tab で補完、Ctrl-C で中断、Ctrl-D で終了します。

      offence, defence, repeat, duel, janken, compare, tournament, report, solve, list, new, check
      help 名前       コマンド、関数（best_guess）、型（game、Set）を説明します
      load 戦略       戦略の関数と定数を読み込み、その後の編集も反映します
      move 戦略 局面  その局面での手を戦略に尋ねます
      save ファイル   入力した関数と定数を、新しいスクリプトに書き出します
      quit            終了します

      let game = new_game("numer0n").after("012", 1, 0)
      move minimax game
      fn play(game) {"{"} counter(game.their_last) ?? ROCK {"}"}
      janken repl weighted --rounds 1000      `repl` は、ここで入力した戦略です
repl-help-on-page =
    Rhai のコードを入力します。開いているスクリプトの関数と定数を、今の内容のまま使えます。

    game: 局面
    this: スクリプトの状態（this.play(game) のように使います）
    help 名前: 関数（best_guess）や型（game、Set）を説明します
    help rhai: 言語を説明します

    変数と関数は「クリア」を押すまで残ります。失敗した入力や停止した入力は、何も変えません。
repl-running = REPL はすでに動いています
repl-restarted = REPL を起動し直しました。変数は消えています
repl-failures = { $count }件の入力が失敗しました
repl-not-utf8 = この入力は UTF-8 ではありません。UTF-8 で保存するか、スクリプトとして `load` してください
repl-interrupted = 中断しました
repl-failed-state = `game` と `this` に、そのときの局面とスクリプトの状態が入っています
repl-load-usage = `load 戦略` と書いてください。空白を含むパスは引用符で囲みます
repl-save-usage = `save ファイル` と書いてください。空白を含むパスは引用符で囲みます
repl-move-usage = `move 戦略 局面` と書いてください。例: move minimax new_game("numer0n")
repl-open-quote = 引用符が閉じていません
repl-load-program = 外部プログラムには、読み込める関数がありません
repl-loaded = { $name } を読み込みました。`this.guess(game)` のように呼ぶと、状態が渡されます
repl-nothing-to-save = まだ保存するものがありません。関数か定数を定義してください
repl-wrote = { $path } に保存しました
repl-exists = { $path } はすでにあるので、上書きしません
repl-reloaded = { $name } が変更されたので、読み込み直します
repl-no-secret = その局面に合う秘密がありません
repl-script-fails = { $name } を読み込めません: { $reason }
repl-init-fails = `init` で `this` を準備できませんでした: { $reason }
repl-no-failure = そのゲームはもう失敗しないので、`game` は新しいゲームの最初の局面です
repl-earlier-fails = 前の入力 `{ $code }` が失敗するようになりました: { $reason }
repl-earlier-too-dear = これまでの入力が、燃料かメモリを使いすぎるようになりました
repl-earlier-too-dear-help = これまでの入力は毎回実行し直されます。スクリプトの編集を元に戻すか、「クリア」を押してください
repl-not-kept = 入力のたびに実行し直す量が多くなりすぎるため、この入力で定義・変更した内容は残りません。「クリア」を押すと空きができます。
