# The tutorial in the browser. A line is a paragraph, and backticks mark code.

tutorial-goal-lead = In { $rounds } rounds, win at least { $lead } more than you lose against { $rival }.
tutorial-goal-lead-each = In { $rounds } rounds, win at least { $lead } more than you lose against each of { $rivals }.
tutorial-goal-guesses = Find the secret in fewer than { $most } guesses on average.
tutorial-lead = Against { $rival }, your wins minus losses are { $lead }.
tutorial-lead-least = Your smallest lead is { $lead }, against { $rival }.
tutorial-guesses = You need { $mean } guesses on average.
tutorial-failed = The script has an error. The message below says where.

## Janken

tutorial-step1_janken-title = Throw a hand
tutorial-step1_janken-text =
    A script tells the computer how to play. In each round the function `play` runs, and the last thing in it is your hand: `ROCK`, `PAPER` or `SCISSORS`. What follows `//` is only a note for people.
    Open the script and press Try. It plays nine opponents, starting with `rock`, who always throws rock. Then change the script and try again. You cannot break anything.
tutorial-step1_janken-hint = Which hand beats rock? Write it in capitals, in place of `ROCK`.

tutorial-step2_janken-title = Choose with if
tutorial-step2_janken-text =
    `sequential` throws its hands in a fixed order, so its last hand gives away the next. Press Try, then Watch beside its name, to find the order.
    `let` gives a name to a value. `if` runs its block only when something is true, and `==` asks whether two things are equal. The script tells two cases apart, but there are three. Add one with `else if`.
tutorial-step2_janken-hint = After scissors comes paper. Above `{"}"} else {"{"}`, add the line `{"}"} else if last == SCISSORS {"{"}`, and under it the hand that beats paper.

tutorial-step3_janken-title = Think one step ahead
tutorial-step3_janken-text =
    `beat_last` watches you: it throws whatever beats your last hand. So you can work out its next hand yourself.
    The function `counter` gives the hand that beats another: `counter(ROCK)` is `PAPER`. The script already beats the hand that it expects, `next`. But it expects the wrong one.
tutorial-step3_janken-hint = The opponent will not throw `mine`, but the hand that beats `mine`. You need `counter` a second time.

tutorial-step4_janken-title = Take notes
tutorial-step4_janken-text =
    So far you have found each habit yourself. Now let the script find it, by noting what followed each hand.
    Whatever you keep in `this` lasts for the whole match. `this.memo` is an array: a list with rows 0, 1 and 2. Hands are numbers too (rock 0, paper 1, scissors 2), so each has a row. `this.memo[ROCK] = PAPER;` notes that paper followed rock.
    The script reads its notes, but never writes any. Fill in the empty line.
tutorial-step4_janken-hint = At the empty line, `this.row` is still the hand before `last`. Put `last` into `this.memo[this.row]` with `=`, and end the line with `;`.

tutorial-step5_janken-title = Look at both hands
tutorial-step5_janken-text =
    Your notes are no use against `beat_last`, because it reacts to your hand and not to its own.
    Three hands of yours and three of theirs make nine kinds of round, and the memo now has nine rows. Work out `this.row` from both `mine` and `last`, so that each kind gets its own number from 0 to 8. `*` multiplies.
tutorial-step5_janken-hint = Two digits make one number as 10 × first + second. A hand has only three values, so use 3 in place of 10.

tutorial-step6_janken-title = Count: a Markov chain
tutorial-step6_janken-text =
    In this step, one throw in five slips and comes out at random. A single slip overwrites a good note. Counting is safer: the row `[1, 8, 0]` says that rock came once, paper eight times and scissors never.
    Change the three numbered places. `+= 1` adds one, and `seen.argmax()` finds where the largest count is. Predicting from such a table is called a Markov chain.
tutorial-step6_janken-hint = (1) A row starts as `[0, 0, 0]`. (2) The count to raise is `this.memo[this.row][last]`. (3) The place of the largest count is a hand. Change all three before you try.

