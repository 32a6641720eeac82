## Why a line was not taken

play-sentence = { $clause }。
play-illegal-guess = { $text } は予想にできません。{ $reason }
play-unclear-answer = ヒット、ブローの順に 1,2 のように入力してください
play-ambiguous-answer = 読み方が何通りかあります。「予想=ヒット,ブロー」か「ヒット,ブロー」の形で入力してください
play-missing-guess = 「予想=ヒット,ブロー」の形で書いてください
play-rival-conflict = 相手にこれまで伝えた答えと合いません
play-unclear-correction = 何手目か（1から{ $turns }）とその正しい答えか、本当の秘密（{ $rules }）を入力してください
play-no-such-clue = このゲームには訂正できる { $name } がありません
play-nothing-to-undo = 取り消せる手がありません
play-undo-in-duel = 対戦では手を取り消せません
play-game-over = ゲームは終わりました
play-target-usage = target の後には、調べる数字を書きます（例: target 5）
play-defence-usage = { $name } の後には、新しい秘密を書きます
play-attack-usage = { $name } の後には何も書きません
play-unclear-defence = 防御アイテムを入力するか、使わないなら何も入力しないでください
play-unclear-place = 位置を1から{ $length }で入力してください
play-you = あなた
play-missing-player = プレイヤーが足りません

## Replay pages

play-page-against = 対
play-page-position = 再生位置
play-page-start = 最初へ
play-page-back = 1つ戻る
play-page-play = 再生
play-page-pause = 一時停止
play-page-forward = 1つ進む
play-page-end = 最後へ
play-page-speed = 速さ
play-page-round = 回
play-page-ties = あいこ
play-page-lead = リード
play-page-stairs = 階段を上る2人
play-page-goal = ゴール
play-page-habits = それぞれの癖
play-page-game = ゲーム
play-page-target = 当てる秘密
play-page-winner = 勝ち
play-page-candidates = 残りの候補
play-page-leads = { $name }がリード
play-page-absent = { $symbol }はなし
play-page-found = { $symbol }は{ $place }桁目
play-page-slash = 最大−最小＝{ $spread }
play-page-reveal = { $place }桁目の{ $symbol }を公開
play-page-change = { $place }桁目、{ $half }
play-left = 残り{ $left }
play-rival-left = 相手は残り{ $left }

## Lists, hints and reviews

play-candidates = 候補{ $count }個
play-more = ほか{ $more }個
play-no-candidate = 候補が残っていません。
play-chance = { $candidates ->
    [0] なし
   *[other] 1/{ $candidates }
}
play-heading-guess = 予想
play-heading-worst = 最大の残り
play-heading-expected = 平均の残り
play-heading-chance = 今当たる確率
play-heading-turn = 手
play-heading-before = 予想前
play-heading-yours = あなたの予想
play-heading-left = 残り
play-heading-average = 平均
play-heading-best = 最善の予想
play-heading-rival = 相手
play-hint-legend = 同じ数値になる予想は、1行で代表しています。
play-only-item = 今いちばん役に立つアイテムは { $item } で、候補は平均{ $size }個になります。
play-best-item = 今いちばん役に立つアイテムは { $item } で、候補は平均{ $size }個になります（{ $others }）。
play-detour-average = { $guess } は秘密ではありえませんが、答えから多くのことが分かります。残る候補は
    平均{ $offered }個で、今当たる可能性のある最善の予想 { $other } では{ $candidate }個です。
play-detour-worst-case = { $guess } は秘密ではありえませんが、最悪でも候補が{ $offered }個に減ります。
    今当たる可能性のある予想では、どれも{ $candidate }個以上残ることがあります。
play-detour-whole-game = { $guess } は秘密ではありえませんが、最善を尽くせば平均{ $offered }手で終わります。
    今当たる可能性のある { $other } では平均{ $candidate }手です。
