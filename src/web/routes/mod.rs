//! Every route, with the areas in which it exists.

mod contest;
mod pages;
mod students;
mod teacher;

mod layers;

mod sign_in;

mod call;

#[cfg(test)]
mod page_types;

use std::sync::Arc;

use axum::Router;
use axum::middleware::from_fn_with_state;
use serde::Serialize;

use self::call::{Route, file, get, post, run, with_cookies};
use super::area::Area::{self, Projector, Student, Studio, Teacher};
use super::gate;
use super::queue::Lane::{Quick, Slow};
use super::site::Site;
use crate::studio::{self, Handler, PageType, RunRequest};

const ANYWHERE: &[Area] = &Area::ALL;
const CLASS: &[Area] = &[Teacher, Student, Projector];
const TEACHER: &[Area] = &[Teacher];

fn own_routes() -> Vec<(&'static str, &'static [Area], Route)> {
    vec![
        ("", ANYWHERE, file(pages::page)),
        ("/", ANYWHERE, file(pages::page)),
        ("/assets/{*name}", ANYWHERE, file(pages::asset)),
        ("/frame", ANYWHERE, file(pages::frame)),
        ("/api/session", ANYWHERE, get(pages::session)),
        ("/api/sign-out", ANYWHERE, with_cookies(|c| Ok((gate::sign_out(&c.site, &c.head)?, ())))),
        ("/api/scripts", TEACHER, get(|c| c.studio()?.list())),
        ("/api/contest", CLASS, get(contest::overview)),
        ("/api/match", CLASS, run(Quick, contest::watch)),
        ("/api/submission", &[Teacher, Student], get(contest::submission)),
        ("/api/submit", &[Student], post(contest::submit)),
        ("/api/nickname", &[Student], post(contest::nickname)),
        ("/api/roster", TEACHER, post(students::read_roster)),
        ("/api/students", TEACHER, post(students::add)),
        ("/api/student", TEACHER, get(|c| students::details(c, c.query()?))),
        ("/api/edit-student", TEACHER, post(students::edit)),
        ("/api/new-code", TEACHER, post(students::new_code)),
        ("/api/remove-student", TEACHER, post(students::remove)),
        ("/api/new-token", TEACHER, with_cookies(sign_in::new_token)),
        ("/api/sheet", TEACHER, get(students::sheet)),
        ("/api/network", TEACHER, get(students::network)),
        ("/api/address", TEACHER, post(students::choose_address)),
        ("/api/new-contest", TEACHER, run(Quick, |c, new| teacher::save(c, new, None))),
        ("/api/settings", TEACHER, run(Quick, |c, new| teacher::save(c, new, Some(c.contest()?)))),
        ("/api/remove-contest", TEACHER, post(|c| c.class()?.remove_contest(c.contest()?))),
        ("/api/set-aside", TEACHER, post(teacher::set_aside)),
        ("/api/final", TEACHER, post(|c| c.class()?.step_final(c.contest()?, c.json()?))),
        ("/api/marks.csv", TEACHER, file(teacher::marks)),
        ("/api/all-marks.csv", TEACHER, file(teacher::all_marks)),
        ("/api/export.zip", TEACHER, file(teacher::archive)),
        ("/api/export", TEACHER, post(teacher::export)),
    ]
}

/// Each with its path and its areas.
struct Routes(Vec<(String, &'static [Area], Route)>);

impl Routes {
    fn all() -> Self {
        let own = own_routes().into_iter().map(|(path, areas, route)| (path.into(), areas, route));
        let mut routes = Self(own.collect());
        studio::add_routes(&mut routes);
        routes
    }

    fn add_for_writers(&mut self, name: &str, route: Route) {
        self.0.push((format!("/api/{name}"), &[Studio, Student], route));
    }
}

impl studio::Router for Routes {
    fn get<A: Serialize + PageType>(&mut self, name: &str, handler: Handler<A>) {
        self.add_for_writers(name, get(move |call| handler(&call.in_studio()?)));
    }

    fn post<A: Serialize + PageType>(&mut self, name: &str, handler: Handler<A>) {
        self.add_for_writers(name, post(move |call| handler(&call.in_studio()?)));
    }

    fn run<R: RunRequest<Answer: PageType> + PageType>(&mut self, name: &str) {
        let lane = if R::IS_SLOW { Slow } else { Quick };
        let route = run(lane, |call, request: R| request.prepare(&call.studio()?));
        self.add_for_writers(name, route);
    }
}

pub(super) fn router(site: &Arc<Site>) -> Router {
    let mut router = Router::new();
    for (path, areas, route) in Routes::all().0 {
        for area in areas {
            router = router.route(&format!("{}{path}", area.path()), route.handler.clone());
        }
    }
    router.fallback_service(call::fallback()).layer(from_fn_with_state(site.clone(), layers::admit))
}

#[test]
fn page_types_are_those_of_the_routes() {
    page_types::check(Routes::all().0.into_iter().map(|(path, _, route)| (path, route.declare)));
}
