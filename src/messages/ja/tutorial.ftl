# The tutorial in the browser. A line is a paragraph, and backticks mark code.

tutorial-goal-lead = { $rival } と{ $rounds }回戦って、「勝ち − 負け」を{ $lead }以上にしよう。
tutorial-goal-lead-each = { $rivals } と{ $rounds }回ずつ戦って、どの相手にも「勝ち − 負け」を{ $lead }以上にしよう。
tutorial-goal-guesses = 平均{ $most }手より少ない手数で当てよう。
tutorial-lead = { $rival } との「勝ち − 負け」は { $lead } です。
tutorial-lead-least = 「勝ち − 負け」がいちばん小さい相手は { $rival } で、{ $lead } です。
tutorial-guesses = 今の平均は{ $mean }手です。
tutorial-failed = スクリプトにエラーがあります。下のメッセージで場所を確かめましょう。

## Janken

tutorial-step1_janken-title = 手を出す
tutorial-step1_janken-text =
    スクリプトは、コンピューターに戦い方を伝える文章です。じゃんけん1回ごとに関数 `play` が動き、その最後に書いたものが自分の手になります。`ROCK` がグー、`PAPER` がパー、`SCISSORS` がチョキです。`//` から後ろは、人が読むためのメモです。
    スクリプトを開いて「試す」を押すと、9人の相手と対戦します。最初の相手 `rock` はグーしか出しません。結果を見たら、書きかえてもう一度試しましょう。まちがえても何もこわれません。
tutorial-step1_janken-hint = グーに勝つ手は何でしょう。`ROCK` を消して、半角の大文字で書きます。

tutorial-step2_janken-title = if で場合分けする
tutorial-step2_janken-text =
    `sequential` は決まった順番で手を出すので、前の手を見れば次の手がわかります。「試す」のあと、名前の横の「観戦」を押して、順番を調べましょう。
    `let` は値に名前をつけます。`if` は、条件が成り立つときだけ中身を実行します。`==` は「等しいか」という意味です。今は2通りにしか分けていませんが、手は3通りあります。`else if` で1つ足しましょう。
tutorial-step2_janken-hint = チョキの次はパーが来ます。`{"}"} else {"{"}` の上に `{"}"} else if last == SCISSORS {"{"}` という行を足し、その下にパーに勝つ手を書きます。

tutorial-step3_janken-title = 一手先を読む
tutorial-step3_janken-text =
    `beat_last` はこちらをよく見ていて、こちらの前の手に勝つ手を出してきます。ということは、相手の次の手は計算できます。
    関数 `counter` は、ある手に勝つ手を教えてくれます。たとえば `counter(ROCK)` は `PAPER` です。このスクリプトは、予想した手 `next` に勝つ手を出しますが、その予想がまちがっています。
tutorial-step3_janken-hint = 相手が出すのは `mine` ではなく、`mine` に勝つ手です。`counter` をもう1回使いましょう。

tutorial-step4_janken-title = メモを取る
tutorial-step4_janken-text =
    ここまでは、相手のくせを自分で見つけてきました。今度は「どの手の次に何が来たか」をメモして、スクリプトに見つけさせましょう。
    `this` に入れたものは、試合が終わるまで残ります。`this.memo` は配列といって、0番、1番、2番の欄が並んだ表です。手の正体も数（グーは0、パーは1、チョキは2）なので、手ごとに欄を1つ使えます。`this.memo[ROCK] = PAPER;` と書けば、「グーの次はパー」というメモになります。
    今はメモを読むだけで、書きこんでいません。空いている行をうめましょう。
tutorial-step4_janken-hint = 空いている行では、`this.row` はまだ `last` の1つ前の手です。`=` を使って `this.memo[this.row]` に `last` を入れ、行の最後に `;` をつけます。

tutorial-step5_janken-title = 両方の手を見る
tutorial-step5_janken-text =
    このメモは `beat_last` には通用しません。`beat_last` の手は、こちらの前の手で決まるからです。
    自分の手が3通り、相手の手が3通りで、場面は9通りあります。そこで、メモの欄を9つに増やしました。場面ごとに0から8の別々の番号になるように、`mine` と `last` の両方から `this.row` を計算しましょう。かけ算は `*` です。
tutorial-step5_janken-hint = 2けたの数は「10 × 十の位 + 一の位」で作れます。手は3通りしかないので、10の代わりに3を使います。

tutorial-step6_janken-title = 数えて予想する（マルコフ連鎖）
tutorial-step6_janken-text =
    このステップでは、5回に1回、手がすべってでたらめな手が出ます。すると、せっかくのメモが上書きされてしまいます。回数を数えておけば安心です。欄が `[1, 8, 0]` なら、グーが1回、パーが8回、チョキが0回という意味です。
    番号のついた3か所を書きかえましょう。`+= 1` で1増やせます。`seen.argmax()` は、いちばん大きい数が何番にあるかを返します。このような表で次を予想する方法を、マルコフ連鎖といいます。
