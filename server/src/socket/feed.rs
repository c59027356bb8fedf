//! What one socket has yet to be told of one room. Only the newest of each thing is kept, so a slow reader skips ahead.

use std::{
    borrow::Cow,
    sync::{Arc, OnceLock},
};

use parlour_protocol::{RoomId, Seq};

use super::{
    diff::diff,
    frames::{self, Shared, own},
};

/// A reader who falls behind by more views than this gets the newest whole.
const MOST_MISSED: usize = 64;

/// What a `watch` asked to be sent as patches.
#[derive(Clone, Copy, Default)]
pub(crate) struct Patches {
    pub view: bool,
    pub you: bool,
}

/// A room's view at one `seq`, encoded once for all its watchers.
pub(crate) struct ViewFrame {
    room: RoomId,
    game: &'static str,
    pub seq: Seq,
    /// Goes up by one each time the view changes.
    number: u64,
    view: Shared,
    /// The [`diff`] to this view from the one before, where there is one.
    ops: Option<Shared>,
    /// The start of a `state`, up to its view.
    head: String,
    /// The start of the first `patch` that was written, and its `from`, which nearly every watcher shares.
    patch_head: OnceLock<(Seq, String)>,
}

impl ViewFrame {
    pub fn first(room: RoomId, game: &'static str, seq: Seq, view: Arc<str>) -> Self {
        Self::new(room, game, seq, Shared::new(view))
    }

