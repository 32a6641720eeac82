//! The routes that only the teacher has.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::{Value, json};

use super::call::Call;
use crate::web::access::{StudentId, show_code};
use crate::web::class::roster::{self, Listed, short_text};
use crate::web::class::{self, Export, Settings, Student};
use crate::web::gate::Area;
use crate::web::http::Response;
use crate::web::queue::Lane;
use crate::web::refusal::{Answer, Refusal};
use crate::web::runs::Watcher;
use crate::web::studio::{self, Batch};
use crate::web::{limits, qr};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Asked {
    id: StudentId,
    student: Listed,
    students: Vec<Listed>,
    step: String,
}

/// The teacher's own opponents are checked first, and kept as they are now.
pub(super) fn settings(call: &Call) -> Answer<Response> {
    let (mut settings, class): (Settings, _) = (call.request.json()?, call.class()?.clone());
    settings.title = short_text(&settings.title, limits::NAME_CHARS)?;
    settings.seconds_each = settings.seconds_each.filter(|&seconds| seconds > 0);
    settings.opponents.retain(|_| settings.options.takes("--against"));
    let batch = call.batch(&settings.opponents, &[], settings.options.clone(), rand::random())?;
    let job = move |watcher: &Watcher| {
        let mut own = Vec::new();
        for (name, script) in settings.opponents.iter().zip(&batch.scripts) {
            let alone = Batch { scripts: vec![script.clone()], ..batch.clone() };
            if let Some(error) = studio::check(&alone, watcher)?.errors.into_iter().next() {
                return Err(error.into());
            }
            let text = script.file().map(|file| String::from_utf8_lossy(&file.bytes).into_owned());
            own.extend(text.filter(|_| name.contains('.')).map(|text| (name.clone(), text)));
        }
        own.sort();
        let old = class.store.terms()?;
        let is_another_game =
            !settings.is_same_game(&old.settings) || own != class.store.opponents()?;
        if is_another_game && old.final_seed.is_some() {
            return Err(Refusal::worded(
                "The game cannot change after the final. Reopen the contest first.",
                "決勝のあとはゲームを変更できません。先に大会を再開してください。",
            ));
        }
        class.store.save_settings(&settings, &own, is_another_game)?;
        if is_another_game {
            class.note_new_terms()
        } else {
            class.note_change()
        }
        Ok(json!({}))
    };
    call.run(Lane::Quick, Box::new(job))
}

/// Says how a roster reads, and changes nothing.
pub(super) fn read_roster(call: &Call) -> Answer<Response> {
    let (roster, students) = (roster::read(&call.request.body)?, call.class()?.store.students()?);
    let known: HashSet<_> =
        students.iter().map(|student| (&student.number, &student.name)).collect();
    let is_known = |listed: &Listed| known.contains(&(&listed.number, &listed.name));
    let known: Value = roster.students.iter().map(is_known).collect();
    Ok(Response::json(
        json!({"students": roster.students, "known": known, "left_out": roster.left_out}),
    ))
}

pub(super) fn add_students(call: &Call) -> Answer<Response> {
    let students = call.request.json::<Asked>()?.students;
    if students.len() > limits::STUDENTS {
        return Err(Refusal::TooManyStudents);
    }
    let students: Vec<_> = students.iter().map(checked).collect::<Answer<_>>()?;
    let added = call.class()?.store.add_students(&students)?;
    call.class()?.note_change();
    Ok(Response::json(json!({"added": added})))
}

pub(super) fn student(call: &Call) -> Answer<Response> {
    let store = &call.class()?.store;
    let student = store.student(call.request.number("id")? as StudentId)?;
    let submissions = class::submissions(store, student.id, call.request.language())?;
    Ok(Response::json(json!({"code": show_code(&student.code), "submissions": submissions})))
}

pub(super) fn edit_student(call: &Call) -> Answer<Response> {
    let Asked { id, student, .. } = call.request.json()?;
    call.class()?.store.edit_student(id, &checked(&student)?)?;
    call.class()?.note_change();
    Ok(Response::done())
}

pub(super) fn new_code(call: &Call) -> Answer<Response> {
    let (store, id) = (&call.class()?.store, call.request.json::<Asked>()?.id);
    store.replace_code(id)?;
    Ok(Response::json(json!({"code": show_code(&store.student(id)?.code)})))
}

pub(super) fn remove_student(call: &Call) -> Answer<Response> {
    call.class()?.store.remove_student(call.request.json::<Asked>()?.id)?;
    call.class()?.note_new_entries();
    Ok(Response::done())
}

pub(super) fn sheet(call: &Call) -> Answer<Response> {
    let (store, address) = (&call.class()?.store, &call.site.address);
    let slip = |student: Student| {
        let code = show_code(&student.code);
        let link = Area::Student.link(address, &code);
        json!({"number": student.number, "name": student.name, "code": code, "qr": qr::picture(&link), "link": link})
    };
    Ok(Response::json(json!({
        "title": store.terms()?.settings.title,
        "address": address.origin(),
        "is_local": address.is_local(),
        "slips": store.students()?.into_iter().map(slip).collect::<Value>(),
    })))
}

pub(super) fn step_final(call: &Call) -> Answer<Response> {
    let class = call.class()?;
    match call.request.json::<Asked>()?.step.as_str() {
        "start" => {
            let used = class.store.terms()?.seed;
            let fresh = std::iter::repeat_with(rand::random).find(|&seed| seed != used);
            class.store.call_final(fresh.unwrap_or_default())?;
            class.note_new_terms();
        }
        "reopen" => {
            class.store.discard_final()?;
            class.note_new_terms();
        }
        "publish" => {
            class.store.publish_final()?;
            class.note_change();
        }
        _ => return Err(Refusal::Malformed("there is no such step".to_owned())),
    }
    Ok(Response::done())
}

pub(super) fn marks(call: &Call) -> Answer<Response> {
    Ok(Response::download(
        "marks.csv",
        "text/csv; charset=utf-8",
        Export::new(&call.overview()?)?.marks,
    ))
}

pub(super) fn archive(call: &Call) -> Answer<Response> {
    let archive = Export::new(&call.overview()?)?.archive().map_err(Refusal::internal)?;
    Ok(Response::download("contest.zip", "application/zip", archive))
}

pub(super) fn export(call: &Call) -> Answer<Response> {
    let export = Export::new(&call.overview()?)?;
    Ok(Response::json(
        json!({"folder": export.write()?.to_string_lossy(), "command": export.command}),
    ))
}

fn checked(student: &Listed) -> Answer<Listed> {
    let name = short_text(&student.name, limits::NAME_CHARS)?;
    if name.is_empty() {
        return Err(Refusal::worded("A student needs a name.", "名前を入力してください。"));
    }
    let number = short_text(&student.number, limits::NAME_CHARS)?;
    Ok(Listed { number, name, nickname: short_text(&student.nickname, limits::NICKNAME_CHARS)? })
}
