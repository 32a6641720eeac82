cli-about = { $subject }: { $text }

## Any command

cli-seed = seed: { $seed }
cli-repeat-with-seed = repeat this with --seed { $seed }
cli-cannot-write-output = error: cannot write the output: { $error }
cli-cannot-write = cannot write { $path }: { $error }
cli-cannot-start = cannot run a child process: { $error }
cli-close-window = Press Enter to close this window.{" "}
cli-progress = { $done } of { $total }
cli-time-left = { $time } left
cli-slow = { $name } is slow ({ $time })
cli-rounds = rounds
cli-games = games
cli-replay-too-long = a replay page holds up to { $most } { $units }, not { $asked }
cli-replay-job = a replay of { $units } between { $first } and { $second }

## Mistakes in a command line, which clap words by itself in English

cli-unknown-command = there is no command `{ $name }`
cli-unknown-argument = `{ $name }` is not expected here
cli-missing-argument = { $name } is needed
cli-conflicting-arguments = { $name } cannot be used with { $other }
cli-missing-value = { $name } needs a value
cli-bad-value = { $name } cannot be `{ $value }`
cli-whole-number-wanted = a whole number is wanted
cli-number-too-large = that number is too large
cli-range-wanted = a number from { $least } to { $most } is wanted
cli-least-wanted = a number from { $least } up is wanted
cli-seconds-wanted = a number of seconds from 0.001 to 1000000 is wanted
cli-truth-wanted = true or false is wanted
cli-choices = the choices are { $choices }
cli-similar = did you mean { $names }?
cli-see-help = --help shows how the command is written

## help, list, new, show and serve

cli-list-name = name
cli-list-games = games
cli-list-origin = origin
cli-list-description = description
cli-stopped = it was stopped
cli-does-not-load = does not load: { $reason }
cli-exists = { $path } exists already, and is left alone
cli-copy-has-defaults = the copy has the original's defaults; edit its constants to keep the parameters
cli-wrote-script = Wrote { $path }. Try: sandbox { $command } { $strategy }
cli-too-large = { $name } is too large; raise the limit with --script-size
cli-no-script = a program has no script
cli-server-stopped = the server has stopped: { $error }
cli-teachers-link = That is the teacher's link: keep it to yourself. Ctrl-C stops the server.
    Students type their codes at { $addresses }
cli-open-link = Open that link in a browser. Ctrl-C stops the server.
cli-other-device = On another device, start your link with { $addresses }
cli-local-only = only this computer can connect; for a class, add --listen 0.0.0.0:8642
cli-plain-http = this is plain HTTP, which others on the network can read; docs/safety.md shows how to add TLS
cli-unconfined = scripts get no files or network, but the kernel does not confine them here: { $reason }
cli-built-in = built in
cli-repeated-argument = { $name } is given twice
