# src/script/errors/hints.txt says when each is given.

## Files, functions and comments

hint-no-import = remove this line: `random(n)`, `pick(array)` and the maths functions need no import, and another script is imported as `import "file" as name;`
hint-constant = a constant is written `const NAME = 3;`
hint-attribute = Rhai has no attributes: remove this line; a function is a test if its name starts with `test_`
hint-comment = a comment starts with `//`, or stands between `/*` and `*/`
hint-triple-quotes = a comment starts with `//`, and text of several lines stands between backticks
hint-class = Rhai has no classes or types of your own: write plain functions, keep state in `this`, and use a map such as `#{"{"}wins: 0{"}"}` or constants for data
hint-word-before-fn = a function is written `fn play(game) {"{"} ... {"}"}`, with no word before `fn`
hint-function = a function is written `fn play(game) {"{"} ... {"}"}`: `fn`, and braces around its body
hint-role-as-closure = a role must be a named function, written `fn play(game) {"{"} ... {"}"}`
hint-typed-function = a function is written `fn play(game) {"{"} ... {"}"}`: `fn`, and no types
hint-default-parameter = a parameter has no default value: define the function again with fewer parameters
hint-self-parameter = leave `self` and `this` out of the parameters: the script's state is always called `this`
hint-typed-parameter = Rhai has no type annotations: write `fn play(game) {"{"} ... {"}"}`
hint-nested-function = move the function out of the other one, or check that the function above it has all its `{"}"}`

## Variables

hint-var = a variable is declared with `let`, as in `let count = 0;`
hint-mut = leave out `mut`: every `let` variable can be changed
hint-global = keep what must last between moves in `this`, as in `this.count = (this.count ?? 0) + 1;`
hint-counting-loop = a counting loop is written `for i in 0..n {"{"} ... {"}"}`, or with a step `for i in range(0, n, 2) {"{"} ... {"}"}`
hint-loop-with-index = write `for (item, index) in list {"{"} ... {"}"}`, with the index second; for a map, `for key in map.keys() {"{"} ... {"}"}`
hint-loop-over-items = a loop over items is written `for item in list {"{"} ... {"}"}`, with no brackets and no `let`
hint-array-declaration = an array is written `let counts = [0, 0, 0];`, and `counts.pad(n, 0)` fills it up to n items
hint-typed-declaration = a variable is declared with `let` and no type, as in `let count = 0;`, and a constant as `const N = 3;`
hint-typed-variable = Rhai has no type annotations: write `let count = 0;`
hint-destructuring = set one variable at a time, as in `let a = pair[0]; let b = pair[1];`
hint-self = the script's state is called `this`, as in `this.count`
hint-booleans = write `true` and `false` in small letters
hint-is = compare with `==` or `!=`; "no value" is `()`, as in `if game.their_last == () {"{"} ... {"}"}`
hint-null = "no value" is written `()`, as in `if game.their_last == () {"{"} ... {"}"}`; `value ?? 0` gives a default
hint-pass = leave the block empty: `{"{"}{"}"}`
hint-hand-constants = the hands are the constants `ROCK`, `PAPER` and `SCISSORS`
hint-random = `random(n)` gives a whole number from 0 to n-1, `random_float()` one from 0 to 1, and `pick(array)` an item
hint-maths = maths needs no prefix: `abs(x)`, `max(a, b)`, `array.max()`, `sqrt(x)`, `ln(x)`, `x ** 2`, and `x.floor().to_int()` for a whole number
hint-print = print with `print(value)`; backticks put values into text: print(`round ${"{"}game.round{"}"}`)
hint-array = an array is written `[]` or `[0, 0, 0]`, and `array.pad(n, 0)` fills it up to n items
hint-map = a map is written `#{"{"}{"}"}` or `#{"{"}wins: 0{"}"}`, and has `keys()`, `values()` and `to_json()`
hint-infinity = use a large number such as `1_000_000_000`, or `1.0 / 0.0` for infinity
hint-exports = remove this: the host calls `fn play(game)` or `fn guess(game)` by its name
hint-game = `game` is the parameter of `fn play(game) {"{"} ... {"}"}` and `fn guess(game) {"{"} ... {"}"}`: hand it on as in `helper(game)`; in the REPL, `let game = new_game("janken");`
hint-game-on-page = `game` is the parameter of `fn play(game) {"{"} ... {"}"}` and `fn guess(game) {"{"} ... {"}"}`: hand it on as in `helper(game)`
hint-missing-let = a new variable needs `let`: write `let { $name } = ...;`, or `this.{ $name } = ...;` to keep it between moves
hint-out-of-scope = a variable lasts only to the end of its block: move `let { $name }` further out, or keep it as `this.{ $name }`
hint-missing-this = write `this.{ $name }`
hint-missing-game = write `game.{ $name }`

