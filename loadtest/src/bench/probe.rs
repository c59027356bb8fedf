//! A bare WebSocket that takes compression and counts what it is sent, which the SDK's does not. It reads only the start
//! of a view unless asked for more, so that thousands of them do not slow the tool down.

use std::{
    io::{Cursor, Read},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use flate2::bufread::DeflateDecoder;
use parlour_protocol::RoomId;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
    time::{Instant, sleep_until, timeout},
};
use tungstenite::protocol::frame::{
    FrameHeader,
    coding::{Control, Data, OpCode},
};

use crate::crowd::PATIENCE;

const HANDSHAKE: &str = "GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
    Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\
    Sec-WebSocket-Extensions: permessage-deflate\r\n\r\n";
/// Enough of a message to hold its type and its `seq`.
const HEAD_BYTES: u64 = 160;

pub struct Probe {
    stream: TcpStream,
    unread: Vec<u8>,
    /// Pings that are yet to be answered.
    pings: Vec<Vec<u8>>,
    last_id: u64,
    /// For a slow reader: how long a byte takes, and when it may read more.
    pace: Option<(Duration, Instant)>,
    pub received: usize,
    /// That of the latest view, and when it came.
    pub seq: u64,
    pub seen_at: Instant,
    /// The view, for a probe that was asked to keep it.
    pub view: Option<Value>,
}

impl Probe {
    pub async fn connect(url: &str) -> Result<Self> {
        Self::open(TcpSocket::new_v4()?, url, None).await
    }

    /// Its own buffer is small too, as if the bytes were held up on the way.
    pub async fn connect_slowly(url: &str, bytes_per_second: u32) -> Result<Self> {
        let socket = TcpSocket::new_v4()?;
        socket.set_recv_buffer_size(4 << 10)?;
        Self::open(socket, url, Some((Duration::from_secs(1) / bytes_per_second, Instant::now()))).await
    }

    async fn open(socket: TcpSocket, url: &str, pace: Option<(Duration, Instant)>) -> Result<Self> {
        let mut stream = socket.connect(url.trim_start_matches("http://").parse()?).await?;
        stream.set_nodelay(true)?;
        stream.write_all(HANDSHAKE.as_bytes()).await?;
        let mut answer = Vec::new();
        while !answer.ends_with(b"\r\n\r\n") {
            ensure!(stream.read_buf(&mut answer).await? > 0, "the handshake was cut short");
        }
        ensure!(answer.starts_with(b"HTTP/1.1 101"), "the handshake was refused");
        let (unread, pings, seen_at) = (Vec::new(), Vec::new(), Instant::now());
        let mut probe = Self { stream, unread, pings, last_id: 0, pace, received: 0, seq: 0, seen_at, view: None };
        probe.ask(json!({"type": "hello", "protocol": 1})).await?;
        Ok(probe)
    }

    /// Watches with patches of the view and of `you`, and waits for the first state.
    pub async fn watch(&mut self, room: RoomId, talk: bool) -> Result<()> {
        self.ask(json!({"type": "watch", "room": room, "patches": true, "you_patches": true, "talk": talk})).await?;
        self.next_view().await
    }

    pub async fn act(&mut self, room: RoomId, action: Value) -> Result<Value> {
        self.ask(json!({"type": "act", "room": room, "key": self.last_id.to_string(), "action": action})).await
    }

    /// Gives the `ok`, and fails on an error.
    pub async fn ask(&mut self, request: Value) -> Result<Value> {
        self.send(request).await?;
        let reply = self.next_reply().await?;
        ensure!(reply["type"] == "ok", "{}", reply["message"]);
        Ok(reply)
    }

    pub async fn send(&mut self, mut request: Value) -> Result<()> {
        self.last_id += 1;
        request["id"] = self.last_id.into();
        self.write(OpCode::Data(Data::Text), request.to_string().as_bytes()).await
    }

    pub async fn next_reply(&mut self) -> Result<Value> {
        loop {
            if let Message::Reply(reply) = self.next_in_time().await? {
                return Ok(reply);
            }
        }
    }

    pub async fn next_view(&mut self) -> Result<()> {
        while !matches!(self.next_in_time().await?, Message::View) {}
        Ok(())
    }

    /// Gives the time at which the view at `seq`, or a later one, had come.
    pub async fn catch_up(&mut self, seq: u64) -> Result<Instant> {
        while self.seq < seq {
            self.next_view().await?;
        }
        Ok(self.seen_at)
    }

