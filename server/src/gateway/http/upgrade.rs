//! `GET /ws`: the WebSocket handshake, after which the bare TCP stream goes to a session.

use std::{fmt::Display, sync::Arc};

use axum::{
    Extension,
    body::Body,
    extract::Request,
    http::{
        HeaderValue, StatusCode,
        header::{SEC_WEBSOCKET_EXTENSIONS, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE},
    },
    response::{IntoResponse, Response},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use hyper_util::rt::TokioIo;
use parlour_protocol::Refusal;
use tokio::net::TcpStream;
use tungstenite::{Error, error::ProtocolError, handshake::server::create_response_with_body};

use super::{Failure, State, Visitor};
use crate::{
    limits::Rate,
    session,
    socket::{TcpWire, deflate},
};

pub(super) async fn websocket(
    gateway: State,
    Extension(visitor): Extension<Visitor>,
    mut request: Request,
) -> Result<Response, Failure> {
    let not_a_handshake = |why: &dyn Display| Refusal::bad_request(format!("This route is for a WebSocket. {why}"));
    let mut response = match create_response_with_body(&request, Body::empty) {
        Err(Error::Protocol(why @ ProtocolError::MissingSecWebSocketVersionHeader)) => {
            let failure = Failure::with_status(StatusCode::UPGRADE_REQUIRED, not_a_handshake(&why));
            return Ok(([(SEC_WEBSOCKET_VERSION, "13"), (UPGRADE, "websocket")], failure).into_response());
        }
        response => response.map_err(|why| not_a_handshake(&why))?,
    };
    let key = request.headers().get(SEC_WEBSOCKET_KEY).and_then(|key| BASE64_STANDARD.decode(key).ok());
    if key.is_none_or(|key| key.len() != 16) {
        return Err(not_a_handshake(&"Its key must be 16 bytes in base64.").into());
    }
    gateway.services.limits.spend(Rate::Sockets, &visitor.address, "").await?;
    let offers = request.headers().get_all(SEC_WEBSOCKET_EXTENSIONS);
    let may_compress = offers.iter().any(|offer| offer.to_str().is_ok_and(deflate::is_offered));
    if may_compress {
        response.headers_mut().insert(SEC_WEBSOCKET_EXTENSIONS, HeaderValue::from_static(deflate::ACCEPTED));
    }
    let (upgrade, services) = (hyper::upgrade::on(&mut request), Arc::clone(&gateway.services));
    gateway.services.tasks.spawn_in_flight(async move {
        if let Ok(Ok(parts)) = upgrade.await.map(|upgraded| upgraded.downcast::<TokioIo<TcpStream>>()) {
            let (input, output) = parts.io.into_inner().into_split();
            let Visitor { address, origin } = visitor;
            let handshake = session::Handshake { early: &parts.read_buf, may_compress, address, origin };
            session::start(&services, (input, TcpWire::new(output)), handshake);
        }
    });
    Ok(response)
}
