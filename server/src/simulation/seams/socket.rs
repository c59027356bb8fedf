//! A client's WebSocket to a real session. What a client sends arrives however long the network or a freeze keeps it
//! waiting, even after the client has left.

use std::{
    collections::VecDeque,
    io::{self, Cursor},
    net::Ipv4Addr,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
};

use futures_util::future::BoxFuture;
use tokio::{
    io::{AsyncRead, ReadBuf},
    sync::mpsc::{self, UnboundedReceiver, UnboundedSender},
};
use tungstenite::protocol::frame::{
    FrameHeader,
    coding::{Control, Data, OpCode},
};

use super::{Path, Process};
use crate::{
    origin::Origin,
    session::{self, Services},
    socket::Wire,
};

pub(crate) struct Socket {
    to_server: UnboundedSender<Vec<u8>>,
    from_server: UnboundedReceiver<Vec<u8>>,
    frames: VecDeque<(OpCode, Vec<u8>)>,
    pub close_code: Option<u16>,
}

impl Socket {
    pub fn open(process: &Process, services: Arc<Services>, path: &Path) -> Self {
        let [(to_server, mut sent), (arrived, input), (output, from_server)] =
            [(); 3].map(|()| mpsc::unbounded_channel());
        let network = path.clone();
        path.world.spawn(async move {
            while let Some(frame) = sent.recv().await {
                network.cross().await;
                let _ = arrived.send(frame);
            }
        });
        let halves = (Input(input), Output(output, process.clone()));
        process.spawn(async move {
            let address = services.limits.address(Ipv4Addr::LOCALHOST.into());
            let origin = Origin("http://simulated".into());
            session::start(&services, halves, session::Handshake { early: &[], may_compress: false, address, origin });
        });
        Self { to_server, from_server, frames: VecDeque::new(), close_code: None }
    }

    pub fn send(&self, text: &str) {
        self.send_frame(OpCode::Data(Data::Text), text.as_bytes());
    }

    fn send_frame(&self, opcode: OpCode, payload: &[u8]) {
        let (header, mut bytes) = (FrameHeader { opcode, mask: Some([0; 4]), ..FrameHeader::default() }, Vec::new());
        header.format(payload.len() as u64, &mut bytes).unwrap();
        bytes.extend_from_slice(payload);
        let _ = self.to_server.send(bytes);
    }

    /// The next message, answering pings on the way, or None once the socket has closed. Safe to cancel.
    pub async fn next(&mut self) -> Option<String> {
        loop {
            match self.frames.pop_front() {
                Some((OpCode::Data(_), text)) => return Some(String::from_utf8(text).unwrap()),
                Some((OpCode::Control(Control::Ping), payload)) => {
                    self.send_frame(OpCode::Control(Control::Pong), &payload);
                }
                Some((_, payload)) => {
                    self.close_code = payload.first_chunk().copied().map(u16::from_be_bytes);
                    return None;
                }
                None => {
                    let mut bytes = Cursor::new(self.from_server.recv().await?);
                    while let Some((header, length)) = FrameHeader::parse(&mut bytes).unwrap() {
                        let start = bytes.position() as usize;
                        self.frames.push_back((header.opcode, bytes.get_ref()[start..][..length as usize].to_vec()));
                        bytes.set_position(start as u64 + length);
                    }
                }
            }
        }
    }
}

struct Input(UnboundedReceiver<Vec<u8>>);

impl AsyncRead for Input {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        self.0.poll_recv(cx).map(|frame| {
            buffer.put_slice(&frame.unwrap_or_default());
            Ok(())
        })
    }
}

struct Output(UnboundedSender<Vec<u8>>, Process);

impl Wire for Output {
    fn try_write(&self, bytes: &[u8]) -> io::Result<usize> {
        // A killed process runs no destructors, so what they write here must not arrive. A client that has left is
        // noticed only by reading, so that whatever it sent is read first.
        if !self.1.is_dead() {
            let _ = self.0.send(bytes.to_vec());
        }
        Ok(bytes.len())
    }

    fn writable(&self) -> BoxFuture<'_, io::Result<()>> {
        Box::pin(async { Ok(()) })
    }

    fn shut_down(&self) {}
}
