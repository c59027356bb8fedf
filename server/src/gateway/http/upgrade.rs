//! `GET /ws`: the WebSocket handshake, after which the bare TCP stream goes to a session.

use std::sync::Arc;

use axum::{Extension, body::Body, extract::Request, response::Response};
use hyper_util::rt::TokioIo;
use parlour_protocol::Refusal;
use tokio::net::TcpStream;
use tungstenite::handshake::server::create_response_with_body;

use super::{Failure, State, Visitor};
use crate::{gateway::session, limits::Rate};

pub(super) async fn websocket(
    gateway: State,
    Extension(visitor): Extension<Visitor>,
    mut request: Request,
) -> Result<Response, Failure> {
    let not_a_handshake = |error| Refusal::bad_request(format!("This route is for a WebSocket. {error}"));
    let response = create_response_with_body(&request, Body::empty).map_err(not_a_handshake)?;
    gateway.node.spend(Rate::Sockets, &visitor.address, "").await?;
    let (upgrade, node) = (hyper::upgrade::on(&mut request), Arc::clone(&gateway.node));
    gateway.node.in_flight.spawn(async move {
        if let Ok(Ok(parts)) = upgrade.await.map(|upgraded| upgraded.downcast::<TokioIo<TcpStream>>()) {
            session::start(&node, parts.io.into_inner(), &parts.read_buf, visitor.address, visitor.origin);
        }
    });
    Ok(response)
}
