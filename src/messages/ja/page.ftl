# The pages' texts. A page names one without `page-`: say("nav-write").
page-other-language = English
page-comma = 、
page-cancel = キャンセル
page-close = 閉じる
page-save = 保存
page-download = ダウンロード
page-enlarge = 拡大
page-watch = 観戦
page-name = 名前
page-opponent = 対戦相手
page-prints = print の出力
page-prints-cut = これより前の行は省略しました。
page-next-match = 次へ
page-match-number = 全{ $count }戦の{ $number }戦目
page-same-command = 同じことをコマンドで
page-whole-message = メッセージ全体
page-whole-number = 整数を入力してください。
page-unreachable = サーバーに接続できません。
page-no-answer = サーバーから応答がありません。
page-download-first = 使うスクリプトを1つのフォルダーにダウンロードし、そこで実行します。
page-go-to-line = { $file } の { $line } 行目
page-interval = 95%区間 { $low } 〜 { $high }

page-nav-write = 書く
page-nav-play = 遊ぶ
page-nav-contest = 大会
page-nav-teacher = クラス
page-nav-studio = スタジオ
page-nav-sign-out = サインアウト

page-games-janken = じゃんけん
page-games-hit-and-blow = ヒット＆ブロー
page-games-duel = 対決

page-means-wins = 勝ち − 負け
page-means-points = 得失点差
page-means-races = 勝率
page-means-guesses = 平均手数
page-means-duels = 勝率

page-hands-g = グー
page-hands-c = チョキ
page-hands-p = パー

page-items-highlow = ハイ＆ロー
page-items-target = ターゲット
page-items-slash = スラッシュ
page-items-double = ダブル
page-items-reveal = ダブル
page-items-shuffle = シャッフル
page-items-change = チェンジ

page-run-running = 実行中…
page-run-waiting = 順番待ち…
page-run-stop = 停止
page-run-stopped = 停止しました。

page-options-more = 詳しい設定
page-options-usual = 標準
page-options-seed = シード
page-options-any-seed = おまかせ
page-options-round-count = 1試合{ $rounds }回

page-welcome-title = 戦略を書いてみよう
page-welcome-text = すぐに動く短いスクリプトから始めます。「試す」を押して、少しずつ強くしていきましょう。
page-welcome-tutorial = プログラミングが初めての人はこちら。1時間ほどで、少しずつ学べます。
page-welcome-janken = 1試合1000回のじゃんけん。相手のくせを読みます。
page-welcome-hit-and-blow = 秘密の数を、できるだけ少ない手数で当てます。
page-welcome-duel = 自分の数を当てられる前に、相手の数を当てます。
page-welcome-from-built-in = 組み込みスクリプトから始める

page-editor-label = スクリプト
page-editor-completions = 補完候補
page-editor-undo = 元に戻す
page-editor-redo = やり直す
page-editor-keys = Ctrl+Enter: 試す · Ctrl+/: コメント · Esc のあと Tab: 外へ移動

page-scripts-own = 自分のスクリプト
page-scripts-built-in = 組み込み
page-scripts-templates = ひな形
page-scripts-examples = アルゴリズムのお手本
page-scripts-new = 新規
page-scripts-new-script = 新しいスクリプト
page-scripts-start-from = もとにするもの
page-scripts-create = 作成
page-scripts-menu = ファイル
page-scripts-rename = 名前を変更
page-scripts-upload = このコンピューターから開く
page-scripts-download-all = すべてダウンロード
page-scripts-opened = { $count }個のスクリプトを開きました。
page-scripts-opened-as = { $name } はすでにあるため、{ $copy } にしました。
page-scripts-delete = 削除
page-scripts-delete-warning = { $name } を削除します。元には戻せません。
page-scripts-none = 先にスクリプトを作ってください。
page-scripts-saved = 保存しました
page-scripts-saving = 保存中…
page-scripts-unsaved = 未保存
page-scripts-kept-in-browser = 編集内容はこのブラウザーに残してあり、保存できるようになったら自動で保存します。
page-scripts-changed-elsewhere = 編集している間に、このスクリプトが別の場所で変更されました。どちらを選んでも、もう一方はコピーとして残ります。
page-scripts-deleted-elsewhere = このスクリプトは別の場所で削除されました。
page-scripts-not-kept = このブラウザーには編集内容を残せません。ページを開いたままにするか、スクリプトをダウンロードしてください。
page-scripts-resolve-first = 先に、{ $name } のどちらの版を残すか選んでください。
page-scripts-changed-meanwhile = その間にスクリプトが変更されました。内容を確かめてから削除してください。
page-scripts-missing = { $name } はもうありません。
page-scripts-name-taken = { $name } というスクリプトはすでにあります。
page-scripts-discard = 編集を破棄
page-scripts-discard-warning = { $name } の編集内容はどこにも保存されていません。破棄すると元には戻せません。
page-scripts-original-kept-as = UTF-8 で保存しました。元のファイルは { $name } として残してあります。
page-scripts-keep-mine = 自分の版を使う
page-scripts-take-theirs = もう一方の版を使う
page-scripts-save-again = もう一度保存する
page-scripts-other-kept-as = もう一方の版は { $name } として残しました。

