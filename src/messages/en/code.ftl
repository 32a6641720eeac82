## Rules

code-rules-distinct = { $length } distinct digits of { $symbols }
code-rules-duplicates = { $length } digits of { $symbols }, duplicates allowed
code-rules-no-zero = { $rules }, no leading zero
code-rules-free-guesses = { $rules }, free guesses
code-colour-rules-distinct = { $length } distinct colours of { $colours }
code-colour-rules-duplicates = { $length } colours of { $colours }, duplicates allowed
code-colour-rules-no-zero = { $rules }, not starting with { $colour }
code-unknown-rules = there are no rules { $name }
code-any-length = a code has 2 to 10 digits, not { $found }
code-bad-symbol = a symbol is a digit from 0 to 15, not { $symbol }
code-bad-symbols = { $text } is not a set of digits such as 1-6, 02468 or 0-F, where A to F are 10 to 15
code-symbol-past-f = { $letter } cannot be a symbol: there are at most 16, which are 0-9 and A-F
code-no-symbols = there are no symbols to make a code from
code-only-zero = 0 is the only symbol, but a code may not start with it
code-too-few-symbols = { $length } distinct digits need at least { $length } symbols, not { $symbols }
code-too-many-codes = these rules allow { $count } codes, and the limit is 10 million
code-too-many-guesses = with free guesses these rules allow { $count } guesses, and the limit is 10 million

## Codes

code-length = a code has { $expected } digits in this game, not { $found }
code-character = { $found } is not a digit
code-not-a-digit = { $number } is not a digit from 0 to { $most }
code-unused-digit = { $digit } is not used in this game, whose digits are { $symbols }
code-repeated-digit = { $digit } appears more than once, and the digits must all differ
code-leading-zero = a code may not start with 0 in this game

## Colours

code-unknown-colour = { $text } is not among this game's colours, { $colours }
code-colour-length = a code has { $expected } colours in this game, not { $found }
code-repeated-colour = { $colour } appears more than once, and the colours must all differ
code-ambiguous-colours = that can be read in more than one way, so put spaces between the colours
code-digits-and-colours = letters stand for colours in this game, so write the whole code in colours
code-colour-count = a game has 1 to { $most } colours, not { $found }
code-bad-colour-name = { $name } cannot name a colour: use up to { $most } letters, without digits or punctuation
code-colours-alike = the colours { $first } and { $second } cannot be told apart
code-colours-and-symbols = these rules have { $symbols } { $symbols ->
    [one] symbol
   *[other] symbols
}, but there are { $colours } { $colours ->
    [one] colour
   *[other] colours
}: give --colours a name for each symbol
code-colours-and-symbols-on-page = these rules have { $symbols } { $symbols ->
    [one] symbol
   *[other] symbols
}, but there are { $colours } { $colours ->
    [one] colour
   *[other] colours
}: name a colour for each symbol

## Answers

code-impossible-score = no secret gives { $hit } hit and { $blow } blow: { $reason }
code-score-too-many = a code has only { $length } digits
code-score-lone-blow = when all the other digits hit, the last has no other place to be
code-score-too-few = any two codes share at least { $least } of their symbols
code-score-under-rules = it cannot happen with { $rules }

## Items

code-item-highlow = High & Low
code-item-target = Target
code-item-slash = Slash
code-item-double = Double
code-item-shuffle = Shuffle
code-item-change = Change
code-unknown-item = { $name } is not an item: write all, or some of { $known }
code-out-of-turn = that move is not due now
code-item-not-in-play = { $item } is not among the items of this duel
code-item-needs-halves = { $item } needs the halves 0-4 and 5-9, which rules with letters do not have; the items that can be played are { $items }
code-item-spent = { $item } has been used already, and each item can be used once
code-item-not-an-attack = { $item } is a defence, to be used just before the rival's guess
code-item-not-a-defence = { $item } is an attack, to be used just before your own guess
code-second-item = { $item } must wait: a turn has at most one item, and the rival's defence counts
code-bad-target = { $digit } is not used in this game
code-bad-place = a code has only { $length } places
code-bad-shuffle = a Shuffle keeps the digits of the secret, and only moves them
code-bad-change = a Change replaces one digit by an unused one of the same half, 0-4 or 5-9
code-clue-highlow = highlow takes H or L for each of the { $length } places, as in highlow { $example }
code-clue-target = target takes a symbol of the game and a place from 1 to { $length } or none, as in target 5 2
code-clue-slash = slash takes a number from 0 to { $most }, as in slash 6
code-clue-reveal = reveal takes the symbol that was shown and a place from 1 to { $length }, as in reveal 5 2
code-clue-shuffle = shuffle takes nothing after it
code-clue-change = change takes a place from 1 to { $length } and H or L, as in change 2 L

## Positions

code-view-start = { $rules }: { $count } { $count ->
    [one] candidate
   *[other] candidates
}
code-view = { $rules }, after { $facts }: { $count } { $count ->
    [one] candidate
   *[other] candidates
}
code-high = high
code-low = low
