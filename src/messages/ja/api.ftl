# An entry's id is its type, its name and its first parameter: see `Entry::text`.

api-page =
    # スクリプト API

    このページは `sandbox api` の出力です。項目を 1 つだけ見るには `sandbox help 名前` を使います。
    例はどれも REPL にそのまま入力できます。役割、状態、パラメーターについては[スクリプトの書き方](scripts.ja.md)をご覧ください。
    引数の後の `?` は省略できることを、型としての `?` は型が場合によって変わることを表します。

## Chance

api-section-chance = 乱数
api-random-n = 0 から n-1 までの整数です。
api-random_float = 0 以上 1 未満の数です。
api-random_normal = 平均 0、標準偏差 1 の正規分布に従う数です。
api-pick-items = 要素を 1 つ、どれも同じ確率で選びます。
api-weighted-weights = 重みに比例した確率で、添字を 1 つ選びます。

## Arrays of numbers

api-section-arrays-of-numbers = 数値の配列
api-Array-sum = 合計です。要素に小数がなければ整数になります。
api-Array-min = 最小の要素です。
api-Array-max = 最大の要素です。
api-Array-argmax = 最大の要素の添字です。複数あれば最初のものを返します。
api-Array-argmin = 最小の要素の添字です。複数あれば最初のものを返します。
api-Array-mean = 平均です。

## Sorting, shuffling and searching

api-section-sorting-shuffling-and-searching = 並べ替え、シャッフル、検索
api-Array-sort_by_key-key = クロージャが各要素について返す値(キー)の小さい順に、配列をその場で並べ替えます。キーは数値、文字列、true か false、またはそれらの配列で、配列なら前の部分が同じときに後ろの部分で比べます。キーが等しい要素の順番は変わりません。
api-Array-shuffle = 配列をその場でランダムな順に並べ替えます。
api-Array-sample-n = 最大 n 個の要素を、重複なしでランダムな順に取り出します。
api-String-rfind-part = 文字列や文字が最後に現れる位置です。0 から文字単位で数え、なければ -1 です。

## A game of Hit & Blow

api-section-a-game-of-hit-blow = ヒット&ブローのゲーム
api-HitAndBlow-ask-prompt = ルールに合うコードをキーボードから入力してもらいます。`secret` の中では、入力した文字は表示されません。`prompt` を省くと、その人の言語で標準の案内を出します。
api-HitAndBlow-name = ゲームの名前です。両方のゲームで使う `init` などで、どちらのゲームかを見分けられます。
api-HitAndBlow-length = コードの桁数です。
api-HitAndBlow-symbols = コードに使える数字です。A から F は 10 から 15 です。
api-HitAndBlow-duplicates = 同じ数字を繰り返し使えるかどうかです。
api-HitAndBlow-leading_zero = コードを 0 で始められるかどうかです。
api-HitAndBlow-codes = ルールに合うすべての秘密です。
api-HitAndBlow-guesses = ルールに合うすべての予想です。ふつうは `codes` と同じで、予想が自由なルールでは、数字が重複するものや 0 で始まるものも含みます。
api-HitAndBlow-code-digits = 文字列や数字の配列からコードを作り、ルールに合うか確かめます。コードを受け取る関数には、文字列や配列をそのまま渡すこともできます。
api-HitAndBlow-candidates = これまでの判定すべてに合うコード(候補)です。
api-HitAndBlow-turn = これまでに予想した回数です。
api-HitAndBlow-after-guess = 予想とその判定を加えた後の局面です。元のゲームは変わりません。
api-HitAndBlow-history = これまでの予想と判定を、古い順に並べたものです。人がスクリプトの提案とは別の予想をしていることもあります。
api-Turn-guess = 予想したコードです。
api-Turn-hit = その予想のヒット数です。
api-Turn-blow = その予想のブロー数です。
api-HitAndBlow-best_guess-criterion = 候補をいちばんうまく分ける予想です。基準(criterion)は `"worst_case"`、`"expected_size"`、`"entropy"`、`"parts"`、`sum_of`、または予想の `sizes` からコストを返すクロージャで、コストが最小のものが選ばれます。予想を選ぶ範囲(pool)は集合か配列で、省略すると `game.guesses` です。同点なら候補を、次に小さいコードを優先します。コードが 40,000 個までのルールでは厳密に求めます。それより大きいゲームでは、局面が十分小さくなるまで、均等に選んだ一定の標本で判断します。
api-HitAndBlow-best_guesses-criterion = 良い予想を、良い順に n 個返します。
api-Set-best_guess-criterion = この集合を候補として、`game.best_guess` と同じ計算をします。`filter` で絞ったものなど、どんな集合でも使えます。
api-Set-best_guesses-criterion = この集合に対する良い予想を、良い順に n 個返します。

