//! The HTTP server: the embedded page, and the API that the page and bots share.

mod assets;
mod error;
mod guard;
mod play;
mod pool;
mod shutdown;

use std::{io, net::SocketAddr, path::PathBuf, sync::Arc, time::Duration};

use alemungula_engine::Tablebase;
use alemungula_rules::Rules;
use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, State},
    middleware,
    routing::get,
    serve::ListenerExt,
};
use serde::{Deserialize, Serialize};
use tokio::net::TcpListener;

pub use self::guard::PublicUrl;
use self::{guard::Visitor, pool::SearchPool, shutdown::Shutdown};

/// The largest request body, unless a route sets a limit of its own.
const BODY_LIMIT: usize = 256 * 1024;

/// How long requests in progress may take to finish once the server is asked to stop.
const GRACE: Duration = Duration::from_secs(3);

/// What the command line decides.
#[derive(Debug)]
pub struct Config {
    /// The address that the server is bound to, with its real port.
    pub address: SocketAddr,
    pub public_url: Option<PublicUrl>,
    pub data_dir: PathBuf,
    /// The rule set of a request that names none.
    pub rules: Rules,
}

/// What all requests share.
#[derive(Clone)]
struct AppState {
    config: Arc<Config>,
    pool: SearchPool,
    shutdown: Shutdown,
    tablebases: Arc<[Tablebase; 2]>,
}

impl AppState {
    fn tablebase(&self, rules: Rules) -> &Tablebase {
        &self.tablebases[rules.index()]
    }
}

/// A server that is ready to answer.
pub struct Server {
    router: Router,
    shutdown: Shutdown,
}

impl Server {
    /// Prepares everything that can fail. Must be called inside the runtime.
    pub fn new(config: Config) -> anyhow::Result<Server> {
        let shutdown = Shutdown::on_signal()?;
        let pool = SearchPool::new(shutdown.clone());
        let tablebases = Arc::new(Rules::ALL.map(|rules| Tablebase::open(&config.data_dir, rules)));
        let state = AppState { config: Arc::new(config), pool, shutdown, tablebases };
        Ok(Server { shutdown: state.shutdown.clone(), router: router(state) })
    }

    /// Answers requests until the process is interrupted or terminated.
    pub async fn run(self, listener: TcpListener) -> io::Result<()> {
        let Server { router, shutdown } = self;
        // Without this, a small reply can sit out the peer's delayed acknowledgement.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let service = router.into_make_service_with_connect_info::<SocketAddr>();
        let serving = axum::serve(listener, service).with_graceful_shutdown(shutdown.begun());
        let overdue = async {
            shutdown.begun().await;
            tokio::time::sleep(GRACE).await;
        };
        tokio::select! {
            result = serving => result,
            () = overdue => Ok(()),
        }
    }
}

fn router(state: AppState) -> Router {
    Router::new()
        .route("/api/about", get(about))
        .merge(play::router())
        .fallback_service(assets::router())
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
        .layer(middleware::from_fn_with_state(state.clone(), guard::admit))
        .layer(middleware::from_fn(error::as_json))
        .layer(middleware::map_response(guard::protect))
        .with_state(state)
}

/// The answer to `GET /api/about`, by which a second start recognises the first.
#[derive(Debug, Deserialize, Serialize)]
pub struct About {
    pub app: String,
    version: String,
    rules: Rules,
    /// Whether the visitor sits at the server's machine.
    local: bool,
}

async fn about(State(state): State<AppState>, visitor: Visitor) -> Json<About> {
    Json(About {
        app: env!("CARGO_PKG_NAME").to_owned(),
        version: env!("CARGO_PKG_VERSION").to_owned(),
        rules: state.config.rules,
        local: visitor == Visitor::Local,
    })
}