tutorial-step6_janken-hint = (1) 欄の最初の中身は `[0, 0, 0]` です。(2) 増やすのは `this.memo[this.row][last]` です。(3) いちばん大きい数の番号が、そのまま手になります。3か所とも直してから試しましょう。

## Hit & Blow

tutorial-step1_hit_blow-title = 判定を生かす
tutorial-step1_hit_blow-text =
    すべてちがう数字でできた、4けたの秘密の数（正解）を当てます。予想するたびに、ヒット（数字も位置も合っている）とブロー（数字は合っているが位置がちがう）の数がわかります。正解が 1234 なら、1356 は1ヒット1ブローです。
    `game.codes` は5040通りの数すべて、`game.candidates` は、これまでの判定に合う「候補」です。`pick()` は、その中から1つをでたらめに選びます。このスクリプトは、最初の `WILD` 回は判定を無視します。それで得をしているでしょうか。数を変えて「試す」を押しましょう。
tutorial-step1_hit_blow-hint = 当てずっぽうは、めったに当たりません。`WILD` を小さくしましょう。

tutorial-step2_hit_blow-title = 最悪の場合に備える
tutorial-step2_hit_blow-text =
    予想を1つ決めると、候補は判定ごとのグループに分かれ、そのうち1つだけが残ります。`sizes` は各グループの大きさです。`[8, 1, 1]` に分かれる予想より、`[4, 3, 3]` に分かれる予想のほうが安全です。
    そこで、いちばん大きいグループの大きさを、その予想の「コスト」とします。`for` で候補を1つずつ調べて、コストが最小のものを探します。ところが今は、よい予想を見つけても何もしていません。空いている行をうめましょう。
tutorial-step2_hit_blow-hint = 覚えておくものは2つです。予想は `best = code;` で覚えます。そのコストも、同じように `lowest` に入れましょう。

tutorial-step3_hit_blow-title = すべてのグループを見る
tutorial-step3_hit_blow-text =
    `[5, 5]` と `[5, 2, 2, 1]` は、最大のグループは同じでも、後者のほうがよい分かれ方です。コストには、すべてのグループを反映させたいところです。
    今は `+=` で大きさを足しているだけなので、どちらも10になります。大きいグループは、正解がそこに入りやすく、しかも後が大変という、二重の意味で損です。それを式にしましょう。
tutorial-step3_hit_blow-hint = `*` を使って、大きさを2乗してから足します。上の例のコストは、50と34になります。

tutorial-step4_hit_blow-title = 当たらない予想も使う
tutorial-step4_hit_blow-text =
    `best_guess` は、さっきの `for` と同じ仕事をずっと速くこなします。`"expected_size"` は、さっき自分で書いたコストのことです。
    候補が 1234、1235、1236 の3つだとします。順に言っていくと、最悪で3手かかります。5784 は正解のはずがありませんが、3つとも判定がちがうので、次の手で必ず当たります。こういう予想も選べるようにしましょう。
tutorial-step4_hit_blow-hint = `pool` には候補しか入っていません。「すべての数」の書き方は、ステップ1に出てきました。

tutorial-step5_hit_blow-title = 自分だけの基準を作る
tutorial-step5_hit_blow-text =
    グループのコストは、`n * n` がいちばんよいとは限りません。`|n| n ** 2.0` は同じ計算をする小さな関数で、`**` は累乗です。`sum_of` が、これを全グループについて合計します。
    指数を変えたり、自分で式を考えたりしてみましょう。`optimal` の5.213手が理論上の限界です。どこまで近づけるでしょうか。
tutorial-step5_hit_blow-hint = 1乗ではどの予想も同じコストになり、2乗では大きいグループを重く見すぎます。その間を探しましょう。

## The scripts' comments, which must fit a phone

tutorial-comment-play =
    じゃんけん1回ごとに動きます。
    最後の行が自分の手になります。
tutorial-comment-last = 相手の前の手
tutorial-comment-scissors-next = 次はチョキが来る
tutorial-comment-first-round = 1回目は「前の手」がない
tutorial-comment-expect = 相手は次に何を出す？
tutorial-comment-init = 試合の前に1回だけ動きます。
tutorial-comment-note = 今の欄に last を書きこむ
tutorial-comment-turn = 新しい場面の欄に移る
tutorial-comment-read = 前は、次に何が来た？
tutorial-comment-nine-rows = 欄は9つ。最初は全部グー
tutorial-comment-tallies = (1) 欄ごとに回数を3つ
tutorial-comment-tally = (2) last の回数を増やす
tutorial-comment-likeliest = (3) いちばん多かった手
tutorial-comment-wild = 当てずっぽうで予想する回数
tutorial-comment-guess = 予想のたびに動きます。
tutorial-comment-any-code = すべての数から選ぶ
tutorial-comment-any-candidate = 候補から選ぶ
tutorial-comment-largest = 最大のグループの大きさ
tutorial-comment-keep = 今までで最良
tutorial-comment-each-group = n はグループの大きさ
tutorial-comment-pool = この中から予想を選ぶ
tutorial-comment-group-cost = 大きさ n のときのコスト
