//! Writes the server's WebSocket frames, which are never masked or fragmented.

use std::sync::{Arc, OnceLock};

use tungstenite::protocol::frame::{
    FrameHeader,
    coding::{Control, Data, OpCode},
};

use super::deflate;

const LONGEST_HEADER: usize = 10;
/// Anything shorter fits in one packet as it is.
const COMPRESSED_FROM: usize = 1 << 10;

/// Text that goes to many sockets, and is compressed at most once.
#[derive(Clone)]
pub(super) struct Shared {
    pub text: Arc<str>,
    /// None for a text that is too short to compress.
    compressed: Option<Arc<OnceLock<Vec<u8>>>>,
}

impl Shared {
    pub fn new(text: Arc<str>) -> Self {
        Self { compressed: (text.len() >= COMPRESSED_FROM).then(Arc::default), text }
    }

    pub fn part(&self) -> Part<'_> {
        Part { bytes: self.text.as_bytes(), compressed: self.compressed.as_deref() }
    }
}

/// A stretch of a message.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    bytes: &'a [u8],
    compressed: Option<&'a OnceLock<Vec<u8>>>,
}

/// A part that only this message has.
pub(super) fn own(bytes: &[u8]) -> Part<'_> {
    Part { bytes, compressed: None }
}

fn write<'a>(out: &mut Vec<u8>, header: FrameHeader, payload: impl Iterator<Item = &'a [u8]> + Clone) {
    let length: usize = payload.clone().map(<[u8]>::len).sum();
    out.reserve(LONGEST_HEADER + length);
    header.format(length as u64, out).expect("a vector takes any write");
    payload.for_each(|bytes| out.extend_from_slice(bytes));
}

fn header(opcode: OpCode) -> FrameHeader {
    FrameHeader { opcode, ..FrameHeader::default() }
}

pub(super) fn text(out: &mut Vec<u8>, message: &str) {
    write(out, header(OpCode::Data(Data::Text)), [message.as_bytes()].into_iter());
}

/// One text frame that contains `parts`, joined. It is compressed if the socket takes that and a part is long.
pub(super) fn joined(out: &mut Vec<u8>, parts: &[Part], may_compress: bool) {
    let (header, is_long) = (header(OpCode::Data(Data::Text)), |part: &Part| part.bytes.len() >= COMPRESSED_FROM);
    if !(may_compress && parts.iter().any(is_long)) {
        return write(out, header, parts.iter().map(|part| part.bytes));
    }
    let mut blocks = Vec::new();
    for part in parts.iter().filter(|part| !part.bytes.is_empty()) {
        match part.compressed {
            Some(shared) => blocks.extend(shared.get_or_init(|| deflate::compress(part.bytes))),
            None if is_long(part) => blocks.extend(deflate::compress(part.bytes)),
            None => deflate::store(part.bytes, &mut blocks),
        }
    }
    deflate::finish(&mut blocks);
    write(out, FrameHeader { rsv1: true, ..header }, [blocks.as_slice()].into_iter());
}

pub(super) fn control(out: &mut Vec<u8>, control: Control, parts: &[&[u8]]) {
    write(out, header(OpCode::Control(control)), parts.iter().copied());
}
