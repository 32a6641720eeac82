# The pages' texts. A page names one without `page-`: say("nav-write").
page-other-language = 日本語
page-comma = ,{" "}
page-cancel = Cancel
page-close = Close
page-save = Save
page-download = Download
page-enlarge = Enlarge
page-watch = Watch
page-name = Name
page-opponent = Opponent
page-prints = Printed
page-prints-cut = Earlier lines are left out.
page-next-match = Next
page-match-number = Number { $number } of { $count }
page-same-command = The same on the command line
page-whole-message = The whole message
page-whole-number = Type a whole number.
page-unreachable = The server cannot be reached.
page-no-answer = The server does not answer.
page-download-first = Download the scripts that it names into one folder, and run it there.
page-go-to-line = { $file }, line { $line }
page-interval = 95% interval { $low } to { $high }

page-nav-write = Write
page-nav-play = Play
page-nav-contest = Contest
page-nav-teacher = Class
page-nav-studio = Studio
page-nav-sign-out = Sign out

page-games-janken = Janken
page-games-hit-and-blow = Hit & Blow
page-games-duel = Duel

page-means-wins = Wins − losses
page-means-points = Lead in points
page-means-races = Races won
page-means-guesses = Guesses a game
page-means-duels = Games won

page-hands-g = Rock
page-hands-c = Scissors
page-hands-p = Paper

page-items-highlow = High & Low
page-items-target = Target
page-items-slash = Slash
page-items-double = Double
page-items-reveal = Double
page-items-shuffle = Shuffle
page-items-change = Change

page-run-running = Running…
page-run-waiting = Waiting for a turn…
page-run-stop = Stop
page-run-stopped = Stopped.

page-options-more = More options
page-options-usual = usual
page-options-seed = Seed
page-options-any-seed = any
page-options-round-count = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } a match

page-welcome-title = Write a strategy
page-welcome-text = Start from a short script that already plays, press Try, and make it better.
page-welcome-tutorial = New to programming? Learn it here in small steps, in about an hour.
page-welcome-janken = Rock-paper-scissors, 1000 rounds a match. Read your opponent’s habits.
page-welcome-hit-and-blow = Find a secret code in as few guesses as you can.
page-welcome-duel = Crack your rival’s code before they crack yours.
page-welcome-from-built-in = Start from a built-in script

page-editor-label = Script
page-editor-completions = Completions
page-editor-undo = Undo
page-editor-redo = Redo
page-editor-keys = Ctrl+Enter: try · Ctrl+Space: complete · Esc, then Tab: leave

page-scripts-own = Your scripts
page-scripts-built-in = Built in
page-scripts-templates = Templates
page-scripts-examples = Algorithms written out
page-scripts-new = New
page-scripts-new-script = New script
page-scripts-start-from = Start from
page-scripts-create = Create
page-scripts-menu = File
page-scripts-rename = Rename
page-scripts-upload = Open from this computer
page-scripts-download-all = Download all
page-scripts-opened = { $count ->
        [one] 1 script was opened.
       *[other] { $count } scripts were opened.
    }
page-scripts-opened-as = { $name } was taken, so this one is { $copy }.
page-scripts-delete = Delete
page-scripts-delete-warning = { $name } will be deleted for good.
page-scripts-none = Make a script first.
page-scripts-saved = Saved
page-scripts-saving = Saving…
page-scripts-unsaved = Not saved
page-scripts-kept-in-browser = Your edits are kept in this browser, and will be saved as soon as they can be.
page-scripts-changed-elsewhere = This script was changed elsewhere while you edited it. Whichever you choose, the other is kept as a copy.
page-scripts-deleted-elsewhere = This script was deleted elsewhere.
page-scripts-not-kept = This browser cannot keep your edits. Leave the page open, or download the script.
page-scripts-resolve-first = First choose which version of { $name } to keep.
page-scripts-changed-meanwhile = The script has changed in the meantime. Look at it before you delete it.
page-scripts-missing = { $name } is no longer there.
page-scripts-name-taken = There is a script { $name } already.
page-scripts-discard = Discard my edits
page-scripts-discard-warning = Your edits to { $name } are saved nowhere else, and will be gone for good.
page-scripts-original-kept-as = The file is now in UTF-8. Its original is kept as { $name }.
page-scripts-keep-mine = Keep my version
page-scripts-take-theirs = Take the other version
page-scripts-save-again = Save it again
page-scripts-other-kept-as = The other version is kept as { $name }.

