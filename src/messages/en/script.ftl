## Limits

script-out-of-fuel = out of fuel: one move may use { $fuel } units
script-out-of-fuel-help = look for an endless loop or too many calls on large sets, or raise the limit with --fuel
script-out-of-fuel-help-on-page = look for an endless loop or too many calls on large sets
script-out-of-match-fuel = out of fuel: this match may use { $allowed } units in all
script-out-of-match-fuel-help = do less in each round, or raise the limit with --fuel
script-out-of-match-fuel-help-on-page = do less in each round
script-out-of-memory = out of memory: a script may hold { $megabytes } MB
script-out-of-memory-help = keep less data, or raise the limit with --memory
script-out-of-memory-help-on-page = keep less data
script-too-deep = calls are nested more than { $depth } deep
script-too-deep-help = look for endless recursion, or raise the limit with --depth
script-too-deep-help-on-page = look for endless recursion
script-too-much-output = too much output: a script may print { $kilobytes } KB in one game or match
script-too-much-output-help = print less, or raise the limit with --output
script-too-much-output-help-on-page = print less
script-no-keyboard = `ask` needs a person, and nobody can answer here
script-no-keyboard-help = play this strategy with `offence`, `defence`, `duel` or `janken`
script-no-keyboard-help-on-page = have the script choose its move without `ask`
script-raise-limit = raise the limit with { $flag }
script-raise-limit-on-page = the limit ({ $flag }) is set when the server is started
script-fuel-share = { $share }% of the fuel went to { $file }:{ $line }: { $code }

## Errors while a script runs

script-stopped = the script stopped
script-in-function = in `{ $name }`, called at { $place }
script-in-closure = in a closure, called at { $place }
script-threw = the script threw { $value }
script-no-this = `this` is not set in this function
script-no-this-help = call a helper as `this.helper()` to hand it the state; to a closure or a module's function, pass what it needs
script-in-use = `{ $name }` is in use by the call that runs this closure
script-in-use-help = copy what the closure needs to another variable first
script-constant-changed = a constant cannot be changed
script-constant-changed-help = keep what changes in `this`
script-wrong-type = data type incorrect: { $found } (expecting { $wanted })
script-wrong-output = output type incorrect: { $found } (expecting { $wanted })
script-no-variable = there is no variable `{ $name }` here
script-closure-parameters = the closure has too many or too few parameters for this call
script-cannot-take = `{ $name }` cannot take ({ $types })
script-unset-argument = `()` is an unset value, such as a property of `this` before `init` sets it, or `their_last` in the first round; `value ?? 0` gives a default
script-argument-count = { $count ->
    [one] your `{ $name }` takes 1 argument
   *[other] your `{ $name }` takes { $count } arguments
}
script-is-property = `{ $name }` is a property: write it without brackets
script-in-module = `{ $name }` belongs to an imported module
script-in-module-help = write the module's name and `::{ $name }(...)`; it is no method, so have it return what it changes
script-no-function = there is no function `{ $name }`
script-no-property = { $owner } has no property `{ $name }`
script-an-integer = an integer
script-read-only = `{ $name }` of { $owner } cannot be set
script-read-only-help = keep your own state in `this`
script-unset-owner = `()` is an unset value, such as a property of `this` before `init` sets it
script-is-function = `{ $name }` is a function: call it with brackets, as in `.{ $name }(...)`
script-members = it has { $members }

## Syntax

