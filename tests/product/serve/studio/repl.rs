//! The REPL of the pages, which keeps no session.

use serde_json::{Value, json};

use crate::serve::client::{Browser, DIVIDER, ROCK, Server, short_matches};
use crate::support::Desk;

/// Sends entries as a page does, with those that have been kept.
struct Repl<'a> {
    browser: &'a Browser,
    request: Value,
}

impl<'a> Repl<'a> {
    fn new(browser: &'a Browser, mut request: Value) -> Self {
        (request["seed"], request["earlier"]) = (json!(7), json!([]));
        Self { browser, request }
    }

    /// At the first error of a try of `mine.rhai`.
    fn after_try(browser: &'a Browser, options: Value) -> Self {
        let tried = browser.post("try", json!({"scripts": ["mine.rhai"], "options": options}));
        let failure = &tried["checked"]["errors"][0]["failure"];
        assert!(failure.is_object(), "{tried}");
        Self::new(browser, json!({"script": "mine.rhai", "failure": failure}))
    }

    #[track_caller]
    fn enter(&mut self, entry: &str) -> Value {
        self.request["entry"] = json!(entry);
        let answer = self.browser.post("repl", self.request.clone());
        if answer["is_kept"] == true {
            self.request["earlier"].as_array_mut().unwrap().push(json!(entry));
        }
        answer
    }

    #[track_caller]
    fn gives(&mut self, entry: &str, value: &str) {
        let answer = self.enter(entry);
        assert!(answer["value"] == value && answer["warning"].is_null(), "{answer}");
    }
}

#[track_caller]
fn says(text: &Value, part: &str) {
    assert!(text.as_str().is_some_and(|text| text.contains(part)), "{text} lacks {part}");
}

#[test]
fn entries_print_and_fail_as_in_the_terminal() {
    let script = "import \"tools\" as tools;\nconst N = 3;\nfn triple(x) { tools::same(x) * N }";
    let desk = Desk::with(&[("sub/mine.rhai", script), ("sub/tools.rhai", "fn same(x) { x }")]);
    let entries = [
        "let drawn = [random_float(), triple(2), \"<b>\"];",
        "fn twice(x) {\n    print(x);\n    2 * x\n}",
        "twice(drawn[1])",
        "this.seen = new_game(\"numer0n\").after(\"012\", 1, 0); [drawn, this, random_float()]",
        "help best_response",
        "drawn.lenn()",
    ];
    let typed = format!("load sub/mine.rhai\n{}\n", entries.join("\n"));
    let terminal = desk.feed("repl --seed 7", &typed).ends(1);

    let server = Server::start(&desk, "");
    let owner = server.owner();
    let mut repl = Repl::new(&owner, json!({"script": "sub/mine.rhai"}));
    let answers = entries.map(|entry| repl.enter(entry));
    let shown: Vec<_> = answers.iter().filter_map(|answer| answer["value"].as_str()).collect();
    let printed = answers.each_ref().map(|answer| &answer["prints"]["lines"]);
    assert_eq!(json!(printed), json!([[], [], ["6"], [], [], []]));
    assert_eq!(shown[0], "12");
    assert_eq!(shown.join("\n"), terminal.out.trim_end());
    assert!(terminal.err.contains(answers[5]["error"]["text"].as_str().unwrap()), "{}", answers[5]);
    repl.gives("import \"tools\" as again; again::same(4)", "4");
    says(&repl.enter("import \"../other\" as other;")["error"]["title"], "cannot import");
}

