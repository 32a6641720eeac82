# src/script/errors/hints.txt says when each is given.

## Files, functions and comments

hint-no-import = この行は削除してください。`random(n)`、`pick(array)`、数学の関数は import なしで使えます。別のスクリプトは `import "file" as name;` で読み込みます
hint-constant = 定数は `const NAME = 3;` と書きます
hint-attribute = Rhai に属性はありません。この行は削除してください。名前が `test_` で始まる関数がテストになります
hint-comment = コメントは `//` で始めるか、`/*` と `*/` で囲みます
hint-triple-quotes = コメントは `//` で始めます。複数行の文字列はバッククォートで囲みます
hint-class = Rhai にクラスや独自の型はありません。普通の関数を書き、状態は `this` に、データは `#{"{"}wins: 0{"}"}` のようなマップや定数に入れます
hint-word-before-fn = 関数は `fn play(game) {"{"} ... {"}"}` と書きます。`fn` の前には何も付けません
hint-function = 関数は `fn play(game) {"{"} ... {"}"}` と書きます。`fn` で始め、本体を波かっこで囲みます
hint-role-as-closure = `play` などの役割は名前付きの関数にします。`fn play(game) {"{"} ... {"}"}` と書いてください
hint-typed-function = 関数は `fn play(game) {"{"} ... {"}"}` と書きます。`fn` で始め、型は書きません
hint-default-parameter = 引数に既定値は付けられません。引数の少ない同じ名前の関数をもう一つ定義してください
hint-self-parameter = 引数に `self` や `this` は書きません。スクリプトの状態はいつでも `this` で使えます
hint-typed-parameter = Rhai では型を書きません。`fn play(game) {"{"} ... {"}"}` と書きます
hint-nested-function = 関数はほかの関数の外に書きます。上の関数の `{"}"}` が足りているかも確かめてください

## Variables

hint-var = 変数は `let count = 0;` のように `let` で宣言します
hint-mut = `mut` は要りません。`let` の変数はすべて書き換えられます
hint-global = 次の手まで残したい値は `this.count = (this.count ?? 0) + 1;` のように `this` に入れます
hint-counting-loop = 回数を数えるループは `for i in 0..n {"{"} ... {"}"}`、刻み幅があれば `for i in range(0, n, 2) {"{"} ... {"}"}` と書きます
hint-loop-with-index = `for (item, index) in list {"{"} ... {"}"}` と書きます(番号は 2 番目)。マップなら `for key in map.keys() {"{"} ... {"}"}` です
hint-loop-over-items = 要素ごとのループは `for item in list {"{"} ... {"}"}` と書きます。丸かっこも `let` も付けません
hint-array-declaration = 配列は `let counts = [0, 0, 0];` と書きます。`counts.pad(n, 0)` で n 個まで埋められます
hint-typed-declaration = 変数は `let count = 0;`、定数は `const N = 3;` のように、型を付けずに宣言します
hint-typed-variable = Rhai では型を書きません。`let count = 0;` と書きます
hint-destructuring = 変数は `let a = pair[0]; let b = pair[1];` のように一つずつ設定します
hint-self = スクリプトの状態は `this.count` のように `this` で使います
hint-booleans = `true` と `false` は小文字で書きます
hint-is = 比較は `==` か `!=` です。「値がない」は `()` で、`if game.their_last == () {"{"} ... {"}"}` と書きます
hint-null = 「値がない」は `()` です。`if game.their_last == () {"{"} ... {"}"}` と書きます。`value ?? 0` で既定値を指定できます
hint-pass = ブロックは空のまま `{"{"}{"}"}` と書けます
hint-hand-constants = 手は定数 `ROCK`(グー)、`PAPER`(パー)、`SCISSORS`(チョキ)で表します
hint-random = `random(n)` は 0 から n-1 の整数、`random_float()` は 0 以上 1 未満の数、`pick(array)` は配列の要素を一つ返します
hint-maths = 数学の関数は前に何も付けません。`abs(x)`、`max(a, b)`、`array.max()`、`sqrt(x)`、`ln(x)`、`x ** 2`、整数にするなら `x.floor().to_int()` です
hint-print = 表示は `print(value)` です。値を埋め込むにはバッククォートを使います: print(`round ${"{"}game.round{"}"}`)
hint-array = 配列は `[]` や `[0, 0, 0]` と書きます。`array.pad(n, 0)` で n 個まで埋められます
hint-map = マップは `#{"{"}{"}"}` や `#{"{"}wins: 0{"}"}` と書き、`keys()`、`values()`、`to_json()` が使えます
hint-infinity = `1_000_000_000` のような大きな数を使ってください。無限大は `1.0 / 0.0` です
hint-exports = これは削除してください。`fn play(game)` や `fn guess(game)` は名前で自動的に呼ばれます
hint-game = `game` は `fn play(game) {"{"} ... {"}"}` や `fn guess(game) {"{"} ... {"}"}` の引数です。ほかの関数には `helper(game)` のように渡します。REPL では `let game = new_game("janken");` で作れます
hint-game-on-page = `game` は `fn play(game) {"{"} ... {"}"}` や `fn guess(game) {"{"} ... {"}"}` の引数です。ほかの関数には `helper(game)` のように渡します
hint-missing-let = 新しい変数には `let` が必要です。`let { $name } = ...;` と書きます。次の手まで残すなら `this.{ $name } = ...;` です
hint-out-of-scope = 変数はそのブロックの中だけで有効です。`let { $name }` を外側に移すか、`this.{ $name }` に入れてください
hint-missing-this = `this.{ $name }` と書いてください
hint-missing-game = `game.{ $name }` と書いてください