## Codes

api-section-codes = コード
api-Code-place = その桁の数字です(桁は 0 から数えます)。コードには `for` や `digit in code` も使え、コード、その文字列、数字の配列と 6 種類の比較ができます。
api-Code-len = 桁数です。
api-Code-digits = 各桁の数字の配列です。
api-score-guess = その秘密に対して、予想が受ける判定です。
api-Score-hit = 数字も位置も合っている個数(ヒット)です。
api-Score-blow = 数字は合っていて位置が違う個数(ブロー)です。

## Sets of codes

api-section-sets-of-codes = コードの集合
api-Set-index = 順位でコードを取り出します。集合は小さい順に並んでいて、負の添字は末尾から数えます。集合には `for`、`in`、`==` も使えます。
api-Set-len = コードの個数です。
api-Set-pick = コードを 1 つランダムに選びます。
api-Set-sample-n = 最大 n 個のコードをランダムに選びます。
api-Set-filter-keep = クロージャが true を返すコードの集合です。
api-Set-map-change = 各コードについてクロージャが返す値を、集合の順に並べた配列です。
api-Set-narrow-guess = この予想にこの判定を返すコードの集合です。
api-Set-to_array = コードの配列にします。
api-Set-digit_counts-place = 0 から 9(文字を使うルールでは最後の文字)までの各数字について、それを含むコードの個数です。桁を指定すると、その桁にあるものだけを数えます。
api-Set-sizes-guess = 予想に対する判定ごとのコードの個数を、多い順に返します。正解の場合も含み、0 個のグループは含みません。
api-Set-worst_case-guess = いちばん大きいグループのサイズです。
api-Set-expected_size-guess = 予想の後に残るコードの個数の平均です。
api-Set-entropy-guess = 予想への判定から得られる情報量(ビット)です。
api-Set-parts-guess = 予想が受けうる判定の種類の数です。
api-Set-split-guess = 予想への判定ごとに集合をグループに分け、`sizes` と同じ順で返します。サイズが同じなら、ヒットの少ない順、次にブローの少ない順です。
api-Part-hit = このグループの判定のヒット数です。
api-Part-blow = このグループの判定のブロー数です。
api-Part-codes = この判定を返すコードの集合です。

## Duels and items

api-section-duels-and-items = 対戦とアイテム
api-HitAndBlow-rival_left = 対戦で、あなたの秘密について相手に残っている候補の数です。対戦でなければ `()` です。
api-HitAndBlow-rival_turn = 対戦で、相手がこれまでに予想した回数です。対戦でなければ `()` です。
api-HitAndBlow-rival = 対戦で、相手から見たゲームです。相手の `history`、`clues`、`candidates` は見られますが、`secret` は見られません。対戦でなければ `()` です。
api-HitAndBlow-secret = 対戦で、現在の自分の秘密です。対戦でなければ `()` です。
api-HitAndBlow-started = 対戦で、自分が先攻かどうかです。自分の秘密が決まるまでは `()` です。
api-HitAndBlow-items = まだ使っていないアイテムの名前です。アイテムのないゲームでは空です。
api-HitAndBlow-rival_items = 相手がまだ使っていないアイテムの名前です。
api-HitAndBlow-extra_guess = この予想が、ダブルによる 2 回のうちの 1 回目かどうかです。
api-HitAndBlow-shuffles = シャッフルで作れる秘密の集合です。今の秘密も含みます。
api-HitAndBlow-changes = チェンジで作れる秘密の集合です。
api-HitAndBlow-clues = 当てようとしている秘密についてアイテムで分かった手がかりを、古い順に `--history` と同じ書き方で返します。`candidates` にはすでに反映されています。
api-HitAndBlow-clues-on-page = 当てようとしている秘密についてアイテムで分かった手がかりを、古い順に `"slash=6"` のような文字列で返します。`candidates` にはすでに反映されています。
api-HitAndBlow-after-clue = 手がかりを加えた後の局面です。手がかりの桁は 1 から数えます。
api-Set-item_sizes-item = `"highlow"`、`"slash"`、`["target", digit]` で得られる手がかりごとのコードの個数を、多い順に返します。
api-Set-partitions-pool = 予想による集合の分かれ方を、種類ごとにマップで返します。`sizes` は各グループのサイズ、`candidate` は候補でその分け方ができるかどうか、`guesses` はその分け方になる予想、`guess` はその最初のものです。
api-HitAndBlow-as_duel-secret = この局面を、この秘密を持って自分が先攻で始め、相手がまだ予想していない対戦にします。アイテムは `--items` と同じ書き方で、省略するとすべてです。
api-HitAndBlow-as_duel-secret-on-page = この局面を、この秘密を持って自分が先攻で始め、相手がまだ予想していない対戦にします。アイテムは名前をコンマで区切って書き、省略するとすべてです。
api-HitAndBlow-with_rival-rival = 同じ対戦で、相手の局面だけを取り替えたものです。

