//! The routes of a contest that students use, some of which the teacher and the projector share.

use serde::Deserialize;
use serde_json::{Value, json};

use super::call::Call;
use crate::arena::Streams;
use crate::strategy::Strategy;
use crate::web::access::User;
use crate::web::class::{Leaderboard, Overview, Problem, now_in_milliseconds, roster};
use crate::web::game::{self, Terms};
use crate::web::gate::{self, Area};
use crate::web::http::Response;
use crate::web::queue::Lane;
use crate::web::refusal::{Answer, Refusal};
use crate::web::runs::Watcher;
use crate::web::workspace::ScriptName;
use crate::web::{limits, studio, views};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Asked {
    script: String,
    nickname: String,
    /// The players of a match. A student is one of them without saying so.
    keys: Vec<String>,
    index: Option<u64>,
}

pub(super) fn overview(call: &Call) -> Answer<Response> {
    let mut view = Overview::status(call.class()?)?;
    if call.request.query("since") != view["revision"].as_str() {
        let (overview, address) = (call.overview()?, &call.site.address);
        overview.add_common(&mut view);
        view["address"] = address.origin().into();
        if let User::Student(id) = call.user {
            overview.add_own(id, &mut view)?;
        } else if call.area == Area::Teacher {
            overview.add_students(&mut view)?;
            view["projector"] = Area::Projector.link(address, &overview.terms.projector_key).into();
            view["confined"] = crate::sys::confinement().is_ok().into();
        }
    }
    Ok(Response::json(view))
}

/// The deadline goes by when the request came, and not by when its check ended.
pub(super) fn submit(call: &Call) -> Answer<Response> {
    let (at, student, class) = (now_in_milliseconds(), call.student()?, call.class()?.clone());
    let terms = class.store.terms()?;
    if !terms.is_open(at) {
        return Err(Refusal::Closed);
    }
    let name = ScriptName::new(&call.request.json::<Asked>()?.script)?;
    // The check draws a seed of its own, since its messages name it.
    let mut batch = call.batch(&[], &[], Default::default(), rand::random())?;
    let text = call.workspace()?.read(&name)?;
    batch.scripts = vec![Strategy::in_memory(name.stem(), &text, &batch.run.limits)];
    batch.request = terms.settings.options.request(Vec::new())?;
    batch.options = terms.settings.options;
    if !call.site.submissions.take(call.user) {
        return Err(Refusal::TooManySubmissions);
    }
    let job = move |watcher: &Watcher| {
        let checked = studio::check(&batch, watcher)?;
        let problem = checked.errors.first().map(Problem::new);
        class.store.add_submission(student, (name.as_str(), &text), at, problem.as_ref())?;
        if problem.is_none() {
            class.note_new_entries()
        } else {
            class.note_change()
        }
        Ok(json!({
            "accepted": problem.is_none(),
            "keeps_earlier": class.store.has_entry(student)?,
            "checked": views::checked(&checked, watcher.language),
        }))
    };
    call.run(Lane::Quick, Box::new(job))
}

pub(super) fn submission(call: &Call) -> Answer<Response> {
    let (author, text) = call.class()?.store.submitted_text(call.request.number("id")? as i64)?;
    match call.user == User::Owner || call.user == User::Student(author) {
        true => Ok(Response::json(json!({"text": text}))),
        false => Err(Refusal::NotFound),
    }
}

pub(super) fn nickname(call: &Call) -> Answer<Response> {
    let (class, asked): (_, Asked) = (call.class()?, call.request.json()?);
    let nickname = roster::short_text(&asked.nickname, limits::NICKNAME_CHARS)?;
    class.store.choose_nickname(call.student()?, &nickname)?;
    class.note_change();
    Ok(Response::done())
}

pub(super) fn sign_out(call: &Call) -> Answer<Response> {
    Ok(Response::done().with("set-cookie", gate::expired_cookie(call.site, call.user)))
}

/// One match of the leaderboard again. Only its author gets a script's prints and errors.
pub(super) fn watch(call: &Call) -> Answer<Response> {
    let (asked, overview): (Asked, _) = (call.request.json()?, call.overview()?);
    let board = overview.board.as_deref().ok_or(Refusal::NoResults)?;
    let settings = &board.standings.as_ref().ok_or(Refusal::NoResults)?.settings;
    let own =
        call.student().ok().map(|id| board.row_of(id).ok_or(Refusal::NoResults)).transpose()?;
    let own = own.and_then(|row| board.entry(&row.name)).map(|entry| &entry.script);
    let (players, streams) = players(&overview, board, own, &asked.keys)?;

    let (language, samples) = (call.request.language(), settings.samples());
    let index = asked.index.map_or_else(|| rand::random_range(0..samples), |index| index % samples);
    let is_own = |script: &Strategy| {
        own.is_some_and(|own| own.file().map(|file| &file.id) == script.file().map(|file| &file.id))
    };
    let terms = Terms {
        titles: players.iter().map(|script| overview.title(&script.name)).collect(),
        heard: players.iter().position(is_own).into_iter().collect(),
        secret: settings.format.secret(board.seed, index).map(|secret| secret.to_string()),
        index,
        streams,
        ..Terms::new(&board.field.options, players, board.seed, settings.limits, language)
    };
    let job = move |watcher: &Watcher| {
        let played = game::play(&terms, watcher)?.map_err(|_| {
            Refusal::worded(
                "A script failed in this match.",
                "この対戦は、スクリプトのエラーで止まりました。",
            )
        })?;
        let mut view = json!({"index": index, "samples": samples, "prints": watcher.take_prints()});
        for part in ["page", "rules", "guessers", "wins"] {
            view[part] = played.get(part).cloned().unwrap_or(Value::Null);
        }
        Ok(view)
    };
    call.run(Lane::Quick, Box::new(job))
}

/// The scripts in their seats, and how their random streams are keyed, as in the tournament.
fn players(
    overview: &Overview,
    board: &Leaderboard,
    own: Option<&Strategy>,
    keys: &[String],
) -> Answer<(Vec<Strategy>, Streams)> {
    let field = &board.field;
    let has_fixed_opponents = !field.opponents.is_empty();
    let entries =
        board.rows().iter().filter_map(|row| board.entry(&row.name)).map(|entry| &entry.script);
    let meets_each_other = field.options.takes("--against") && !has_fixed_opponents;
    // A student may watch only what their own script has played.
    let offered: Vec<_> = if own.is_some() && !meets_each_other {
        field.opponents.iter().collect()
    } else {
        entries.collect()
    };
    let mut players: Vec<_> = own.into_iter().cloned().collect();
    for key in keys.iter().take(2 - players.len()) {
        let found = offered.iter().find(|script| overview.key(&script.name) == *key);
        players.push((*found.ok_or(Refusal::NoResults)?).clone());
    }
    if meets_each_other {
        players.sort_by(|a, b| a.name.cmp(&b.name));
    }
    let needed = if field.options.takes("--against") { 2 } else { 1 };
    if players.len() < needed {
        return Err(Refusal::NoResults);
    }
    Ok((players, if meets_each_other { Streams::PerPairing } else { Streams::Shared }))
}