page-link-share = リンクで共有
page-link-about = このリンクには、今の { $name } が入っています（import 先のスクリプトは入りません）。開いた人にはコピーが作られます。
page-link-copy = コピー
page-link-copied = リンクをコピーしました。
page-link-too-long = このスクリプトは長すぎてリンクにできません。ダウンロードして、ファイルを送ってください。
page-link-not-opened = リンクを開けませんでした
page-link-broken = リンクが途中で切れているか壊れているため、スクリプトを開けません。リンク全体かファイルを送ってもらってください。
page-link-newer = このリンクは、新しいバージョンのページで作られています。再読み込みしてから、もう一度開いてください。
page-link-opened = リンクのスクリプトを { $name } として追加しました。

page-static-loading = 読み込み中です。時間がかかるのは初回だけです。
page-static-needs-javascript = このページには JavaScript が必要です。
page-static-from-file = このページはファイルから直接は動きません。フォルダーをウェブサーバーに置いてください。
page-static-unsupported = このブラウザーでは動きません（SIMD 対応の WebAssembly が必要です）。新しい Chrome、Edge、Firefox、Safari を使ってください。
page-static-not-loaded = ページを読み込めませんでした。接続を確かめて、再読み込みしてください。
page-static-crashed = ブラウザーが処理を終えられませんでした。メモリー不足の可能性があります。（{ $reason }）
page-static-updated = 新しいバージョンがあります。
page-static-reload = 再読み込み
page-static-storage-refused = このブラウザーにはスクリプトを保存できません。ページを閉じる前にダウンロードしてください。
page-static-storage-full = ブラウザーの空き容量が足りず、変更を保存できません。ページを閉じる前にスクリプトをダウンロードしてください。
page-static-storage-newer = スクリプトは新しいバージョンのページで保存されています。再読み込みすると開けます。それまでに書いた内容は保存されません。
page-static-storage-temporary = ブラウザー内のスクリプトは自動で消されることがあります。ときどきダウンロードしましょう。

page-try-tab = 試す
page-try-button = 試す
page-try-again = 実行
page-try-intro = 「試す」を押すと、スクリプトを検査してから、組み込みスクリプトと弱い順に対戦します。
page-try-beaten = の相手に勝ち越し
page-try-verdicts-better = 勝ち
page-try-verdicts-worse = 負け
page-try-verdicts-equal = 互角
page-try-verdicts-undecided = 未確定
page-try-undecided-help = 未確定: 差は偶然かもしれません。対戦数を増やすと、はっきりすることがあります。
page-try-placed = 手（平均）で、{ $count }本中{ $place }位
page-try-passed = { $tests ->
        [0] 検査に合格しました。
       *[other] 検査に合格しました（テスト{ $tests }件を含む）。
    }シード { $seed }。
page-try-against = { $name } との対戦
page-try-one-game = ゲームの例
page-try-tree = 決定木

page-repl-tab = REPL
page-repl-intro = Rhai を入力すると、その値を表示します。スクリプトの関数と定数も使えます。game はゲームの最初の局面、this はスクリプトの状態です。
page-repl-suggestions = 入力の例
page-repl-entry = Rhai のコード
page-repl-run = 実行
page-repl-clear = クリア
page-repl-keys = Shift+Enter: 改行 · ↑ ↓: 履歴 · Tab: 補完
page-repl-changed = スクリプトが変更されたので、これまでの入力を実行し直しました。
page-repl-inspect = この場面を REPL で調べる
page-repl-failed = game と this は、このエラーが起きたときの状態です: { $title }
page-repl-new-game = 新しいゲームに切り替える