page-link-share = Share as a link
page-link-about = The link holds { $name } as it is now, but not the scripts that it imports. Whoever opens it gets a copy.
page-link-copy = Copy
page-link-copied = The link is copied.
page-link-too-long = This script is too long for a link. Download it, and send the file.
page-link-not-opened = The link was not opened
page-link-broken = The link is cut short or damaged, so its script cannot be opened. Ask for the whole link, or for the file.
page-link-newer = The link was made by a newer version of this page. Reload the page, and open the link again.
page-link-opened = The link’s script is now yours, as { $name }.

page-static-loading = Loading. Only the first visit takes long.
page-static-needs-javascript = This page needs JavaScript.
page-static-from-file = This page cannot run from a file. Put its folder on a web server.
page-static-unsupported = This browser cannot run the page, which needs WebAssembly with SIMD. Use a recent Chrome, Edge, Firefox or Safari.
page-static-not-loaded = The page could not be loaded. Check the connection, and reload it.
page-static-crashed = The browser could not finish that, and may be short of memory. ({ $reason })
page-static-updated = A new version is ready.
page-static-reload = Reload
page-static-storage-refused = This browser does not let the page keep scripts. Download yours before you close it.
page-static-storage-full = This browser has no room to keep your changes. Download your scripts before you close the page.
page-static-storage-newer = Your scripts were stored by a newer version of this page. Reload to get them. What you write until then is not kept.
page-static-storage-temporary = Your scripts are only in this browser, which may clear them one day. Download a copy now and then.

page-try-tab = Try
page-try-button = Try
page-try-again = Run
page-try-intro = Try checks your script, and plays it against a ladder of built-in scripts from weak to strong.
page-try-beaten = scripts of the ladder beaten
page-try-verdicts-better = Won
page-try-verdicts-worse = Lost
page-try-verdicts-equal = Even
page-try-verdicts-undecided = Unclear
page-try-undecided-help = Unclear: the lead could be luck. More matches can settle it.
page-try-placed = guesses a game: place { $place } of { $count }
page-try-passed = { $tests ->
        [0] The check passed.
        [one] The check passed, with { $tests } test.
       *[other] The check passed, with { $tests } tests.
    } Seed { $seed }.
page-try-against = Against { $name }
page-try-one-game = One of its games
page-try-tree = Its decision tree

page-repl-tab = REPL
page-repl-intro = Type Rhai and see its value. Your script’s functions and constants are at hand, “game” is the start of a game, and “this” is the script’s state.
page-repl-suggestions = Things to try
page-repl-entry = Rhai code
page-repl-run = Run
page-repl-clear = Clear
page-repl-keys = Shift+Enter: new line · ↑ ↓: history · Tab: complete
page-repl-changed = The script has changed, so the earlier entries were run again with it.
page-repl-inspect = Look at this move in the REPL
page-repl-failed = “game” and “this” are as they were at this error: { $title }
page-repl-new-game = Use a new game instead

page-fuel-title = Where the fuel goes
page-fuel-share = Share
page-fuel-line = Line

page-examples-filtering = Keeps the codes that fit every answer
page-examples-knuth = Makes the guess whose worst answer leaves the fewest candidates
page-examples-genetic = Breeds codes until one fits every answer
page-examples-markov_chain = Counts what follows each run of hands
page-examples-history_matching = Finds the most similar past, and expects the same again
page-examples-q_learning = Learns from wins and losses which hand pays
page-examples-neural_net = A small net that learns to predict the next hand

page-compare-tab = Compare
page-compare-intro = Is your script really better than another, or was it lucky?
page-compare-rival = With
page-compare-against = Meet these in place of each other
page-compare-details = Details
page-compare-better = { $first } is better than { $second }.
page-compare-worse = { $first } is worse than { $second }.
page-compare-equal = { $first } and { $second } are equal.
page-compare-undecided = { $first } and { $second } may differ only by luck.
page-compare-lead = Lead: { $lead }
page-compare-lead-within = Lead: { $lead } ({ $range })

