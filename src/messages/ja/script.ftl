## Limits

script-out-of-fuel = 燃料切れです。1 手に使える燃料は { $fuel } までです
script-out-of-fuel-help = 無限ループがないか、大きな集合への呼び出しが多すぎないかを確かめてください。上限は --fuel で上げられます
script-out-of-fuel-help-on-page = 無限ループがないか、大きな集合への呼び出しが多すぎないかを確かめてください
script-out-of-match-fuel = 燃料切れです。この試合で使える燃料は合計 { $allowed } までです
script-out-of-match-fuel-help = 1 回ごとの処理を減らしてください。上限は --fuel で上げられます
script-out-of-match-fuel-help-on-page = 1 回ごとの処理を減らしてください
script-out-of-memory = メモリ不足です。スクリプトが使えるのは { $megabytes } MB までです
script-out-of-memory-help = 保持するデータを減らしてください。上限は --memory で上げられます
script-out-of-memory-help-on-page = 保持するデータを減らしてください
script-too-deep = 関数の呼び出しが { $depth } 段より深くなりました
script-too-deep-help = 終わらない再帰がないか確かめてください。上限は --depth で上げられます
script-too-deep-help-on-page = 終わらない再帰がないか確かめてください
script-too-much-output = 出力が多すぎます。1 回のゲームや試合で表示できるのは { $kilobytes } KB までです
script-too-much-output-help = print を減らしてください。上限は --output で上げられます
script-too-much-output-help-on-page = print を減らしてください
script-no-keyboard = `ask` には答える人が必要ですが、ここでは誰も答えられません
script-no-keyboard-help = この戦略は `offence`、`defence`、`duel`、`janken` のどれかで動かしてください
script-no-keyboard-help-on-page = `ask` を使わず、スクリプト自身に手を選ばせてください
script-raise-limit = 上限は { $flag } で上げられます
script-raise-limit-on-page = この上限({ $flag })はサーバーの起動時に決まります
script-fuel-share = 燃料の { $share }% は { $file }:{ $line } で使われました: { $code }

## Errors while a script runs

script-stopped = スクリプトが停止しました
script-in-function = `{ $name }` の中(呼び出し元: { $place })
script-in-closure = クロージャの中(呼び出し元: { $place })
script-threw = スクリプトが { $value } を throw しました
script-no-this = この関数では `this` が設定されていません
script-no-this-help = 補助関数は `this.helper()` と呼ぶと状態を使えます。クロージャやモジュールの関数には、必要な値を引数で渡します
script-in-use = `{ $name }` は、このクロージャを実行している呼び出しが使用中です
script-in-use-help = クロージャで使う値は、先に別の変数へコピーしてください
script-constant-changed = 定数は変更できません
script-constant-changed-help = 変化する値は `this` に入れてください
script-wrong-type = 型が違います。{ $wanted ->
        [i64] 整数
        [f64] 小数
        [bool] 真偽値(true か false)
        [string] 文字列
        [char] 文字
        [array] 配列
        [map] マップ
       *[other] `{ $wanted }`
    }が必要ですが、{ $found ->
        [i64] 整数
        [f64] 小数
        [bool] 真偽値(true か false)
        [string] 文字列
        [char] 文字
        [array] 配列
        [map] マップ
       *[other] `{ $found }`
    }でした
script-wrong-output = 戻り値の型が違います。{ $wanted ->
        [i64] 整数
        [f64] 小数
        [bool] 真偽値(true か false)
        [string] 文字列
        [char] 文字
        [array] 配列
        [map] マップ
       *[other] `{ $wanted }`
    }が必要ですが、{ $found ->
        [i64] 整数
        [f64] 小数
        [bool] 真偽値(true か false)
        [string] 文字列
        [char] 文字
        [array] 配列
        [map] マップ
       *[other] `{ $found }`
    }でした
