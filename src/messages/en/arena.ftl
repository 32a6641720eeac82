arena-option-game = Game
arena-option-game-janken = Janken
arena-option-game-hit-and-blow = Hit & Blow
arena-option-game-duel = Duel
arena-option-samples = Games or matches
arena-option-rounds = Rounds a match
arena-option-scoring = Scoring
arena-option-scoring-plain = 1 point a win
arena-option-scoring-glico = Glico (3, 6, 6)
arena-option-points = Points for a win
arena-option-goal = Race to
arena-option-noise = Noise (0 to 1)
arena-option-max-turns = Limit of turns
arena-option-items = With items
arena-option-items-highlow = High & Low
arena-option-items-target = Target
arena-option-items-slash = Slash
arena-option-items-double = Double
arena-option-items-shuffle = Shuffle
arena-option-items-change = Change
arena-option-rules = Rules
arena-option-rules-bulls-and-cows = 4 digits
arena-option-rules-numer0n = Numer0n (3 digits)
arena-option-rules-baseball = Baseball (3 of 1–9)
arena-option-rules-mastermind = Mastermind
arena-option-rules-clubhouse = Clubhouse (colours)
arena-option-digits = Places
arena-option-symbols = Digits in use
arena-option-colours = Colours
arena-option-colours-example = BRGYPW
arena-option-duplicates = Repeats allowed
arena-option-no-leading-zero = No leading 0
arena-option-free-guesses = Free guesses
arena-out-of-range = "{ $field }" takes a number from 1 to { $most }
arena-games-and-matches = --games and --matches both say how much to play
arena-games-and-matches-help = a match is two games
arena-mixed-flags = the flags are for different games
arena-game-takes = --game { $game } takes { $flags }
arena-matches = { $count ->
    [one] { $count } match
   *[other] { $count } matches
}
arena-secrets = { $count ->
    [one] { $count } secret
   *[other] { $count } secrets
}
arena-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
arena-all-secrets = all { $count } secrets
arena-games-against = { $count ->
    [one] { $count } game against { $name }
   *[other] { $count } games against { $name }
}
arena-round-robin = round robin, { $matches } for each pairing
arena-head-to-head = head to head, { $matches }
arena-each-against-fixed = { $count ->
    [one] against { $count } fixed opponent, { $matches } for each pairing
   *[other] against { $count } fixed opponents, { $matches } for each pairing
}
arena-against-fixed = { $count ->
    [one] against { $count } fixed opponent, { $matches }
   *[other] against { $count } fixed opponents, { $matches }
}
arena-janken-matches = { $matches } { $matches ->
    [one] match
   *[other] matches
} of { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}
arena-janken-summary = Janken, { $pairings }
arena-janken-unit = points a match
arena-janken-legend = The mean is wins minus losses a match.
arena-janken-histogram-legend = How many matches ended with each score. The middle bar is around a draw.
arena-janken-summary-rules = Janken ({ $rules }), { $pairings }
arena-points-legend = The mean is its points minus its opponent's, a match.
arena-race-matches = { $matches } { $matches ->
    [one] match
   *[other] matches
} of up to { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}
arena-race-unit = wins a race
arena-race-legend = The mean is the share of races won. An unfinished race is drawn, and counts half.
arena-race-histogram-legend = How many races it lost, drew and won.
arena-goal-out-of-reach = nobody can reach the goal of { $goal }: with { $rounds } as the limit of rounds, the most is { $most }
arena-goal-out-of-reach-help = lower --goal, or raise --rounds
arena-goal-out-of-reach-help-on-page = lower the goal, or allow more rounds
arena-too-many-points = with these points, { $rounds } rounds could score more than the limit of { $most }
arena-duel-matches = { $matches ->
    [one] { $matches } match of 2 games
   *[other] { $matches } matches of 2 games
}
arena-duel-summary = Duels, { $rules }, { $pairings }
arena-duel-summary-all-items = Duels, { $rules }, all items, { $pairings }
arena-duel-summary-items = Duels, { $rules }, items { $items }, { $pairings }
arena-duel-unit = wins a game
arena-duel-legend = The mean is the share of games won, which is also split by who started.
arena-duel-histogram-legend = How many matches it won none, one and both games of.
arena-guessing-summary = Hit & Blow, { $rules }, { $games }
arena-guessing-unit = guesses a game
arena-guessing-legend = The mean is guesses a game, so lower is better.
arena-guessing-histogram-legend = How many games took each number of guesses.
arena-column-won = won
arena-column-drawn = drawn
arena-column-lost = lost
arena-column-as-starter = as starter
arena-column-as-second = as second
arena-column-max = worst case
arena-column-fuel = fuel a game
arena-column-distribution = distribution
arena-other-secret = game { $index } has another secret, since games differs
arena-setting-differs = { $name } is { $ours }, not { $theirs }
arena-roster-differs = { $name } is missing from one, or its script differs
arena-game-open = the strategies leave the game open
arena-game-open-help = add --game hit-and-blow, --game janken or --game duel
arena-defender-asks = the --defender cannot play unattended
arena-no-opponent = none of the --against strategies can play { $game } unattended
arena-no-opponent-on-page = none of the opponents can play { $game } unattended
arena-too-few = { $needed ->
    [one] this takes { $needed } entrant that can play { $game } unattended, and has { $entrants }
   *[other] this takes { $needed } entrants that can play { $game } unattended, and has { $entrants }
}
arena-too-few-help = name more, such as `random` after the others: `sandbox list` shows the shipped ones
arena-too-few-help-on-page = choose more scripts
arena-entry-asks = it asks a person, so it cannot play unattended
arena-too-many-matches = that makes { $matches } matches, and a tournament may have { $most }
arena-evolve = evolution needs a round robin, in which the entrants meet each other
arena-evolve-help = --evolve is for janken and for --game duel, without --against
arena-evolve-help-on-page = choose no fixed opponents, or leave the generations empty
arena-replay = replay: { $command }
arena-in-strategy = in { $name }
arena-in-function = in `{ $name }`, with seed { $seed }
arena-tree-too-large = { $rules } make { $secrets } secrets, and a tree may have { $most }
arena-no-tree = { $name } draws random numbers, so it has no single tree
arena-no-tree-note = in one position it may guess differently from game to game
arena-no-tree-help = `sandbox repeat --all` gives its totals; for a tree, take `[0]` in place of `pick()`
arena-no-tree-help-on-page = for a tree, take `[0]` in place of `pick()`
arena-out-of-time = it used up its time budget of { $seconds } s
arena-out-of-time-help = look for a loop that searches a huge array, or raise --time-budget
arena-out-of-time-help-on-page = look for a loop that searches a huge array
arena-far-slower = { $name } is far slower than the others; --time-budget limits each entrant's time
arena-far-slower-on-page = { $name } is far slower than the others
arena-no-such-secret = there is no such secret
arena-never-found = { $name } did not find the secret in { $turns } turns
arena-never-found-note = its last turns were { $turns }
arena-never-found-help = guess a candidate in the end, or raise the limit with --max-turns
arena-never-found-help-on-page = guess a candidate in the end
arena-program-game = a program does not say which game it plays
arena-program-game-help = add --game
arena-wasted-guess = guess { $turn } ({ $guess }) can teach nothing: every candidate gives it the same answer
arena-wasted-guess-help = guess a candidate, or a code that splits them
arena-resuming-tuning = { $found ->
    [one] resuming with seed { $seed } and { $found } setting already played
   *[other] resuming with seed { $seed } and { $found } settings already played
}
arena-logarithmic = { $name } spans powers of ten, so it is searched by its logarithm
arena-every-setting-failed = the script failed with every setting
arena-range-help = write NAME=LOW..HIGH, NAME=LOW..HIGH..STEP or NAME=a,b,c, as in ORDER=1..6 DECAY=0.5..1
arena-range-twice = `{ $name }` is given twice
arena-no-range = no parameter is named
arena-not-a-range = `{ $text }` is not a range
arena-list-too-long = the list for `{ $name }` may have { $most } values
arena-default-is = its default is { $default }
arena-step-size = the step of `{ $name }` must be above 0, and no longer than its range
arena-too-many-steps = the step of `{ $name }` gives more than { $most } values
arena-too-many-steps-help = take a longer step, or leave it out
arena-step-not-whole = the step of `{ $name }` must be a whole number
arena-range-bounds = the range of `{ $name }` must lie between -{ $most } and { $most }
arena-range-empty = the range of `{ $name }` is empty
arena-range-empty-help = write the lower end first, and a higher one after
arena-range-not-whole = the range of `{ $name }` must have whole numbers as its ends
arena-range-not-whole-help = to tune it as a float, write `const { $name } = { $default }.0;`
arena-range-not-numbers = the range of `{ $name }` is of numbers, and the parameter is not
arena-range-not-numbers-help = list its values, as in { $name }=a,b,c
arena-cannot-use = cannot use { $path }: { $reason }
arena-cannot-append = cannot write to { $path }: { $error }
arena-not-a-file = it is not a plain file
arena-damaged = it is damaged: { $error }
arena-tuning-other-settings = it has other settings: { $difference }
arena-tuning-other-scripts = it is for other scripts, or a script has been edited since
arena-tuning-format = it has format { $format }, and this release reads 1 to { $known }
arena-not-a-tuning = it was not written by `tune`, so it is left alone
arena-file-in-use = another run is writing to it
arena-file-utf16 = it is in UTF-16; save it as UTF-8 to add to it
arena-joined-settings = it joins results whose settings differ: { $difference }
arena-other-settings = it was made with other settings: { $difference }
arena-impossible-match = its match cannot occur with the file's settings
arena-no-results-file = no results file is named
arena-shares-differ = its settings differ from those of { $other }: { $difference }
arena-no-results = it holds no results yet
arena-other-split = it is one of { $count } shares, not of { $expected }
arena-not-results = it is not a results file
arena-line-damaged = line { $number } is damaged: { $why }
arena-results-format = it has format { $format }, and this release reads 1 to { $known }
arena-not-a-header = it is no header of format { $format }: { $error }
arena-skipped-asks = it asks a person
arena-skipped-no-function = it has no function `{ $signature }`