page-tournament-tab = Tournament
page-tournament-entrants = Entrants
page-tournament-start = Start
page-tournament-report = Report
page-tournament-generations = Generations to evolve
page-tournament-evolution = Evolution
page-tournament-generation = generation
page-tournament-failed = { $name } failed.

page-tune-tab = Tune
page-tune-intro = Give each constant a range (1..10) or a list (2,4,8). One that is left empty keeps its value.
page-tune-no-constants = This script has no constants to tune. Add one at its top, such as: const MEMORY = 10;
page-tune-against = Against
page-tune-trials = Trials
page-tune-start = Search
page-tune-winner = The best setting
page-tune-defaults = the present one
page-tune-constant = Constant
page-tune-best = Best value
page-tune-apply = Apply
page-tune-applied = The values are now in { $name }. Undo takes them back.
page-tune-gone = The script no longer has the constant { $name }.
page-tune-report = What mattered

page-reading-api = API
page-reading-tutorial = Tutorial
page-reading-search = Search the API
page-reading-nothing = Nothing was found.
page-reading-page = Page
page-reading-pages-scripts = Writing scripts
page-reading-pages-rhai = Rhai for Python and JavaScript users
page-reading-open-example = Open as a new script
page-steps-track = { $game }, step by step
page-steps-title = Step { $number }: { $title }
page-steps-goal = Goal:
page-steps-open = Edit this step’s script
page-steps-restart = Start over
page-steps-restarted = The script is as it was at the start. Undo (↶) brings your text back.
page-steps-hint = Hint
page-steps-solution = Solution
page-steps-read = Read the step
page-steps-missed = Not yet
page-steps-met = Goal met!
page-steps-next = Next: { $title }
page-steps-end = That was this game’s last step. To go on with the script under any rules, rename it in the File menu. New has more algorithms to read.

page-play-modes-janken = Janken
page-play-modes-defence = Guess
page-play-modes-duel = Duel
page-play-modes-adviser = Adviser
page-play-about-janken = Throw by touch, or with the keys G, C and P. The script never sees your hand before it throws.
page-play-about-defence = Find the script’s secret. A hit is the right symbol in the right place, and a blow is one in another place.
page-play-about-duel = You each hold a secret and guess in turn. The first to crack the other’s wins.
page-play-about-adviser = For a real game: play the guess that it gives, and enter the answer that you get.
page-play-adviser = Adviser
page-play-new-game = New game
page-play-go-second = I go second
page-play-on-phone = Open on a phone
page-play-phone-warning = Whoever has this link can use the studio and change its scripts.
page-play-slow = The answer is slow to come.
page-play-kept = Your game is kept with its last move, and goes on as soon as an answer comes.
page-play-retry = Try again now
page-play-replace-warning = A saved game has not been shown yet. A new game takes its place.
page-play-as-it-was = { $name } has changed. This game goes on with it as it was, and a new game takes the change.
page-play-give-up-warning = This ends the game and shows the secret.
page-play-your-secret = Your secret now:
page-play-rival-left = rival has { $left } left
page-play-you = You
page-play-rival = Your rival’s guesses
page-play-outcomes-win = You win
page-play-outcomes-loss = You lose
page-play-outcomes-tie = Tie
page-play-goal = First to { $goal }
page-play-rounds = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }, { $ties ->
        [one] { $ties } tie
       *[other] { $ties } ties
    }
page-play-finish = Finish and review
page-play-review = Review
page-play-replay = Replay
page-play-hit = Hits
page-play-blow = Blows
page-play-score = { $hit ->
        [one] { $hit } hit
       *[other] { $hit } hits
    }, { $blow ->
        [one] { $blow } blow
       *[other] { $blow } blows
    }
page-play-left = { $left } left
page-play-turn = { $limit ->
        [0] Guess { $turn }
       *[other] Guess { $turn } of { $limit }
    }