page-fuel-title = 燃料を多く使う行
page-fuel-share = 割合
page-fuel-line = 行

page-examples-filtering = これまでの答えに合う候補だけを残します
page-examples-knuth = 最悪の場合に残る候補がいちばん少ない手を選びます
page-examples-genetic = 交叉と突然変異で、答えに合う数を探します
page-examples-markov_chain = 直前の手の並びごとに、次に出た手を数えます
page-examples-history_matching = 今といちばん似た過去の場面から、次の手を予想します
page-examples-q_learning = 勝ち負けの経験から、得な手を学びます
page-examples-neural_net = 小さなニューラルネットで、相手の次の手を予測します

page-compare-tab = 比べる
page-compare-intro = 本当に強いのか、運がよかっただけなのかを確かめます。
page-compare-rival = 比べる相手
page-compare-against = 直接対戦するかわりに、この相手と対戦
page-compare-details = 詳細
page-compare-better = { $first } は { $second } より優れています。
page-compare-worse = { $first } は { $second } より劣っています。
page-compare-equal = { $first } と { $second } は同じ成績です。
page-compare-undecided = { $first } と { $second } の差は偶然かもしれません。
page-compare-lead = 差: { $lead }
page-compare-lead-within = 差: { $lead }（{ $range }）

page-tournament-tab = 総当たり
page-tournament-entrants = 参加するスクリプト
page-tournament-start = 開始
page-tournament-report = レポート
page-tournament-generations = 進化させる世代数
page-tournament-evolution = 進化
page-tournament-generation = 世代
page-tournament-failed = { $name } はエラーで止まりました。

page-tune-tab = 調整
page-tune-intro = 定数ごとに、範囲（1..10）か候補（2,4,8）を指定します。空欄の定数は今の値のままです。
page-tune-no-constants = 調整できる定数がありません。先頭に const MEMORY = 10; のように書いてください。
page-tune-against = 対戦相手
page-tune-trials = 試行回数
page-tune-start = 探す
page-tune-winner = 最良の設定
page-tune-defaults = 今の設定
page-tune-constant = 定数
page-tune-best = 最良の値
page-tune-apply = 適用
page-tune-applied = { $name } に書き込みました。「元に戻す」で取り消せます。
page-tune-gone = 定数 { $name } がスクリプトに見つかりません。
page-tune-report = どの定数が効いたか

page-reading-api = API
page-reading-tutorial = 入門
page-reading-search = API を検索
page-reading-nothing = 見つかりませんでした。
page-reading-page = ページ
page-reading-pages-scripts = スクリプトの書き方
page-reading-pages-rhai = Rhai 早わかり
page-reading-open-example = 新しいスクリプトとして開く
page-steps-track = { $game }入門
page-steps-title = ステップ{ $number }　{ $title }
page-steps-goal = 目標：
page-steps-open = このステップのスクリプトを開く
page-steps-restart = 最初からやり直す
page-steps-restarted = スクリプトを最初の状態に戻しました。「元に戻す」（↶）で、書いていた内容に戻せます。
page-steps-hint = ヒント
page-steps-solution = 解答例
page-steps-read = 説明を読む
page-steps-missed = まだ目標に届いていません
page-steps-met = 目標達成！
page-steps-next = 次へ：{ $title }
page-steps-end = このゲームのステップはこれで終わりです。「ファイル」で名前を変更すると、このスクリプトを好きなルールで試せます。「新規」には、ほかのアルゴリズムの例もあります。