script-no-variable = ここに `{ $name }` という変数はありません
script-closure-parameters = クロージャの引数の数が、この呼び出しと合いません
script-cannot-take = `{ $name }` に ({ $types }) という型の値は渡せません
script-unset-argument = `()` は「値がない」という意味です(`init` で設定する前の `this` のプロパティや、最初の回の `their_last` など)。`value ?? 0` で既定値を指定できます
script-argument-count = あなたの `{ $name }` の引数は { $count } 個です
script-is-property = `{ $name }` はプロパティです。丸かっこを付けずに書きます
script-in-module = `{ $name }` は import したモジュールの関数です
script-in-module-help = モジュール名に続けて `::{ $name }(...)` と書きます。メソッドではないので、変更した値は戻り値で返してください
script-no-function = `{ $name }` という関数はありません
script-no-property = { $owner } に `{ $name }` というプロパティはありません
script-an-integer = 整数
script-read-only = { $owner } の `{ $name }` は書き換えられません
script-read-only-help = 自分の状態は `this` に入れてください
script-unset-owner = `()` は「値がない」という意味です(`init` で設定する前の `this` のプロパティなど)
script-is-function = `{ $name }` は関数です。`.{ $name }(...)` のように丸かっこを付けて呼び出します
script-members = 使えるのは { $members } です

## Syntax

script-not-text = テキストでないか、BOM のない UTF-16 です
script-not-text-help = ファイルを UTF-8 で保存してください
script-unavailable = 戦略の中で `{ $name }` は使えません
script-reserved-word = `{ $word }` は Rhai の予約語です
script-reserved-word-help = 別の名前にしてください
script-switch-case = `switch` の case に書けるのは、リテラルか ROCK、PAPER、SCISSORS だけです
script-switch-case-help = 定数や変数と比べるには `if` を使います
script-character-quotation-mark = 引用符
script-character-curly-quote = 曲がった引用符
script-character-ideographic-comma = 読点
script-character-ideographic-full-stop = 句点
script-character-dash = ダッシュや長音記号
script-character-full-width = 全角文字
script-character-special-space = 全角などの空白
script-character-other = 文字
script-foreign-character = { $kind } `{ $found }`({ $number })はコードの中に書けません
script-hand-in-kana = コードでは、グーは `ROCK`、パーは `PAPER`、チョキは `SCISSORS` と書きます
script-only-ascii = 文字列とコメント以外は、半角の英数字と記号で書きます
script-type-space = 半角スペースにしてください
script-type-instead = 半角の `{ $plain }` にしてください
script-syntax = 構文エラー: { $mistake }
script-foreign-syntax = 構文エラー: Rhai では `{ $word }` をこのようには使えません
script-unexpected = ここに '{ $text }' は書けません
script-bad-escape = '{ $text }' というエスケープシーケンスはありません
script-bad-number = '{ $text }' は数として読めません
script-bad-character = '{ $text }' は 1 つの文字として読めません
script-bad-name = '{ $text }' は変数名に使えません
script-open-string = 文字列が閉じていません
script-expecting = { $purpose } '{ $token }' が必要です
script-mismatch = ここには{ $wanted }が必要ですが、{ $found }が書かれています
script-expecting-expression = ここには{ $kind }を表す式が必要です
script-no-body = 関数 { $name } の本体となるブロックが必要です
script-no-parameter-list = 関数 { $name } の引数を囲む丸かっこが必要です
script-parameter-twice = 関数 { $name } の引数 { $parameter } が重複しています
script-assigns-constant = 定数 { $name } には代入できません
script-nested-function = 関数はトップレベルで定義します。ブロックやほかの関数の中には書けません
script-function-twice = 引数が { $count } 個の関数 { $name } はすでに定義されています
script-no-module = { $name } というモジュールはありません
script-no-indexer = この型の値は、この添字では取り出せません: { $types }
script-not-iterable = `for` には、配列や範囲など順に取り出せる値が必要です
script-bit-bounds = ビットの位置 { $index } は範囲外です。整数は { $bits } ビットです
script-text-bounds = 添字 { $index } は文字列の範囲外です。長さは { $count } 文字です
script-unsortable = { $kind } どうしは大小を比べられないため、並べ替えられません
script-unsortable-arrays = 配列どうしは大小を比べられないため、並べ替えられません
script-unsortable-maps = マップどうしは大小を比べられないため、並べ替えられません

## What Rhai gives only as text: see `phrase` in src/script/errors/from_rhai.rs

