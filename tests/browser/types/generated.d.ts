// Generated from the Rust types and page.ftl by `SNAPSHOTS=overwrite cargo test page_types`.

export const texts: Record<"en" | "ja", Record<string, TextPart[]>>;
export const optionFields: OptionField[];
export const examples: string[];
export const tutorial: Record<"en" | "ja", TutorialStep[]>;

export type Added = { added: number, };
export type AdviserView = { name: string, rules: RulesView, facts: Array<TurnView>, rival: Array<TurnView>, left: number, advice: string | null,
/**
 * Why a guess that cannot win is advised.
 */
detour: Reason | null,
/**
 * When no secret fits.
 */
suspects: Array<SuspectView> | null, hints: HintsView | null, };
export type ApiEntry = { name: string,
/**
 * Whether it follows a dot.
 */
member: boolean, signature: string, text: string, example: string, section: string, };
export type Archive = { bytes: Array<number>, };
export type Band = {
/**
 * The name, with the last share.
 */
label: string, colour: string,
/**
 * The corners of a polygon.
 */
points: string, };
export type BuiltIn = { name: string, roles: Array<string>, };
export type Checked = {
/**
 * Its roles and tests.
 */
tried: Array<string>, errors: Array<TryError>, warnings: Array<Problem>, };
export type ColourView = {
/**
 * What is written on its peg.
 */
letter: string,
/**
 * The key that types it.
 */
key: string, name: string, paint: string | null, };
export type CompareRequest = { scripts: [string, string], against: Array<string>, options: Options, seed?: number, };
export type Compared = { names: [string, string], means: [number, number],
/**
 * What the command prints.
 */
text: string, command: string, prints: Prints, measure: Measure, verdict: Verdict, difference: number, low: number | null, high: number | null, };
export type ContestSummary = { id: number, title: string, open: boolean, };
export type ContestView = { id: number, version: number, game: Game, settings: Settings, contests: Array<ContestSummary>, final: 'none' | 'playing' | 'done' | 'published', finals: Array<Published>, leaderboard: Leaderboard | null, };
export type CorrectionView = { line: string, } & ({ guess: string, hit: number, blow: number, } | { clue: string, details: Array<string>, });
export type DefenceView = { rules: RulesView, facts: Array<TurnView>, solved: boolean,
/**
 * Once the game is over.
 */
secret: string | null, review: Array<ReviewedView> | null, hints: HintsView | null, };
export type Doc = { html: string, };
export type Due = "secret" | "defence" | "attack" | "place" | "guess" | "won" | "lost";
export type DuelView = { rules: RulesView, sides: [SideView, SideView], due: Due,
/**
 * The items that the person may use now.
 */
usable: Array<string>,
/**
 * The replay, once the duel is over.
 */
page: string | null, review: Array<ReviewedView> | null, hints: HintsView | null, };
export type Evaluated = { value: string | null, error: Problem | null, prints: Prints,
/**
 * Whether the entry is to be among the `earlier` ones from now on.
 */
is_kept: boolean,
/**
 * Why not, if it has succeeded.
 */
note: string | null,
/**
 * What went wrong before the entry was run.
 */
warning: Problem | null,
/**
 * Changes whenever the script or one of its imports does. `None` if nothing was run.
 */
version: string | null, };
export type ExampleGame = { against: string | null, } & ({ "kind": "janken" } & JankenView | { "kind": "duel" } & DuelView | { "kind": "defence" } & DefenceView | { "kind": "adviser" } & AdviserView | { "kind": "guessing" } & GuessingView);
export type Exported = { folder: string, command: string, };
export type FactView = { guess: string, hit: number, blow: number, } | { clue: string, details: Array<string>, };
export type FailedEntrant = { name: string, message: string, };
export type FailedOpponent = { name: string, matches: number, problem: string, };
export type FieldKind = "number" | "text" | "switch" | "choice" | "several";
export type FiguresView = { guess: string, expected: number, };
export type FuelLine = { file: string, line: number, code: string, percent: number, };
export type Game = "hit-and-blow" | "janken" | "duel";
export type GoalResult = { is_met: boolean,
/**
 * The figure that decides it.
 */
text: string, };
export type GuessHintView = { guess: string, worst_case: number, expected: number, can_win: boolean, };
export type GuesserView = { name: string, turns: Array<TurnView>, };
export type GuessingView = { rules: RulesView, guessers: Array<GuesserView>, };
export type HintsView = { guesses: Array<GuessHintView>, items: Array<ItemHintView>,
/**
 * The first of them.
 */
candidates: Array<string>, left: number, };
export type InspectRequest = { scripts: [string], };
export type Inspected = { roles: Array<string>,
/**
 * Each constant's name and value, apart from tables.
 */
parameters: Array<[string, string]>, errors: Array<Problem>, };
export type ItemHintView = { item: string, digit: string | null, expected: number, };
export type JankenView = { name: string, hands: [string, string], wins: [number, number], ties: number, points: [number, number],
/**
 * What a win earns, by the hand's letter.
 */
worth: { [key in string]: number }, goal: number | null,
/**
 * The replay, once the match is over.
 */
page: string | null, };
export type Leaderboard = { measure: Measure, is_final: boolean,
/**
 * Of a published final.
 */
number: number | null,
/**
 * Of a final, for the teacher.
 */
seed: number | null, rows: Array<Row>, };
export type Listed = {
/**
 * The school's number for the student. It may be empty, and stays text.
 */
number: string, name: string, nickname: string, };
export type Location = { file: string, line: number, column: number, length: number, };
export type MatchRequest = {
/**
 * The players. A student is one of them without saying so.
 */
keys: Array<string>,
/**
 * Without it, one is drawn.
 */
index?: number, };
export type Measure = "guesses" | "wins" | "points" | "races" | "duels";
export type Mode = "janken" | "duel" | "defence" | "adviser" | "guessing";
export type Network = { chosen: string, addresses: Array<Offered>, is_local: boolean, is_reached: boolean, port: number, };
export type NewLink = { link: string, };
export type News = { address: string, projector: string | null, revision: string, now: number, open: boolean,
/**
 * The viewer's own.
 */
deadline: number | null, updating: Updating | null, };
export type Offered = { origin: string, interface: string, is_reached: boolean, };
export type OptionField = {
/**
 * Its key in JSON.
 */
name: string,
/**
 * A message id. That of a choice adds a dash and the choice.
 */
label: string, kind: FieldKind,
/**
 * A number runs from 1 to this. Without it, the rules judge the number.
 */
most: number | null, choices: Array<string>, games: Array<Game>, scope: OptionScope,
/**
 * `None` where it depends on the other options.
 */
default: string | null, example: string | null,
/**
 * Whether a form shows it without being unfolded.
 */
is_main: boolean, };
export type OptionScope = "contest" | "codes" | "play";
export type Options = Partial<{ game: Game | null,
/**
 * The secrets for each guesser, or the matches for each pairing.
 */
samples: number | null, max_turns: number | null, rounds: number | null, items: boolean | string, rules: string | null, digits: number | null, symbols: string | null, duplicates: boolean, no_leading_zero: boolean, free_guesses: boolean, colours: string | null, scoring: string | null, points: string | null, goal: number | null, noise: string | null, }>;
export type OwnView = { nickname: string, state: State, submissions: Array<Submission>, matches: Array<Row>, };
export type PersonInput = {
/**
 * As they would be typed at the command's prompts.
 */
lines: Array<string>,
/**
 * They have given up, or want their review.
 */
finished: boolean, hint: boolean,
/**
 * They guess second in a duel.
 */
second: boolean, };
export type PlayRequest = { mode: Mode, scripts: [string],
/**
 * Of the script, from the game's first answer.
 */
version?: string, options: Options, seed?: number, person: PersonInput, };
export type Played = { version: string,
/**
 * `None` once the script has changed, since a command would play it as it is now.
 */
command: string | null, prints: Prints, } & ({ "kind": "janken" } & JankenView | { "kind": "duel" } & DuelView | { "kind": "defence" } & DefenceView | { "kind": "adviser" } & AdviserView | { "kind": "guessing" } & GuessingView);
export type Prints = { lines: Array<string>,
/**
 * Earlier lines have been dropped.
 */
cut: boolean, };
export type Problem = { title: string, help: string | null,
/**
 * The whole message, as the command line shows it.
 */
text: string, place: Location | null, };
export type Progress = { waiting: boolean, done: number, total: number, };
export type Published = { number: number,
/**
 * In seconds since 1970.
 */
at: number, };
export type Qr = {
/**
 * Its width in modules.
 */
size: number,
/**
 * An SVG path with a line along each run of dark ones.
 */
path: string, };
export type QrLink = { link: string,
/**
 * `None` for a link that is too long for one.
 */
qr: Qr | null, };
export type Ranked = { measure: Measure, standings: Array<Standing>, failures: Array<FailedEntrant>, notes: Array<string>, evolution: ShareChart | null,
/**
 * The report, in HTML.
 */
page: string, command: string, prints: Prints, };
export type Reason = { "kind": "average", offered: number, candidate: number, } | { "kind": "worst_case", offered: number, candidate: number, } | { "kind": "whole_game", offered: number, candidate: number, } | { "kind": "unknown", offered: number, candidate: number, };
export type Reference = { entries: Array<ApiEntry>, };
export type Remark = "heading" | "above_headings" | "no_name" | "no_number" | "repeated" | "too_long" | "other_role";
export type ReplRequest = { script?: string,
/**
 * Of the game whose start `game` is, unless there is a `failure`.
 */
options: Options, failure?: ScriptFailure, seed?: number,
/**
 * The entries that have been kept.
 */
earlier: Array<string>, entry: string, };
export type ReviewedView = { played: FiguresView, best: FiguresView, missed_last_chance: boolean, };
export type RosterChoices = { sheet?: number,
/**
 * Hints at the encoding.
 */
locale?: string, columns?: Array<RosterColumn>, };
export type RosterColumn = "skip" | "number" | "name" | "name_part" | "nickname";
export type RosterLine = { row: number,
/**
 * The first of its columns, and the one after its last.
 */
span: [number, number], student: Listed, is_ticked: boolean, remark: Remark | null,
/**
 * The present name of the student that it stands for.
 */
known_as: string | null, };
export type RosterReading = { sheets: Array<string>, sheet: number, is_encoding_guessed: boolean,
/**
 * The cells of every row that holds anything.
 */
table: Array<Array<string>>, columns: Array<RosterColumn>, are_columns_doubtful: boolean,
/**
 * One for each row, or for each block of a row where students stand side by side.
 */
lines: Array<RosterLine>, };
export type Row = {
/**
 * For the teacher, where the name is a nickname.
 */
author: string | null, key: string, failed_matches: number, name: string, place: number | null, mean: number | null, low: number | null, high: number | null, own: boolean, };
export type RulesView = { length: number, symbols: string, duplicates: boolean, free_guesses: boolean,
/**
 * Those that can be played under these rules.
 */
items: Array<string>,
/**
 * By symbol.
 */
colours: { [key in string]: ColourView } | null, };
export type Rung = { verdict: Verdict, name: string, place: number | null, mean: number | null, low: number | null, high: number | null, own: boolean, };
export type Saved = { version: string,
/**
 * Where the original was kept, if it was.
 */
original: string | null, };
export type SavedSettings = { id: number, version: number, };
export type ScriptFailure = { game: { options: Options },
/**
 * The function that has failed.
 */
role: string,
/**
 * As it was, since a mended script would not get there again.
 */
script: unknown, };
export type ScriptList = { scripts: Array<string>, cd: string | null, };
export type ScriptText = { text: string, version: string, };
export type Session = { user: string,
/**
 * Names this user's scripts among all that a browser has seen.
 */
workspace: string, built_in: Array<BuiltIn>,
/**
 * The rest is about a class.
 */
student: string | null, contest: SessionContest | null, contests: Array<ContestSummary>, is_confined: boolean,
/**
 * To the adviser, in a studio that other devices can reach.
 */
phone: QrLink | null, };
export type SessionContest = { id: number, title: string, options: Options, };
export type Settings = { title: string, options: Options,
/**
 * Each is `std/NAME`, or the name of a script of the teacher's.
 */
opponents: Array<string>,
/**
 * In seconds since 1970.
 */
deadline: number | null,
/**
 * Work after the deadline is taken, and marked as late.
 */
accepts_late: boolean, nicknames: boolean, };
export type SettingsForm = {
/**
 * Of the settings that the form was filled from.
 */
version: number | null, title: string, options: Options,
/**
 * Each is `std/NAME`, or the name of a script of the teacher's.
 */
opponents: Array<string>,
/**
 * In seconds since 1970.
 */
deadline: number | null,
/**
 * Work after the deadline is taken, and marked as late.
 */
accepts_late: boolean, nicknames: boolean, };
export type ShareChart = { legend: string, generations: number,
/**
 * From the top down. Each reaches the bottom, and is partly covered by the next.
 */
bands: Array<Band>, };
export type Sheet = { address: string, slips: Array<Slip>, };
export type SideView = { name: string, secret: string | null, items: Array<string>,
/**
 * Its own guesses and items.
 */
facts: Array<TurnView>, };
export type Slip = { code: string,
/**
 * The school's number for the student. It may be empty, and stays text.
 */
number: string, name: string, nickname: string, link: string,
/**
 * `None` for a link that is too long for one.
 */
qr: Qr | null, };
export type Standing = { name: string, place: number | null, mean: number | null, low: number | null, high: number | null, own: boolean, };
export type State = "entered" | "earlier" | "replaced" | "checking" | "refused" | "failed" | "set_aside" | "missing";
export type Student = { id: number,
/**
 * What the class sees.
 */
shown_as: string, state: State, at: number | null, late: boolean, extension: number | null, failed_matches: number, same_as: Array<string>, built_ins: Array<string>,
/**
 * The school's number for the student. It may be empty, and stays text.
 */
number: string, name: string, nickname: string, };
export type StudentDetails = { code: string, submissions: Array<Submission>, };
export type Submission = { id: number, name: string, at: number, late: boolean, state: State, problem: string | null, warnings: Array<string>, failed_matches: number, };
export type SubmittedText = { text: string, };
export type SuspectView = { said: FactView, possible: Array<CorrectionView>, };
export type TeacherView = { students: Array<Student>, failed_opponents: Array<FailedOpponent>, trouble: string | null, };
export type TextPart = string | { name: string, forms: { [key in string]: Array<TextPart> } | null, };
export type TournamentRequest = { scripts: Array<string>, against: Array<string>, options: Options, seed?: number,
/**
 * The generations of an evolution.
 */
evolve?: number, };
export type Tried = { script: string, version: string, measure: Measure, options: Options, seed: number, checked: Checked,
/**
 * The lines that used the most in the check's games.
 */
fuel: Array<FuelLine>, prints: Prints, goal: GoalResult | null, command: string | null,
/**
 * Where the script meets the ladder's scripts.
 */
rungs: Array<Rung> | null,
/**
 * Where it is ranked among them.
 */
standings: Array<Standing> | null,
/**
 * Its decision tree, in HTML.
 */
tree: string | null, example: ExampleGame | null, };
export type TryError = {
/**
 * For the REPL.
 */
failure: ScriptFailure | null, title: string, help: string | null,
/**
 * The whole message, as the command line shows it.
 */
text: string, place: Location | null, };
export type TryRequest = { scripts: [string], options: Options, seed?: number,
/**
 * A step of the tutorial, whose rules take the place of the options.
 */
step?: string, };
export type TuneRequest = { scripts: [string], against: Array<string>, options: Options, seed?: number,
/**
 * As the command takes them: `MEMORY=1..10`.
 */
ranges: Array<string>, trials?: number, };
export type Tuned = {
/**
 * Each name with its best value, as a script writes it.
 */
constants: Array<[string, string]>,
/**
 * The report, in HTML.
 */
page: string, command: string, measure: Measure, verdict: Verdict, difference: number, low: number | null, high: number | null, };
export type TurnView = { left: number | null, rival_left: number | null, } & ({ guess: string, hit: number, blow: number, } | { clue: string, details: Array<string>, });
export type TutorialStep = { name: string, game: Game, title: string, text: string, goal: string, hint: string, start: string, solution: string, };
export type Unpacked = { name: string, text: string, };
export type Updating = { done: number, total: number,
/**
 * For the teacher: the student whose script keeps the final waiting.
 */
slowest: string | null, };
export type Verdict = "better" | "worse" | "equal" | "undecided";
export type WatchRequest = { scripts: Array<string>,
/**
 * Of the first script, from an earlier answer.
 */
version?: string, options: Options, seed?: number, index?: number, };
export type Watched = {
/**
 * Which match it is, of so many `samples`.
 */
index: number, samples: number, prints: Prints, } & ({ "kind": "janken" } & JankenView | { "kind": "duel" } & DuelView | { "kind": "defence" } & DefenceView | { "kind": "adviser" } & AdviserView | { "kind": "guessing" } & GuessingView);
export type WhichSubmission = { id: number, };

export type Routes = {
  "address": { request: null, answer: null },
  "all-marks.csv": { request: null, answer: null },
  "archive": { request: null, answer: Archive },
  "compare": { request: CompareRequest, answer: Compared },
  "contest": { request: null, answer: News },
  "delete": { request: null, answer: null },
  "doc": { request: null, answer: Doc },
  "edit-student": { request: null, answer: null },
  "export": { request: null, answer: Exported },
  "export.zip": { request: null, answer: null },
  "final": { request: null, answer: null },
  "inspect": { request: InspectRequest, answer: Inspected },
  "marks.csv": { request: null, answer: null },
  "match": { request: MatchRequest, answer: Watched },
  "network": { request: null, answer: Network },
  "new-code": { request: null, answer: StudentDetails },
  "new-contest": { request: SettingsForm, answer: SavedSettings },
  "new-token": { request: null, answer: NewLink },
  "nickname": { request: null, answer: null },
  "play": { request: PlayRequest, answer: Played },
  "reference": { request: null, answer: Reference },
  "remove-contest": { request: null, answer: null },
  "remove-student": { request: null, answer: null },
  "rename": { request: null, answer: null },
  "repl": { request: ReplRequest, answer: Evaluated },
  "roster": { request: null, answer: RosterReading },
  "save": { request: null, answer: Saved },
  "script": { request: null, answer: ScriptText },
  "scripts": { request: null, answer: ScriptList },
  "session": { request: null, answer: Session },
  "set-aside": { request: null, answer: null },
  "settings": { request: SettingsForm, answer: SavedSettings },
  "sheet": { request: null, answer: Sheet },
  "sign-out": { request: null, answer: null },
  "starter": { request: null, answer: ScriptText },
  "student": { request: null, answer: StudentDetails },
  "students": { request: null, answer: Added },
  "submission": { request: null, answer: SubmittedText },
  "submit": { request: null, answer: WhichSubmission },
  "tournament": { request: TournamentRequest, answer: Ranked },
  "try": { request: TryRequest, answer: Tried },
  "tune": { request: TuneRequest, answer: Tuned },
  "unpack": { request: null, answer: Array<Unpacked> },
  "watch": { request: WatchRequest, answer: Watched },
};

export type TextArguments = {
  "arena-option-colours": [],
  "arena-option-colours-example": [],
  "arena-option-digits": [],
  "arena-option-duplicates": [],
  "arena-option-free-guesses": [],
  "arena-option-game": [],
  "arena-option-game-duel": [],
  "arena-option-game-hit-and-blow": [],
  "arena-option-game-janken": [],
  "arena-option-goal": [],
  "arena-option-items": [],
  "arena-option-items-change": [],
  "arena-option-items-double": [],
  "arena-option-items-highlow": [],
  "arena-option-items-shuffle": [],
  "arena-option-items-slash": [],
  "arena-option-items-target": [],
  "arena-option-max-turns": [],
  "arena-option-no-leading-zero": [],
  "arena-option-noise": [],
  "arena-option-points": [],
  "arena-option-rounds": [],
  "arena-option-rules": [],
  "arena-option-rules-baseball": [],
  "arena-option-rules-bulls-and-cows": [],
  "arena-option-rules-clubhouse": [],
  "arena-option-rules-mastermind": [],
  "arena-option-rules-numer0n": [],
  "arena-option-samples": [],
  "arena-option-scoring": [],
  "arena-option-scoring-glico": [],
  "arena-option-scoring-plain": [],
  "arena-option-symbols": [],
  "cancel": [],
  "close": [],
  "clues-about-change": [],
  "clues-about-highlow": [],
  "clues-about-reveal": [],
  "clues-about-shuffle": [],
  "clues-about-slash": [],
  "clues-about-target": [],
  "clues-and": [],
  "clues-change": [Record<"half" | "place", string | number>],
  "clues-reveal": [Record<"place" | "symbol", string | number>],
  "clues-target": [Record<"count" | "places" | "symbol", string | number>],
  "comma": [],
  "compare-against": [],
  "compare-better": [Record<"first" | "second", string | number>],
  "compare-details": [],
  "compare-equal": [Record<"first" | "second", string | number>],
  "compare-intro": [],
  "compare-lead": [Record<"lead", string | number>],
  "compare-lead-within": [Record<"lead" | "range", string | number>],
  "compare-rival": [],
  "compare-tab": [],
  "compare-undecided": [Record<"first" | "second", string | number>],
  "compare-worse": [Record<"first" | "second", string | number>],
  "contest-accepted": [],
  "contest-against": [Record<"names", string | number>],
  "contest-also-open": [],
  "contest-checking": [],
  "contest-closed": [],
  "contest-earlier-plays": [],
  "contest-failed-matches": [Record<"count", string | number>],
  "contest-final-standings": [],
  "contest-forfeit-rule": [],
  "contest-late": [],
  "contest-leaderboard": [],
  "contest-minutes-left": [Record<"minutes", string | number>],
  "contest-nickname": [],
  "contest-no-entrants": [],
  "contest-no-matches": [],
  "contest-not-submitted": [],
  "contest-numbered": [Record<"number", string | number>],
  "contest-open": [],
  "contest-open-late": [],
  "contest-playing-final": [],
  "contest-refused": [],
  "contest-refused-keeping": [],
  "contest-round-robin": [],
  "contest-rules-changed": [],
  "contest-script": [],
  "contest-states-checking": [],
  "contest-states-earlier": [],
  "contest-states-entered": [],
  "contest-states-failed": [],
  "contest-states-missing": [],
  "contest-states-refused": [],
  "contest-states-replaced": [],
  "contest-states-set_aside": [],
  "contest-submit": [],
  "contest-submitted-late": [],
  "contest-submitting": [Record<"name", string | number>],
  "contest-unsaved-work": [],
  "contest-until": [Record<"time", string | number>],
  "contest-updating": [],
  "contest-which": [],
  "contest-why": [],
  "contest-your-entry": [],
  "contest-your-matches": [],
  "download": [],
  "download-first": [],
  "editor-completions": [],
  "editor-keys": [],
  "editor-label": [],
  "editor-redo": [],
  "editor-undo": [],
  "enlarge": [],
  "examples-filtering": [],
  "examples-genetic": [],
  "examples-history_matching": [],
  "examples-knuth": [],
  "examples-markov_chain": [],
  "examples-neural_net": [],
  "examples-q_learning": [],
  "export-about": [],
  "export-all-marks": [],
  "export-archive": [],
  "export-folder": [],
  "export-marks": [],
  "export-no-archive": [],
  "export-title": [],
  "export-written": [Record<"folder", string | number>],
  "final-correct": [],
  "final-correct-warning": [],
  "final-discard-warning": [],
  "final-numbered": [Record<"number" | "time", string | number>],
  "final-present": [],
  "final-publish": [],
  "final-publish-warning": [],
  "final-reopen": [],
  "final-reopen-warning": [],
  "final-same-seed": [],
  "final-seed": [Record<"seed", string | number>],
  "final-start": [],
  "final-start-warning": [],
  "final-states-done": [],
  "final-states-none": [],
  "final-states-playing": [],
  "final-states-published": [],
  "final-title": [],
  "final-waiting-for": [Record<"name", string | number>],
  "final-which": [],
  "fuel-line": [],
  "fuel-share": [],
  "fuel-title": [],
  "games-duel": [],
  "games-hit-and-blow": [],
  "games-janken": [],
  "go-to-line": [Record<"file" | "line", string | number>],
  "hands-c": [],
  "hands-g": [],
  "hands-p": [],
  "hints-as-good": [],
  "hints-best-guess": [],
  "hints-can-win": [],
  "hints-candidates": [Record<"left", string | number>],
  "hints-expected": [],
  "hints-last-chance": [],
  "hints-legend": [],
  "hints-more": [Record<"more", string | number>],
  "hints-worst-case": [],
  "hints-your-guess": [],
  "interval": [Record<"high" | "low", string | number>],
  "items-change": [],
  "items-double": [],
  "items-highlow": [],
  "items-reveal": [],
  "items-shuffle": [],
  "items-slash": [],
  "items-target": [],
  "link-about": [Record<"name", string | number>],
  "link-broken": [],
  "link-copied": [],
  "link-copy": [],
  "link-newer": [],
  "link-not-opened": [],
  "link-opened": [Record<"name", string | number>],
  "link-share": [],
  "link-too-long": [],
  "match-number": [Record<"count" | "number", string | number>],
  "means-duels": [],
  "means-guesses": [],
  "means-points": [],
  "means-races": [],
  "means-wins": [],
  "name": [],
  "nav-contest": [],
  "nav-play": [],
  "nav-sign-out": [],
  "nav-studio": [],
  "nav-teacher": [],
  "nav-write": [],
  "network-not-reached": [],
  "network-reached": [],
  "network-reached-here": [],
  "network-steps": [Record<"port", string | number>],
  "network-title": [],
  "next-match": [],
  "no-answer": [],
  "opponent": [],
  "options-any-seed": [],
  "options-more": [],
  "options-round-count": [Record<"rounds", string | number>],
  "options-seed": [],
  "options-usual": [],
  "other-language": [],
  "play-about-adviser": [],
  "play-about-defence": [],
  "play-about-duel": [],
  "play-about-janken": [],
  "play-absent": [],
  "play-adviser": [],
  "play-advises": [Record<"name", string | number>],
  "play-as-it-was": [Record<"name", string | number>],
  "play-blow": [],
  "play-chance": [Record<"left", string | number>],
  "play-conflict": [],
  "play-detour-average": [Record<"candidate" | "offered", string | number>],
  "play-detour-unknown": [Record<"candidate" | "offered", string | number>],
  "play-detour-whole_game": [Record<"candidate" | "offered", string | number>],
  "play-detour-worst_case": [Record<"candidate" | "offered", string | number>],
  "play-due-attack": [],
  "play-due-defence": [],
  "play-due-guess": [],
  "play-due-lost": [],
  "play-due-place": [],
  "play-due-secret": [],
  "play-due-won": [],
  "play-empty": [],
  "play-erase": [],
  "play-finish": [],
  "play-found": [Record<"guesses", string | number>],
  "play-give-up": [],
  "play-give-up-warning": [],
  "play-go-second": [],
  "play-goal": [Record<"goal", string | number>],
  "play-guess": [],
  "play-half": [],
  "play-hint": [],
  "play-hit": [],
  "play-kept": [],
  "play-left": [Record<"left", string | number>],
  "play-many-wrong": [],
  "play-modes-adviser": [],
  "play-modes-defence": [],
  "play-modes-duel": [],
  "play-modes-janken": [],
  "play-new-game": [],
  "play-new-secret-change": [],
  "play-new-secret-shuffle": [],
  "play-next": [],
  "play-no-item": [],
  "play-on-phone": [],
  "play-other-guess": [],
  "play-outcomes-loss": [],
  "play-outcomes-tie": [],
  "play-outcomes-win": [],
  "play-phone-warning": [],
  "play-place": [],
  "play-place-number": [Record<"place", string | number>],
  "play-replace-warning": [],
  "play-replay": [],
  "play-retry": [],
  "play-review": [],
  "play-rival": [],
  "play-rival-guess": [],
  "play-rival-left": [Record<"left", string | number>],
  "play-rounds": [Record<"rounds" | "ties", string | number>],
  "play-score": [Record<"blow" | "hit", string | number>],
  "play-secret-was": [],
  "play-set-secret": [],
  "play-slow": [],
  "play-spread": [],
  "play-symbol": [],
  "play-tell": [],
  "play-turn": [Record<"limit" | "turn", string | number>],
  "play-type-it": [],
  "play-undo": [],
  "play-use": [],
  "play-you": [],
  "play-your-secret": [],
  "prints": [],
  "prints-cut": [],
  "projector-full-screen": [],
  "projector-join": [],
  "projector-link-hint": [],
  "projector-more": [Record<"more", string | number>],
  "projector-open": [],
  "projector-other-computer": [],
  "projector-reveal": [],
  "projector-title": [],
  "projector-top-match": [],
  "reading-api": [],
  "reading-nothing": [],
  "reading-open-example": [],
  "reading-page": [],
  "reading-pages-rhai": [],
  "reading-pages-scripts": [],
  "reading-search": [],
  "reading-tutorial": [],
  "repl-changed": [],
  "repl-clear": [],
  "repl-entry": [],
  "repl-failed": [Record<"title", string | number>],
  "repl-inspect": [],
  "repl-intro": [],
  "repl-keys": [],
  "repl-new-game": [],
  "repl-run": [],
  "repl-suggestions": [],
  "repl-tab": [],
  "roster-add": [],
  "roster-added": [Record<"count", string | number>],
  "roster-ask-columns": [],
  "roster-ask-renames": [Record<"count", string | number>],
  "roster-ask-rows": [Record<"count", string | number>],
  "roster-check-first": [],
  "roster-checked": [],
  "roster-column": [Record<"number", string | number>],
  "roster-columns-name": [],
  "roster-columns-name_part": [],
  "roster-columns-nickname": [],
  "roster-columns-number": [],
  "roster-columns-skip": [],
  "roster-confirm": [],
  "roster-encoding": [],
  "roster-encodings-en-US": [],
  "roster-encodings-ja": [],
  "roster-encodings-ko-KR": [],
  "roster-encodings-ru-RU": [],
  "roster-encodings-server": [],
  "roster-encodings-zh-CN": [],
  "roster-example": [],
  "roster-found": [Record<"count" | "fresh" | "others", string | number>],
  "roster-hint": [],
  "roster-known": [],
  "roster-new": [],
  "roster-number": [],
  "roster-paste": [],
  "roster-read-as": [],
  "roster-remarks-above_headings": [],
  "roster-remarks-heading": [],
  "roster-remarks-no_name": [],
  "roster-remarks-no_number": [],
  "roster-remarks-other_role": [],
  "roster-remarks-repeated": [],
  "roster-remarks-too_long": [],
  "roster-renames": [Record<"name", string | number>],
  "roster-row": [Record<"number", string | number>],
  "roster-sheet": [],
  "roster-upload": [],
  "run-running": [],
  "run-stop": [],
  "run-stopped": [],
  "run-waiting": [],
  "same-command": [],
  "save": [],
  "scripts-built-in": [],
  "scripts-changed-elsewhere": [],
  "scripts-changed-meanwhile": [],
  "scripts-create": [],
  "scripts-delete": [],
  "scripts-delete-warning": [Record<"name", string | number>],
  "scripts-deleted-elsewhere": [],
  "scripts-discard": [],
  "scripts-discard-warning": [Record<"name", string | number>],
  "scripts-download-all": [],
  "scripts-examples": [],
  "scripts-keep-mine": [],
  "scripts-kept-in-browser": [],
  "scripts-menu": [],
  "scripts-missing": [Record<"name", string | number>],
  "scripts-name-taken": [Record<"name", string | number>],
  "scripts-new": [],
  "scripts-new-script": [],
  "scripts-none": [],
  "scripts-not-kept": [],
  "scripts-opened": [Record<"count", string | number>],
  "scripts-opened-as": [Record<"copy" | "name", string | number>],
  "scripts-original-kept-as": [Record<"name", string | number>],
  "scripts-other-kept-as": [Record<"name", string | number>],
  "scripts-own": [],
  "scripts-rename": [],
  "scripts-resolve-first": [Record<"name", string | number>],
  "scripts-save-again": [],
  "scripts-saved": [],
  "scripts-saving": [],
  "scripts-start-from": [],
  "scripts-take-theirs": [],
  "scripts-templates": [],
  "scripts-unsaved": [],
  "scripts-upload": [],
  "static-crashed": [Record<"reason", string | number>],
  "static-from-file": [],
  "static-loading": [],
  "static-needs-javascript": [],
  "static-not-loaded": [],
  "static-reload": [],
  "static-storage-full": [],
  "static-storage-newer": [],
  "static-storage-refused": [],
  "static-storage-temporary": [],
  "static-unsupported": [],
  "static-updated": [],
  "steps-end": [],
  "steps-goal": [],
  "steps-hint": [],
  "steps-met": [],
  "steps-missed": [],
  "steps-next": [Record<"title", string | number>],
  "steps-open": [],
  "steps-read": [],
  "steps-restart": [],
  "steps-restarted": [],
  "steps-solution": [],
  "steps-title": [Record<"number" | "title", string | number>],
  "steps-track": [Record<"game", string | number>],
  "teacher-accept-late": [],
  "teacher-broken": [],
  "teacher-change-hint": [],
  "teacher-codes": [],
  "teacher-copies": [],
  "teacher-deadline": [],
  "teacher-deadline-hint": [],
  "teacher-delete-contest": [],
  "teacher-delete-warning": [],
  "teacher-discard": [],
  "teacher-discard-warning": [],
  "teacher-extension": [],
  "teacher-keep-secret": [],
  "teacher-new-code": [],
  "teacher-new-code-warning": [Record<"name", string | number>],
  "teacher-new-contest": [],
  "teacher-new-contest-hint": [],
  "teacher-new-token": [],
  "teacher-new-token-done": [],
  "teacher-new-token-warning": [],
  "teacher-next-students": [],
  "teacher-no-students": [],
  "teacher-not-confined": [],
  "teacher-only-local": [],
  "teacher-only-trouble": [],
  "teacher-opponent-failed": [Record<"matches" | "name", string | number>],
  "teacher-opponents": [],
  "teacher-opponents-hint": [],
  "teacher-print": [],
  "teacher-qr-for": [Record<"name", string | number>],
  "teacher-remove": [],
  "teacher-remove-warning": [Record<"name", string | number>],
  "teacher-restore": [],
  "teacher-results": [],
  "teacher-retrying": [],
  "teacher-same-as": [Record<"more" | "names", string | number>],
  "teacher-saved": [],
  "teacher-set-aside": [],
  "teacher-settings": [],
  "teacher-show-nicknames": [],
  "teacher-state": [],
  "teacher-students": [],
  "teacher-submitted": [],
  "teacher-title": [],
  "teacher-title-example": [],
  "teacher-to-settings": [],
  "teacher-unsaved": [],
  "teacher-unsaved-final": [],
  "teacher-uses": [Record<"name", string | number>],
  "tournament-entrants": [],
  "tournament-evolution": [],
  "tournament-failed": [Record<"name", string | number>],
  "tournament-generation": [],
  "tournament-generations": [],
  "tournament-report": [],
  "tournament-start": [],
  "tournament-tab": [],
  "try-again": [],
  "try-against": [Record<"name", string | number>],
  "try-beaten": [],
  "try-button": [],
  "try-intro": [],
  "try-one-game": [],
  "try-passed": [Record<"seed" | "tests", string | number>],
  "try-placed": [Record<"count" | "place", string | number>],
  "try-tab": [],
  "try-tree": [],
  "try-undecided-help": [],
  "try-verdicts-better": [],
  "try-verdicts-equal": [],
  "try-verdicts-undecided": [],
  "try-verdicts-worse": [],
  "tune-against": [],
  "tune-applied": [Record<"name", string | number>],
  "tune-apply": [],
  "tune-best": [],
  "tune-constant": [],
  "tune-defaults": [],
  "tune-gone": [Record<"name", string | number>],
  "tune-intro": [],
  "tune-no-constants": [],
  "tune-report": [],
  "tune-start": [],
  "tune-tab": [],
  "tune-trials": [],
  "tune-winner": [],
  "unreachable": [],
  "watch": [],
  "welcome-duel": [],
  "welcome-from-built-in": [],
  "welcome-hit-and-blow": [],
  "welcome-janken": [],
  "welcome-text": [],
  "welcome-title": [],
  "welcome-tutorial": [],
  "whole-message": [],
  "whole-number": [],
};
