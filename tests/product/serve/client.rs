//! A server on a free port of loopback, and just enough of a browser to talk to it.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::support::{Desk, column, wait_until};

pub const ROCK: &str = "fn play(game) { ROCK }";
pub const PAPER: &str = "fn play(game) { print(\"paper's secret\"); PAPER }";
pub const CHANCE: &str = "fn play(game) { print(\"mine\"); weighted([3, 1, 1]) }";
/// Passes the check, whose partners all throw rock soon, and fails against one that never does.
pub const DIVIDER: &str =
    "fn play(game) { if game.round == 20 { 1 / game.theirs.count(ROCK); } PAPER }";

/// Counts before each match. The optimiser would remove an empty loop.
pub fn slowed(script: &str, count: u32) -> String {
    format!(
        "fn init(game) {{ this.count = 0; for i in 0..{count} {{ this.count += 1; }} }} {script}"
    )
}

pub fn short_matches() -> Value {
    json!({"options": {"rounds": 30, "samples": 3}})
}

/// The standings that an export's command gives in its folder.
pub fn reproduce(desk: &Desk, export: &Value) -> Value {
    let words = export["command"].as_str().unwrap().strip_prefix("sandbox ").unwrap();
    let mut again = desk.command(&format!("{words} --json"));
    let output = again.current_dir(export["folder"].as_str().unwrap()).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

pub struct Server {
    pub child: Child,
    pub link: String,
    /// Where it listens.
    pub address: String,
}

/// One person's browser, in one area of the server.
#[derive(Clone)]
pub struct Browser {
    address: String,
    area: String,
    headers: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

impl Server {
    pub fn start(desk: &Desk, arguments: &str) -> Self {
        let mut command = desk.command(&format!("serve {arguments} --listen 127.0.0.1:0"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let link = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = link.split('/').nth(2).unwrap().to_owned();
        Self { child, link, address }
    }

    /// A class in the folder `class`, and its teacher.
    pub fn class(desk: &Desk, settings: Value) -> (Self, Browser) {
        let server = Self::start(desk, "--class class");
        let teacher = server.owner();
        teacher.post("settings", settings);
        (server, teacher)
    }

    pub fn stranger(&self, area: &str) -> Browser {
        let headers = vec![("Host".to_owned(), self.address.clone())];
        Browser { address: self.address.clone(), area: area.to_owned(), headers }
    }

    /// Opens a link, and keeps its cookie.
    pub fn open(&self, link: &str) -> Browser {
        let (area, query) = link.rsplit_once('/').unwrap().1.split_once('?').unwrap();
        let browser = self.stranger(&format!("/{area}"));
        let page = browser.send("GET", &format!("?{query}"), b"").ends(200);
        let browser = browser.with("Cookie", page.header("set-cookie").split(';').next().unwrap());
        let user = browser.by_link().get("session")["user"].clone();
        browser.with("Sandbox-User", user.as_str().unwrap())
    }

    pub fn owner(&self) -> Browser {
        self.open(&self.link)
    }

    /// Adds students to the class, and signs each of them in.
    pub fn enrol<const N: usize>(&self, names: [&str; N]) -> [Browser; N] {
        self.owner().post(
            "students",
            json!({"students": names.map(|name| json!({"number": "", "name": name, "nickname": ""})).to_vec()}),
        );
        names.map(|name| self.student(name))
    }

    pub fn student(&self, name: &str) -> Browser {
        let sheet = self.owner().get("sheet");
        let slip = sheet["slips"].as_array().unwrap().iter().find(|slip| slip["name"] == name);
        self.open(slip.unwrap()["link"].as_str().unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }
}

impl Browser {
    /// Sets a header. An empty value removes it.
    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut browser = self.clone();
        browser.headers.retain(|(found, _)| found != name);
        browser.headers.extend((!value.is_empty()).then(|| (name.to_owned(), value.to_owned())));
        browser
    }

    /// As a link on one of the server's own pages asks.
    pub fn by_link(&self) -> Self {
        self.with("Sandbox-User", "").with("Referer", &format!("http://{}/", self.address))
    }

    pub fn in_area(&self, area: &str) -> Self {
        Self { area: area.to_owned(), ..self.clone() }
    }

    /// Sends a request. With HTTP/1.0, the reply is whatever comes until the server closes.
    pub fn connect(&self, method: &str, path: &str, body: &[u8]) -> io::Result<TcpStream> {
        let mut head = format!("{method} {}{path} HTTP/1.0\r\n", self.area);
        self.headers.iter().for_each(|(name, value)| head += &format!("{name}: {value}\r\n"));
        if !head.contains("Content-Length") {
            head += &format!("Content-Length: {}\r\n", body.len());
        }
        let mut stream = TcpStream::connect(&self.address)?;
        stream.write_all(&[head.as_bytes(), b"\r\n", body].concat())?;
        Ok(stream)
    }

    pub fn try_send(&self, method: &str, path: &str, body: &[u8]) -> Option<Reply> {
        let mut bytes = Vec::new();
        self.connect(method, path, body).ok()?.read_to_end(&mut bytes).ok()?;
        let end = bytes.windows(4).position(|window| window == b"\r\n\r\n")?;
        let head = String::from_utf8(bytes[..end].to_vec()).unwrap();
        Some(Reply { status: head[9..12].parse().unwrap(), head, body: bytes[end + 4..].to_vec() })
    }

    #[track_caller]
    pub fn send(&self, method: &str, path: &str, body: &[u8]) -> Reply {
        self.try_send(method, path, body).expect("no reply")
    }

    #[track_caller]
    pub fn ask(&self, route: &str) -> Reply {
        self.send("GET", &format!("/api/{route}"), b"")
    }

    #[track_caller]
    pub fn tell(&self, route: &str, body: Value) -> Reply {
        self.send("POST", &format!("/api/{route}"), body.to_string().as_bytes())
    }

    #[track_caller]
    pub fn get(&self, route: &str) -> Value {
        self.ask(route).result()
    }

    #[track_caller]
    pub fn post(&self, route: &str, body: Value) -> Value {
        self.tell(route, body).result()
    }

    /// Saves a new script.
    #[track_caller]
    pub fn write(&self, name: &str, text: &str) {
        self.post("save", json!({"name": name, "text": text}));
    }

    /// Submits to the usual contest, and returns the submission once it has been checked.
    #[track_caller]
    pub fn submit(&self, name: &str, text: &str) -> Value {
        self.write(name, text);
        let id = self.post("submit", json!({"script": name}))["id"].clone();
        let submission = self.contest()["submissions"][0].clone();
        assert_eq!(submission["id"], id);
        submission
    }

    /// The usual contest, once nothing is left to check or to play.
    pub fn contest(&self) -> Value {
        self.settled("")
    }

    /// `query` names the contest or the final.
    pub fn settled(&self, query: &str) -> Value {
        let mut contest = Value::Null;
        wait_until(|| {
            std::thread::sleep(std::time::Duration::from_millis(25));
            contest = self.get(&format!("contest?{query}"));
            contest["updating"].is_null()
        });
        contest
    }

    /// A field of each row of the usual contest's board.
    pub fn board(&self, field: &str) -> Value {
        column(&self.contest()["leaderboard"]["rows"], field)
    }

    /// The rows of a CSV file, each by its headings.
    #[track_caller]
    pub fn csv(&self, route: &str) -> Value {
        let text = self.ask(route).ends(200).text();
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let rows = reader.deserialize::<BTreeMap<String, String>>();
        rows.map(|row| json!(row.unwrap())).collect()
    }

    /// Plays a final of the usual contest, and publishes it.
    pub fn hold_final(&self) {
        let query = format!("contest={}", self.contest()["id"]);
        self.post(&format!("final?{query}"), json!({"step": "start"}));
        self.settled(&query);
        self.post(&format!("final?{query}"), json!({"step": "publish"}));
    }
}

impl Reply {
    #[track_caller]
    pub fn ends(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.text());
        self
    }

    pub fn header(&self, name: &str) -> &str {
        self.head
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
            .unwrap_or_default()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// A run sends its progress first.
    pub fn last_line(&self) -> Value {
        serde_json::from_str(self.text().lines().last().unwrap_or_default()).unwrap_or_default()
    }

    #[track_caller]
    pub fn result(self) -> Value {
        let line = self.ends(200).last_line();
        assert!(line["error"].is_null(), "{line}");
        line.get("result").unwrap_or(&line).clone()
    }

    #[track_caller]
    pub fn refuses(self, reason: &str) -> Self {
        let error = &self.last_line()["error"];
        assert!(error.as_str().is_some_and(|error| error.contains(reason)), "{}", self.text());
        self
    }
}