    /// Keeps reading until `done` is.
    pub async fn read_until<T>(&mut self, done: impl Future<Output = T>) -> Result<T> {
        let mut done = std::pin::pin!(done);
        loop {
            self.answer_pings().await?;
            tokio::select! {
                done = &mut done => return Ok(done),
                message = self.next() => drop(message?),
            }
        }
    }

    async fn next_in_time(&mut self) -> Result<Message> {
        self.answer_pings().await?;
        timeout(PATIENCE, self.next()).await.context("the server fell silent")?
    }

    async fn answer_pings(&mut self) -> Result<()> {
        while let Some(payload) = self.pings.pop() {
            self.write(OpCode::Control(Control::Pong), &payload).await?;
        }
        Ok(())
    }

    async fn write(&mut self, opcode: OpCode, payload: &[u8]) -> Result<()> {
        let (header, mut frame) = (FrameHeader { opcode, mask: Some([0; 4]), ..FrameHeader::default() }, Vec::new());
        header.format(payload.len() as u64, &mut frame)?;
        frame.extend_from_slice(payload);
        Ok(self.stream.write_all(&frame).await?)
    }

    /// Safe to cancel.
    async fn next(&mut self) -> Result<Message> {
        loop {
            let mut cursor = Cursor::new(&self.unread);
            if let Some((header, length)) = FrameHeader::parse(&mut cursor)?
                && let (start, end) = (cursor.position() as usize, (cursor.position() + length) as usize)
                && end <= self.unread.len()
            {
                let payload: Vec<u8> = self.unread.drain(..end).skip(start).collect();
                return self.take(&header, payload);
            }
            self.fill().await?;
        }
    }

    async fn fill(&mut self) -> Result<()> {
        if let Some((_, ready_at)) = self.pace {
            sleep_until(ready_at).await;
        }
        let most = if self.pace.is_some() { 1 << 10 } else { 256 << 10 };
        self.unread.reserve(4 << 10);
        let read = (&mut self.stream).take(most).read_buf(&mut self.unread).await?;
        ensure!(read > 0, "the server closed a socket");
        self.received += read;
        self.pace = self.pace.map(|(per_byte, _)| (per_byte, Instant::now() + per_byte * read as u32));
        Ok(())
    }

    fn take(&mut self, header: &FrameHeader, payload: Vec<u8>) -> Result<Message> {
        ensure!(header.opcode != OpCode::Control(Control::Close), "the server closed a socket");
        if header.opcode == OpCode::Control(Control::Ping) {
            self.pings.push(payload);
            return Ok(Message::Other);
        }
        let head = String::from_utf8_lossy(&text(header, &payload, HEAD_BYTES)?).into_owned();
        let whole = || anyhow::Ok(serde_json::from_slice::<Value>(&text(header, &payload, u64::MAX)?)?);
        match head.split('"').nth(3) {
            Some("ok" | "error") => return Ok(Message::Reply(whole()?)),
            Some("state" | "patch") => {}
            _ => return Ok(Message::Other),
        }
        let seq = head.split_once(r#""seq":"#).and_then(|(_, rest)| rest.split(',').next()?.parse().ok());
        (self.seq, self.seen_at) = (seq.context("a view had no `seq`")?, Instant::now());
        if let Some(view) = &mut self.view {
            match whole()? {
                mut state if state["type"] == "state" => *view = state["view"].take(),
                mut patch => {
                    json_patch::patch(view, &serde_json::from_value::<json_patch::Patch>(patch["ops"].take())?)?
                }
            }
        }
        Ok(Message::View)
    }
}

enum Message {
    Reply(Value),
    View,
    Other,
}

/// The first `most` bytes of a message.
fn text(header: &FrameHeader, payload: &[u8], most: u64) -> Result<Vec<u8>> {
    // What the sender left out of its last block, and then a final one.
    const END: &[u8] = &[0, 0, 0xff, 0xff, 1, 0, 0, 0xff, 0xff];
    let mut text = Vec::new();
    if header.rsv1 {
        Read::read_to_end(&mut Read::take(DeflateDecoder::new(Read::chain(payload, END)), most), &mut text)?;
    } else {
        Read::read_to_end(&mut Read::take(payload, most), &mut text)?;
    }
    Ok(text)
}