## Conditions and blocks

hint-else-if = write `else if`
hint-comprehension = Rhai has no comprehensions: write `list.filter(|x| x > 0).map(|x| x * 2)`
hint-and = write `&&` for "and", `||` for "or" and `!` for "not"
hint-or = write `||` for "or" and `&&` for "and"; for a default, `value ?? 0`
hint-not-in = write `!in`, as in `if hand !in list {"{"} ... {"}"}`
hint-not = write `!` for "not"; it takes only `true` or `false`, so test for an empty list with `list.len == 0`
hint-not-function = write `!` for "not", as in `!(a == b)`
hint-comparisons = the comparisons are `==`, `!=`, `<`, `<=`, `>` and `>=`
hint-if-let = a value that may be missing is `()`: write `let last = game.their_last; if last != () {"{"} ... {"}"}`
hint-assignment-in-condition = compare with `==`; a single `=` assigns
hint-ternary = Rhai has no `a ? b : c`; write `if a {"{"} b {"}"} else {"{"} c {"}"}`, which gives a value
hint-trailing-if = write `if condition {"{"} a {"}"} else {"{"} b {"}"}`, which gives a value
hint-switch = write `switch hand {"{"} ROCK => PAPER, PAPER | SCISSORS => ROCK, _ => ROCK {"}"}`, with no `case` or `break`; a missing value is the case `()`
hint-exceptions = errors are written `throw "message";` and `try {"{"} ... {"}"} catch (error) {"{"} ... {"}"}`
hint-colon-block = a block stands between `{"{"}` and `{"}"}`, not after a colon: `if game.round == 0 {"{"} return ROCK; {"}"}`

## Values and operators

hint-increment = write `n += 1;` or `n -= 1;`, as a statement of its own
hint-floor-division = `//` starts a comment; `/` on whole numbers already drops the remainder
hint-compound-assignment = write the assignment out, as in `this.count = this.count ?? 0;`; a new variable needs `let`
hint-single-quotes = text stands in double quotes, as in "rock"; single quotes hold one character
hint-lambda = a closure is written `|x| x + 1`; there are no named arguments, so for `key=` sort with `list.sort_by_key(|x| cost(x))`
hint-arrow-function = a closure is written `|x| x + 1`, or with two parameters `|a, b| a + b`
hint-arrow = write a dot, as in `game.round`
hint-map-literal = a map starts with `#{"{"}`, as in `#{"{"}rock: 0, paper: 0{"}"}`, and its keys are text; to look up by hand, use an array: `[PAPER, SCISSORS, ROCK][hand]`
hint-map-keys = a map's keys are text, as in `#{"{"}"0": 5{"}"}`; for keys 0, 1 and 2, use an array
hint-new = Rhai has no `new`: an empty map is `#{"{"}{"}"}`, an empty array `[]` and empty text `""`
hint-slice-syntax = Rhai has no slices with a colon: `game.theirs.tail(3)` gives the last three hands, and `array.extract(start, count)` part of an array
hint-spread = Rhai has no spread: `a + b` joins two arrays, `array.max()` gives the largest item, and `game.theirs.to_array()` an array of hands
hint-cast = convert with `x.to_int()` or `n.to_float()`; numbers are written `3` and `3.0`
hint-references = Rhai has no references or pointers: leave out `&` and `*`; an argument is copied, so return what you change
hint-type-arguments = Rhai has no type arguments: write `array.sum()`; `map` and `filter` already give an array
hint-named-arguments = Rhai has no named arguments: give them in order; `array.sort(|a, b| b - a)` sorts downwards
hint-tuples = Rhai has no tuples: use an array, as in `[a, b]`
hint-keyword-operators = these are functions here: `type_of(x)`, `map.remove("key")`, `array.len`, `assert(condition)`
hint-print-statement = print with brackets: `print(value);`
hint-leading-point = write a digit before the point, as in `0.5`
hint-chained-assignment = assign one variable at a time
hint-underscore = `_` alone is no name in Rhai: write `for i in 0..n {"{"} ... {"}"}`, or `let _unused = ...;`
hint-range = a range is `0..3` without its end, or `0..=3` with it
hint-question-mark = Rhai has no `?` for errors: a missing value is `()`, and `value ?? 0` gives a default
hint-goto = Rhai has no `goto`: use `loop`, `break`, `continue` or `return`
hint-switch-cases = write `switch hand {"{"} ROCK => PAPER, PAPER | SCISSORS => {"{"} return ROCK; {"}"} _ => ROCK {"}"}`: `=>` after each case, and `,` or braces around its result
hint-stray-else = `else` must come straight after the `{"}"}` of its `if`, with no `;` between them
hint-const-changed = declare it with `let`: a `const` cannot be changed, and nor can the items of a `const` array or map
hint-open-text = close the text with `"` on the same line; text of several lines stands between backticks
hint-missing-braces = the body of `if`, `else`, `for` and `while` always needs braces: `if game.round == 0 {"{"} return ROCK; {"}"}`
hint-missing-semicolon = end the statement before this one with `;`
hint-missing-brace-title = syntax error: a `{"}"}` is missing
hint-unfinished-block = the script ends inside a block: add the `{"}"}` that closes it
hint-unclosed-brace = a `{"{"}` has no `{"}"}` yet: count the braces above this place