## Hands

api-section-hands = 手
api-counter-hand = この手に勝つ手です。`()` には `()` を返します。手は `ROCK`(0、グー)、`PAPER`(1、パー)、`SCISSORS`(2、チョキ)です。手を受け取る関数には、手の名前も渡せます。
api-judge-mine = 勝ちなら 1、あいこなら 0、負けなら -1 です。
api-hand_name-hand = 手の英語の名前です。

## A match of janken

api-section-a-match-of-janken = じゃんけんの試合
api-Janken-name = ゲームの名前です。どちらのゲームかを見分けられます。
api-Janken-round = これまでに終わった回数です。
api-Janken-rounds = 試合の長さ(回数)です。決まっていなければ `()` です。
api-Janken-mine = 自分がこれまでに出した手です。
api-Janken-theirs = 相手がこれまでに出した手です。
api-Janken-my_last = 自分の直前の手です。最初の回では `()` です。
api-Janken-their_last = 相手の直前の手です。最初の回では `()` です。
api-Janken-score = 自分の得点から相手の得点を引いた値です。通常のルールでは、勝ち数から負け数を引いた値になります。
api-Janken-points = グー、パー、チョキで勝ったときの得点です。
api-Janken-goal = 先取すれば勝ちになる点数です。ゴールのない試合では `()` です。
api-Janken-my_points = これまでの自分の得点です。
api-Janken-their_points = これまでの相手の得点です。
api-Janken-after-mine = もう 1 回進めた後の局面です。元の試合は変わりません。
api-Janken-ask-prompt = 手をキーボードから入力してもらいます。`prompt` を省くと、その人の言語で標準の案内を出します。

## Histories of hands

api-section-histories-of-hands = 手の履歴
api-History-index = その回に出した手です。負の添字は末尾から数えます。履歴には `for` と `in` も使えます。`gcp` のように表示され、そのような文字列や手の配列と比べられます。
api-History-len = 手の個数です。
api-History-count-hand = その手を出した回数です。履歴が長くても一定の時間で求まります。
api-History-tail-n = 最後の n 手です。n 手に満たなければ全部を返します。
api-History-to_array = 手の配列にします。

## Janken predictors

