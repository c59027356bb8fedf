//! Reads a client's WebSocket frames into messages. It reads through the stack, and keeps a buffer only while part of
//! a message is waiting for the rest.

use std::{
    future::poll_fn,
    io::Cursor,
    mem::MaybeUninit,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll, ready},
};

use parlour_protocol::{close, limits::MESSAGE_BYTES};
use tokio::{
    io::{AsyncRead, ReadBuf},
    sync::{OwnedSemaphorePermit, Semaphore},
};
use tungstenite::protocol::frame::{
    FrameHeader,
    coding::{CloseCode, Control, Data, OpCode},
};

use super::deflate;

const READ_BYTES: usize = 16 << 10;
const CONTROL_BYTES: u64 = 125;

#[derive(Debug, PartialEq)]
pub(crate) enum Incoming {
    Text(String),
    Ping(Vec<u8>),
    Pong(Vec<u8>),
    /// An empty fragment: nothing to do, but a sign of life.
    Heard,
    /// More of a message, which is not yet whole. It counts as a request only then.
    Fragment,
    /// The socket must be closed, with this code and reason.
    Close(u16, &'static str),
    /// The connection has ended.
    Gone,
}

pub(crate) struct Reader<R> {
    stream: R,
    /// Bytes read, of which those from `parsed` on are not yet frames.
    bytes: Vec<u8>,
    parsed: usize,
    /// The fragments so far of a message that came in several.
    message: Option<Vec<u8>>,
    /// Whether the client may compress its messages, and whether the present one is.
    may_compress: bool,
    is_compressed: bool,
    /// How many large messages may be on their way in from this address and in all, and this socket's place in each.
    budgets: [Arc<Semaphore>; 2],
    share: Option<[OwnedSemaphorePermit; 2]>,
}

const BAD_FRAME: Incoming = Incoming::Close(close::BAD_FRAME, "that is not a valid WebSocket frame");
const BAD_TEXT: Incoming = Incoming::Close(close::BAD_TEXT, "text must be UTF-8");
const TOO_LARGE: Incoming = Incoming::Close(close::TOO_LARGE, "a message may have at most 1 MiB");

/// A close frame is empty, or has a code that a peer may send and then a reason. Its code is sent back (RFC 6455, 5.5.1).
fn answer_to_close(payload: &[u8]) -> Incoming {
    match payload.split_first_chunk().map(|(code, reason)| (u16::from_be_bytes(*code), reason)) {
        None if payload.is_empty() => Incoming::Close(CloseCode::Normal.into(), ""),
        Some((code, reason)) if CloseCode::from(code).is_allowed() => {
            str::from_utf8(reason).map_or(BAD_TEXT, |_| Incoming::Close(code, ""))
        }
        _ => BAD_FRAME,
    }
}

/// Four bytes at a time, which the compiler widens further.
fn unmask(payload: &mut [u8], mask: [u8; 4]) {
    let (words, rest) = payload.as_chunks_mut();
    words.iter_mut().for_each(|word| *word = (u32::from_ne_bytes(*word) ^ u32::from_ne_bytes(mask)).to_ne_bytes());
    rest.iter_mut().zip(mask).for_each(|(byte, mask)| *byte ^= mask);
}

impl<R: AsyncRead + Unpin> Reader<R> {
    /// `early` is whatever was read along with the HTTP request.
    pub fn new(stream: R, early: &[u8], may_compress: bool, budgets: [Arc<Semaphore>; 2]) -> Self {
        let bytes = early.to_vec();
        Self { stream, bytes, parsed: 0, message: None, may_compress, is_compressed: false, budgets, share: None }
    }

    /// Safe to cancel.
    pub async fn next(&mut self) -> Incoming {
        poll_fn(|cx| {
            // The fragments of one read are told as one, so that small ones cost no more than their bytes.
            let mut grew = false;
            loop {
                match self.parse() {
                    Some(Incoming::Fragment) => grew = true,
                    Some(incoming) => return Poll::Ready(incoming),
                    None if grew => return Poll::Ready(Incoming::Fragment),
                    None if ready!(self.poll_fill(cx)) => {}
                    None => return Poll::Ready(Incoming::Gone),
                }
            }
        })
        .await
    }

    /// Reads to the end and ignores it. Closing with bytes unread would reset the connection, and lose the close frame.
    pub async fn discard(&mut self) {
        (self.message, self.share) = (None, None);
        while poll_fn(|cx| self.poll_fill(cx)).await {
            self.parsed = self.bytes.len();
        }
    }

    /// Returns false at the end of the stream.
    fn poll_fill(&mut self, cx: &mut Context) -> Poll<bool> {
        if self.parsed == self.bytes.len() {
            self.bytes = Vec::new();
        } else {
            self.bytes.drain(..self.parsed);
        }
        self.parsed = 0;
        let mut space = [MaybeUninit::uninit(); READ_BYTES];
        let mut read = ReadBuf::uninit(&mut space);
        let open = ready!(Pin::new(&mut self.stream).poll_read(cx, &mut read)).is_ok() && !read.filled().is_empty();
        self.bytes.extend_from_slice(read.filled());
        Poll::Ready(open)
    }

