repl-greeting = sandbox { $version }. Type help, or try: janken manual champion
repl-help =
    Type a command without `sandbox`, or Rhai code. Tab completes, Ctrl-C stops, Ctrl-D leaves.

      offence, defence, repeat, duel, janken, compare, tournament, report, solve, list, new, check
      help NAME               explain a command, a function (best_guess) or a type (game, Set)
      load STRATEGY           bring in its functions and constants, and follow edits to it
      move STRATEGY POSITION  ask a strategy for its move
      save FILE               write the functions and constants that you have typed to a new script
      quit

      let game = new_game("numer0n").after("012", 1, 0)
      move minimax game
      fn play(game) {"{"} counter(game.their_last) ?? ROCK {"}"}
      janken repl weighted --rounds 1000      `repl` is the strategy that you have typed
repl-help-on-page =
    Type Rhai code. The open script's functions and constants are at hand, as it is now.

    game: the position
    this: the script's state, as in this.play(game)
    help NAME: explains a function (best_guess) or a type (game, Set)
    help rhai: explains the language

    Variables and functions last until Clear. An entry that fails or is stopped changes nothing.
repl-running = the REPL is running already
repl-restarted = the REPL starts afresh, without its variables
repl-failures = { $count ->
    [one] an entry failed
   *[other] { $count } entries failed
}
repl-not-utf8 = this input is not UTF-8; save it as UTF-8, or `load` it as a script
repl-interrupted = interrupted
repl-failed-state = `game` and `this` now hold the script's position and state
repl-load-usage = write `load STRATEGY`, with quotes around a path that has spaces
repl-save-usage = write `save FILE`, with quotes around a path that has spaces
repl-move-usage = write `move STRATEGY POSITION`, as in: move minimax new_game("numer0n")
repl-open-quote = a quote is not closed
repl-load-program = a program has no functions to load
repl-loaded = loaded { $name }; call a role as in `this.guess(game)`, which hands it the state
repl-nothing-to-save = there is nothing to save yet: define a function or a constant
repl-wrote = wrote { $path }
repl-exists = { $path } exists, so it is left alone
repl-reloaded = { $name } has changed, and is loaded again
repl-no-secret = no secret fits that position
repl-script-fails = { $name } does not load: { $reason }
repl-init-fails = `init` has not prepared `this`: { $reason }
repl-no-failure = that game no longer fails, so `game` is the start of a new one
repl-earlier-fails = the earlier entry `{ $code }` now fails: { $reason }
repl-earlier-too-dear = the earlier entries now need too much fuel or memory
repl-earlier-too-dear-help = they are run again before each new one; undo your edit to the script, or press Clear
repl-not-kept = What this entry defined or changed is not kept, because too much would have to be run again before each new entry. Clear makes room.