script-not-text = this is not text, or it is UTF-16 without a BOM
script-not-text-help = save the file as UTF-8
script-unavailable = `{ $name }` is not available to strategies
script-reserved-word = `{ $word }` is a reserved word in Rhai
script-reserved-word-help = choose another name
script-switch-case = a `switch` case must be a literal, or ROCK, PAPER or SCISSORS
script-switch-case-help = use `if` to compare with a constant or a variable
script-character-quotation-mark = quotation mark
script-character-curly-quote = curly quote
script-character-ideographic-comma = ideographic comma
script-character-ideographic-full-stop = ideographic full stop
script-character-dash = dash
script-character-full-width = full-width character
script-character-special-space = special space
script-character-other = character
script-foreign-character = the { $kind } `{ $found }` ({ $number }) cannot stand in code
script-hand-in-kana = in code, the hands are `ROCK`, `PAPER` and `SCISSORS`
script-only-ascii = outside strings and comments, code is plain ASCII
script-type-space = type a plain space instead
script-type-instead = type `{ $plain }` instead
script-syntax = syntax error: { $mistake }
script-foreign-syntax = syntax error: `{ $word }` cannot be used like this in Rhai
script-unexpected = unexpected '{ $text }'
script-bad-escape = invalid escape sequence: '{ $text }'
script-bad-number = invalid number: '{ $text }'
script-bad-character = invalid character: '{ $text }'
script-bad-name = variable name is not proper: '{ $text }'
script-open-string = open string is not terminated
script-expecting = expecting '{ $token }' { $purpose }
script-mismatch = expecting { $wanted }, not { $found }
script-expecting-expression = expecting { $kind } expression
script-no-body = expecting body statement block for function { $name }
script-no-parameter-list = expecting parameters for function { $name }
script-parameter-twice = duplicated parameter { $parameter } for function { $name }
script-assigns-constant = cannot assign to constant { $name }
script-nested-function = function definitions must be at global level and cannot be inside a block or another function
script-function-twice = { $count ->
    [0] function { $name } with no parameters already exists
    [one] function { $name } with 1 parameter already exists
   *[other] function { $name } with { $count } parameters already exists
}
script-no-module = module not found: { $name }
script-no-indexer = indexer unavailable: { $types }
script-not-iterable = for loop expects iterable type
script-bit-bounds = bit-field index { $index } out of bounds: only { $bits } bits in bit-field
script-text-bounds = { $count ->
    [0] string index { $index } out of bounds: string is empty
    [one] string index { $index } out of bounds: only 1 character in string
   *[other] string index { $index } out of bounds: only { $count } characters in string
}
script-unsortable = elements of { $kind } cannot be sorted
script-unsortable-arrays = arrays cannot be sorted
script-unsortable-maps = maps cannot be sorted

## What Rhai gives only as text: see `phrase` in src/script/errors/from_rhai.rs