## Hit & Blow

tutorial-step1_hit_blow-title = Use the answers
tutorial-step1_hit_blow-text =
    The secret is four different digits. Each guess is answered with hits (right digit, right place) and blows (right digit, other place). If the secret is 1234, the guess 1356 gets 1 hit and 1 blow.
    `game.codes` holds all 5040 codes, and `game.candidates` only those that fit every answer so far. `pick()` takes one at random. The script starts with `WILD` guesses that ignore the answers. Are they worth it? Change the number and try.
tutorial-step1_hit_blow-hint = A wild guess hardly ever wins. Make `WILD` smaller.

tutorial-step2_hit_blow-title = Prepare for the worst
tutorial-step2_hit_blow-text =
    A guess splits the candidates into groups, one for each answer, and only one group will be left. `sizes` lists how large they are: `[4, 3, 3]` is a safer guess than `[8, 1, 1]`.
    So the cost of a guess is its largest group. `for` goes through the candidates one by one, looking for the lowest cost. But when it finds a better code, it does nothing. Fill in the empty line.
tutorial-step2_hit_blow-hint = Remember two things: the code, with `best = code;`, and its cost, in `lowest`.

tutorial-step3_hit_blow-title = Weigh every group
tutorial-step3_hit_blow-text =
    `[5, 5]` and `[5, 2, 2, 1]` have the same largest group, yet the second is clearly better. A good cost looks at every group.
    The script adds up the sizes with `+=`, but that gives 10 for both. A large group is bad twice over: the secret is more likely to be in it, and then more is left to search. Make it count twice over.
tutorial-step3_hit_blow-hint = Multiply each size by itself, with `*`. The two examples then cost 50 and 34.

tutorial-step4_hit_blow-title = A guess that cannot win
tutorial-step4_hit_blow-text =
    `best_guess` does the work of your loop, much faster, and `"expected_size"` is the cost that you have just written.
    Suppose that 1234, 1235 and 1236 are left. One by one, they can take three guesses. 5784 cannot be the secret, but each of them answers it differently, so the next guess is sure to win. Let the script choose such guesses too.
tutorial-step4_hit_blow-hint = `pool` holds only the candidates. Step 1 had a name for all the codes.

tutorial-step5_hit_blow-title = Your own criterion
tutorial-step5_hit_blow-text =
    Nobody said that `n * n` is the best cost for a group. `|n| n ** 2.0` is a tiny function that says the same: `**` means “to the power of”. `sum_of` adds it up over the groups.
    Try other powers, or a formula of your own. No script can do better than `optimal`, at 5.213. How close can you get?
tutorial-step5_hit_blow-hint = With the power 1, every guess costs the same, and with 2 large groups weigh too much. Look between them.

## The scripts' comments, which must fit a phone

tutorial-comment-play =
    Runs once in every round.
    Its last line is your hand.
tutorial-comment-last = Their last hand.
tutorial-comment-scissors-next = Scissors comes next.
tutorial-comment-first-round = No last hand yet.
tutorial-comment-expect = What will they throw?
tutorial-comment-init = Runs once, before the match.
tutorial-comment-note = Write `last` in the row.
tutorial-comment-turn = Move to the new row.
tutorial-comment-read = What came next last time?
tutorial-comment-nine-rows = Nine rows, all ROCK.
tutorial-comment-tallies = (1) Three counts a row.
tutorial-comment-tally = (2) Count `last`.
tutorial-comment-likeliest = (3) The commonest hand.
tutorial-comment-wild = How many guesses are wild.
tutorial-comment-guess = Runs for every guess.
tutorial-comment-any-code = Any code at all.
tutorial-comment-any-candidate = One that still fits.
tutorial-comment-largest = The size of the largest group.
tutorial-comment-keep = The best so far.
tutorial-comment-each-group = n is the size of a group.
tutorial-comment-pool = The codes to choose from.
tutorial-comment-group-cost = The cost of a group of n.