    fn new(room: RoomId, game: &'static str, seq: Seq, view: Shared) -> Self {
        let head = format!(r#"{{"type":"state","room":"{room}","game":"{game}","seq":{seq},"view":"#);
        Self { room, game, seq, number: 0, view, ops: None, head, patch_head: OnceLock::new() }
    }

    pub fn view(&self) -> &Arc<str> {
        &self.view.text
    }

    pub fn changed(&self, seq: Seq, view: Arc<str>, with_patch: bool) -> Self {
        let ops = with_patch.then(|| diff(self.view(), &view)).flatten().map(|ops| Shared::new(ops.into()));
        Self { number: self.number + 1, ops, ..Self::first(self.room, self.game, seq, view) }
    }

    pub fn unchanged(&self, seq: Seq) -> Self {
        Self { number: self.number, ops: self.ops.clone(), ..Self::new(self.room, self.game, seq, self.view.clone()) }
    }

    fn patch_head(&self, from: Seq) -> Cow<'_, str> {
        let Self { room, seq, .. } = self;
        let encode = || format!(r#"{{"type":"patch","room":"{room}","from":{from},"seq":{seq},"ops":["#);
        let (shared_from, shared) = self.patch_head.get_or_init(|| (from, encode()));
        if *shared_from == from { shared.into() } else { encode().into() }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Slot {
    Countdown,
    Presence,
}

pub(super) struct Feed {
    pub room: RoomId,
    patches: Patches,
    /// The `seq` and number of the frame last written.
    written: Option<(Seq, u64)>,
    /// Kept only for a reader who takes patches of it.
    written_you: Option<Arc<str>>,
    /// The patches to the views that followed the written one, each replaced before the reader could take it.
    missed: Vec<Shared>,
    view: Option<Arc<ViewFrame>>,
    you: Option<Arc<str>>,
    slots: [Option<Arc<str>>; 2],
}

impl Feed {
    pub fn new(room: RoomId, patches: Patches) -> Self {
        let (missed, slots) = (Vec::new(), [None, None]);
        Self { room, patches, written: None, written_you: None, missed, view: None, you: None, slots }
    }

    pub fn is_for(&self, frame: &ViewFrame) -> bool {
        self.room == frame.room
    }

    /// `you` is given where it has changed, and is kept until it is written.
    pub fn offer_view(&mut self, frame: &Arc<ViewFrame>, you: Option<Arc<str>>) {
        if let Some(replaced) = self.view.replace(Arc::clone(frame))
            && replaced.number < frame.number
            && self.missed.len() < MOST_MISSED
        {
            self.missed.extend(self.last_patch_to(&replaced).cloned());
        }
        self.you = you.or(self.you.take());
    }

    pub fn offer(&mut self, slot: Slot, frame: Arc<str>) {
        self.slots[slot as usize] = Some(frame);
    }

    pub fn write(&mut self, out: &mut Vec<u8>, may_compress: bool) {
        if let Some(frame) = self.view.take() {
            if self.write_patch(&frame, out, may_compress).is_none() {
                let [label, you] = self.whole_you().map(|text| own(text.as_bytes()));
                frames::joined(
                    out,
                    &[own(frame.head.as_bytes()), frame.view.part(), label, you, own(b"}")],
                    may_compress,
                );
            }
            (self.written, self.missed) = (Some((frame.seq, frame.number)), Vec::new());
            self.written_you = self.you.take().filter(|_| self.patches.you).or(self.written_you.take());
        }
        for frame in self.slots.iter_mut().filter_map(Option::take) {
            frames::text(out, &frame);
        }
    }

    /// None, having written nothing, if the reader needs the whole view.
    fn write_patch(&self, frame: &ViewFrame, out: &mut Vec<u8>, may_compress: bool) -> Option<()> {
        let (from, number) = self.written.filter(|_| self.patches.view)?;
        let last = if frame.number == number { None } else { Some(self.last_patch_to(frame)?) };
        let patches = || self.missed.iter().chain(last).filter(|ops| !ops.text.is_empty());
        if patches().map(|ops| ops.text.len()).sum::<usize>() > frame.view().len() {
            return None;
        }
        let you_ops = self.written_you.as_deref().zip(self.you.as_deref()).and_then(|(old, new)| diff(old, new));
        let ([label, you], end) = match &you_ops {
            Some(ops) => ([r#","you_ops":["#, ops], "]}"),
            None => (self.whole_you(), "}"),
        };
        let (head, mut parts) = (frame.patch_head(from), Vec::with_capacity(6));
        parts.push(own(head.as_bytes()));
        parts.extend(patches().flat_map(|ops| [own(b","), ops.part()]).skip(1));
        parts.extend(["]", label, you, end].map(|text| own(text.as_bytes())));
        frames::joined(out, &parts, may_compress);
        Some(())
    }

    /// The frame's own patch, if the missed ones lead up to it.
    fn last_patch_to<'a>(&self, frame: &'a ViewFrame) -> Option<&'a Shared> {
        let (_, number) = self.written.filter(|_| self.patches.view)?;
        frame.ops.as_ref().filter(|_| frame.number == number + self.missed.len() as u64 + 1)
    }

    fn whole_you(&self) -> [&str; 2] {
        self.you.as_deref().map_or(["", ""], |you| [r#","you":"#, you])
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use serde_json::{Value, json};
    use tungstenite::protocol::frame::FrameHeader;

    use super::{super::deflate, *};

    const ROOM: RoomId = RoomId([0; 15]);

    fn document(count: u64) -> Value {
        json!({"count": count, "padding": " ".repeat(10_000)})
    }

    fn text(count: u64) -> Arc<str> {
        document(count).to_string().into()
    }

    fn counted(count: u64) -> Value {
        json!({"op": "replace", "path": "/count", "value": count})
    }

    /// The views from `seq` 0 on, each with a patch from the one before.
    fn views() -> impl Iterator<Item = Arc<ViewFrame>> {
        let next = |last: &Arc<ViewFrame>| Some(Arc::new(last.changed(last.seq.next(), text(last.seq.0 + 1), true)));
        std::iter::successors(Some(Arc::new(ViewFrame::first(ROOM, "game", Seq(0), text(0)))), next)
    }

    fn written(feed: &mut Feed, may_compress: bool) -> (Value, usize) {
        let mut out = Vec::new();
        feed.write(&mut out, may_compress);
        let mut cursor = Cursor::new(&out);
        let (header, _) = FrameHeader::parse(&mut cursor).unwrap().unwrap();
        let payload = &out[cursor.position() as usize..];
        let message = if header.rsv1 { deflate::decompress(payload).unwrap() } else { payload.to_vec() };
        (serde_json::from_slice(&message).unwrap(), out.len())
    }

    fn current(first: &Arc<ViewFrame>, you: bool) -> Feed {
        let mut feed = Feed::new(ROOM, Patches { view: true, you });
        feed.offer_view(first, Some(text(0)));
        assert_eq!(written(&mut feed, false).0["type"], "state");
        feed
    }

    #[test]
    fn each_reader_gets_a_patch_from_its_own_seq() {
        let first = views().next().unwrap();
        let same = Arc::new(first.unchanged(Seq(1)));
        let changed = Arc::new(same.changed(Seq(2), text(2), true));
        for shown in [first, same] {
            let mut feed = current(&shown, false);
            feed.offer_view(&changed, None);
            let patch = json!({"type": "patch", "room": ROOM, "from": shown.seq, "seq": 2, "ops": [counted(2)]});
            assert_eq!(written(&mut feed, false).0, patch);
        }
    }

    #[test]
    fn a_reader_that_missed_views_gets_their_patches_in_one_with_the_you_that_it_missed() {
        let views: Vec<_> = views().take(4).collect();
        let mut feed = current(&views[0], false);
        feed.offer_view(&views[1], Some("true".into()));
        feed.offer_view(&views[2], None);
        feed.offer_view(&Arc::new(views[2].unchanged(Seq(2))), None);
        feed.offer_view(&views[3], None);
        let ops = [1, 2, 3].map(counted);
        let patch = json!({"type": "patch", "room": ROOM, "from": 0, "seq": 3, "ops": ops, "you": true});
        assert_eq!(written(&mut feed, false).0, patch);
    }

    #[test]
    fn a_reader_that_missed_too_many_or_one_without_a_patch_gets_the_newest_whole() {
        let many: Vec<_> = views().take(MOST_MISSED + 3).collect();
        let unpatched = Arc::new(many[0].changed(Seq(1), text(1), false));
        for offered in [&many[1..], &[unpatched, Arc::clone(&many[2])]] {
            let mut feed = current(&many[0], false);
            offered.iter().for_each(|frame| feed.offer_view(frame, None));
            let (message, _) = written(&mut feed, false);
            assert_eq!(message["view"], document(offered.last().unwrap().seq.0));
        }
    }

    #[test]
    fn you_is_patched_only_for_a_reader_who_asked() {
        let views: Vec<_> = views().take(3).collect();
        for (asked, field, value) in [(true, "you_ops", json!([counted(7)])), (false, "you", document(7))] {
            let mut feed = current(&views[0], asked);
            feed.offer_view(&views[1], None);
            written(&mut feed, false);
            feed.offer_view(&views[2], Some(text(7)));
            assert_eq!(written(&mut feed, false).0[field], value);
        }
    }

    #[test]
    fn a_long_message_is_compressed_for_a_socket_that_takes_it_and_reads_the_same() {
        let [plain, compressed] = [false, true].map(|may_compress| {
            let mut feed = Feed::new(ROOM, Patches::default());
            feed.offer_view(&views().next().unwrap(), Some(text(7)));
            written(&mut feed, may_compress)
        });
        assert_eq!(plain.0, compressed.0);
        assert!(plain.1 > 20_000 && compressed.1 < 500, "{} and {} bytes", plain.1, compressed.1);
    }
}