## Conditions and blocks

hint-else-if = `else if` と書きます
hint-comprehension = Rhai に内包表記はありません。`list.filter(|x| x > 0).map(|x| x * 2)` のように書きます
hint-and = 「かつ」は `&&`、「または」は `||`、「〜でない」は `!` と書きます
hint-or = 「または」は `||`、「かつ」は `&&` と書きます。既定値なら `value ?? 0` です
hint-not-in = `if hand !in list {"{"} ... {"}"}` のように `!in` と書きます
hint-not = 「〜でない」は `!` と書きます。`true` か `false` にしか使えないので、空かどうかは `list.len == 0` で調べます
hint-not-function = 「〜でない」は `!(a == b)` のように `!` と書きます
hint-comparisons = 比較には `==`、`!=`、`<`、`<=`、`>`、`>=` を使います
hint-if-let = 値がないときは `()` になります。`let last = game.their_last; if last != () {"{"} ... {"}"}` と書きます
hint-assignment-in-condition = 比較は `==` です。`=` 一つは代入になります
hint-ternary = Rhai に `a ? b : c` はありません。値を返す `if a {"{"} b {"}"} else {"{"} c {"}"}` を使います
hint-trailing-if = 値を返す `if condition {"{"} a {"}"} else {"{"} b {"}"}` を使います
hint-switch = `switch hand {"{"} ROCK => PAPER, PAPER | SCISSORS => ROCK, _ => ROCK {"}"}` と書きます。`case` も `break` も要りません。値がない場合は `()` で受けます
hint-exceptions = エラーは `throw "message";` と `try {"{"} ... {"}"} catch (error) {"{"} ... {"}"}` で扱います
hint-colon-block = ブロックはコロンではなく `{"{"}` と `{"}"}` で囲みます: `if game.round == 0 {"{"} return ROCK; {"}"}`

## Values and operators