play-detour-unknown = { $guess } は秘密ではありえませんが、アドバイザーが独自の基準で選びました。残る候補は
    平均{ $offered }個です。{ $other } なら今当たる可能性があり、平均{ $candidate }個になります。
play-solved = 正解
play-review = ========== 振り返り ==========
    { $table }
    数値は候補の数です。「残り」は今回の秘密での数、「平均」はありえたすべての秘密での
    平均です。最善の予想は、この平均がいちばん小さいものです。
play-missed-last-chance = { $turn }手目では相手の候補が残り1個だったので、勝つには候補の中から予想するしか
    ありませんでした。あなたの予想は候補ではありませんでした。

## Conflicting answers

play-correction-help = 2 1,0 のように何手目かと正しい答えを入力するか、アイテムの結果を入力し直してください。
    秘密が分かっていれば、それを入力すると、間違った答えを見つけて訂正します。
play-conflict-several = 答えが矛盾していて、すべてに合う秘密がありません。間違いは2つ以上あります:
play-conflict-one = 答えが矛盾していて、すべてに合う秘密がありません。間違いが1つなら、次のどれかです:
play-could-have-been = { $said } は { $possible } だったかもしれません
play-or = { $first } か { $second }
play-wrong-answer = { $label } { $guess } の答えは { $said } でしたが、秘密が { $secret } なら { $right } です
play-wrong-clue = { $label } アイテムの結果は { $said } でしたが、秘密が { $secret } なら { $right } です
play-correct-turn = 答えの訂正（例: 2 1,0）か、秘密を入力:{" "}
play-correct-turn-or-clue = 答えの訂正（例: 2 1,0）、アイテムの結果、秘密のどれかを入力:{" "}
play-correct-answer = [{ $turn }] : { $guess } の正しい答え H, B ={" "}
play-secret-fits = 秘密が最後に変わってからの答えには、すべて合っています。
play-corrected = { $wrong }
    正しい答えに直して続けます。やめるには quit と入力してください。

## Items in a duel

play-attack-help =
    予想を入力します。その前に攻撃アイテムも使えます（それぞれ1回だけ）。
      highlow   各桁がロー（0-4）かハイ（5-9）かが分かります
      target 5  5 がどの桁にあるか、またはないことが分かります
      slash     最大の数字と最小の数字の差が分かります
      double    2回続けて予想できますが、相手が選んだ桁を公開します
play-defence-help =
    Enter で相手の予想に進みます。防御アイテムも使えます（それぞれ1回だけ）。
    使うと、相手はこの手でアイテムを使えなくなります。
      shuffle  秘密を並べ替えます（そのままでもかまいません）
      change   1桁を同じ側の未使用の数字に替え、その位置とハイかローかを伝えます
play-place-help = 何桁目かを入力してください。相手はその桁の数字を公開します。
play-ask-place = 相手がダブルを使いました。何桁目を公開させますか（1-{ $length }）?{" "}
play-ask-attack = [{ $turn }] : 予想かアイテム（{ $items }）={" "}
play-ask-defence = 相手の候補は残り{ $left }個です。防御（{ $items }）するか、Enter を押してください:{" "}
play-ask-new-secret = 新しい秘密（表示されません）:{" "}
play-defend-again = { $reason }。防御を選び直してください
play-told-absent = { $symbol } はありません
play-told-places = { $symbol } は{ $places }桁目です
play-and = { $first }桁目と{ $second }
play-told-slash = 最大と最小の差は { $spread } です
play-told-reveal = { $place }桁目は { $symbol } です
play-told-change = { $place }桁目（{ $half }）を替えました

## Prompts

play-opening = 秘密は、{ $rules }です。hint、list、undo、help も入力できます。
play-turn-undone = { $turn }手目を取り消しました。
play-clue-undone = { $fact } を取り消しました。
play-rival-undone = 相手の { $fact } を取り消しました。
play-correction-undone = 訂正を取り消しました。
play-commands = list で候補の一覧、hint でおすすめの予想を表示し、quit でゲームを終えます。
    undo で1手戻せます（対戦を除く）。