script-rhai-after-the-iteration-variable-name = ループ変数の後に
script-rhai-after-the-iteration-variable = ループ変数の後に
script-rhai-after-the-type-name-for = '{ $first }' の型名の後に
script-rhai-for-a-matching-in-this-expression = この式の ( を閉じる
script-rhai-for-a-matching-in-this-index-expression = この添字の [ を閉じる
script-rhai-for-the-statement = '{ $first }' 文には
script-rhai-for-the-do-statement = do 文には
script-rhai-in-this-switch-case = switch のこのケースには
script-rhai-to-close-the-arguments-list-of-this-function-call = '{ $first }' の呼び出しの引数を閉じる
script-rhai-to-close-the-iteration-variable = ループ変数を閉じる
script-rhai-to-close-the-parameters-list-of-anonymous-function-or-closure = クロージャの引数を閉じる
script-rhai-to-close-the-parameters-list-of-function = 関数 '{ $first }' の引数を閉じる
script-rhai-to-enclose-the-catch-variable = catch の変数を囲む
script-rhai-to-end-this-array-literal = この配列を閉じる
script-rhai-to-end-this-object-map-literal = このマップを閉じる
script-rhai-to-end-this-switch-block = この switch のブロックを閉じる
script-rhai-to-follow-the-property-in-this-object-map-literal = マップのキー '{ $first }' の後に
script-rhai-to-separate-the-arguments-to-function-call = '{ $first }' の呼び出しの引数を区切る
script-rhai-to-separate-the-items-in-this-switch-block = switch のケースを区切る
script-rhai-to-separate-the-items-of-this-array-literal = 配列の要素を区切る
script-rhai-to-separate-the-items-of-this-object-map-literal = マップの要素を区切る
script-rhai-to-separate-the-parameters-of-anonymous-function = クロージャの引数を区切る
script-rhai-to-separate-the-parameters-of-function = 関数 '{ $first }' の引数を区切る
script-rhai-to-start-a-statement-block = ブロックを始める
script-rhai-to-start-a-switch-block = switch のブロックを始める
script-rhai-to-start-arguments-list-of-function-call = 関数の呼び出しの引数を始める
script-rhai-to-terminate-this-block = このブロックを閉じる
script-rhai-to-terminate-this-statement = この文の終わりに
script-rhai-a-boolean-expression = true か false になる式
script-rhai-a-boolean = 真偽値
script-rhai-a-character = 文字
script-rhai-a-floating-point-number = 小数
script-rhai-a-number = 数
script-rhai-a-string = 文字列
script-rhai-an-array = 配列
script-rhai-an-iterable-value = 順に取り出せる値
script-rhai-an-object-map = マップ
script-rhai-cannot-be-used-to-call-module-functions = モジュールの関数は '{ $first }' を付けて呼び出せません
script-rhai-is-not-a-valid-operator-this-is-not-javascript-should-it-be = '{ $first }' という演算子はありません。'{ $second }' の間違いではありませんか?
script-rhai-is-not-a-valid-symbol-should-it-be = '{ $first }' という記号は使えません。'{ $second }' の間違いではありませんか?
script-rhai-is-not-a-valid-comment-format-this-is-not-pascal-should-it-be = '{ $first }' はコメントになりません。'{ $second }' と書きます
script-rhai-is-not-a-valid-symbol-this-is-not-c-or-c = '{ $first }' という記号は使えません
script-rhai-is-not-a-valid-symbol-this-is-not-rust-should-it-be = '{ $first }' という記号は使えません。'{ $second }' の間違いではありませんか?
script-rhai-is-not-a-valid-symbol-this-is-not-go-should-it-be = '{ $first }' という記号は使えません。'{ $second }' の間違いではありませんか?
script-rhai-is-not-a-valid-assignment-operator-this-is-not-go-or-pascal-should-it-be-simply = '{ $first }' では代入できません。'{ $second }' と書きます
script-rhai-can-only-be-used-in-functions = '{ $first }' は関数の中でだけ使えます
script-rhai-is-a-reserved-keyword = '{ $first }' は予約語です
script-rhai-is-a-reserved-symbol = '{ $first }' は予約されている記号です
script-rhai-reserved-keyword-is-disabled = 予約語 '{ $first }' は使えません
script-rhai-invalid-symbol-encountered = 使えない記号です: { $first }
script-rhai-unknown-operator = { $first } という演算子はありません
script-rhai-possibly-a-typo-of = '{ $first }' の間違いではありませんか?
script-rhai-array-string-or-bit-field-expects-integer-index-not = 配列や文字列の添字は整数です。() は使えません
script-rhai-array-string-or-bit-field-expects-integer-index-not-a-boolean = 配列や文字列の添字は整数です。真偽値は使えません
script-rhai-array-string-or-bit-field-expects-integer-index-not-a-character = 配列や文字列の添字は整数です。文字は使えません
script-rhai-array-string-or-bit-field-expects-integer-index-not-a-float = 配列や文字列の添字は整数です。小数は使えません
script-rhai-array-string-or-bit-field-expects-numeric-index-not-a-string = 配列や文字列の添字は整数です。文字列は使えません
script-rhai-object-map-expects-string-index-not = マップのキーは文字列です。() は使えません
script-rhai-object-map-expects-string-index-not-a-boolean = マップのキーは文字列です。真偽値は使えません
script-rhai-object-map-expects-string-index-not-a-character = マップのキーは文字列です。文字は使えません
script-rhai-object-map-expects-string-index-not-a-float = マップのキーは文字列です。小数は使えません
script-rhai-object-map-expects-string-index-not-a-number = マップのキーは文字列です。数は使えません
script-rhai-method-call-style-does-not-support-running-within-the-caller-s-scope = メソッドの呼び出しに `!` は付けられません
script-rhai-expecting-body-statement-block-for-anonymous-function = クロージャの本体が必要です
script-rhai-duplicated-property-for-object-map-literal = マップのキー { $first } が重複しています
script-rhai-duplicated-variable-name = 変数名 { $first } が重複しています
script-rhai-cannot-assign-to-a-constant-value = 定数には代入できません
script-rhai-expression-cannot-be-assigned-to = この式には代入できません
script-rhai-script-is-incomplete = スクリプトが途中で終わっています
script-rhai-numeric-switch-case-cannot-follow-a-range-case = switch では、範囲のケースの後に数のケースは書けません
script-rhai-default-switch-case-must-be-the-last = switch の `_` のケースは最後に書きます
script-rhai-this-switch-case-cannot-have-a-condition = switch のこのケースには条件を付けられません
script-rhai-expecting-name-of-a-property = ここにはプロパティの名前が必要です
script-rhai-expecting-name-of-a-variable = ここには変数の名前が必要です
script-rhai-expecting-function-name-in-function-declaration = `fn` の後には関数の名前が必要です
script-rhai-doc-comment-must-be-followed-immediately-by-a-function-definition = `///` や `/**` のコメントは、関数の定義の直前にだけ書けます
script-rhai-export-statement-can-only-appear-at-global-level = `export` はトップレベルにだけ書けます
script-rhai-expression-exceeds-maximum-complexity = 式が複雑すぎます
script-rhai-break-statement-should-only-be-used-inside-a-loop = `break` と `continue` はループの中でだけ使えます
script-rhai-must-be-within-a-loop = '{ $first }' はループの中でだけ使えます
script-rhai-malformed-dot-expression = ドットの使い方が正しくありません
script-rhai-property-not-found = { $first } というプロパティはありません
script-rhai-invalid-index = { $first } は添字に使えません
script-rhai-stack-overflow = スタックがあふれました
script-rhai-addition-overflow = 足し算の結果が整数の範囲を超えました: { $first }
script-rhai-subtraction-overflow = 引き算の結果が整数の範囲を超えました: { $first }
script-rhai-multiplication-overflow = 掛け算の結果が整数の範囲を超えました: { $first }
script-rhai-division-overflow = 割り算の結果が整数の範囲を超えました: { $first }
script-rhai-negation-overflow = 符号を変えた結果が整数の範囲を超えました: { $first }
script-rhai-exponential-overflow = 累乗の結果が整数の範囲を超えました: { $first }
script-rhai-division-by-zero = 0 で割ることはできません: { $first }
script-rhai-modulo-division-by-zero-or-overflow = 0 で割った余りを求めたか、結果が整数の範囲を超えました: { $first }
script-rhai-integer-raised-to-a-negative-power = 整数は負の数で累乗できません: { $first }
script-rhai-number-raised-to-too-large-an-index = 累乗の指数が大きすぎます: { $first }
script-rhai-sign-of-nan-is-undefined = NaN には符号がありません
script-rhai-invalid-radix = { $first } は基数に使えません
script-rhai-step-value-cannot-be-zero = 刻み幅を 0 にはできません
script-rhai-error-parsing-integer-number = '{ $first }' は整数として読めません({ $second })
script-rhai-error-parsing-floating-point-number = '{ $first }' は小数として読めません({ $second })
script-rhai-invalid-digit-found-in-string = 数字でない文字があります
script-rhai-cannot-parse-integer-from-empty-string = 文字列が空です
script-rhai-cannot-parse-float-from-empty-string = 文字列が空です
script-rhai-invalid-float-literal = 小数の書き方になっていません
script-rhai-number-too-large-to-fit-in-target-type = 大きすぎます
script-rhai-number-too-small-to-fit-in-target-type = 小さすぎます
script-rhai-integer-overflow = 整数の範囲を超えました: { $first }
script-rhai-elements-of-different-types-cannot-be-sorted = 型の違う要素は並べ替えられません
script-integer-overflow = 整数の範囲を超えました
script-suggestion = `{ $name }` の間違いではありませんか?
script-unknown-topic = `{ $topic }` というコマンドや関数はありません
script-unknown-topic-help = `sandbox api` でスクリプトの API をすべて表示できます
script-rhai-topic = 言語の説明は `help rhai` に、そのほかの関数は Rhai の解説書にあります: https://rhai.rs/book/language/
script-unknown-topic-on-page = `{ $topic }` という関数はありません
script-unknown-topic-help-on-page = 「API」タブに一覧があります

## Values

script-nothing = `()`(値なし)
script-the-integer = 整数 { $shown }
script-the-float = 小数 { $shown }
script-the-text = 文字列 { $shown }
script-the-array = 配列 { $shown }
script-set = コード{ $count }個{ $first }
script-the-set = コードの集合 `{ $shown }`
script-a-closure = クロージャ

## The host's functions

script-and = { $first }、{ $second }
script-or = { $first } か { $second }
script-usage = 使い方: { $signatures }
script-out-of-range = 添字 { $index } は範囲外です。長さは { $length } です
script-negative-count = 個数に負の数 { $number } は指定できません
script-random-bound = `random` には 1 以上の数が必要ですが、{ $n } が渡されました
script-pick-empty-array = 空の配列からは選べません
script-not-a-number = 数が必要ですが、{ $value } が渡されました
script-bad-weights = 重みは 0 以上の有限の数で、少なくとも 1 つは 0 より大きくなければなりません
script-sum-too-large = 合計が整数の範囲を超えました
script-no-extreme = 空の配列には最小値も最大値もありません
script-no-mean = 空の配列の平均は求められません
script-bad-key = キーにできるのは数値、文字列、true か false、またはそれらの配列です。{ $found } は使えません
script-mixed-keys = 種類の違うキーは比べられません: { $first } と { $this }
script-computed-player = `player` には、戦略の名前を引用符でそのまま書いてください
script-player-returned = { $name } は { $value } を返しましたが、{ $wanted }が必要です
script-a-hand = じゃんけんの手
script-a-legal-code = ルールに合うコード
script-pick-empty-set = 空の集合からは選べません
script-filter-result = `filter` のクロージャは true か false を返す必要がありますが、{ $value } を返しました
script-test-fails-help = 戦略をわざと変えたのなら、テスト `{ $name }` を書き直すか、消してください
script-assertion = アサーションに失敗しました
script-assertion-with-text = アサーションに失敗しました: { $text }
script-assertion-unequal = アサーションに失敗しました: { $found } は { $wanted } と等しくありません
script-new-game-in-play = `new_game` は REPL と `test_*` 関数でだけ使えます。対戦中は `game.after` を使ってください
script-no-game = { $kind } というゲームはありません。使えるのは janken, glico, hit-and-blow, { $names } です
script-bad-rule = `{ $key }` に { $value } は指定できません
script-no-rule = `{ $key }` というルールはありません。使えるのは digits、symbols、duplicates、leading_zero、free_guesses です
script-bad-janken-game = `new_game("janken", "gcp", "ggg")` のように、両者の手を同じ数だけ書いてください
script-no-janken-rule = `{ $key }` は、ここではじゃんけんのルールとして使えません。使えるのは points と goal です
script-pad-empty = 空の文字列では埋められません
script-bad-json = `parse_json` に渡せるのは通常の JSON だけです(詳細: `{ $error }`)
script-lengths-differ = { $guess } と { $secret } は桁数が違うので判定できません
script-not-digits = 要素は 0 から 9 の数字(A から F は 10 から 15)でなければなりません
script-illegal-code = { $value } はルールに合いません: { $reason }
script-not-a-code = コード、その文字列("0123")、数字の配列のどれかが必要ですが、{ $value } が渡されました
script-not-an-answer = { $hit } ヒット { $blow } ブローという判定はありません
script-no-candidates = 候補が残っていないので、最善の予想はありません
script-empty-pool = 予想を選ぶ範囲(pool)が空なので、最善の予想はありません
script-bad-criterion = 基準には { $names } かクロージャが必要ですが、{ $value } が渡されました
script-pool-rules = 予想を選ぶ範囲(pool)が、別のルールのゲームのものです
script-bad-pool = 予想を選ぶ範囲(pool)には集合か配列が必要ですが、{ $value } が渡されました
script-criterion-result = 基準のクロージャは数を返す必要がありますが、{ $value } を返しました
script-no-hand = 手(ROCK、PAPER、SCISSORS)が必要ですが、値がありません。最初の回では `their_last` と `my_last` は `()` です
script-not-a-hand = 手(ROCK、PAPER、SCISSORS)が必要ですが、{ $value } が渡されました
script-history-comparison = 履歴と比べられるのは文字列か配列です。{ $value } とは比べられません
script-sum-of-arguments = `sum_of` の結果に渡せるのは、サイズの配列 1 つだけです
script-bad-sizes = サイズの配列が必要ですが、{ $value } が渡されました
script-sum-of-result = `sum_of` のクロージャは数を返す必要がありますが、{ $value } を返しました
script-no-secret = ここには自分の秘密がありません。秘密があるのは、対戦で秘密を決めた後だけです
script-not-a-clue = { $text } は "slash=6" のような手がかりではありません。予想は `after(guess, hit, blow)` と書きます
script-not-a-question = "highlow"、"slash"、["target", 数字] のどれかが必要ですが、{ $value } が渡されました
script-pool-game = 予想を選ぶ範囲(pool)は、同じゲームの集合でなければなりません
script-not-a-duel = このゲームは対戦ではありません
script-item-wanted = `()` かアイテムが必要です。アイテムは { $items } です
script-illegal-secret = ルールに合う秘密ではありません: { $reason }
script-item-with-secret = { $name } は ["{ $name }", 新しい秘密] と書きます
script-item-alone = { $name } は何も付けずに "{ $name }" と書きます
script-item-with-digit = { $name } は ["{ $name }", 数字] と書きます
script-bad-cue = 手がかりには文字列が必要ですが、{ $value } が渡されました
script-not-a-predictor = 予測器が必要ですが、{ $value } が渡されました
script-not-a-forecast = 予測には 3 つの重み、手、`()` のどれかが必要ですが、{ $value } が渡されました
script-bad-noise = noise には 0 以上の有限の数が必要ですが、{ $noise } が渡されました
script-sort-closure = `{ $name }` のクロージャは、2 つの要素を受け取って比べる必要があります
script-no-role = { $name } に関数 { $functions } がありません
script-too-many-scoped-calls = この関数を `!` 付きで呼び出している箇所が多すぎます
script-not-running = 実行中のスクリプトがありません
script-built-in-failed = 組み込み関数が、渡された値を処理できません
script-top-level-chance = 定数はただのデータなので、トップレベルでは乱数を使えません。`init` の中で引いてください

## Moves

script-returned = `{ $role }` は { $value } を返しましたが、{ $problem }
script-returned-nothing-help = 関数は最後の値を返します。未設定のプロパティや `else` のない `if` の値は `()` です
script-returned-no-hand-help = 関数は最後の値を返します。最初の回の `game.their_last`(`?? ROCK` を付けます)、未設定のプロパティ、`else` のない `if` の値は、どれも `()` です
script-returned-illegal = ルールに合いません: { $reason }
script-code-wanted = コード、その文字列、数字の配列のどれかが必要です
script-returned-set-help = これは集合です。`.pick()` か `[0]` でコードを 1 つ取り出してください
script-returned-number-help = 数値では先頭の 0 が消えるので、文字列で書いてください: "{ $number }"
script-place-wanted = 0 から { $last } までの桁の番号が必要です
script-illegal-item-help = 残っているアイテムは `game.items`、新しい秘密にできるコードは `game.shuffles` と `game.changes` で分かります
script-hand-wanted = ROCK (0)、PAPER (1)、SCISSORS (2) か、手の名前が必要です
script-negative-hand-help = Rhai では `-1 % 3` は -1 です。余りを取る前に 3 を足してください
script-large-hand-help = `% 3` で数を手に変えられます
script-answer-wanted = `[hit, blow]` か、`hit` と `blow` を持つ値が必要です
script-impossible-answer = { $guess } にその判定を返す秘密はもう残っていません
script-test-parameters = `{ $name }` に引数は付けられません
script-no-fn = `fn { $signature }` がありません
script-not-a-position-help = 局面は `new_game("numer0n")` や `new_game("janken")` と `after` で作れます
script-not-a-position = 局面が必要ですが、{ $found } が渡されました
script-role-test = テスト
script-role-top-level = トップレベル
script-role-typed = 入力されたコード
script-role-clean-up = 状態の後片付け

## Loading

script-too-large = { $name } は大きすぎます。スクリプトは import するものと合わせて { $megabytes } MB までです
script-computed-import = `import` には、ファイル名を引用符でそのまま書いてください
script-cannot-play = { $path } を戦略として使えません: { $reason }
script-cannot-import = { $path } を import できません: { $reason }
script-import-cycle = import が循環しています
script-stateful-constant = `{ $name }` に、外の変数を取り込んだクロージャが入っています
script-stateful-constant-help = 定数に入れられるのはただのデータです。関数にするか、クロージャを `init` の中で作ってください
script-top-level-let = トップレベルの `let` は関数から見えません。`const` にするか、状態を `this` に入れてください
script-constant-twice = 定数 `{ $name }` が 2 回定義されています
script-reserved-prefix = `on_` で始まる関数名は予約されています。`{ $name }` の名前を変えてください
script-hides-method = あなたの関数 `{ $name }` がメソッド `.{ $name }` を上書きしてしまいます
script-hides-method-help = `fn { $name }` の名前を変えてください
script-wrong-parameter-count = `{ $found }` の引数の数が違います。`fn { $signature }` と書いてください
script-misspelt-role = `{ $found }` は `fn { $signature }` の間違いかもしれません
script-no-role-help = 戦略は { $functions } という関数として書きます
script-other-game = どの戦略がどのゲーム用かは `sandbox list` で分かります
script-other-game-on-page = この戦略は別のゲーム用です
script-literal-character = 文字 1 つ
script-literal-integer = 整数
script-literal-number = 数
script-literal-boolean = 真偽値(true か false)
script-literal-array = 配列([1,2,3] など)
script-literal-map = マップ(#{"{"}a:1{"}"} など)
script-literal-other = コマンドラインには書けない種類の値
script-literal-other-on-page = ここには入力できない種類の値
script-parameter-type = パラメーター `{ $name }` には{ $wanted }が必要ですが、`{ $text }` が指定されました
script-parameter-default = 既定値は { $value } です
script-no-parameters = この戦略にはトップレベルの定数がありません
script-parameters = この戦略のパラメーターは { $known } です
script-no-parameter = この戦略に `{ $name }` というパラメーターはありません
script-bad-parameter = `{ $written }` の `{ $item }` はパラメーターの書き方になっていません
script-bad-parameter-help = markov:ORDER=3,DECAY=0.9 のように、名前=値 の形で書いてください
script-parameter-given-twice = パラメーター `{ $name }` が 2 回指定されています

## Code that runs, but hardly as it was meant to

script-let-copies = `let` はコピーを作ります。`this.rows[i][j] += 1` のように元の値を直接変更するか、変更したコピーを書き戻してください
script-for-copies = `for` で取り出す要素はコピーです。`for i in 0..this.rows.len {"{"} this.rows[i][0] += 1; {"}"}` のように番号で指定してください
script-call-copies = 関数が受け取る引数はコピーです。変更した値を返して代入するか、値を `this` に置いて `this.helper()` の形で呼び出してください
script-lost-change = この変更は失われます。`{ $name }` はコピーで、この後どこでも使われていません
script-receiver-copied = `.{ $name }` の前の値はコピーです。`this.rows[i].{ $name }(...)` のように元の値に対して呼び出してください
script-argument-copied = 引数はコピーされます。`this.list.{ $name }(...)` のようにメソッドとして呼び出してください
script-lost-call = この変更は失われます。`{ $name }` が変更するのはコピーです
script-whole-division = 整数どうしの割り算なので、小数部分は切り捨てられます
script-whole-division-help = `1 / 3` は 0 になります。割合を求めるには、`a.to_float() / b` や `a / 3.0` のように、先にどちらかを小数にしてください
script-log = `log` は自然対数ではなく、10 を底とする対数です
script-log-help = 自然対数は `ln(x)` です。それ以外は `log(x, 2.0)` や `log(x, 10.0)` のように底を指定してください