script-rhai-after-the-iteration-variable-name = after the iteration variable name
script-rhai-after-the-iteration-variable = after the iteration variable
script-rhai-after-the-type-name-for = after the type name for '{ $first }'
script-rhai-for-a-matching-in-this-expression = for a matching ( in this expression
script-rhai-for-a-matching-in-this-index-expression = for a matching [ in this index expression
script-rhai-for-the-statement = for the '{ $first }' statement
script-rhai-for-the-do-statement = for the do statement
script-rhai-in-this-switch-case = in this switch case
script-rhai-to-close-the-arguments-list-of-this-function-call = to close the arguments list of this function call '{ $first }'
script-rhai-to-close-the-iteration-variable = to close the iteration variable
script-rhai-to-close-the-parameters-list-of-anonymous-function-or-closure = to close the parameters list of anonymous function or closure
script-rhai-to-close-the-parameters-list-of-function = to close the parameters list of function '{ $first }'
script-rhai-to-enclose-the-catch-variable = to enclose the catch variable
script-rhai-to-end-this-array-literal = to end this array literal
script-rhai-to-end-this-object-map-literal = to end this object map literal
script-rhai-to-end-this-switch-block = to end this switch block
script-rhai-to-follow-the-property-in-this-object-map-literal = to follow the property '{ $first }' in this object map literal
script-rhai-to-separate-the-arguments-to-function-call = to separate the arguments to function call '{ $first }'
script-rhai-to-separate-the-items-in-this-switch-block = to separate the items in this switch block
script-rhai-to-separate-the-items-of-this-array-literal = to separate the items of this array literal
script-rhai-to-separate-the-items-of-this-object-map-literal = to separate the items of this object map literal
script-rhai-to-separate-the-parameters-of-anonymous-function = to separate the parameters of anonymous function
script-rhai-to-separate-the-parameters-of-function = to separate the parameters of function '{ $first }'
script-rhai-to-start-a-statement-block = to start a statement block
script-rhai-to-start-a-switch-block = to start a switch block
script-rhai-to-start-arguments-list-of-function-call = to start arguments list of function call
script-rhai-to-terminate-this-block = to terminate this block
script-rhai-to-terminate-this-statement = to terminate this statement
script-rhai-a-boolean-expression = a boolean expression
script-rhai-a-boolean = a boolean
script-rhai-a-character = a character
script-rhai-a-floating-point-number = a floating-point number
script-rhai-a-number = a number
script-rhai-a-string = a string
script-rhai-an-array = an array
script-rhai-an-iterable-value = an iterable value
script-rhai-an-object-map = an object map
script-rhai-cannot-be-used-to-call-module-functions = '{ $first }' cannot be used to call module functions
script-rhai-is-not-a-valid-operator-this-is-not-javascript-should-it-be = '{ $first }' is not a valid operator. This is not JavaScript! Should it be '{ $second }'?
script-rhai-is-not-a-valid-symbol-should-it-be = '{ $first }' is not a valid symbol. Should it be '{ $second }'?
script-rhai-is-not-a-valid-comment-format-this-is-not-pascal-should-it-be = '{ $first }' is not a valid comment format. This is not Pascal! Should it be '{ $second }'?
script-rhai-is-not-a-valid-symbol-this-is-not-c-or-c = '{ $first }' is not a valid symbol. This is not C or C++!
script-rhai-is-not-a-valid-symbol-this-is-not-rust-should-it-be = '{ $first }' is not a valid symbol. This is not Rust! Should it be '{ $second }'?
script-rhai-is-not-a-valid-symbol-this-is-not-go-should-it-be = '{ $first }' is not a valid symbol. This is not Go! Should it be '{ $second }'?
script-rhai-is-not-a-valid-assignment-operator-this-is-not-go-or-pascal-should-it-be-simply = '{ $first }' is not a valid assignment operator. This is not Go or Pascal! Should it be simply '{ $second }'?
script-rhai-can-only-be-used-in-functions = '{ $first }' can only be used in functions
script-rhai-is-a-reserved-keyword = '{ $first }' is a reserved keyword
script-rhai-is-a-reserved-symbol = '{ $first }' is a reserved symbol
script-rhai-reserved-keyword-is-disabled = reserved keyword '{ $first }' is disabled
script-rhai-invalid-symbol-encountered = invalid symbol encountered: { $first }
script-rhai-unknown-operator = unknown operator: { $first }
script-rhai-possibly-a-typo-of = possibly a typo of '{ $first }'?
script-rhai-array-string-or-bit-field-expects-integer-index-not = array, string or bit-field expects integer index, not ()
script-rhai-array-string-or-bit-field-expects-integer-index-not-a-boolean = array, string or bit-field expects integer index, not a boolean
script-rhai-array-string-or-bit-field-expects-integer-index-not-a-character = array, string or bit-field expects integer index, not a character
script-rhai-array-string-or-bit-field-expects-integer-index-not-a-float = array, string or bit-field expects integer index, not a float
script-rhai-array-string-or-bit-field-expects-numeric-index-not-a-string = array, string or bit-field expects numeric index, not a string
script-rhai-object-map-expects-string-index-not = object map expects string index, not ()
script-rhai-object-map-expects-string-index-not-a-boolean = object map expects string index, not a boolean
script-rhai-object-map-expects-string-index-not-a-character = object map expects string index, not a character
script-rhai-object-map-expects-string-index-not-a-float = object map expects string index, not a float
script-rhai-object-map-expects-string-index-not-a-number = object map expects string index, not a number
script-rhai-method-call-style-does-not-support-running-within-the-caller-s-scope = method-call style does not support running within the caller's scope
script-rhai-expecting-body-statement-block-for-anonymous-function = expecting body statement block for anonymous function
script-rhai-duplicated-property-for-object-map-literal = duplicated property for object map literal: { $first }
script-rhai-duplicated-variable-name = duplicated variable name: { $first }
script-rhai-cannot-assign-to-a-constant-value = cannot assign to a constant value
script-rhai-expression-cannot-be-assigned-to = expression cannot be assigned to
script-rhai-script-is-incomplete = script is incomplete
script-rhai-numeric-switch-case-cannot-follow-a-range-case = numeric switch case cannot follow a range case
script-rhai-default-switch-case-must-be-the-last = default switch case must be the last
script-rhai-this-switch-case-cannot-have-a-condition = this switch case cannot have a condition
script-rhai-expecting-name-of-a-property = expecting name of a property
script-rhai-expecting-name-of-a-variable = expecting name of a variable
script-rhai-expecting-function-name-in-function-declaration = expecting function name in function declaration
script-rhai-doc-comment-must-be-followed-immediately-by-a-function-definition = doc-comment must be followed immediately by a function definition
script-rhai-export-statement-can-only-appear-at-global-level = export statement can only appear at global level
script-rhai-expression-exceeds-maximum-complexity = expression exceeds maximum complexity
script-rhai-break-statement-should-only-be-used-inside-a-loop = break statement should only be used inside a loop
script-rhai-must-be-within-a-loop = '{ $first }' must be within a loop
script-rhai-malformed-dot-expression = malformed dot expression
script-rhai-property-not-found = property not found: { $first }
script-rhai-invalid-index = invalid index: { $first }
script-rhai-stack-overflow = stack overflow
script-rhai-addition-overflow = addition overflow: { $first }
script-rhai-subtraction-overflow = subtraction overflow: { $first }
script-rhai-multiplication-overflow = multiplication overflow: { $first }
script-rhai-division-overflow = division overflow: { $first }
script-rhai-negation-overflow = negation overflow: { $first }
script-rhai-exponential-overflow = exponential overflow: { $first }
script-rhai-division-by-zero = division by zero: { $first }
script-rhai-modulo-division-by-zero-or-overflow = modulo division by zero or overflow: { $first }
script-rhai-integer-raised-to-a-negative-power = integer raised to a negative power: { $first }
script-rhai-number-raised-to-too-large-an-index = number raised to too large an index: { $first }
script-rhai-sign-of-nan-is-undefined = sign of NaN is undefined
script-rhai-invalid-radix = invalid radix: { $first }
script-rhai-step-value-cannot-be-zero = step value cannot be zero
script-rhai-error-parsing-integer-number = error parsing integer number '{ $first }': { $second }
script-rhai-error-parsing-floating-point-number = error parsing floating-point number '{ $first }': { $second }
script-rhai-invalid-digit-found-in-string = invalid digit found in string
script-rhai-cannot-parse-integer-from-empty-string = cannot parse integer from empty string
script-rhai-cannot-parse-float-from-empty-string = cannot parse float from empty string
script-rhai-invalid-float-literal = invalid float literal
script-rhai-number-too-large-to-fit-in-target-type = number too large to fit in target type
script-rhai-number-too-small-to-fit-in-target-type = number too small to fit in target type
script-rhai-integer-overflow = integer overflow: { $first }
script-rhai-elements-of-different-types-cannot-be-sorted = elements of different types cannot be sorted
script-integer-overflow = integer overflow
script-suggestion = did you mean `{ $name }`?
script-unknown-topic = there is no command or function `{ $topic }`
script-unknown-topic-help = `sandbox api` prints the whole script API
script-rhai-topic = `help rhai` shows the language, and its rarer functions are in its book: https://rhai.rs/book/language/
script-unknown-topic-on-page = there is no function `{ $topic }`
script-unknown-topic-help-on-page = the API tab lists them all

## Values

script-nothing = nothing
script-the-integer = the integer { $shown }
script-the-float = the float { $shown }
script-the-text = the text { $shown }
script-the-array = the array { $shown }
script-set = { $count ->
    [one] 1 code
   *[other] { $count } codes
}{ $first }
script-the-set = { $shown }
script-a-closure = a closure

## The host's functions

script-and = { $first } and { $second }
script-or = { $first } or { $second }
script-usage = there is { $signatures }
script-out-of-range = index { $index } is out of range: the length is { $length }
script-negative-count = a count cannot be negative, but this one is { $number }
script-random-bound = `random` needs a number above 0, not { $n }
script-pick-empty-array = cannot pick from an empty array
script-not-a-number = a number is wanted, not { $value }
script-bad-weights = weights must be finite and not negative, and at least one must be above 0
script-sum-too-large = the sum is too large for a whole number
script-no-extreme = an empty array has no smallest or largest item
script-no-mean = an empty array has no mean
script-bad-key = a key is a number, text, true or false, or an array of those, not { $found }
script-mixed-keys = these keys cannot be compared: { $first } and { $this }
script-computed-player = `player` must name its strategy in plain quotes
script-player-returned = { $name } returned { $value }, but { $wanted } is wanted
script-a-hand = a hand
script-a-legal-code = a legal code
script-pick-empty-set = cannot pick from an empty set
script-filter-result = `filter` needs true or false, not { $value }
script-test-fails-help = if you have changed the strategy on purpose, change or delete the test `{ $name }`
script-assertion = assertion failed
script-assertion-with-text = assertion failed: { $text }
script-assertion-unequal = assertion failed: { $found } is not { $wanted }
script-new-game-in-play = `new_game` is for the REPL and `test_*` functions; in play, use `game.after`
script-no-game = there is no game { $kind }; there are janken, glico, hit-and-blow, { $names }
script-bad-rule = `{ $key }` cannot be { $value }
script-no-rule = there is no rule `{ $key }`; there are digits, symbols, duplicates, leading_zero and free_guesses
script-bad-janken-game = write `new_game("janken", "gcp", "ggg")`, with as many hands for each player
script-no-janken-rule = janken has no rule `{ $key }` here; there are points and goal
script-pad-empty = cannot pad with empty text
script-bad-json = `parse_json` takes plain JSON: { $error }
script-lengths-differ = cannot score { $guess } against { $secret }: their lengths differ
script-not-digits = its items must be digits from 0 to 9, or 10 to 15 for A to F
script-illegal-code = { $value } is no legal code: { $reason }
script-not-a-code = a code, its text ("0123") or an array of digits is wanted, not { $value }
script-not-an-answer = { $hit } hit and { $blow } blow is not an answer
script-no-candidates = there is no best guess, because no candidate is left
script-empty-pool = there is no best guess, because the pool is empty
script-bad-criterion = a criterion is { $names } or a closure, not { $value }
script-pool-rules = the pool is from a game with other rules
script-bad-pool = a pool is a set or an array, not { $value }
script-criterion-result = a criterion must return a number, not { $value }
script-no-hand = a hand (ROCK, PAPER or SCISSORS) is wanted, not nothing; `their_last` and `my_last` are `()` in the first round
script-not-a-hand = a hand (ROCK, PAPER or SCISSORS) is wanted, not { $value }
script-history-comparison = a history compares with text or an array, not with { $value }
script-sum-of-arguments = the result of `sum_of` takes one array of sizes
script-bad-sizes = sizes are an array, not { $value }
script-sum-of-result = the closure of `sum_of` must return a number, not { $value }
script-no-secret = you have no secret here: there is one only in a duel, once it is chosen
script-not-a-clue = { $text } is not a clue such as "slash=6"; a guess is `after(guess, hit, blow)`
script-not-a-question = "highlow", "slash" or ["target", digit] is wanted, not { $value }
script-pool-game = the pool must be a set from the same game
script-not-a-duel = this game is not a duel
script-item-wanted = `()` or an item is wanted, and the items are { $items }
script-illegal-secret = that is no legal secret: { $reason }
script-item-with-secret = { $name } is written ["{ $name }", new_secret]
script-item-alone = { $name } is written "{ $name }", with nothing more
script-item-with-digit = { $name } is written ["{ $name }", digit]
script-bad-cue = a cue is text, not { $value }
script-not-a-predictor = a predictor is wanted, not { $value }
script-not-a-forecast = a forecast is three weights, a hand or `()`, not { $value }
script-bad-noise = the noise must be finite and not negative, not { $noise }
script-sort-closure = the closure of `{ $name }` must take two items, and compare them
script-no-role = { $name } has no function { $functions }
script-too-many-scoped-calls = this function is called with `!` from too many places
script-not-running = no script is running
script-built-in-failed = a built-in function cannot handle the values that it was given
script-top-level-chance = constants are plain data, so the top level cannot use chance; draw in `init`

## Moves

script-returned = `{ $role }` returned { $value }, but { $problem }
script-returned-nothing-help = a function returns its last value; an unset property, or an `if` without `else`, gives `()`
script-returned-no-hand-help = a function returns its last value; `game.their_last` in the first round (add `?? ROCK`), an unset property, or an `if` without `else`, gives `()`
script-returned-illegal = that is no legal code: { $reason }
script-code-wanted = a code, its text or an array of digits is wanted
script-returned-set-help = that is a set: take one code from it, with `.pick()` or `[0]`
script-returned-number-help = a number loses its leading zero, so write it as text: "{ $number }"
script-place-wanted = a place from 0 to { $last } is wanted
script-illegal-item-help = `game.items` lists the items that are left; `game.shuffles` and `game.changes` hold the legal new secrets
script-hand-wanted = ROCK (0), PAPER (1), SCISSORS (2) or a hand's name is wanted
script-negative-hand-help = `-1 % 3` is -1 in Rhai; add 3 before taking the remainder
script-large-hand-help = `% 3` turns a count into a hand
script-answer-wanted = `[hit, blow]` or a value with `hit` and `blow` is wanted
script-impossible-answer = no remaining secret gives that answer to { $guess }
script-test-parameters = `{ $name }` must take no parameters
script-no-fn = there is no `fn { $signature }`
script-not-a-position-help = make one with `new_game("numer0n")` or `new_game("janken")`, and `after`
script-not-a-position = a position is wanted, not { $found }
script-role-test = a test
script-role-top-level = its top level
script-role-typed = the typed code
script-role-clean-up = the clean-up of its state

## Loading

script-too-large = { $name } is too large: a script and its imports may have { $megabytes } MB
script-computed-import = an import must name its file in plain quotes
script-cannot-play = cannot play { $path }: { $reason }
script-cannot-import = cannot import { $path }: { $reason }
script-import-cycle = the imports form a cycle
script-stateful-constant = `{ $name }` holds a closure that captures a variable
script-stateful-constant-help = constants are plain data: make it a function, or build the closure in `init`
script-top-level-let = functions cannot see a top-level `let`: make it a `const`, or keep state in `this`
script-constant-twice = the constant `{ $name }` is defined twice
script-reserved-prefix = function names that start with `on_` are reserved, so rename `{ $name }`
script-hides-method = your function `{ $name }` would take over the method `.{ $name }`
script-hides-method-help = rename `fn { $name }`
script-wrong-parameter-count = `{ $found }` has the wrong number of parameters: write `fn { $signature }`
script-misspelt-role = `{ $found }` may be a slip for `fn { $signature }`
script-no-role-help = a strategy is a function, written { $functions }
script-other-game = `sandbox list` shows which strategy plays which game
script-other-game-on-page = this strategy is for another game
script-literal-character = one character
script-literal-integer = a whole number
script-literal-number = a number
script-literal-boolean = true or false
script-literal-array = an array such as [1,2,3]
script-literal-map = a map such as #{"{"}a:1{"}"}
script-literal-other = a value that cannot be written on the command line
script-literal-other-on-page = a value that cannot be typed here
script-parameter-type = the parameter `{ $name }` needs { $wanted }, not `{ $text }`
script-parameter-default = its default is { $value }
script-no-parameters = it has no top-level constants
script-parameters = its parameters are { $known }
script-no-parameter = the strategy has no parameter `{ $name }`
script-bad-parameter = `{ $item }` in `{ $written }` is not a parameter
script-bad-parameter-help = write NAME=VALUE, as in markov:ORDER=3,DECAY=0.9
script-parameter-given-twice = the parameter `{ $name }` is given twice

## Code that runs, but hardly as it was meant to

script-let-copies = `let` makes a copy: change the original itself, as in `this.rows[i][j] += 1`, or store the copy back afterwards
script-for-copies = `for` gives a copy of each item: go by index, as in `for i in 0..this.rows.len {"{"} this.rows[i][0] += 1; {"}"}`
script-call-copies = a function gets a copy of each argument: return the changed value and store it, or keep it in `this` and call the function as `this.helper()`
script-lost-change = this change is lost: `{ $name }` is a copy, and is not read again
script-receiver-copied = the value before `.{ $name }` is a copy: call it on the original, as in `this.rows[i].{ $name }(...)`
script-argument-copied = an argument is a copy: call it as a method, as in `this.list.{ $name }(...)`
script-lost-call = this change is lost: `{ $name }` works on a copy
script-whole-division = this division drops the fraction: both numbers are whole
script-whole-division-help = `1 / 3` is 0: for a ratio, make one side a float first, as in `a.to_float() / b` or `a / 3.0`
script-log = `log` is the logarithm to base 10, not the natural one
script-log-help = write `ln(x)` for the natural logarithm, or name the base, as in `log(x, 2.0)` or `log(x, 10.0)`