page-play-empty = Empty
page-play-erase = Erase
page-play-guess = Guess
page-play-next = Next
page-play-undo = Undo
page-play-hint = Hint
page-play-give-up = Give up
page-play-found = Found in { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }!
page-play-secret-was = The secret was:
page-play-due-secret = Choose your secret.
page-play-due-defence = Your rival is about to guess. Use a defence?
page-play-due-attack = Your turn: guess, or use an item first.
page-play-due-place = Your rival calls a Double. Which place must they show?
page-play-due-guess = Your turn to guess.
page-play-due-won = You win!
page-play-due-lost = You lose.
page-play-set-secret = Set secret
page-play-no-item = No item
page-play-use = Use
page-play-new-secret-shuffle = Enter your secret’s digits in any order.
page-play-new-secret-change = Enter your secret with one digit replaced by an unused one of the same half.
page-play-advises = { $name } advises
page-play-chance = { $left ->
        [1] This must be the secret.
       *[other] One of { $left } candidates.
    }
page-play-detour-average = This cannot be the secret. It leaves { $offered } candidates on average, and the best guess that can win leaves { $candidate }.
page-play-detour-worst_case = This cannot be the secret. It leaves at most { $offered } candidates, and any guess that can win may leave { $candidate } or more.
page-play-detour-whole_game = This cannot be the secret, but it pays off later. With the best play, the game takes { $offered } more guesses on average from this one, and { $candidate } from the likeliest-looking guess that can win.
page-play-detour-unknown = This cannot be the secret: the script picks it by a measure of its own. It leaves { $offered } candidates on average, and a guess that can win leaves { $candidate }.
page-play-other-guess = I played another
page-play-rival-guess = Rival’s guess
page-play-type-it = Or type it
page-play-tell = Enter
page-play-conflict = No secret fits all of this. If one entry is wrong, it is among these. Choose what it should have been:
page-play-many-wrong = No secret fits all of this, and more than one entry is wrong. Undo, or type the real secret.
page-play-symbol = Digit
page-play-place = Place
page-play-place-number = Place { $place }
page-play-absent = Not there
page-play-spread = Largest digit minus smallest
page-play-half = Half

page-clues-target = { $count ->
        [0] no { $symbol }
       *[other] { $symbol } in place { $places }
    }
page-clues-and = ,{" "}
page-clues-reveal = { $symbol } in place { $place }
page-clues-change = place { $place }, { $half }
page-clues-about-highlow = You learned whether each place is high or low.
page-clues-about-target = You named a digit, and learned where it is.
page-clues-about-slash = You learned how far apart the digits lie.
page-clues-about-reveal = Your rival called a Double, and showed you a digit.
page-clues-about-shuffle = Your rival may have rearranged the secret.
page-clues-about-change = Your rival replaced one digit.

page-hints-expected = Left on average
page-hints-worst-case = At worst
page-hints-can-win = Can win
page-hints-candidates = { $left ->
        [one] { $left } candidate
       *[other] { $left } candidates
    }
page-hints-more = and { $more } more
page-hints-your-guess = Your guess
page-hints-best-guess = Best guess
page-hints-as-good = None better
page-hints-last-chance = Last chance
page-hints-legend = The best guess is the one that leaves the fewest candidates on average.

page-contest-open = Open
page-contest-closed = Submissions are closed
page-contest-minutes-left = { $minutes } min left
page-contest-until = Open until { $time }
page-contest-updating = Playing new matches
page-contest-playing-final = Playing the final
page-contest-round-robin = Everyone meets everyone
page-contest-against = Against { $names }
page-contest-leaderboard = Leaderboard
page-contest-final-standings = Final standings
page-contest-no-entrants = No matches have been played yet.
page-contest-your-entry = Your entry
page-contest-your-matches = Your matches
page-contest-no-matches = They appear here once your script has been ranked.
page-contest-not-submitted = You have not submitted yet. You may submit again and again until the deadline.
page-contest-script = Script
page-contest-nickname = Nickname
page-contest-submit = Submit
page-contest-submitting = Submit { $name }
page-contest-accepted = Submitted. It passed the check, and is your entry now.
page-contest-refused = It did not pass the check, so it is not entered.
page-contest-refused-keeping = It did not pass the check, so your earlier version stays entered.
page-contest-why = Why
page-contest-which = Contest
page-contest-numbered = Contest { $number }
page-contest-rules-changed = The contest's rules have changed. Try now uses the new ones.
page-contest-also-open = Also open:
page-contest-open-late = Past the deadline: marked as late
page-contest-late = Late
page-contest-submitted-late = It came after the deadline, and is marked as late.
page-contest-checking = The server has your script, and is checking it. You may close this.
page-contest-earlier-plays = Your latest script does not play. An earlier version is your entry.
page-contest-failed-matches = { $count } failed
page-contest-forfeit-rule = A script that fails in a match gets the worst score for it, and its opponent a draw.
page-contest-unsaved-work = Some edits in this browser have not reached the server. Signing out discards them.
page-contest-states-entered = Entered
page-contest-states-earlier = An earlier version plays
page-contest-states-replaced = Replaced
page-contest-states-checking = Being checked
page-contest-states-set_aside = Set aside by the teacher
page-contest-states-refused = Failed the check
page-contest-states-failed = Failed in a match
page-contest-states-missing = Not submitted

