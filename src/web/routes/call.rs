//! A request that has been let in, and the ways from a typed function to a route.

use std::sync::Arc;

use axum::body::Bytes;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, MethodRouter, on};
use axum::{Extension, Json};
use axum_extra::extract::CookieJar;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::class::{Class, ContestId, Overview, StudentId, Viewer};
use crate::messages::message;
use crate::studio::{Job, PageType, Studio, StudioCall, read_request};
use crate::web::access::User;
use crate::web::area::Area;
use crate::web::error::{Error, Result, not_found};
use crate::web::http::Head;
use crate::web::queue::Lane;
use crate::web::runs;
use crate::web::site::Site;

#[derive(Clone)]
pub(super) struct Call {
    pub site: Arc<Site>,
    pub area: Area,
    pub user: User,
    pub head: Arc<Head>,
    pub body: Bytes,
}

/// What the query of any route of a class may name.
#[derive(Deserialize)]
struct Shown {
    contest: Option<ContestId>,
    #[serde(rename = "final")]
    final_number: Option<i64>,
}

pub(super) struct Route {
    pub handler: MethodRouter,
    #[cfg(test)]
    pub declare: super::page_types::Declare,
}

pub(super) fn get<A: Serialize + PageType>(
    handler: impl Fn(&Call) -> Result<A> + Send + Sync + 'static,
) -> Route {
    route::<(), A>(
        MethodFilter::GET,
        Arc::new(move |call| Ok(Json(handler(call)?).into_response())),
    )
}

pub(super) fn post<A: Serialize + PageType>(
    handler: impl Fn(&Call) -> Result<A> + Send + Sync + 'static,
) -> Route {
    route::<(), A>(
        MethodFilter::POST,
        Arc::new(move |call| Ok(Json(handler(call)?).into_response())),
    )
}

/// A `POST` that starts or ends sessions.
pub(super) fn with_cookies<A: Serialize + PageType>(
    handler: fn(&Call) -> Result<(CookieJar, A)>,
) -> Route {
    let respond = |(jar, answer): (CookieJar, A)| (jar, Json(answer)).into_response();
    route::<(), A>(MethodFilter::POST, Arc::new(move |call| handler(call).map(respond)))
}

/// A `GET` of anything but JSON.
pub(super) fn file(handler: fn(&Call) -> Result<Response>) -> Route {
    route::<(), ()>(MethodFilter::GET, Arc::new(handler))
}

/// A `POST` that runs scripts, and so waits in the queue.
pub(super) fn run<R: DeserializeOwned + PageType, A: Serialize + PageType>(
    lane: Lane,
    prepare: fn(&Call, R) -> Result<Job<A>>,
) -> Route {
    let start = move |call: &Call| {
        let job = prepare(call, call.json()?)?;
        runs::start(&call.site.queue, call.user, lane, call.head.language(), job)
    };
    route::<R, A>(MethodFilter::POST, Arc::new(start))
}

pub(super) fn fallback() -> MethodRouter {
    method_router(MethodFilter::GET.or(MethodFilter::POST), Arc::new(|_| Err(not_found())))
}

#[cfg_attr(not(test), expect(clippy::extra_unused_type_parameters))]
fn route<Request: PageType, Answer: PageType>(method: MethodFilter, handler: Handler) -> Route {
    Route {
        handler: method_router(method, handler),
        #[cfg(test)]
        declare: super::page_types::Declarations::route::<Request, Answer>,
    }
}

type Handler = Arc<dyn Fn(&Call) -> Result<Response> + Send + Sync>;

/// It takes a trait object, so that axum's machinery is compiled once and not for each route.
fn method_router(method: MethodFilter, handler: Handler) -> MethodRouter {
    on(method, async move |Extension(call): Extension<Call>| {
        let language = call.head.language();
        blocking(move || handler(&call)).await.unwrap_or_else(|error| error.response(language))
    })
}

/// On a thread that may wait for the disk.
pub(super) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)?
}

impl Call {
    pub fn query<T: DeserializeOwned>(&self) -> Result<T> {
        let query = self.head.uri.query().unwrap_or_default();
        serde_urlencoded::from_str(query).map_err(|_| message!("web-malformed").into())
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T> {
        read_request(&self.body)
    }

    pub fn studio(&self) -> Result<Studio> {
        self.site.studio(self.user)
    }

    pub fn in_studio(&self) -> Result<StudioCall<'_>> {
        let (studio, query) = (self.studio()?, self.head.uri.query());
        let (language, query) = (self.head.language(), query.unwrap_or_default());
        Ok(StudioCall { studio, language, query, body: &self.body })
    }

    pub fn class(&self) -> Result<&Arc<Class>> {
        self.site.class()
    }

    /// The one that the request names, or else the usual one.
    pub fn contest(&self) -> Result<ContestId> {
        self.query::<Shown>()?.contest.map_or_else(|| self.class()?.usual_contest(), Ok)
    }

    /// On the projector, the teacher too sees only what the class may.
    pub fn viewer(&self) -> Viewer {
        match self.user {
            User::Student(id) => Viewer::Student(id),
            _ if self.area == Area::Projector => Viewer::Projector,
            _ => Viewer::Teacher,
        }
    }

    pub fn overview(&self) -> Result<Overview<'_>> {
        let shown = (self.contest()?, self.query::<Shown>()?.final_number);
        Overview::new(self.class()?, shown, self.viewer(), self.head.language())
    }

    pub fn student(&self) -> Result<StudentId> {
        if let User::Student(id) = self.user { Ok(id) } else { Err(not_found()) }
    }
}
