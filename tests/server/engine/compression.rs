//! `permessage-deflate` at its edges. Chromium and the Python SDK use it in all their tests.

use std::io::{Read, Write};

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use tokio::io::AsyncReadExt;
use tokio_tungstenite::tungstenite::{
    Message,
    protocol::frame::{
        Frame,
        coding::{Data, OpCode},
    },
};

use crate::harness::*;

const OFFER: (&str, &str) = ("sec-websocket-extensions", "permessage-deflate; client_max_window_bits");

fn deflated(text: &[u8]) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text).and_then(|()| encoder.flush()).unwrap();
    encoder.get_ref().strip_suffix(&[0, 0, 0xff, 0xff]).unwrap().to_vec()
}

fn marked_as_compressed(payload: &[u8], opcode: Data, is_final: bool) -> Message {
    let mut frame = Frame::message(payload.to_vec(), OpCode::Data(opcode), is_final);
    frame.header_mut().rsv1 = true;
    Message::Frame(frame)
}

#[tokio::test]
async fn a_compressed_request_may_come_in_fragments_and_between_plain_ones() {
    let site = Site::start(Backend::Sqlite).await;
    let mut socket = Socket::open(&site.url(), &[OFFER]).await.unwrap().hello(None).await;
    let payload = deflated(br#"{"type":"ping","id":70}"#);
    socket.send_frame(marked_as_compressed(&payload[..5], Data::Text, false)).await;
    socket.send_frame(Message::Frame(Frame::message(payload[5..].to_vec(), OpCode::Data(Data::Continue), true))).await;
    assert_eq!(socket.reply(70).await["type"], "ok");
    socket.ok(json!({"type": "ping"})).await;
}

#[tokio::test]
async fn a_frame_that_is_wrongly_compressed_or_unpacks_to_too_much_closes_the_socket() {
    let site = Site::start(Backend::Sqlite).await;
    for (headers, payload, code) in [
        (&[][..], deflated(b"{}"), 1002),
        (&[OFFER], vec![0xff; 8], 1002),
        (&[OFFER], deflated(&[0xff, 0xfe]), 1007),
        (&[OFFER], deflated(&vec![b' '; (1 << 20) + 1]), 1009),
    ] {
        let mut socket = Socket::open(&site.url(), headers).await.unwrap();
        socket.send_frame(marked_as_compressed(&payload, Data::Text, true)).await;
        assert_eq!(socket.closed().await, code);
    }
}

#[tokio::test]
async fn a_long_view_comes_compressed_and_its_reply_plain() {
    let site = Site::start(Backend::Sqlite).await;
    let room = site.guest().await.create("sweepstake", sweepstake(40, HOUR)).await;
    let mut socket = Socket::open(&site.url(), &[OFFER]).await.unwrap().hello(None).await;
    socket.send(json!({"type": "watch", "room": room})).await;

    // The test's own WebSocket refuses compressed frames, so they are read from the stream beneath it.
    let stream = socket.stream.get_mut();
    let mut frames = Vec::new();
    for _ in 0..2 {
        let (first, short) = (stream.read_u8().await.unwrap(), stream.read_u8().await.unwrap());
        let mut payload = vec![0; if short == 126 { stream.read_u16().await.unwrap() } else { short.into() }.into()];
        stream.read_exact(&mut payload).await.unwrap();
        frames.push((first, payload));
    }
    assert_eq!(frames[0], (0x81, br#"{"type":"ok","id":2}"#.to_vec()));
    assert_eq!(frames[1].0, 0xc1);
    let (whole, mut text) = ([&frames[1].1[..], &[0, 0, 0xff, 0xff, 1, 0, 0, 0xff, 0xff]].concat(), String::new());
    DeflateDecoder::new(&whole[..]).read_to_string(&mut text).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&text).unwrap()["view"], site.room(&room).await["view"]);
    assert!(frames[1].1.len() < text.len() / 4, "{} of {} bytes", frames[1].1.len(), text.len());
}