api-section-janken-predictors = じゃんけんの予測器
api-counts-context = 直近 `order` 回と同じ流れの後に、相手が過去に出した手を数えます。何を比べるかは context で指定し、`"theirs"`、`"mine"`、`"both"`、`"outcomes"` のどれかです。数えた値には毎回 `decay` が掛かるので、1 なら忘れません。anchor(`"their_last"`、`"my_last"`、その和の `"sum"`)を指定すると、その手からのずれを数えます。order は 12 まで、`"both"` では 6 までです。
api-counts-cues = 最大 12 個の手がかり(cues)が今と同じ値だったときに、相手が次に出した手を数えます。手がかりは `"score"`(負け越し、互角、勝ち越し)か、`"theirs[-4]"` のような 30 回前までの系列の値です。系列には `theirs`、`mine`、`outcomes`、`their_steps`、`my_steps` があります。anchor にも手がかりを指定できます。
api-last_hands-window = 直近 `window` 回(100000 まで)の相手の手を数えます。
api-lag_sums-depth = `depth` 回前(30 まで)までの両者の手から、和や差が相手の次の手になるような 1 つか 2 つの手を探します。偶然とは言えない規則が見つかるまでは、予測を出しません。
api-periodic-period = `counts` と似ていますが、`period` の倍数だけ前の回に出た手を数えます。
api-longest_match-context = 直近の流れと最も長く一致する過去の場面を探し、その次に出た手を予測します。一致の長さは `max_length`(255 まで)まで数え、同じ長さなら新しいほうを選びます。さかのぼるのは `window` 回までで、省略すると 1000、最大で 100000 です。
api-given-index = スクリプトが自分で計算した予測を表します。`forecast` に渡す配列の、この添字の要素が使われます。
api-Predictor-mirrored = 相手がこの予測器であなたの手を読み、その予測に勝つ手を出してくると考えます。
api-Predictor-sharpened-rule = 多くのプログラムと同じように、1 つの手にすべてを賭けます。`"likeliest"` は最も出そうな手、`"rarest"` は最も出そうにない手、`"best_response"` は最善の応手が勝つ手、`"majority"` は半分以上を占める手です。同点の手には均等に分けます。
api-Predictor-wary = 相手に予測を読まれているらしい間は予測を出さず、`best_response` がランダムに手を選ぶようにします。4 連敗するか、通算で負けが勝ちを 18 上回ると 1 回休み、さらに負けるたびに休む長さが倍になります。

## Combining predictors

api-section-combining-predictors = 予測器の組み合わせ
api-pool-predictors = 予測を足し合わせます。`counts`、`periodic`、`pool` は数えた手の数だけ票を持ち、ほかの予測器は 1 票を持ちます。
api-boldest-predictors = この回に 1 つの手を最も強く確信している予測器に従います。複数あれば、配列で最後のものです。
api-experts-predictors = 各予測器を 3 通りにずらしたものについて、それに従っていた場合の得失点差を点数にし、首位のものに従います。点数には毎回 `decay` が掛かります。
api-blend-predictors = 予測器ごとに強さとずらし方を学び、相手の手をどれだけうまく説明できるかで重みを付けます。数百の予測器の中から良いものを 1 つすばやく見つけられます。それまでの実績には毎回 `decay` が掛かります。
api-mixer-predictors = オンラインのロジスティック回帰で、すべての予測器の強さとずらし方をまとめて学びます。そのため、複数を組み合わせて初めて分かる癖も見つけられます。`rate`(0 より大きく 1 以下)は学習の最初の歩幅で、4 を予測器の数で割った程度が目安です。予測器は 512 個までで、計算量は個数の 2 乗に比例します。
api-average-predictors = 予測器をずらさずに、相手が実際に出した手に与えていた確率で重みを付けます。同じ重みから始まるので、最初の回から役に立ちます。毎回、重みのうち `1 - decay` の割合が均等に戻ります。
api-regression-predictors = 各予測を重みで累乗して掛け合わせます。重みは事前に求めておいたものを渡します。数えるタイプの予測器では回数に 2 を足した値を、それ以外では確率に 0.02 を足した値を使います。その後、重みは歩幅 `rate`(0 から 1)の勾配法で今の相手に合わせて変わります。

## Forecasts

api-section-forecasts = 予測
api-Predictor-forecast-game = 相手が次にグー、パー、チョキを出す確率です。予測器はまだ見ていない回を先に学習するので、`this` に入れて使い続けてください。`given` の各要素は、手、3 つの重み、または予測なしを表す `()` です。
api-Predictor-leading_inputs = 直前の予測のもとになった入力を、重い順に `#{"{"}name, weight, rotation{"}"}` の形で返します。重みの合計は 1 で、`rotation` はその入力の予測をいくつずらしたかを表します。組み合わせた予測器は、`named` で名前を付けていなければ、その中の入力に展開されます。予測器を表示すると、上位 3 つが出ます。
api-Predictor-named-name = 同じ予測器に名前を付けます。`leading_inputs` や表示では、この名前が使われます。
api-best_response-forecast = 3 つの重み、手、または `()` に対して、得点の期待値が最も高い手です。得点は、その試合か、最後に作った `new_game` のものを使います。同点なら、つけ込まれない割合でランダムに選びます。`noise` を指定すると、各手の期待値に、1 勝の平均得点のその倍までの乱数を先に足すので、僅差の場面で手を読まれにくくなります。