## Functions and properties by other names

hint-length = write `.len`, as in `game.theirs.len`
hint-push = `array.push(item)` adds one item, `array.insert(0, item)` adds it in front, and `a += b` joins arrays or text
hint-iteration = write `for i in 0..n {"{"} ... {"}"}`, `for item in array {"{"} ... {"}"}` or `for key in map.keys() {"{"} ... {"}"}`
hint-to-string = write `value.to_string()`, or put the value between backticks: `${"{"}value{"}"}`
hint-parse-number = `parse_int(text)` and `parse_float(text)` read a number; `x.to_int()` and `n.to_float()` convert one
hint-needs-float = this takes a float: convert with `n.to_float()`; `/` on whole numbers already drops the remainder
hint-maths-names = write `x ** y`, `x.ceiling()`, `log(x, 2.0)`, `ln(x)`, `abs(x)` or `a % b`
hint-contains = write `item in list`, which also works for a history, a set, text and a map's keys
hint-first-and-last = use an index: `list[0]` is the first item and `list[-1]` the last; `game.their_last` is the opponent's last hand
hint-slices = `game.theirs.tail(3)` gives the last three hands, `array.extract(start, count)` part of an array, and `text.sub_string(start, count)` part of a text
hint-iterators = leave out this call: `for`, `map`, `filter` and `[0]` work on an array directly, `game.theirs.to_array()` gives one, and `let b = a;` makes a copy
hint-option = Rhai has no `Option`: a value is used as it is, a missing one is `()`, and `value ?? 0` gives a default
hint-get-default = write `map[key] ?? 0` for a default; a key must be text
hint-collections = an array is `[0, 0, 0]` and a map `#{"{"}{"}"}`; `to_array()` makes an array of a history or a set, and `history.count(ROCK)` counts a hand
hint-sorting = `array.sort_by_key(|item| cost(item))` sorts in place and `array.order()` gives a sorted copy; `counts.argmax()` is the index of the largest number
hint-reversing = `array.reverse()` reverses in place, and `for i in range(n - 1, -1, -1) {"{"} ... {"}"}` counts down
hint-index-of = write `array.index_of(item)`, which is -1 if it is missing; `counts.argmax()` is the index of the largest number
hint-closure-methods = Rhai's names are `some`, `all`, `for_each` and `reduce(|total, item| total + item, 0)`
hint-join = build the text in a loop: `let text = ""; for item in list {"{"} text += item; {"}"}`; a guess can also be an array of digits
hint-text-methods = Rhai's names are `to_upper()`, `to_lower()`, `trim()`, `starts_with(text)` and `ends_with(text)`
hint-type-of = `type_of(value)` names a value's type, and `"count" in this` tells whether a property is set
hint-input = `game.ask("Your hand: ")` asks the person at the keyboard
hint-count = count in an array with `array.filter(|item| item == wanted).len`
hint-max-of-many = put the numbers in an array: `[a, b, c].max()`
hint-is-empty = write `list.len == 0`
hint-needs-array = this is a function of arrays: call `.to_array()` on a history or a set first; over a range, use `for`
hint-call-closure = a closure in a variable is called as `{ $name }.call(...)`

