//! The `permessage-deflate` extension (RFC 7692), with no context takeover either way. So an idle socket keeps no
//! compressor, and a view is compressed once for all its watchers.

use std::io::{Read, Write};

use flate2::{Compression, bufread::DeflateDecoder, write::DeflateEncoder};
use parlour_protocol::limits::MESSAGE_BYTES;

/// The server's answer to an offer that it accepts.
pub(crate) const ACCEPTED: &str = "permessage-deflate; server_no_context_takeover; client_no_context_takeover";

/// One below the default, since a slow reader's view may be compressed on the event loop.
const LEVEL: Compression = Compression::new(5);
/// The lengths of the empty block that ends each message. The sender leaves them out.
const OMITTED: [u8; 4] = [0, 0, 0xff, 0xff];
const EMPTY_FINAL_BLOCK: [u8; 5] = [1, 0, 0, 0xff, 0xff];

/// Whether a `Sec-WebSocket-Extensions` header makes an offer that [`ACCEPTED`] answers. One that limits the server's
/// window does not, since every watcher gets the same bytes.
pub(crate) fn is_offered(header: &str) -> bool {
    const HARMLESS: [&str; 3] = ["server_no_context_takeover", "client_no_context_takeover", "client_max_window_bits"];
    header.split(',').any(|offer| {
        let mut names = offer.split(';').map(|part| part.split('=').next().unwrap_or_default().trim());
        names.next() == Some("permessage-deflate") && names.all(|name| HARMLESS.contains(&name))
    })
}

/// Blocks that end on a whole byte and refer to nothing before them, so that any number can be joined in one message.
pub(super) fn compress(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), LEVEL);
    encoder.write_all(bytes).and_then(|()| encoder.flush()).expect("a vector takes any write");
    std::mem::take(encoder.get_mut())
}

/// Appends a block that holds a few bytes as they are.
pub(super) fn store(bytes: &[u8], blocks: &mut Vec<u8>) {
    let length = u16::try_from(bytes.len()).expect("anything longer is compressed");
    blocks.push(0);
    blocks.extend([length.to_le_bytes(), (!length).to_le_bytes()].as_flattened());
    blocks.extend_from_slice(bytes);
}

/// Ends a message's blocks with what is sent of the empty one.
pub(super) fn finish(blocks: &mut Vec<u8>) {
    blocks.push(0);
}

/// None if the payload is not valid. It stops one byte past the limit on a message.
pub(super) fn decompress(payload: &[u8]) -> Option<Vec<u8>> {
    let (whole, mut message) = (payload.chain(&OMITTED[..]).chain(&EMPTY_FINAL_BLOCK[..]), Vec::new());
    DeflateDecoder::new(whole).take(MESSAGE_BYTES as u64 + 1).read_to_end(&mut message).ok()?;
    Some(message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_offer_is_accepted_unless_it_limits_our_window_or_is_unknown() {
        for (header, accepted) in [
            ("permessage-deflate", true),
            ("permessage-deflate; client_max_window_bits", true),
            ("permessage-deflate; server_max_window_bits=10", false),
            ("permessage-deflate; server_max_window_bits=10, permessage-deflate;client_max_window_bits=12", true),
            ("permessage-deflate; fast", false),
            ("x-webkit-deflate-frame", false),
        ] {
            assert_eq!(is_offered(header), accepted, "{header}");
        }
    }

    #[test]
    fn the_examples_of_the_standard_are_read() {
        let examples: [&[u8]; 3] = [
            &[0xf2, 0x48, 0xcd, 0xc9, 0xc9, 0x07, 0x00],
            &[0x00, 0x05, 0x00, 0xfa, 0xff, 0x48, 0x65, 0x6c, 0x6c, 0x6f, 0x00],
            &[0xf3, 0x48, 0xcd, 0xc9, 0xc9, 0x07, 0x00, 0x00],
        ];
        for payload in examples {
            assert_eq!(decompress(payload).as_deref(), Some(b"Hello".as_slice()));
        }
    }

    #[test]
    fn a_payload_that_unpacks_to_too_much_is_not_unpacked_whole() {
        let mut bomb = compress(&vec![b' '; 8 * MESSAGE_BYTES]);
        finish(&mut bomb);
        assert_eq!(decompress(&bomb).map(|message| message.len()), Some(MESSAGE_BYTES + 1));
    }
}