page-teacher-settings = Settings
page-teacher-students = Students
page-teacher-codes = Codes
page-teacher-results = Results
page-teacher-title = Title
page-teacher-title-example = Class 3B janken cup
page-teacher-deadline = Deadline
page-teacher-deadline-hint = Without a deadline, submissions stay open until you run the final.
page-teacher-accept-late = Accept late work, marked as late
page-teacher-extension = A later deadline
page-teacher-new-contest = New contest
page-teacher-new-contest-hint = It has the same students and codes, and its own submissions and marks. Students see it once you save.
page-teacher-delete-contest = Delete this contest
page-teacher-delete-warning = A contest can be deleted only while it has no submissions.
page-teacher-new-token = Replace the teacher’s link
page-teacher-new-token-warning = Your link and the projector’s stop working, and every other browser that has opened them is signed out.
page-teacher-new-token-done = This is your link now. The server also prints it when it starts.
page-teacher-new-code-warning = The slip of { $name } stops working, and they are signed out everywhere.
page-teacher-set-aside = Set aside
page-teacher-restore = Restore
page-teacher-retrying = The matches could not be finished. Nobody is marked down for that, and they are tried again.
page-teacher-opponent-failed = { $matches ->
        [0] Your opponent { $name } cannot start, so nobody meets it.
       *[other] Your opponent { $name } failed in { $matches } of its matches. Each counts as a draw for the student.
    }
page-teacher-show-nicknames = Show nicknames in place of names
page-teacher-opponents = Fixed opponents
page-teacher-opponents-hint = With none, everyone meets everyone. Scripts that you write in the studio are listed too.
page-teacher-change-hint = If the game changes, all matches are played again.
page-teacher-saved = Saved.
page-teacher-unsaved = Your changes to the settings are not saved.
page-teacher-unsaved-final = Your changes to the settings are not saved, so this final does not use them.
page-teacher-to-settings = Go to Settings
page-teacher-discard = Discard
page-teacher-discard-warning = Your changes to the settings are not saved, and will be discarded.
page-teacher-next-students = Next: add the students
page-teacher-not-confined = On this system the kernel does not confine the processes that run scripts. Scripts still have no files or network, but a bug in the interpreter would give them your rights.
page-teacher-no-students = There are no students yet. Add a roster first.
page-teacher-state = State
page-teacher-submitted = Submitted
page-teacher-broken = Not working
page-teacher-uses = Uses std/{ $name }
page-teacher-copies = Copies
page-teacher-same-as = { $more ->
        [0] Same as { $names }
       *[other] Same as { $names } and { $more } more
    }
page-teacher-only-trouble = Only those who need attention
page-teacher-new-code = Replace the code
page-teacher-remove = Remove
page-teacher-remove-warning = { $name } will be removed for good, with all drafts and submissions. Published finals keep their entry and mark.
page-teacher-print = Print
page-teacher-keep-secret = Keep this code to yourself.
page-teacher-qr-for = QR code for { $name }
page-teacher-only-local = These links work on this computer only. For a class, start the server with --listen 0.0.0.0:8642.

page-roster-add = Add students
page-roster-paste = Roster
page-roster-hint = Paste cells from a spreadsheet, or one name a line.
page-roster-example =
    number, name
    1, Ann Smith
    2, Ren Sasaki