## Other strategies

api-section-other-strategies = ほかの戦略
api-player-name = 戦略を値として扱います。独自の状態を持つので、`this` に入れておいてください。名前は引用符でそのまま書き、import と同じ方法で探されます。パラメーターも付けられます。その戦略は、呼び出した側の燃料、メモリ、乱数を使います。
api-Player-play-game = その戦略がこの局面で出す手です。試合をしながら学習する戦略には、毎回尋ねてください。
api-Player-guess-game = その戦略のこの局面での予想です。`secret(game)`、`answer(game, guess)`、対戦用の `on_attack(game)`、`on_defend(game)`、`on_double(game)` も同じように使えます。

## Tests and experiments

api-section-tests-and-experiments = テストと実験
api-assert-condition = 条件が成り立たなければ失敗します。
api-assert_eq-found = 2 つの値が等しくなければ、両方を表示して失敗します。
api-new_game-kind = REPL や `test_*` 関数で使う、開始時の局面です。kind は、じゃんけんなら `"janken"`、`"glico"`、`points` や `goal` を入れたマップのどれか(両者のこれまでの手も渡せます)です。それ以外は、`"hit-and-blow"`、`--rules` に指定できる名前、または `digits`、`symbols`、`duplicates`、`leading_zero`、`free_guesses` を必要なだけ入れたマップです。
api-new_game-kind-on-page = REPL や `test_*` 関数で使う、開始時の局面です。kind は、じゃんけんなら `"janken"`、`"glico"`、`points` や `goal` を入れたマップのどれか(両者のこれまでの手も渡せます)です。それ以外は、`"hit-and-blow"`、`"numer0n"` などのルールの名前、または `digits`、`symbols`、`duplicates`、`leading_zero`、`free_guesses` を必要なだけ入れたマップです。
api-sum_of-cost = `best_guess` の基準を作ります。予想で分かれる各グループについて `cost(size)` を合計します。`cost` は 1 から候補数までの各サイズにつき多くても 1 回しか呼ばれないので、名前で指定する基準と同じ速さで動きます。コストがすべて整数なら、合計も同点の判定も厳密です。

## Rhai's own