#[test]
fn errors_and_help_are_in_the_language_of_the_page() {
    let desk = Desk::new();
    let server = Server::start(&desk, "");
    let owner = server.owner().with("Accept-Language", "ja");
    let mut repl = Repl::new(&owner, json!({}));
    says(&repl.enter("ｈｅｌｐ")["value"], "クリア");
    says(&repl.enter("help conter")["error"]["help"], "`counter` の間違い");
    says(&repl.enter("nothing_here")["error"]["title"], "変数");
    repl.gives("game.after(ROCK, PAPER)", "1回終了、自分 g、相手 p、得点 -1");
    repl.gives(r#"new_game("numer0n").after("012", 3, 0).candidates"#, "コード1個: 012");
    repl.gives("`${game}`", r#""round 0""#);
    repl.gives("let help = 2; help + 1", "3");
    repl.gives("help * 2", "4");
}

#[test]
fn game_is_the_start_of_the_chosen_game_and_init_has_run() {
    let script = "fn init(game) { this.n = game.rounds; } fn play(game) { PAPER }";
    let desk = Desk::with(&[("mine.rhai", script)]);
    let server = Server::start(&desk, "");
    let owner = server.owner();
    let with = |options| Repl::new(&owner, json!({"script": "mine.rhai", "options": options}));
    with(json!({"rounds": 30, "scoring": "glico"}))
        .gives("[this.n, game.points[PAPER]]", "[30, 6]");
    with(json!({"game": "hit-and-blow"})).gives("[this, game.codes.len]", "[#{}, 5040]");
    with(json!({"game": "duel", "rules": "numer0n"})).gives("game.rival.codes.len", "720");
}

#[test]
fn earlier_entries_follow_edits_and_a_failed_one_leaves_nothing() {
    let desk = Desk::with(&[("mine.rhai", "fn f() { 1 }")]);
    let server = Server::start(&desk, "");
    let owner = server.owner();
    let mut repl = Repl::new(&owner, json!({"script": "mine.rhai"}));
    let before = repl.enter("let x = f();");
    says(&repl.enter("x = 5; throw \"no\"")["error"]["title"], "no");
    repl.gives("x", "1");

    desk.write("mine.rhai", "fn f() { 2 }");
    let after = repl.enter("x");
    assert!(after["value"] == "2" && after["version"] != before["version"], "{after}");
    desk.write("mine.rhai", "fn g() { 2 }");
    says(&repl.enter("g()")["warning"]["title"], "`let x = f();` now fails");
    desk.write("mine.rhai", "fn f() {");
    let broken = repl.enter("1 + 1");
    assert_eq!(broken["value"], "2");
    says(&broken["warning"]["title"], "mine.rhai does not load");
}

#[test]
fn a_failed_move_stays_at_hand_when_the_script_and_its_module_are_mended() {
    let script = "import \"tools\" as tools;
        fn init(game) { this.other = player(\"std/rock\"); this.drawn = []; }
        fn play(game) { this.drawn.push(random_float()); tools::hand(game, this.drawn) }";
    let tools = "fn hand(game, drawn) { if game.round == 3 { throw `${drawn[3]}` } PAPER }";
    let desk = Desk::with(&[("mine.rhai", script), ("tools.rhai", tools)]);
    let server = Server::start(&desk, "");
    let owner = server.owner();
    let mut repl = Repl::after_try(&owner, json!({"rounds": 10}));
    let tried = owner.post("try", json!({"scripts": ["mine.rhai"], "options": {"rounds": 10}}));
    let drawn = repl.enter("this.drawn[3]")["value"].clone();
    says(&tried["checked"]["errors"][0]["title"], drawn.as_str().unwrap());
    assert_eq!(repl.enter("this.play(game)")["error"]["place"]["file"], "tools.rhai");

    desk.write("tools.rhai", "fn hand(game, drawn) { drawn.len - 3 }");
    desk.write("mine.rhai", format!("import \"std/sequential\" as first; {script}"));
    repl.gives("[game.round, this.play(game), this.other.play(game)]", "[3, 2, 0]");
}

#[test]
fn a_failure_can_be_looked_at_in_every_game_and_role_and_on_the_ladder() {
    let guess = "fn guess(game) { game.candidates[0] }";
    let late = "fn guess(game) { this.n = game.history.len; if this.n == 2 { 0 } else { game.candidates[0] } }";
    let secret = format!("{guess} fn secret(game) {{ this.n = 2; throw 1 }}");
    let answer = format!("{guess} fn answer(game, guess) {{ this.n = 2; throw 1 }}");
    let attack = format!("{guess} fn on_attack(game) {{ this.n = 2; throw 1 }}");
    let guessing = json!({"game": "hit-and-blow", "rules": "numer0n"});
    let duel = json!({"game": "duel", "rules": "numer0n", "items": true});
    let desk = Desk::new();
    let server = Server::start(&desk, "");
    let owner = server.owner();
    for (script, options, role) in [
        (late, &guessing, "guess"),
        (&secret, &guessing, "secret"),
        (&answer, &guessing, "answer"),
        (&attack, &duel, "on_attack"),
    ] {
        desk.write("mine.rhai", script);
        let mut repl = Repl::after_try(&owner, options.clone());
        assert_eq!(repl.request["failure"]["role"], role);
        repl.gives("this.n", "2");
    }
    desk.write("mine.rhai", DIVIDER);
    let mut repl = Repl::after_try(&owner, json!({"rounds": 30}));
    repl.gives("[game.round, game.theirs.count(ROCK)]", "[20, 0]");

    desk.write("mine.rhai", format!("{ROCK} fn test_it() {{ assert(false) }}"));
    let tried = owner.post("try", json!({"scripts": ["mine.rhai"]}));
    let error = &tried["checked"]["errors"][0];
    assert!(error["title"].is_string() && error["failure"].is_null(), "{error}");
}

#[test]
fn what_would_be_dear_to_repeat_is_shown_but_not_kept() {
    let desk = Desk::new();
    for (limit, dear) in [
        ("--fuel 10000", "for i in 0..3000 { this.i = i; } 1"),
        ("--memory 1", "let a = []; a.pad(5000, 0); 1"),
    ] {
        let server = Server::start(&desk, limit);
        let owner = server.owner();
        let mut repl = Repl::new(&owner, json!({}));
        let last = (0..20).map(|_| repl.enter(dear)).find(|it| it["is_kept"] == false).unwrap();
        assert_eq!(last["value"], "1");
        says(&last["note"], "Clear makes room");
        repl.gives("2", "2");
        // A request can claim that they were kept.
        repl.request["earlier"] = json!(vec![dear; 40]);
        says(&repl.enter("2")["error"]["title"], "too much fuel or memory");
        repl.request["earlier"] = json!(vec!["1"; 500]);
        let answer = repl.enter("2");
        assert!(answer["value"] == "2" && answer["is_kept"] == false, "{answer}");
    }
}

#[test]
fn an_entry_that_never_ends_or_ends_its_worker_harms_no_later_one() {
    let desk = Desk::new();
    desk.copy("tests/broken", ".");
    let server = Server::start(&desk, "--memory 16 --fuel 1000000");
    let owner = server.owner();
    let mut repl = Repl::new(&owner, json!({"script": "huge_json.rhai"}));
    repl.enter("let x = 1;");
    says(&repl.enter("loop {}")["error"]["title"], "out of fuel");
    says(&repl.enter("go_wrong()")["error"]["title"], "out of memory");
    repl.gives("x", "1");
}

#[test]
fn a_student_has_the_repl_within_a_guests_limits() {
    let desk = Desk::new();
    let (server, _) = Server::class(&desk, short_matches());
    let [aoi, ren] = server.enrol(["Aoi", "Ren"]);
    aoi.write("mine.rhai", "fn play(game) { this.n = 4; throw 1 }");
    let mut repl = Repl::after_try(&aoi, json!({}));
    repl.gives("this.n", "4");

    ren.tell("repl", json!({"script": "mine.rhai", "entry": "1"})).refuses("no script");
    let imported = ren.post("repl", json!({"entry": "import \"mine\" as mine;"}));
    says(&imported["error"]["title"], "cannot import");
    aoi.tell("repl", json!({"earlier": vec!["1"; 501]})).refuses("500 earlier entries");
    aoi.tell("repl", json!({"entry": " ".repeat(102_401)})).refuses("100 KB");
    aoi.tell("repl", json!({"options": {"game": "duel", "digits": 10}})).refuses("codes at most");
    let mut long = repl.request.clone();
    long["failure"]["game"]["options"]["rounds"] = json!(10_001);
    aoi.tell("repl", long).refuses("rounds a match at most");
    repl.request["failure"]["game"]["seats"][1]["built_in"] = json!("exec:true");
    aoi.tell("repl", repl.request.clone()).refuses("exec:true");
}
