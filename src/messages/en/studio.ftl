studio-bad-request = The request cannot be read. Reload the page.
studio-bad-field = “{ $field }” cannot take that value. It is too large, or of the wrong kind.
studio-bad-seed = A seed is a whole number from 0 to { $most }.
studio-internal = That could not be done: { $reason }
studio-stopped = Stopped.

studio-bad-name = A script's name ends in .rhai, stays inside the folder, does not start with a dot, and has none of \ : * ? " < > |
studio-no-script = There is no script { $name }.
studio-changed = The script has been changed elsewhere, or its name is taken.
studio-too-large = That is too large: the limit is { $kilobytes } KB.
studio-too-many-drafts = You may keep { $most } scripts. Delete one first.
studio-bad-file = { $name } cannot be opened. { $reason }
studio-bad-archive = The ZIP file cannot be read. It may be incomplete, or have a password. ({ $reason })
studio-empty-archive = The ZIP file has no .rhai file in it.
studio-full-archive = The ZIP file has more than { $most } scripts. Open them in parts.
studio-version-gone = The script has changed since this game began, and the earlier one is no longer kept. Put it back as it was, or start a new game.

studio-starts-at-one = A number of games, rounds or turns starts at 1.
studio-too-many = { $what ->
        [scripts] Here a run may have { $most } scripts at most.
        [matches] Here a run may have { $most } matches at most.
        [rounds] Here a run may have { $most } rounds a match at most.
        [codes] Here a run may have { $most } codes at most.
        [entries] Here a run may have { $most } earlier entries at most.
       *[moves] Here a run may have { $most } moves at most.
    }
studio-asks-a-person = This script asks a person for its moves, so it cannot play here.
studio-more-entrants = Choose more entrants.
studio-no-range = Give a constant a range first.