page-play-modes-janken = じゃんけん
page-play-modes-defence = 数当て
page-play-modes-duel = 対決
page-play-modes-adviser = 助言
page-play-about-janken = タッチか、G・C・P のキーで手を出します。スクリプトが後出しをすることはありません。
page-play-about-defence = スクリプトの秘密を当てます。数字も場所も合っていればヒット、場所だけ違えばブローです。
page-play-about-duel = おたがいに秘密の数を決め、交互に予想します。先に当てたほうが勝ちです。
page-play-about-adviser = 実際の対戦で使います。示された予想をコールし、返ってきた答えを入力してください。
page-play-adviser = 助言するスクリプト
page-play-new-game = 新しいゲーム
page-play-go-second = 後攻にする
page-play-on-phone = スマートフォンで開く
page-play-phone-warning = このリンクを知っている人は、スタジオを使い、スクリプトを変更できます。
page-play-slow = 応答に時間がかかっています。
page-play-kept = ゲームは最後の手まで残してあります。応答がありしだい、自動で続きから再開します。
page-play-retry = 今すぐ再試行
page-play-replace-warning = まだ表示できていないゲームが残っています。新しいゲームを始めると、そのゲームは消えます。
page-play-as-it-was = { $name } は変更されました。このゲームは変更前のまま続き、新しいゲームから変更が反映されます。
page-play-give-up-warning = ゲームを終了して、正解を表示します。
page-play-your-secret = 今の秘密:
page-play-rival-left = 相手は残り{ $left }
page-play-you = あなた
page-play-rival = 相手の予想
page-play-outcomes-win = 勝ち
page-play-outcomes-loss = 負け
page-play-outcomes-tie = あいこ
page-play-goal = { $goal }点先取
page-play-rounds = { $rounds }回・あいこ{ $ties }
page-play-finish = 終了して振り返る
page-play-review = 振り返り
page-play-replay = リプレイ
page-play-hit = ヒット
page-play-blow = ブロー
page-play-score = { $hit }ヒット { $blow }ブロー
page-play-left = 残り{ $left }
page-play-turn = { $limit ->
        [0] { $turn }手目
       *[other] { $turn }手目（{ $limit }手まで）
    }
page-play-empty = 未入力
page-play-erase = 1つ消す
page-play-guess = 予想する
page-play-next = 次へ
page-play-undo = 1手戻す
page-play-hint = ヒント
page-play-give-up = 降参
page-play-found = { $guesses }手で正解！
page-play-secret-was = 正解は次のとおりでした。
page-play-due-secret = 自分の秘密を決めてください。
page-play-due-defence = 相手が予想する番です。防御アイテムを使いますか。
page-play-due-attack = あなたの番です。予想の前にアイテムも使えます。
page-play-due-place = 相手がダブルを使いました。何桁目を公開させますか。
page-play-due-guess = あなたが予想する番です。
page-play-due-won = あなたの勝ちです！
page-play-due-lost = あなたの負けです。
page-play-set-secret = これに決める
page-play-no-item = 使わない
page-play-use = 使う
page-play-new-secret-shuffle = 自分の数字を、好きな順に並べて入力してください。
page-play-new-secret-change = 1桁だけ、同じ側（Low・High）の使っていない数字に替えて入力してください。
page-play-advises = { $name } のおすすめ
page-play-chance = { $left ->
        [1] これが正解のはずです。
       *[other] { $left }通りの候補の1つです。
    }
page-play-detour-average = これは正解にはなりません。残る候補は平均{ $offered }通りで、正解になりうる最善の予想では{ $candidate }通りです。
page-play-detour-worst_case = これは正解にはなりません。残る候補は多くても{ $offered }通りですが、正解になりうる予想では、どれを選んでも{ $candidate }通り以上残ることがあります。
page-play-detour-whole_game = これは正解にはなりませんが、先を読むと損のない予想です。最善を尽くすと、ここから平均{ $offered }手で終わります。正解になりうる有力な予想では平均{ $candidate }手です。
page-play-detour-unknown = これは正解にはなりません。スクリプトが独自の基準で選んだ予想です。残る候補は平均{ $offered }通りで、正解になりうる予想なら{ $candidate }通りです。
page-play-other-guess = 別の予想をした
page-play-rival-guess = 相手の予想
page-play-type-it = 文字で入力
page-play-tell = 入力
page-play-conflict = すべてに合う数がありません。間違いが1つなら、次のどれかです。正しい内容を選んでください。
page-play-many-wrong = すべてに合う数がなく、間違いが2つ以上あります。1手戻すか、本当の正解を入力してください。
page-play-symbol = 数字
page-play-place = 何桁目
page-play-place-number = { $place }桁目
page-play-absent = ない
page-play-spread = 最大の数字 − 最小の数字
page-play-half = Low か High か