page-roster-upload = Open a CSV or Excel file
page-roster-confirm = Add
page-roster-number = Number
page-roster-new = New
page-roster-known = Already there
page-roster-renames = Renames { $name }
page-roster-read-as = Read as
page-roster-column = Column { $number }
page-roster-row = Row { $number }
page-roster-columns-skip = Not used
page-roster-columns-number = Number
page-roster-columns-name = Name
page-roster-columns-name_part = Part of the name
page-roster-columns-nickname = Nickname
page-roster-remarks-heading = Headings
page-roster-remarks-above_headings = Above the headings
page-roster-remarks-no_name = No name
page-roster-remarks-no_number = No number
page-roster-remarks-repeated = Listed above
page-roster-remarks-too_long = Too long
page-roster-remarks-other_role = Another role
page-roster-sheet = Sheet
page-roster-encoding = If the text is garbled, it is in
page-roster-encodings-server = The server’s language
page-roster-encodings-ja = Japanese
page-roster-encodings-en-US = A Western language
page-roster-encodings-zh-CN = Chinese
page-roster-encodings-ko-KR = Korean
page-roster-encodings-ru-RU = Russian
page-roster-ask-columns = It is not clear what the columns hold. Are the names and numbers right?
page-roster-ask-rows = { $count ->
        [one] { $count } row
       *[other] { $count } rows
    } with a remark may or may not be a student’s. Are the right ones ticked?
page-roster-ask-renames = This renames { $count ->
        [one] { $count } student
       *[other] { $count } students
    } with the same number. Is it the same class?
page-roster-checked = I have checked the table
page-roster-check-first = Check the table first, and tick the box below it.
page-roster-found = { $count ->
        [one] { $count } student
       *[other] { $count } students
    }, { $fresh } new.{ $others ->
        [0] {""}
        [one] {" "}{ $others } row not ticked.
       *[other] {" "}{ $others } rows not ticked.
    }
page-roster-added = { $count ->
        [one] { $count } student
       *[other] { $count } students
    } added. Their codes are on the Codes page.

page-network-title = Where students connect
page-network-reached = Another device has connected.
page-network-reached-here = Reached
page-network-not-reached = No other device has connected yet. Open the address on a student’s device. If nothing comes:
page-network-steps =
    Try each address above, and choose the one that works for the slips.
    Let this program or TCP port { $port } through this computer’s firewall. On Windows, allow it on public networks too.
    Under WSL, run the Windows program instead, or turn on mirrored networking.
    School Wi-Fi often keeps devices apart. Use a cable or a hotspot, or ask for this port to be allowed.

page-final-title = The final
page-final-start = Run the final
page-final-start-warning = This closes submissions, and plays every match again on a fresh seed.
page-final-publish = Publish to the students
page-final-publish-warning = The students will see these standings. They are stored for good, and nothing changes them afterwards.
page-final-correct = Run a corrected final
page-final-correct-warning = This plays a new final with the present entries. The published one stays beside it.
page-final-same-seed = Keep the last final’s seed, so that unchanged entries play the same matches
page-final-reopen = Reopen the contest
page-final-discard-warning = This final has not been published, and will be discarded.
page-final-reopen-warning = Students can submit again. The published final stays, and gives the marks until you publish another.
page-final-which = Standings
page-final-present = The present standings
page-final-numbered = Final { $number }, { $time }
page-final-waiting-for = The script of { $name } is slow. You can wait, or set it aside on the Students page.
page-final-seed = Seed { $seed }
page-final-states-none = The final uses a fresh seed, so no script can have been fitted to it.
page-final-states-playing = The final is being played.
page-final-states-done = The final has been played. Only you and the projector see it so far.
page-final-states-published = The final is published, and will never change.

page-projector-title = Projector
page-projector-open = Open the projector view
page-projector-other-computer = On another computer
page-projector-link-hint = This link shows the leaderboard, the final and replays, and can change nothing.
page-projector-join = Join at{" "}
page-projector-reveal = Reveal
page-projector-top-match = Watch the top two
page-projector-full-screen = Full screen
page-projector-more = · and { $more } more

page-export-title = Export
page-export-about = The marks, the scripts, and the command that reproduces these standings.
page-export-marks = Marks (CSV)
page-export-all-marks = All contests (CSV)
page-export-no-archive = Browsers block ZIP files over plain HTTP. For one, open your link on the computer that runs the server.
page-export-archive = Everything (ZIP)
page-export-folder = Write to the class’s folder
page-export-written = Written to { $folder }. There, this reproduces the standings:
