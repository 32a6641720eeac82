//! Who may use which route, and what no request can do.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use super::client::{Browser, Server};
use crate::support::Desk;

const AREAS: [&str; 4] = ["/studio", "/teacher", "/student", "/projector"];

/// Each line has some areas, and the routes that only they have.
const ROUTES: [(&str, &str); 7] = [
    (
        "/studio /teacher /student /projector",
        "GET: GET:/ GET:/assets/main.js GET:/frame GET:session",
    ),
    (
        "/studio /student",
        "GET:reference GET:doc GET:script GET:starter POST:save POST:rename POST:delete GET:archive \
         POST:unpack POST:inspect POST:try POST:compare POST:tournament POST:tune POST:repl \
         POST:watch POST:play",
    ),
    ("/studio /teacher /student", "GET:scripts"),
    ("/teacher /student /projector", "GET:contest POST:match"),
    ("/teacher /student", "GET:submission"),
    ("/student", "POST:submit POST:nickname"),
    (
        "/teacher",
        "POST:settings POST:roster POST:students GET:student POST:edit-student POST:new-code \
         POST:remove-student GET:sheet POST:final GET:marks.csv GET:export.zip POST:export \
         GET:network POST:address POST:new-contest POST:remove-contest POST:set-aside GET:all-marks.csv",
    ),
];

#[test]
fn every_route_needs_the_key_of_its_area() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--class class");
    let ([student], teacher) = (server.enrol(["Ann"]), server.owner());
    let projector = server.open(teacher.contest()["projector"].as_str().unwrap());
    let users = [
        (server.stranger("").with("Sandbox-User", "owner"), ""),
        (student, "/student"),
        (projector, "/projector"),
        (teacher, "/studio /teacher /projector"),
    ];
    let mut count = 0;
    for (areas, routes) in ROUTES {
        for (method, route) in routes.split(' ').map(|route| route.split_once(':').unwrap()) {
            count += 1;
            let path = if route.is_empty() || route.starts_with('/') {
                route.to_owned()
            } else {
                format!("/api/{route}")
            };
            for ((browser, allowed), area) in
                users.iter().flat_map(|user| AREAS.map(|area| (user, area)))
            {
                let status = browser.in_area(area).send(method, &path, b"").status;
                let expected: &[u16] = match (allowed.contains(area), areas.contains(area)) {
                    (false, _) => &[401],
                    (true, false) => &[404],
                    (true, true) => &[200, 400],
                };
                assert!(
                    expected.contains(&status),
                    "{method} {area}{path} for {allowed:?}: {status}"
                );
            }
        }
    }
    // These end the sessions that the others need.
    for (browser, allowed) in &users {
        let status = browser.in_area("/teacher").tell("new-token", json!({})).status;
        assert_eq!(status, if allowed.contains("/teacher") { 200 } else { 401 });
    }
    users[0].0.in_area("/student").tell("sign-out", json!({})).ends(401);
    let own = include_str!("../../../src/web/routes/mod.rs").matches("\n        (\"").count();
    let studios = include_str!("../../../src/studio/routes.rs").matches("\n    router.").count();
    // Both tables have `scripts`.
    assert_eq!(count + 2, own + studios - 1, "every route is listed here");
}

#[test]
fn without_listen_only_loopback_is_bound_and_the_link_comes_first() {
    let desk = Desk::new();
    let mut child =
        desk.command("serve").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let link = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let server = Server { child, address: link.split('/').nth(2).unwrap().to_owned(), link };
    assert!(server.link.starts_with("http://127.0.0.1:"), "{}", server.link);
    server.owner().in_area("/teacher").send("GET", "", b"").ends(404);
    desk.run(&format!("serve --listen {}", server.address)).ends(2).warns("cannot listen on");
    desk.run("serve --listen 8080").ends(2).warns("an address and a port");
    desk.run("serve --listen 127.0.0.1:0 --url school.example/a").ends(2).warns("without a path");
}