hint-increment = `n += 1;` や `n -= 1;` を独立した文として書きます
hint-floor-division = `//` はコメントの始まりです。整数どうしなら `/` で切り捨ての割り算になります
hint-compound-assignment = `this.count = this.count ?? 0;` のように代入をそのまま書きます。新しい変数には `let` が必要です
hint-single-quotes = 文字列は "rock" のようにダブルクォートで囲みます。シングルクォートは 1 文字用です
hint-lambda = クロージャは `|x| x + 1` と書きます。名前付き引数はないので、`key=` の代わりに `list.sort_by_key(|x| cost(x))` で並べ替えます
hint-arrow-function = クロージャは `|x| x + 1`、引数が二つなら `|a, b| a + b` と書きます
hint-arrow = `game.round` のようにドットを使います
hint-map-literal = マップは `#{"{"}rock: 0, paper: 0{"}"}` のように `#{"{"}` で始め、キーは文字列です。手で引くなら配列を使います: `[PAPER, SCISSORS, ROCK][hand]`
hint-map-keys = マップのキーは `#{"{"}"0": 5{"}"}` のように文字列です。キーが 0、1、2 なら配列を使います
hint-new = Rhai に `new` はありません。空のマップは `#{"{"}{"}"}`、空の配列は `[]`、空の文字列は `""` です
hint-slice-syntax = コロンによるスライスはありません。最後の 3 手は `game.theirs.tail(3)`、配列の一部は `array.extract(start, count)` で取り出します
hint-spread = スプレッド構文はありません。配列の連結は `a + b`、最大値は `array.max()`、手の配列は `game.theirs.to_array()` です
hint-cast = 変換は `x.to_int()` や `n.to_float()` です。数は `3` や `3.0` と書きます
hint-references = Rhai に参照やポインタはありません。`&` と `*` は書きません。引数はコピーされるので、変更した値は戻り値で返します
hint-type-arguments = Rhai に型引数はありません。`array.sum()` と書きます。`map` と `filter` の結果はそのまま配列です
hint-named-arguments = 名前付き引数はありません。順番どおりに渡します。降順に並べるなら `array.sort(|a, b| b - a)` です
hint-tuples = Rhai にタプルはありません。`[a, b]` のように配列を使います
hint-keyword-operators = これらは関数として書きます: `type_of(x)`、`map.remove("key")`、`array.len`、`assert(condition)`
hint-print-statement = 表示は `print(value);` のように丸かっこを付けます
hint-leading-point = `0.5` のように小数点の前にも数字を書きます
hint-chained-assignment = 代入は一つずつ書きます
hint-underscore = Rhai では `_` だけの名前は使えません。`for i in 0..n {"{"} ... {"}"}` や `let _unused = ...;` と書きます
hint-range = 範囲は、終わりを含まない `0..3` か、含む `0..=3` です
hint-question-mark = Rhai にエラー用の `?` はありません。値がないときは `()` になり、`value ?? 0` で既定値を指定できます
hint-goto = Rhai に `goto` はありません。`loop`、`break`、`continue`、`return` を使います
hint-switch-cases = `switch hand {"{"} ROCK => PAPER, PAPER | SCISSORS => {"{"} return ROCK; {"}"} _ => ROCK {"}"}` と書きます。各 case の後は `=>`、結果は `,` で区切るか波かっこで囲みます
hint-stray-else = `else` は `if` の `{"}"}` のすぐ後に書きます。間に `;` を入れないでください
hint-const-changed = `let` で宣言してください。`const` の値は、配列やマップの中身も含めて変更できません
hint-open-text = 文字列は同じ行のうちに `"` で閉じてください。複数行の文字列はバッククォートで囲みます
hint-missing-braces = `if`、`else`、`for`、`while` の本体には必ず波かっこが必要です: `if game.round == 0 {"{"} return ROCK; {"}"}`
hint-missing-semicolon = 一つ前の文の終わりに `;` を付けてください
hint-missing-brace-title = 構文エラー: `{"}"}` が足りません
hint-unfinished-block = ブロックの途中でスクリプトが終わっています。閉じる `{"}"}` を足してください
hint-unclosed-brace = 閉じていない `{"{"}` があります。ここより上の波かっこを数えてください

## Functions and properties by other names

hint-length = `game.theirs.len` のように `.len` と書きます
hint-push = 要素の追加は `array.push(item)`、先頭なら `array.insert(0, item)`、配列や文字列の連結は `a += b` です
hint-iteration = `for i in 0..n {"{"} ... {"}"}`、`for item in array {"{"} ... {"}"}`、`for key in map.keys() {"{"} ... {"}"}` のように書きます
hint-to-string = `value.to_string()` と書くか、バッククォートの中に `${"{"}value{"}"}` と埋め込みます
hint-parse-number = 文字列から数にするには `parse_int(text)` と `parse_float(text)`、数どうしの変換は `x.to_int()` と `n.to_float()` です
hint-needs-float = これは小数を受け取ります。`n.to_float()` で変換してください。整数どうしの `/` は最初から切り捨てです
hint-maths-names = `x ** y`、`x.ceiling()`、`log(x, 2.0)`、`ln(x)`、`abs(x)`、`a % b` を使います
hint-contains = `item in list` と書きます。履歴、集合、文字列、マップのキーにも使えます
hint-first-and-last = 番号で取り出します。最初は `list[0]`、最後は `list[-1]` です。相手の直前の手は `game.their_last` です
hint-slices = 最後の 3 手は `game.theirs.tail(3)`、配列の一部は `array.extract(start, count)`、文字列の一部は `text.sub_string(start, count)` です
hint-iterators = この呼び出しは要りません。配列にはそのまま `for`、`map`、`filter`、`[0]` が使え、履歴は `game.theirs.to_array()` で配列になり、`let b = a;` でコピーできます
hint-option = Rhai に `Option` はありません。値はそのまま使い、ない場合は `()` になります。`value ?? 0` で既定値を指定できます
hint-get-default = 既定値は `map[key] ?? 0` と書きます。キーは文字列です
hint-collections = 配列は `[0, 0, 0]`、マップは `#{"{"}{"}"}` です。履歴や集合は `to_array()` で配列になり、`history.count(ROCK)` で手を数えられます
hint-sorting = `array.sort_by_key(|item| cost(item))` はその場で並べ替え、`array.order()` は並べ替えたコピーを返します。最大値の番号は `counts.argmax()` です
hint-reversing = `array.reverse()` はその場で逆順にします。逆に数えるなら `for i in range(n - 1, -1, -1) {"{"} ... {"}"}` です
hint-index-of = `array.index_of(item)` と書きます(見つからなければ -1)。最大値の番号は `counts.argmax()` です
hint-closure-methods = Rhai での名前は `some`、`all`、`for_each`、`reduce(|total, item| total + item, 0)` です
hint-join = ループでつなげます: `let text = ""; for item in list {"{"} text += item; {"}"}`。予想は数字の配列のままでも返せます
hint-text-methods = Rhai での名前は `to_upper()`、`to_lower()`、`trim()`、`starts_with(text)`、`ends_with(text)` です
hint-type-of = 値の型は `type_of(value)`、プロパティの有無は `"count" in this` で調べます
hint-input = キーボードからの入力は `game.ask("Your hand: ")` で受け取ります
hint-count = 配列の中の個数は `array.filter(|item| item == wanted).len` で数えます
hint-max-of-many = `[a, b, c].max()` のように配列に入れます
hint-is-empty = `list.len == 0` と書きます
hint-needs-array = これは配列の関数です。履歴や集合には先に `.to_array()` を呼んでください。範囲には `for` を使います
hint-call-closure = 変数に入れたクロージャは `{ $name }.call(...)` で呼び出します

## Values of the wrong type

hint-unset-number = このプロパティはまだ `()` です。`fn init(game) {"{"} this.count = 0; {"}"}` のように最初の値を入れるか、`this.count == ()` で調べてください
hint-condition = 条件は `true` か `false` でなければなりません。`n != 0`、`list.len > 0`、`value != ()` のように比較してください。既定値なら `value ?? 0` です
hint-repeat-array = `[0, 0, 0]` のように書き並べるか、`let list = []; list.pad(n, 0);` で埋めます
hint-unset-index = この添字は `()` です(最初の回の `their_last` など)。`list[game.their_last ?? ROCK]` のように既定値を指定してください
hint-text-key = マップのキーは文字列です。`map[key.to_string()]` と書きます。手をキーにするなら配列を使います
hint-needs-integer = ここには整数が必要です。`x.to_int()` で変換してください。ランダムな手なら `random(3)` です
hint-unset-collection = このプロパティはまだ `()` です。`fn init(game) {"{"} this.counts = [0, 0, 0]; {"}"}` のように先に設定してください。空のマップは `#{"{"}{"}"}` です
hint-empty-block = `{"{"}{"}"}` は空のブロックで、値は `()` です。空のマップは `#{"{"}{"}"}` と書きます
hint-in-place = `sort`、`reverse`、`push`、`pad`、`trim`、`replace` は値をその場で書き換え、`()` を返します。独立した文として呼び出してください
hint-game-index = `game` の値は `game.round` や `game.theirs[-1]` のようにプロパティで取り出します。一覧は `help game` で見られます
hint-game-index-on-page = `game` の値は `game.round` や `game.theirs[-1]` のようにプロパティで取り出します。一覧は API タブで見られます
hint-text = 文字列は `"rock"` と書きます。どんな値も `value.to_string()` で文字列になります
hint-still-empty = まだ空です(最初の回の履歴など)。`if game.round == 0 {"{"} return ROCK; {"}"}` のように先に確かめてください
hint-indices = 添字は 0 から「長さ - 1」までで、-1 は最後の要素です。配列を伸ばすには `array.push(item)` を使います
hint-zero-divisor = 割る数を先に確かめてください。最初の回では `game.round` も履歴の長さも 0 です
hint-this-is-item = `map` や `filter` の中の `this` は要素であって、スクリプトの状態ではありません。必要な値は先に変数へコピーしてください

## Code that runs, but hardly as it was meant to

hint-quoted-case-title = この case に手が一致することはありません
hint-quoted-case = 手は数値なので、引用符で囲んだ case には一致しません。`ROCK`、`PAPER`、`SCISSORS` と書いてください
hint-missing-return-title = この手は出されません
hint-missing-return = この `if` の後も関数は続きます。`return PAPER;` のように手の前に `return` を付けるか、続きを `else` でつないでください
hint-chained-comparison-title = この比較は常に false です
hint-chained-comparison = 比較はつなげて書けません。`a < b && b < c` と書いてください
hint-power-title = `^` は累乗ではありません
hint-power = `^` はビットごとの排他的論理和です。累乗は `x ** 2` と書きます
hint-no-hand-name-title = この文字列が手と等しくなることはありません
hint-no-hand-name = この文字列は手の名前ではありません。`ROCK`、`PAPER`、`SCISSORS` と比べてください。最初の回は `()` です
hint-missing-cost = クロージャは最後の値を返します。`|sizes| {"{"} let cost = 0; ...; cost {"}"}` のように、最後にコストを書いてください

## Sorting

hint-sort-closure = `list.sort(|a, b| b - a)` のように書きます。要素ごとの値で並べ替えるなら `list.sort_by_key(|x| -x)` です
hint-unsortable = `list.sort(|a, b| a[0] - b[0])` のように比べ方を指定するか、`list.sort_by_key(|x| x[0])` のようにキーで並べ替えてください

## Helpers for the lines that use the most fuel

hint-small-pool = `game.candidates.sample(100)` のような小さな集合を `best_guess` に渡すか、基準を `sum_of` で書いてください
hint-best-guess = `game.best_guess(criterion)` はすべての予想をまとめて試します。ループで 1 つずつ試すより、燃料がはるかに少なくて済みます
hint-whole-sets = 集合をまとめて判定する関数があります。`game.candidates` は残りの候補、`set.sizes(guess)` は判定ごとの個数、`game.best_guess("worst_case")` は最善の予想です
hint-rfind = 最後に現れる位置は `text.rfind(part)` の 1 回で求まります。じゃんけんでは `longest_match("both", 20)` が履歴全体を検索します
hint-whole-history = 毎回履歴全体をたどるのは避けてください。`game.theirs.count(hand)` や予測器 `counts("theirs", 2, 1)` を使うか、回数を `this` に保存します
hint-sort-by-key = `list.sort_by_key(f)` なら要素ごとに 1 回の計算で済みます。最良の要素だけなら、並べ替えずに `list.argmax()` や `list.argmin()` で求まります