    /// None where the next frame has not all come.
    fn parse(&mut self) -> Option<Incoming> {
        let mut cursor = Cursor::new(&self.bytes[self.parsed..]);
        let Ok(header) = FrameHeader::parse(&mut cursor) else { return Some(BAD_FRAME) };
        let ((header, length), start) = (header?, self.parsed + cursor.position() as usize);
        let Some(mask) = header.mask else { return Some(BAD_FRAME) };
        if let Err(close) = self.admit(&header, length) {
            return Some(close);
        }
        let end = start + length as usize;
        let payload = self.bytes.get_mut(start..end)?;
        unmask(payload, mask);
        self.parsed = end;

        Some(match header.opcode {
            OpCode::Control(Control::Ping) => Incoming::Ping(payload.to_vec()),
            OpCode::Control(Control::Close) => answer_to_close(payload),
            OpCode::Control(_) => Incoming::Pong(payload.to_vec()),
            OpCode::Data(_) => {
                self.is_compressed |= header.rsv1;
                self.message.get_or_insert_default().extend_from_slice(payload);
                let Some(message) = self.message.take_if(|_| header.is_final) else {
                    return Some(if length == 0 { Incoming::Heard } else { Incoming::Fragment });
                };
                self.share = None;
                match if std::mem::take(&mut self.is_compressed) {
                    deflate::decompress(&message)
                } else {
                    Some(message)
                } {
                    None => BAD_FRAME,
                    Some(message) if message.len() > MESSAGE_BYTES => TOO_LARGE,
                    Some(message) => String::from_utf8(message).map_or(BAD_TEXT, Incoming::Text),
                }
            }
        })
    }

    /// Judges a frame by its header, before its payload is waited for.
    fn admit(&mut self, header: &FrameHeader, length: u64) -> Result<(), Incoming> {
        let may_be_compressed = self.may_compress && header.opcode == OpCode::Data(Data::Text);
        match (header.opcode, &self.message) {
            _ if header.rsv1 && !may_be_compressed || header.rsv2 || header.rsv3 => return Err(BAD_FRAME),
            (OpCode::Control(_), _) if header.is_final && length <= CONTROL_BYTES => return Ok(()),
            (OpCode::Data(Data::Text), None) | (OpCode::Data(Data::Continue), Some(_)) => {}
            (OpCode::Data(Data::Binary), _) => return Err(Incoming::Close(close::BINARY, "send JSON in text frames")),
            _ => return Err(BAD_FRAME),
        }
        let earlier = self.message.as_ref().map_or(0, Vec::len);
        if length > (MESSAGE_BYTES - earlier) as u64 {
            return Err(TOO_LARGE);
        }
        if earlier + length as usize > READ_BYTES && self.share.is_none() {
            let [Ok(own), Ok(all)] = self.budgets.clone().map(Semaphore::try_acquire_owned) else {
                return Err(Incoming::Close(close::OVERLOADED, "too many large messages at once"));
            };
            self.share = Some([own, all]);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use tokio::io::AsyncWriteExt;

    use super::*;

    fn frame(opcode: OpCode, is_final: bool, payload: &[u8]) -> Vec<u8> {
        let mask = [0x12, 0x34, 0x56, 0x78];
        let mut bytes = Vec::new();
        FrameHeader { opcode, is_final, mask: Some(mask), ..Default::default() }
            .format(payload.len() as u64, &mut bytes)
            .unwrap();
        bytes.extend(payload.iter().zip(mask.iter().cycle()).map(|(byte, mask)| byte ^ mask));
        bytes
    }

    /// Everything read up to the end or a close, when the bytes arrive `step` at a time.
    fn read(bytes: Vec<u8>, step: usize) -> Vec<Incoming> {
        tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
            let (mut client, server) = tokio::io::duplex(step);
            tokio::spawn(async move { client.write_all(&bytes).await });
            let mut reader = Reader::new(server, &[], true, [1, 1].map(Semaphore::new).map(Arc::new));
            let mut all = Vec::new();
            while !matches!(all.last(), Some(Incoming::Gone | Incoming::Close(..))) {
                all.push(reader.next().await);
            }
            all.retain(|incoming| !matches!(incoming, Incoming::Heard | Incoming::Fragment));
            all
        })
    }

    #[test]
    fn fragments_that_together_pass_the_limit_close_the_socket() {
        let half = vec![b' '; MESSAGE_BYTES / 2 + 1];
        let frames = [frame(OpCode::Data(Data::Text), false, &half), frame(OpCode::Data(Data::Continue), true, &half)];
        assert!(matches!(read(frames.concat(), 1 << 16)[..], [Incoming::Close(close::TOO_LARGE, _)]));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_message_is_read_whole_however_it_is_cut_up(text in ".{0,200}", cut: prop::sample::Index, step in 1..64_usize) {
            let (first, rest) = text.as_bytes().split_at(cut.index(text.len() + 1));
            let frames = [
                frame(OpCode::Data(Data::Text), false, first),
                frame(OpCode::Control(Control::Ping), true, b"hi"),
                frame(OpCode::Data(Data::Continue), true, rest),
            ];
            prop_assert_eq!(read(frames.concat(), step), [Incoming::Ping(b"hi".to_vec()), Incoming::Text(text), Incoming::Gone]);
        }

        #[test]
        fn any_bytes_end_in_a_close_or_the_end_of_the_stream(bytes: Vec<u8>, step in 1..64_usize) {
            prop_assert!(matches!(read(bytes, step).last(), Some(Incoming::Gone | Incoming::Close(..))));
        }
    }
}
