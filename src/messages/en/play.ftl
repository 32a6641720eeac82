## Why a line was not taken

play-sentence = { $clause }.
play-illegal-guess = { $text } is no legal guess: { $reason }
play-unclear-answer = type the hits and then the blows, as in 1,2
play-ambiguous-answer = that can be read in more than one way, so type it as GUESS=HIT,BLOW or as HIT,BLOW
play-missing-guess = write GUESS=HIT,BLOW
play-rival-conflict = no secret of yours fits that together with what the rival was told before
play-unclear-correction = type a turn from 1 to { $turns } and its right answer, or a secret of { $rules }
play-no-such-clue = there is no { $name } in this game to correct
play-nothing-to-undo = there is nothing to undo
play-undo-in-duel = there is no undo in a duel
play-game-over = the game is over
play-target-usage = target takes the symbol to look for, as in target 5
play-defence-usage = { $name } takes your new secret
play-attack-usage = { $name } takes nothing after it
play-unclear-defence = type a defence item, or nothing to use none
play-unclear-place = type a place from 1 to { $length }
play-you = You
play-missing-player = a player is missing

## Replay pages

play-page-against = against
play-page-position = Position
play-page-start = To the start
play-page-back = Step back
play-page-play = Play
play-page-pause = Pause
play-page-forward = Step forward
play-page-end = To the end
play-page-speed = Speed
play-page-round = Round
play-page-ties = Ties
play-page-lead = Lead
play-page-stairs = The two players on the stairs
play-page-goal = Goal
play-page-habits = What gave each player away
play-page-game = Game
play-page-target = the secret to find
play-page-winner = Winner
play-page-candidates = Candidates left
play-page-leads = { $name } ahead
play-page-absent = no { $symbol }
play-page-found = { $symbol } is in place { $place }
play-page-slash = max − min = { $spread }
play-page-reveal = shows { $symbol } in place { $place }
play-page-change = place { $place }, { $half }
play-left = { $left } left
play-rival-left = rival has { $left } left

## Lists, hints and reviews

play-candidates = { $count } { $count ->
    [one] candidate
   *[other] candidates
}
play-more = and { $more } more
play-no-candidate = No candidate is left.
play-chance = { $candidates ->
    [0] none
   *[other] 1 in { $candidates }
}
play-heading-guess = guess
play-heading-worst = worst case
play-heading-expected = expected size
play-heading-chance = chance to win now
play-heading-turn = turn
play-heading-before = before
play-heading-yours = your guess
play-heading-left = left
play-heading-average = on average
play-heading-best = best guess
play-heading-rival = rival
play-hint-legend = A row stands for all the guesses with its figures.
play-only-item = The item that would tell most now is { $item }: it leaves { $size } on average.
play-best-item = The item that would tell most now is { $item }: it leaves { $size } on average ({ $others }).
play-detour-average = { $guess } cannot be the secret. It is offered for what its answer tells: it leaves { $offered }
    candidates on average, and { $other }, the best guess that could win now, leaves { $candidate }.
play-detour-worst-case = { $guess } cannot be the secret. It is offered for its worst case: it leaves at most { $offered },
    and any guess that could win now may leave { $candidate } candidates or more.
play-detour-whole-game = { $guess } cannot be the secret. It is offered for the rest of the game: with the best play, that
    takes { $offered } guesses on average, and { $candidate } with { $other }, which could win now.
play-detour-unknown = { $guess } cannot be the secret. The adviser picks it by a measure of its own. You could also
    play { $other }, which could win now and leaves { $candidate } candidates on average, against { $offered }.
play-solved = solved
play-review = =========== review ===========
    { $table }
    The figures are candidates: those that a guess left with this secret, and on average over
    all that were possible. The best guess has the lowest average.
play-missed-last-chance = At turn { $turn } the rival had one candidate left, so only a guess that could be the
    secret had a chance. Yours could not.

## Conflicting answers

play-correction-help = Type a turn's number and its right answer, as in 2 1,0, or a clue as it should have been.
    If you know the secret, type it, and the wrong answers are found and corrected.
play-conflict-several = The answers conflict: no secret fits them all. More than one must be wrong:
play-conflict-one = The answers conflict: no secret fits them all. If just one is wrong, it is among these:
play-could-have-been = { $said } could have been { $possible }
play-or = { $first } or { $second }
play-wrong-answer = { $label } { $guess } was answered { $said }, but { $secret } gives { $right }
play-wrong-clue = { $label } the clue was { $said }, but { $secret } gives { $right }
play-correct-turn = Correct a turn (as in 2 1,0), or type the secret:{" "}
play-correct-turn-or-clue = Correct a turn (as in 2 1,0), type a clue again, or type the secret:{" "}
play-correct-answer = [{ $turn }] : { $guess } should have been H, B ={" "}
play-secret-fits = That fits all that was said since the secret last changed.
play-corrected = { $wrong }
    The game goes on with the right answers, unless you type quit.

## Items in a duel