page-clues-target = { $count ->
        [0] { $symbol } はない
       *[other] { $symbol } は{ $places }桁目
    }
page-clues-and = ・
page-clues-reveal = { $place }桁目は { $symbol }
page-clues-change = { $place }桁目・{ $half }
page-clues-about-highlow = 各桁が Low か High かを入力します。
page-clues-about-target = 尋ねた数字と、その場所を入力します。
page-clues-about-slash = スラッシュナンバーを入力します。
page-clues-about-reveal = 相手がダブルを使って公開した数字を入力します。
page-clues-about-shuffle = 相手が数字を並べ替えたかもしれないことを伝えます。
page-clues-about-change = 相手が1桁を入れ替えたことを伝えます。

page-hints-expected = 残りの平均
page-hints-worst-case = 最悪
page-hints-can-win = 正解かも
page-hints-candidates = 候補 { $left }通り
page-hints-more = ほか{ $more }通り
page-hints-your-guess = あなたの予想
page-hints-best-guess = 最善の予想
page-hints-as-good = 最善
page-hints-last-chance = 最後の機会
page-hints-legend = 残る候補の平均がいちばん少ない予想を「最善」としています。

page-contest-open = 受付中
page-contest-closed = 提出は締め切りました
page-contest-minutes-left = 残り{ $minutes }分
page-contest-until = { $time } まで受付
page-contest-updating = 新しい対戦を実行中
page-contest-playing-final = 決勝を実行中
page-contest-round-robin = 総当たり
page-contest-against = 対戦相手: { $names }
page-contest-leaderboard = 順位表
page-contest-final-standings = 最終順位
page-contest-no-entrants = まだ対戦がありません。
page-contest-your-entry = あなたの提出
page-contest-your-matches = あなたの対戦
page-contest-no-matches = 順位が付くと、ここに表示されます。
page-contest-not-submitted = まだ提出していません。締め切りまで何度でも提出できます。
page-contest-script = スクリプト
page-contest-nickname = ニックネーム
page-contest-submit = 提出
page-contest-submitting = { $name } を提出
page-contest-accepted = 提出しました。検査に合格したので、この版が大会に出ます。
page-contest-refused = 検査に合格しなかったため、大会には出ません。
page-contest-refused-keeping = 検査に合格しなかったため、前の版がそのまま大会に出ます。
page-contest-why = 理由
page-contest-which = 大会
page-contest-numbered = 第{ $number }回
page-contest-rules-changed = 大会のルールが変わりました。「試す」も新しいルールになります。
page-contest-also-open = ほかに受付中の大会:
page-contest-open-late = 締め切り後（遅れとして記録）
page-contest-late = 遅れ
page-contest-submitted-late = 締め切りを過ぎているため、遅れての提出として記録します。
page-contest-checking = スクリプトを受け取りました。いま検査しています。この画面は閉じてもかまいません。
page-contest-earlier-plays = 最新のスクリプトは大会に出ていません。前の版が出ています。
page-contest-failed-matches = エラー{ $count }試合
page-contest-forfeit-rule = 対戦中にエラーで止まると、その試合は最低点になり、相手は引き分けになります。
page-contest-unsaved-work = サーバーに届いていない編集がこのブラウザーにあります。サインアウトすると消えます。
page-contest-states-entered = 出場中
page-contest-states-earlier = 前の版が出場中
page-contest-states-replaced = 以前の版
page-contest-states-checking = 検査中
page-contest-states-set_aside = 先生が除外
page-contest-states-refused = 検査で不合格
page-contest-states-failed = 対戦中にエラー
page-contest-states-missing = 未提出