#[test]
fn another_web_page_cannot_drive_the_server() {
    let desk = Desk::new();
    let server = Server::start(&desk, "");
    let (owner, script) = (server.owner(), json!({"name": "a.rhai", "text": ""}));
    for (header, value) in [
        ("Host", "rebound.example"),
        ("Host", "127.0.0.1.rebound.example"),
        ("Host", ""),
        ("Origin", "http://other.example"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
        ("Sec-Fetch-Site", "same-site"),
        ("Sandbox-User", ""),
    ] {
        owner.with(header, value).tell("save", script.clone()).ends(403);
    }
    assert!(!desk.path("a.rhai").exists());
    // Over plain HTTP, a browser tells nothing of who asks for an image, or at most its referrer.
    let unmarked = owner.with("Sandbox-User", "");
    unmarked.ask("scripts").ends(403);
    unmarked.with("Referer", &format!("http://{}0/", server.address)).ask("scripts").ends(403);
    assert_eq!(
        owner.by_link().ask("scripts").ends(200).header("cross-origin-resource-policy"),
        "same-origin"
    );
    let from_elsewhere = owner.with("Sec-Fetch-Site", "cross-site");
    from_elsewhere.with("Sec-Fetch-Dest", "script").ask("scripts").ends(403);
    let page = from_elsewhere.with("Sec-Fetch-Dest", "document").send("GET", "", b"").ends(200);
    assert!(page.header("content-security-policy").contains("frame-ancestors 'none'"));
    owner.with("Origin", &format!("http://{}", server.address)).post("save", script);
}

#[test]
fn behind_a_proxy_the_server_answers_to_the_name_that_it_was_given() {
    let desk = Desk::new();
    // The link then names the proxy, so the port has to be known beforehand.
    let address =
        std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let mut command =
        desk.command(&format!("serve --listen {address} --url https://contest.example"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let link = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let path = link.strip_prefix("https://contest.example").unwrap().to_owned();
    let server = Server { child, link, address };
    let browser = server
        .stranger("")
        .with("Host", "contest.example")
        .with("Origin", "https://contest.example");
    assert!(browser.send("GET", &path, b"").ends(200).header("set-cookie").contains("; Secure"));
    browser.with("Host", "other.example").send("GET", &path, b"").ends(403);
}

#[test]
fn guesses_at_codes_are_limited_and_lock_out_nobody_who_is_in() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--class class");
    let [ann] = server.enrol(["Ann"]);
    let code = server.owner().get("sheet")["slips"][0]["code"].as_str().unwrap().to_lowercase();
    let guess = |area: &str, query: &str| server.stranger(area).send("GET", query, b"").status;
    assert_eq!(guess("/student", &format!("?code=+{}", code.replace('-', "+"))), 200);
    assert_eq!(guess("/teacher", &format!("?token={code}")), 401);
    let type_in = |code: &str| server.stranger("/").send("POST", "", code.as_bytes());
    (0..40 * 10).for_each(|_| _ = type_in("00000-00000").ends(401));
    assert!(!type_in(&code).ends(200).header("set-cookie").is_empty(), "a class may mistype");
    let wrong = (0..5000).take_while(|number| guess("/student", &format!("?code={number}")) == 401);
    assert!((190..5000).contains(&wrong.count()));
    assert!((0..50).any(|_| guess("/teacher", "?token=0") == 429));
    ann.get("scripts");
    server.owner().get("sheet");
}

#[test]
fn a_session_outlasts_a_restart_and_signing_out_ends_it_in_every_role() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--class class");
    server.enrol(["Ann"]);
    let cookie = |link: &str| {
        let page =
            server.stranger("").send("GET", &link[link.rfind('/').unwrap()..], b"").ends(200);
        page.header("set-cookie").split(';').next().unwrap().to_owned()
    };
    let slip = server.owner().get("sheet")["slips"][0]["link"].clone();
    let cookies = format!("{}; {}", cookie(&server.link), cookie(slip.as_str().unwrap()));
    assert!(!cookies.contains(server.link.split_once("token=").unwrap().1));
    let old_port = server.address.split_once(':').unwrap().1.to_owned();
    drop(server);

    let server = Server::start(&desk, "--class class");
    let cookies = cookies.replace(
        &format!("-{old_port}-"),
        &format!("-{}-", server.address.split_once(':').unwrap().1),
    );
    let shared = |area| server.stranger(area).with("Cookie", &cookies);
    let statuses = || AREAS.map(|area| shared(area).send("GET", "", b"").status);
    let elsewhere = server.owner();
    assert_eq!(statuses(), [200; 4]);
    shared("/student").with("Sandbox-User", "student-1").post("sign-out", json!({}));
    assert_eq!(statuses(), [401; 4]);
    elsewhere.get("sheet");
}

#[test]
fn a_new_token_ends_the_old_links_and_other_sessions_and_renames_nobody() {
    let desk = Desk::new();
    let (server, teacher) = Server::class(&desk, json!({"nicknames": true}));
    let ([ann], thief) = (server.enrol(["Ann"]), server.owner());
    let (before, workspace) = (teacher.contest(), ann.get("session")["workspace"].clone());
    let link = teacher.post("new-token", json!({}))["link"].clone();
    thief.ask("sheet").ends(401);
    for old in [&server.link, before["projector"].as_str().unwrap()] {
        server.stranger("").send("GET", &old[old.rfind('/').unwrap()..], b"").ends(401);
    }
    assert_eq!(server.open(link.as_str().unwrap()).contest()["students"], before["students"]);
    assert_eq!(ann.get("session")["workspace"], workspace);
}

#[test]
fn the_teacher_is_told_whether_another_device_has_connected() {
    let desk = Desk::new();
    let address =
        std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let mut command = desk
        .command(&format!("serve --class class --listen {address} --url http://school.example"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let link = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let server = Server { child, link, address };
    let teacher = server.owner();
    assert_eq!(teacher.get("network")["is_reached"], false);
    // As a proxy on this machine passes a visit on.
    server.stranger("/").with("X-Forwarded-For", "192.0.2.7").send("GET", "", b"");
    let network = teacher.get("network");
    assert_eq!(
        (&network["is_reached"], &network["chosen"]),
        (&json!(true), &json!("http://school.example"))
    );
}

#[test]
fn a_student_cannot_act_as_another() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--class class");
    let [ann, bo] = server.enrol(["Ann", "Bo"]);
    ann.submit("secret.rhai", "fn play(game) { ROCK }");
    assert_eq!(bo.get("scripts")["scripts"], json!([]));
    bo.ask("script?name=secret.rhai").ends(404);
    bo.tell("try", json!({"scripts": ["secret.rhai"]})).ends(404);
    bo.ask("submission?id=1").ends(404);
    bo.with("Sandbox-User", "student-1").ask("scripts").ends(401);
    bo.tell("nickname", json!({"nickname": " ａｎｎ"})).refuses("Someone else");
    bo.write("thief.rhai", r#"import "../1/secret" as a; import "s001" as b;"#);
    assert_eq!(
        bo.post("inspect", json!({"scripts": ["thief.rhai"]}))["errors"].as_array().unwrap().len(),
        1
    );

    assert_eq!(ann.get("submission?id=1")["text"], "fn play(game) { ROCK }");
    server.owner().post("new-code", json!({"id": 1}));
    ann.ask("scripts").ends(401);
    server.owner().post("remove-student", json!({"id": 2}));
    bo.ask("scripts").ends(401);
}

fn refuses_everywhere(browser: &Browser, name: &str) {
    let query: String = name.bytes().map(|byte| format!("%{byte:02x}")).collect();
    for reply in [
        browser.ask(&format!("script?name={query}")),
        browser.ask(&format!("starter?name={query}")),
        browser.tell("save", json!({"name": name, "text": "// overwritten"})),
        browser.tell("rename", json!({"name": "inside.rhai", "to": name})),
        browser.tell("delete", json!({"name": name})),
        browser.tell("try", json!({"scripts": [name]})),
        browser.tell("compare", json!({"scripts": ["std/rock", "std/rock"], "against": [name]})),
        browser.tell("play", json!({"mode": "janken", "scripts": [name]})),
    ] {
        assert!([400, 404].contains(&reply.status), "{name}: {}", reply.text());
    }
}

#[test]
fn no_request_names_a_program_or_leaves_the_folder() {
    let script = "fn play(game) { ROCK }";
    let desk =
        Desk::with(&[("outside.rhai", script), ("own/inside.rhai", script), ("own/notes.txt", "")]);
    let server = Server::start(&desk, "own");
    let (owner, absolute) = (server.owner(), desk.path("outside.rhai").display().to_string());
    for name in [
        "exec:python3 bot.py",
        "exec:python3 bot.rhai",
        "../outside.rhai",
        "a/../../outside.rhai",
        r"..\outside.rhai",
        "std/../../outside",
        "C:outside.rhai",
        ".git/hook.rhai",
        "notes.txt",
        "nul.rhai",
        "a\0.rhai",
        &absolute,
    ] {
        refuses_everywhere(&owner, name);
    }
    #[cfg(unix)]
    for (link, target, name) in [
        ("file.rhai", "outside.rhai", "file.rhai"),
        ("folder", "", "folder/outside.rhai"),
        ("dangling.rhai", "new.rhai", "dangling.rhai"),
        ("notes.rhai", "own/notes.txt", "notes.rhai"),
    ] {
        std::os::unix::fs::symlink(desk.path(target), desk.path("own").join(link)).unwrap();
        refuses_everywhere(&owner, name);
    }
    owner.send("GET", "/assets/../../../../../outside.js", b"").ends(404);
    assert_eq!(owner.get("scripts")["scripts"], json!(["inside.rhai"]));
    assert_eq!(
        (desk.read("outside.rhai"), desk.path("new.rhai").exists()),
        (script.to_owned(), false)
    );
}

#[test]
fn what_is_past_a_limit_is_refused_with_the_limit() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--class class");
    let [ann] = server.enrol(["Ann"]);
    ann.with("Content-Length", "999999999")
        .send("POST", "/api/save", b"")
        .ends(413)
        .refuses("1024 KB");
    ann.tell("save", json!({"name": "a.rhai", "text": "/".repeat(300_000)}))
        .ends(413)
        .refuses("256 KB");
    (0..50).for_each(|number| ann.write(&format!("{number}.rhai"), "oops("));
    ann.tell("save", json!({"name": "more.rhai"})).refuses("50 scripts");
    for (options, limit) in [
        (json!({"rounds": 1_000_000_000}), "10000 rounds"),
        (json!({"samples": u64::MAX}), "1000000 matches"),
        (json!({"samples": 0}), "starts at 1"),
        (json!({"game": "duel", "digits": 10}), "1000000 codes"),
    ] {
        ann.tell("try", json!({"scripts": ["std/random"], "options": options}))
            .ends(400)
            .refuses(limit);
    }
    assert!((0..200).any(|_| ann.tell("submit", json!({"script": "0.rhai"})).status == 429));
    assert!((0..20_000).any(|_| ann.ask("nothing").status == 429));
    server.owner().get("sheet");
}