play-attack-help =
    Type a guess, or first one of your attack items. Each can be used once.
      highlow   tells whether each place is low (0-4) or high (5-9)
      target 5  tells the place of the 5, or that there is none
      slash     tells the largest digit minus the smallest
      double    gives you two guesses, and shows a place of your secret that the rival picks
play-defence-help =
    Press Enter to let the rival guess, or type a defence item. Each can be used once,
    and the rival can then use no item in this turn.
      shuffle  lets you rearrange your secret, or leave it
      change   replaces a digit by an unused one of the same half, and tells its place and half
play-place-help = Type the number of a place. The rival must show you the digit there.
play-ask-place = The rival calls Double. Which place must be shown (1-{ $length })?{" "}
play-ask-attack = [{ $turn }] : your guess, or an item ({ $items }) ={" "}
play-ask-defence = The rival has { $left } left. Defend ({ $items }), or press Enter:{" "}
play-ask-new-secret = Your new secret (not shown):{" "}
play-defend-again = { $reason }, so choose your defence again
play-told-absent = there is no { $symbol }
play-told-places = the { $symbol } is in place { $places }
play-and = { $first } and { $second }
play-told-slash = the largest digit minus the smallest is { $spread }
play-told-reveal = its place { $place } holds { $symbol }
play-told-change = place { $place }, which is { $half }

## Prompts

play-opening = The secret is { $rules }. You can also type hint, list, undo or help.
play-turn-undone = Turn { $turn } is taken back.
play-clue-undone = The clue { $fact } is taken back.
play-rival-undone = The rival's { $fact } is taken back.
play-correction-undone = The correction is taken back.
play-commands = list shows the candidates, hint the best guesses, and quit ends the game.
    undo takes back a turn, except in a duel.
play-guess-help = Type a guess, or 0 to give up.
play-colours = The colours are { $colours }.
play-try-again = Try again: { $reason }.
play-try-again-or-help = Try again: { $reason }. (type help for more)
play-give-up = Give up? (y or n){" "}
play-another-game = Another game? (y or n){" "}
play-another-game-or-hand = Another game? (y, n or your next hand){" "}
play-yes-or-no = Please answer y or n.
play-bad-secret = a secret is { $rules }
play-bad-hand = { $reason }, or q to quit

## The prompts of `game.ask()`

play-ask-guess = [{ $turn }] : your guess ={" "}
play-ask-secret = Your secret (not shown):{" "}
play-ask-hand = Your hand, one key (g rock, c scissors, p paper, q quit):{" "}

## offence and defence

play-answer-help = Type the hits (right digit, right place) and the blows (right digit, other place),
    as in 1,2 or 1H2B, or win. If you played another guess, put it first: 1234 1,2.
    Tell of items as highlow HLH, target 5 2, target 5 none, slash 6, reveal 7 2, shuffle or
    change 2 L, and of your rival's guess at your secret as rival 123 1,0.
play-peg-help = Type the hits (right colour, right place) and the blows (right colour, other place),
    as in 1,2 or 1 black 2 white, or win. If you played another guess, put it first.
play-bad-history = `{ $entry }` in --history: { $reason }
play-bad-rival-history = the rival's part of --history: { $reason }
play-history-unreachable = no shuffle or change in it could have led there
play-history-conflict = --history does not fit the answer: { $wrong }
play-rival-has = After { $fact } the rival has { $count } { $count ->
    [one] candidate
   *[other] candidates
}.
play-you-have = After { $fact } you have { $count } { $count ->
    [one] candidate
   *[other] candidates
}.
play-uncorrected = the answers conflict, and none was corrected
play-default-adviser = The adviser is { $name }: any candidate. --strategy optimal needs fewer guesses.
play-described-adviser = The adviser is { $name }: { $summary }
play-adviser = The adviser is { $name }.
play-turn-limit = You have { $count } { $count ->
    [one] guess
   *[other] guesses
}.
play-found = congratulations! You found it in { $count } { $count ->
    [one] guess
   *[other] guesses
}.
play-out-of-turns = You are out of turns after { $count } { $count ->
    [one] guess
   *[other] guesses
}.

## duel and janken

play-duel = Game { $number }: { $rules }
play-duel-with-items = Game { $number }: { $rules }, items: { $items }
play-cracked = cracked
play-duel-guess = [{ $number }] { $name }: { $guess }, { $left }
play-uses = { $name } uses { $item }: { $left } left for P{ $learner }
play-uses-and-tells = { $name } uses { $item }: { $told }; { $left } left for P{ $learner }
play-wins = { $name } wins.
play-wins-with-secret = { $name } wins. Its secret was { $secret }.
play-review-for = For { $name }:
play-against = P1 { $first } against P2 { $second }
play-won = P{ $seat } { $name } won { $wins }
play-tally = { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}: { $first }, { $second }, { $ties } { $ties ->
    [one] tie
   *[other] ties
}
play-tally-points = { $tally }; points { $first }-{ $second }
play-race-won = P{ $seat } { $name } reached the goal of { $goal }.
    { $tally }
play-race-unfinished = Nobody reached the goal of { $goal }.
    { $tally }
play-drawn = The game is drawn after { $ties } ties.
play-history = history P1: { $first }
    history P2: { $second }