page-teacher-settings = 設定
page-teacher-students = 生徒
page-teacher-codes = コード
page-teacher-results = 結果
page-teacher-title = 大会の名前
page-teacher-title-example = 3年2組 じゃんけん杯
page-teacher-deadline = 締め切り
page-teacher-deadline-hint = 締め切りがなければ、決勝を行うまで提出できます。
page-teacher-accept-late = 締め切り後の提出も、遅れとして受け付ける
page-teacher-extension = この生徒の締め切り
page-teacher-new-contest = 新しい大会
page-teacher-new-contest-hint = 生徒とコードは共通で、提出と成績は大会ごとに別です。保存すると生徒に表示されます。
page-teacher-delete-contest = この大会を削除
page-teacher-delete-warning = 削除できるのは、まだ提出のない大会だけです。
page-teacher-new-token = 先生用のリンクを再発行
page-teacher-new-token-warning = いまの先生用リンクと投影用リンクは使えなくなり、それを開いたほかのブラウザーはサインアウトされます。
page-teacher-new-token-done = これが新しいリンクです。サーバーの起動時にも表示されます。
page-teacher-new-code-warning = { $name } のいまのコードは使えなくなり、すべての端末でサインアウトされます。
page-teacher-set-aside = 除外する
page-teacher-restore = 戻す
page-teacher-retrying = 対戦を最後まで実行できませんでした。成績には影響しません。自動でやり直します。
page-teacher-opponent-failed = { $matches ->
        [0] 対戦相手 { $name } を起動できないため、だれも対戦していません。
       *[other] 対戦相手 { $name } が{ $matches }試合でエラーになりました。その試合は、生徒の側では引き分けになります。
    }
page-teacher-show-nicknames = 名前のかわりにニックネームを表示する
page-teacher-opponents = 固定の対戦相手
page-teacher-opponents-hint = 選ばなければ総当たりです。スタジオで書いたスクリプトも選べます。
page-teacher-change-hint = ゲームを変えると、すべての対戦をやり直します。
page-teacher-saved = 保存しました。
page-teacher-unsaved = 設定の変更がまだ保存されていません。
page-teacher-unsaved-final = 設定の変更が保存されていないため、この決勝には反映されません。
page-teacher-to-settings = 設定を開く
page-teacher-discard = 変更を破棄
page-teacher-discard-warning = 保存されていない設定の変更は破棄されます。
page-teacher-next-students = 次へ: 生徒を登録する
page-teacher-not-confined = このシステムでは、スクリプトを実行するプロセスをカーネルで隔離できません。スクリプトからファイルやネットワークは使えませんが、処理系に欠陥があれば、あなたの権限で動くおそれがあります。
page-teacher-no-students = 生徒がまだいません。まず名簿から登録してください。
page-teacher-state = 状態
page-teacher-submitted = 提出日時
page-teacher-broken = 動かない
page-teacher-uses = std/{ $name } を使用
page-teacher-copies = 同じ内容
page-teacher-same-as = { $more ->
        [0] { $names } と同じ
       *[other] { $names } ほか{ $more }人 と同じ
    }
page-teacher-only-trouble = 確認が必要な生徒だけ表示
page-teacher-new-code = コードを再発行
page-teacher-remove = 削除
page-teacher-remove-warning = { $name } を、下書きや提出物とともに削除します。元には戻せません。公開済みの決勝の記録は残ります。
page-teacher-print = 印刷
page-teacher-keep-secret = このコードは人に教えないでください。
page-teacher-qr-for = { $name } の QR コード
page-teacher-only-local = このリンクは、このコンピューターでしか開けません。授業で使うには --listen 0.0.0.0:8642 を付けて起動してください。

page-roster-add = 生徒を登録
page-roster-paste = 名簿
page-roster-hint = 表計算ソフトのセルを貼り付けるか、1行に1人ずつ入力します。
page-roster-example =
    番号, 氏名
    1, 山田 花子
    2, 佐々木 蓮
page-roster-upload = CSV または Excel のファイルを開く
page-roster-confirm = 登録
page-roster-number = 番号
page-roster-new = 新規
page-roster-known = 登録済み
page-roster-renames = { $name } から名前を変更
page-roster-read-as = 読み取り結果
page-roster-column = { $number }列目
page-roster-row = { $number }行目
page-roster-columns-skip = 使わない
page-roster-columns-number = 番号
page-roster-columns-name = 氏名
page-roster-columns-name_part = 姓または名
page-roster-columns-nickname = ニックネーム
page-roster-remarks-heading = 見出し
page-roster-remarks-above_headings = 見出しより上
page-roster-remarks-no_name = 名前なし
page-roster-remarks-no_number = 番号なし
page-roster-remarks-repeated = 上の行と重複
page-roster-remarks-too_long = 長すぎます
page-roster-remarks-other_role = 役割が違います
page-roster-sheet = シート
page-roster-encoding = 文字化けするときは言語を選択
page-roster-encodings-server = サーバーの言語
page-roster-encodings-ja = 日本語
page-roster-encodings-en-US = 欧米の言語
page-roster-encodings-zh-CN = 中国語
page-roster-encodings-ko-KR = 韓国語
page-roster-encodings-ru-RU = ロシア語
page-roster-ask-columns = どの列が何かはっきりしません。名前と番号は合っていますか。
page-roster-ask-rows = 生徒かどうかはっきりしない行が{ $count }行あります。チェックは合っていますか。
page-roster-ask-renames = 同じ番号の生徒{ $count }人の名前を変更します。同じクラスの名簿ですか。
page-roster-checked = 表を確認しました
page-roster-check-first = 先に表を確認し、その下の欄にチェックを入れてください。
page-roster-found = { $count }人のうち、{ $fresh }人が新規です。{ $others ->
        [0] {""}
       *[other] チェックのない行は{ $others }行です。
    }