play-guess-help = 予想を入力してください。0 で降参します。
play-colours = 色は { $colours } です。
play-try-again = 入力エラー: { $reason }。
play-try-again-or-help = 入力エラー: { $reason }。（詳しくは help）
play-give-up = 降参しますか? (y/n){" "}
play-another-game = もう一度遊びますか? (y/n){" "}
play-another-game-or-hand = もう一度遊びますか? (y/n、または次の手){" "}
play-yes-or-no = y か n で答えてください。
play-bad-secret = 秘密は、{ $rules }にしてください
play-bad-hand = { $reason }（q で終了）

## The prompts of `game.ask()`

play-ask-guess = [{ $turn }] : あなたの予想 ={" "}
play-ask-secret = あなたの秘密（表示されません）:{" "}
play-ask-hand = あなたの手を1キーで（g グー、c チョキ、p パー、q 終了）:{" "}

## offence and defence

play-answer-help = ヒット（数字も位置も同じ）とブロー（数字は同じで位置が違う）の数を、1,2 や 1H2B の
    ように入力します。当たったら win です。別の予想をしたなら 1234 1,2 と先に書きます。
    アイテムの結果は highlow HLH、target 5 2、target 5 none、slash 6、reveal 7 2、shuffle、
    change 2 L のように、相手の予想は rival 123 1,0 のように入力します。
play-peg-help = ヒット（色も位置も同じ）とブロー（色は同じで位置が違う）の数を、1,2 のように
    入力します。当たったら win です。別の予想をしたなら、それを先に書きます。
play-bad-history = --history の `{ $entry }`: { $reason }
play-bad-rival-history = --history の相手の部分: { $reason }
play-history-unreachable = どのシャッフルやチェンジでも、その秘密にはなりません
play-history-conflict = --history が秘密と合いません: { $wrong }
play-rival-has = { $fact } で、相手の候補は{ $count }個になりました。
play-you-have = { $fact } で、候補は{ $count }個になりました。
play-uncorrected = 答えが矛盾したまま、訂正されませんでした
play-default-adviser = アドバイザーは { $name } で、候補から適当に選びます。--strategy optimal なら手数が減ります。
play-described-adviser = アドバイザーは { $name } です: { $summary }
play-adviser = アドバイザーは { $name } です。
play-turn-limit = 予想できるのは{ $count }手までです。
play-found = congratulations! { $count }手で当てました。
play-out-of-turns = { $count }手を使い切りました。

## duel and janken

play-duel = 第{ $number }ゲーム: { $rules }
play-duel-with-items = 第{ $number }ゲーム: { $rules }、アイテム: { $items }
play-cracked = 正解
play-duel-guess = [{ $number }] { $name }: { $guess }、{ $left }
play-uses = { $name } が{ $item }を使用: P{ $learner } の候補は残り{ $left }個
play-uses-and-tells = { $name } が{ $item }を使用: { $told }。P{ $learner } の候補は残り{ $left }個
play-wins = { $name } の勝ちです。
play-wins-with-secret = { $name } の勝ちです。その秘密は { $secret } でした。
play-review-for = { $name } の分:
play-against = P1 { $first } 対 P2 { $second }
play-won = P{ $seat } { $name } { $wins }勝
play-tally = { $rounds }回: { $first }、{ $second }、あいこ { $ties }回
play-tally-points = { $tally }、得点 { $first }-{ $second }
play-race-won = P{ $seat } { $name } が先にゴール（{ $goal }点）に着きました。
    { $tally }
play-race-unfinished = どちらもゴール（{ $goal }点）に届きませんでした。
    { $tally }
play-drawn = あいこが{ $ties }回続いたので、引き分けです。
play-history = P1 の履歴: { $first }
    P2 の履歴: { $second }