api-section-rhai = Rhai
api-Array-push-item = 末尾に要素を追加します。別の配列の要素をすべて追加するなら `a += b` です。
api-Array-append-more = 別の配列の要素をすべて追加します。1 つだけなら `push` を使います。
api-Array-insert-index = その添字の要素の前に、要素を挿入します。
api-Array-pop = 最後の要素を取り除いて返します。空なら `()` です。
api-Array-shift = 最初の要素を取り除いて返します。空なら `()` です。
api-Array-remove-index = その添字の要素を取り除いて返します。マップではキーを指定します。
api-Array-get-index = `array[index]` と同じですが、添字が範囲外なら `()` を返します。マップではキーを指定します。
api-Array-len = 要素の個数です。文字列にも `len` があり、マップには `len()` があります。
api-Array-is_empty = 要素が 1 つもないかどうかです。文字列やマップにも使えます。
api-Array-clear = すべての要素を取り除きます。文字列やマップにも使えます。
api-Array-pad-length = 配列がこの長さになるまで、要素のコピーを追加します。文字列では文字を追加します。
api-Array-truncate-length = 先頭からこの個数の要素だけを残します。
api-Array-chop-length = 末尾からこの個数の要素だけを残します。
api-Array-extract-start = 配列の一部のコピーです。start が負なら末尾から数えます。範囲も指定できます。
api-Array-reverse = 配列をその場で逆順にします。
api-Array-sort-compare = 配列をその場で小さい順に並べ替えます。クロージャは 2 つの要素を受け取り、1 つ目を先にするなら負の数か `true` を返します。同順位の要素の順番は変わりません。並べ替えたコピーが必要なら `order` を使います。
api-Array-order-compare = 並べ替えたコピーです。クロージャは `sort` と同じです。
api-Array-dedup-same = 直前の要素と等しい要素を取り除きます。重複をすべてなくすには、先に並べ替えてください。
api-Array-contains-item = その要素があるかどうかで、`item in array` と同じです。文字列やマップのキーにも使えます。
api-Array-index_of-item = その要素が最初に現れる添字で、なければ -1 です。クロージャも渡せ、文字列にも使えます。
api-Array-map-change = 各要素についてクロージャが返す値の配列です。2 つ目の引数で添字も受け取れます。
api-Array-filter-keep = クロージャが true を返す要素の配列です。
api-Array-retain-keep = `filter` と似ていますが、配列をその場で書き換えます。取り除いた要素を返します。
api-Array-find-test = クロージャが true を返す最初の要素です。なければ `()` です。
api-Array-some-test = クロージャが true を返す要素が 1 つでもあるかどうかです。
api-Array-all-test = すべての要素でクロージャが true を返すかどうかです。
api-Array-reduce-combine = 要素を先頭から順にまとめて、1 つの値にします。
api-Array-for_each-action = 各要素についてクロージャを実行します。クロージャの中では要素が `this` になり、書き換えることもできます。
api-Array-zip-other = 2 つの配列の要素を、1 組ずつ組み合わせます。
api-Map-keys = マップのキーを、アルファベット順に返します。
api-Map-values = マップの値を、キーの順に返します。
api-String-sub_string-start = 文字列の一部です。start が負なら末尾から数えます。
api-String-split-separator = 区切りで分けた各部分です。
api-String-replace-old = 一致する部分をすべて、その場で置き換えます。
api-String-trim = 両端の空白をその場で取り除きます。
api-String-starts_with-start = その文字列で始まるかどうかです。
api-String-ends_with-end = その文字列で終わるかどうかです。
api-String-to_upper = 大文字にした文字列です。
api-String-to_lower = 小文字にした文字列です。
api-String-to_chars = 文字の配列にします。`for c in text` でも 1 文字ずつ取り出せます。
api-to_string-value = どんな値でも文字列にします。バッククォートの中の `${"{"}value{"}"}` も同じ働きです。
api-parse_int-text = 文字列を整数として読み取ります。
api-parse_float-text = 文字列を小数として読み取ります。
api-to_int-x = 小数部分を切り捨てた整数です。
api-to_float-n = 同じ値の小数です。`/` で割っても小数部分が残るようになります。
api-abs-x = 絶対値です。
api-sign-x = 符号に応じて -1、0、1 のどれかを返します。
api-min-a = 2 つの数の小さいほうです。
api-max-a = 2 つの数の大きいほうです。
api-floor-x = 切り下げます。結果は小数のままなので、添字に使うときは `.to_int()` を付けてください。
api-ceiling-x = 切り上げます。
api-round-x = いちばん近い整数に丸めます。
api-sqrt-x = 平方根です。累乗は `x ** y` と書きます。
api-exp-x = e の x 乗です。
api-ln-x = 自然対数です。
api-log-x = 対数です。底を指定しなければ 10 になります。
api-range-start = start 以上 end 未満の数で、`for` ループに使います。短く `0..n` とも書けます。
api-print-value = 値を表示します。バッククォートの中では、`${"{"}...{"}"}` で文字列に値を埋め込めます。
api-debug-value = `print` と似ていますが、文字列を引用符付きで表示します。
api-type_of-value = 値の型の名前です。
api-FnPtr-call-arguments = 変数に入っているクロージャを呼び出します。
api-let = 変数を宣言します。変数はそのブロックの終わりまで有効です。
api-const = 定数を宣言します。スクリプトのトップレベルに書くとパラメーターになり、どの関数からも使えます。
api-fn = 関数を定義します。関数は最後の値か、`return` で指定した値を返します。
api-if = 条件でブロックを選び、その値を返します。波かっこは省略できません。
api-switch = 値で処理を選びます。各ケースにはリテラル、手、範囲を書け、`|` で複数をまとめられます。
api-for = 配列、範囲、履歴、集合の各要素についてブロックを実行します。`for (item, index) in` と書くと番号も受け取れます。`break` と `continue` も使えます。
api-while = 条件が成り立つ間、ブロックを繰り返します。`loop {"{"} ... {"}"}` は `break` するまで繰り返します。
api-this = スクリプトの状態で、ゲームや試合が終わるまで残ります。まだ設定していないプロパティは `()` です。