page-roster-added = { $count }人を登録しました。コードは「コード」のページにあります。

page-network-title = 生徒が接続するアドレス
page-network-reached = ほかの端末から接続がありました。
page-network-reached-here = 接続あり
page-network-not-reached = ほかの端末からの接続はまだありません。生徒の端末でアドレスを開いてみてください。開けないときは:
page-network-steps =
    上のアドレスを順に試し、開けたものを選んでから印刷してください。
    このコンピューターのファイアウォールで、このプログラムか TCP ポート { $port } を許可してください。Windows では「パブリック ネットワーク」も許可します。
    WSL の場合は、Windows 版を使うか、ミラーモードのネットワークを有効にしてください。
    学校の Wi-Fi は端末どうしの通信を禁止していることがあります。有線やテザリングを使うか、管理者にこのポートの許可を頼んでください。

page-final-title = 決勝
page-final-start = 決勝を行う
page-final-start-warning = 提出を締め切り、新しいシードですべての対戦をやり直します。
page-final-publish = 生徒に公開する
page-final-publish-warning = この順位を生徒に公開します。記録として保存され、あとから変わることはありません。
page-final-correct = 決勝をやり直す
page-final-correct-warning = いまの提出で新しい決勝を行います。公開済みの決勝も記録として残ります。
page-final-same-seed = 前の決勝と同じシードを使う（変更のない提出どうしは同じ対戦になります）
page-final-reopen = 大会を再開する
page-final-discard-warning = この決勝はまだ公開されていないため、破棄されます。
page-final-reopen-warning = 提出の受付を再開します。公開済みの決勝は残り、次の決勝を公開するまで成績として使われます。
page-final-which = 表示する順位
page-final-present = 現在の順位
page-final-numbered = 決勝{ $number }回目（{ $time }）
page-final-waiting-for = { $name } のスクリプトに時間がかかっています。待つか、「生徒」のページで除外できます。
page-final-seed = シード { $seed }
page-final-states-none = 決勝は新しいシードで行うので、特定のシードに合わせたスクリプトは通用しません。
page-final-states-playing = 決勝を実行しています。
page-final-states-done = 決勝が終わりました。今は先生とプロジェクターにだけ表示されています。
page-final-states-published = 決勝は公開済みです。この結果は今後変わりません。

page-projector-title = プロジェクター
page-projector-open = 投影用の画面を開く
page-projector-other-computer = 別のコンピューターで開く
page-projector-link-hint = このリンクでは、順位表・決勝・リプレイの表示だけができます。
page-projector-join = 参加はこちら{" "}
page-projector-reveal = 発表
page-projector-top-match = 上位2人の対戦を見る
page-projector-full-screen = 全画面
page-projector-more = · ほか{ $more }人

page-export-title = 書き出し
page-export-about = 成績、スクリプト、この順位を再現するコマンドを書き出します。
page-export-marks = 成績（CSV）
page-export-all-marks = 全大会の成績（CSV）
page-export-no-archive = 暗号化のない接続では、ブラウザーが ZIP のダウンロードを止めます。サーバーを動かしているコンピューターで先生用リンクを開いてください。
page-export-archive = すべて（ZIP）
page-export-folder = クラスのフォルダーに書き出す
page-export-written = { $folder } に書き出しました。そのフォルダーで次を実行すると、同じ順位になります。
