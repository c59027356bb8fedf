//! The way in: accepts connections, serves the HTTP routes, and runs a session on each WebSocket.

mod http;
mod origin;
mod web_app;

use std::{convert::Infallible, net::IpAddr, pin::pin, sync::Arc, time::Duration};

use axum::http::{HeaderValue, header::CONNECTION};
use http::Routes;
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use ipnet::IpNet;
pub(crate) use origin::PublicUrl;
use parlour_protocol::http::Status;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::Notify,
    time::{Instant, sleep, timeout},
};
pub use web_app::WebApp;

use crate::{
    alerts::Receivers, feeds::Feeds, health::Health, library::Library, operator::Admin, session::Services,
    settings::LiveSettings, store::Store, workbench::Workbench,
};

/// The time limit for the headers of a connection's first request.
const FIRST_REQUEST_WITHIN: Duration = Duration::from_secs(10);
/// Longer than the 60 s for which load balancers reuse a connection, so that none sends a request as we close it.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
const HEADER_BYTES: usize = 64 << 10;
/// A response on a connection older than this is its last.
const CONNECTION_AGE: Duration = Duration::from_secs(120);
/// How long a last response may take, so that a reader who stalls cannot keep its connection.
const FINISH_WITHIN: Duration = Duration::from_secs(60);

pub(crate) struct Gateway {
    /// What a socket can ask for, a route can too.
    pub services: Arc<Services>,
    pub admin: Admin,
    pub receivers: Arc<Receivers>,
    pub feeds: Arc<Feeds>,
    pub library: Library,
    /// Only under `parlour game dev`.
    pub workbench: Option<Arc<Workbench>>,
    /// For routes that only list what is stored.
    pub store: Store,
    pub settings: LiveSettings,
    pub health: Health,
    pub public_url: Option<PublicUrl>,
    pub trusted_proxies: Vec<IpNet>,
    pub web_app: WebApp,
}

impl Gateway {
    fn status(&self) -> Status {
        let Services { stats, limits, rooms, .. } = &*self.services;
        stats.status(limits.open_sockets(), rooms.count_loaded())
    }
}

/// Runs until it is dropped.
pub(crate) async fn accept(listener: &TcpListener, gateway: Arc<Gateway>) {
    let routes = http::routes(Arc::clone(&gateway));
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let connection = serve(stream, peer.ip().to_canonical(), Arc::clone(&gateway), routes.clone());
                gateway.services.tasks.spawn_in_flight(connection);
            }
            Err(error) => {
                // Most likely the process is out of file descriptors, and some will soon be closed.
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn serve(stream: TcpStream, peer: IpAddr, gateway: Arc<Gateway>, routes: Routes) {
    let address = gateway.services.limits.address(peer);
    let place = address.connections.try_acquire();
    if place.is_err() && !gateway.trusts(peer) || stream.set_nodelay(true).is_err() {
        return;
    }
    let (opened, asked) = (Instant::now(), Notify::new());
    let service = service_fn(|request| {
        asked.notify_one();
        let (gateway, routes) = (Arc::clone(&gateway), routes.clone());
        async move {
            let mut response = http::respond(&gateway, routes, peer, request).await;
            if opened.elapsed() > CONNECTION_AGE {
                response.headers_mut().entry(CONNECTION).or_insert(HeaderValue::from_static("close"));
            }
            Ok::<_, Infallible>(response)
        }
    });
    let lifetime = async {
        if timeout(FIRST_REQUEST_WITHIN, asked.notified()).await.is_ok() {
            sleep(CONNECTION_AGE + KEEP_ALIVE + FINISH_WITHIN).await;
        }
    };
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(KEEP_ALIVE).max_buf_size(HEADER_BYTES);
    let mut connection = pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        () = lifetime => return,
        () = gateway.services.tasks.stopping.cancelled() => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = timeout(FINISH_WITHIN, connection).await;
}