## Values of the wrong type

hint-unset-number = this property is still `()`: give it a first value, as in `fn init(game) {"{"} this.count = 0; {"}"}`, or test it with `this.count == ()`
hint-condition = a condition must be `true` or `false`: compare, as in `n != 0`, `list.len > 0` or `value != ()`; for a default, write `value ?? 0`
hint-repeat-array = write the items out, as in `[0, 0, 0]`, or fill with `let list = []; list.pad(n, 0);`
hint-unset-index = this index is `()`, as `their_last` is in the first round: give a default, as in `list[game.their_last ?? ROCK]`
hint-text-key = a map's key must be text: write `map[key.to_string()]`; for hands as keys, use an array
hint-needs-integer = this needs a whole number: convert with `x.to_int()`; `random(3)` gives a random hand
hint-unset-collection = this property is still `()`: set it first, as in `fn init(game) {"{"} this.counts = [0, 0, 0]; {"}"}`; an empty map is `#{"{"}{"}"}`
hint-empty-block = `{"{"}{"}"}` is an empty block, which gives `()`; an empty map is `#{"{"}{"}"}`
hint-in-place = `sort`, `reverse`, `push`, `pad`, `trim` and `replace` change their value in place and give `()`: call them in a statement of their own
hint-game-index = `game` has properties, as in `game.round` or `game.theirs[-1]`; `help game` lists them
hint-game-index-on-page = `game` has properties, as in `game.round` or `game.theirs[-1]`; the API tab lists them
hint-text = text is written `"rock"`, and `value.to_string()` makes text of any value
hint-still-empty = it is still empty, as a history is in the first round: test first, as in `if game.round == 0 {"{"} return ROCK; {"}"}`
hint-indices = indices go from 0 to the length minus 1, and -1 is the last; `array.push(item)` makes an array longer
hint-zero-divisor = test the divisor first; `game.round` and the lengths of the histories are 0 in the first round
hint-this-is-item = inside `map`, `filter` and the like, `this` is the item and not the script's state: copy what you need to a variable first

## Code that runs, but hardly as it was meant to

hint-quoted-case-title = a hand never matches this case
hint-quoted-case = a hand is a number, so a case in quotes never matches it: write `ROCK`, `PAPER` and `SCISSORS`
hint-missing-return-title = this hand is never played
hint-missing-return = the function goes on after this `if`: put `return` before the hand, as in `return PAPER;`, or join what follows with `else`
hint-chained-comparison-title = this comparison is always false
hint-chained-comparison = comparisons do not chain: write `a < b && b < c`
hint-power-title = `^` is not a power
hint-power = `^` is a bitwise "exclusive or"; a power is written `x ** 2`
hint-no-hand-name-title = a hand never equals this text
hint-no-hand-name = this text is no hand's name: compare with `ROCK`, `PAPER` or `SCISSORS`, or with `()` for the first round
hint-missing-cost = a closure returns its last value: end it with the cost, as in `|sizes| {"{"} let cost = 0; ...; cost {"}"}`

## Sorting

hint-sort-closure = write `list.sort(|a, b| b - a)`; to sort by one value for each item, write `list.sort_by_key(|x| -x)`
hint-unsortable = say how to compare two items, as in `list.sort(|a, b| a[0] - b[0])`, or sort by a key: `list.sort_by_key(|x| x[0])`

## Helpers for the lines that use the most fuel

hint-small-pool = give `best_guess` a small pool, such as `game.candidates.sample(100)`, or write its criterion with `sum_of`
hint-best-guess = `game.best_guess(criterion)` tries every guess at once, for far less fuel than a loop over them
hint-whole-sets = the host scores whole sets at once: `game.candidates` holds the codes that fit, `set.sizes(guess)` counts the answers to a guess, and `game.best_guess("worst_case")` finds the best one
hint-rfind = `text.rfind(part)` finds the last occurrence in one call, and in janken `longest_match("both", 20)` searches the whole history
hint-whole-history = do not go through the whole history in each round: use `game.theirs.count(hand)` or the predictor `counts("theirs", 2, 1)`, or keep your counts in `this`
hint-sort-by-key = `list.sort_by_key(f)` asks once for each item, and `list.argmax()` or `list.argmin()` finds the best one without sorting
