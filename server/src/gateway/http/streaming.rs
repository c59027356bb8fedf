//! A JSON object that is sent while it is being written, so that a response of any length takes little memory.
//!
//! Its author runs as a task of its own, and waits for the reader only in [`ObjectWriter::extend`].

use axum::{
    body::Body,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, stream};
use parlour_protocol::Refusal;
use serde_json::Value;
use tokio::sync::mpsc;

use crate::{json, world::Tasks};

const CHUNK_BYTES: usize = 128 << 10;

struct Chunk {
    text: String,
    is_last: bool,
}

pub(super) struct ObjectWriter {
    unsent: String,
    /// Whether the object, or the list that is open in it, has nothing in it yet.
    is_empty: bool,
    chunks: mpsc::Sender<Result<Chunk, Refusal>>,
}

fn cut_short() -> Refusal {
    Refusal::unavailable("The response was cut short. Please try again.")
}

impl ObjectWriter {
    pub fn field(&mut self, name: &str, value: &Value) {
        self.name(name);
        self.unsent += &json::text(value);
    }

    pub fn begin_list(&mut self, name: &str) {
        self.name(name);
        self.unsent.push('[');
        self.is_empty = true;
    }

    /// Adds items, each as JSON, to the open list. It may wait long for the reader, so hold no connection across it.
    pub async fn extend(&mut self, items: Vec<String>) -> Result<(), Refusal> {
        for item in items {
            self.separate();
            self.unsent += &item;
        }
        if self.unsent.len() >= CHUNK_BYTES {
            let chunk = Chunk { text: std::mem::take(&mut self.unsent), is_last: false };
            self.chunks.send(Ok(chunk)).await.map_err(|_| cut_short())?;
        }
        Ok(())
    }

    pub fn end_list(&mut self) {
        self.unsent.push(']');
        self.is_empty = false;
    }

    fn name(&mut self, name: &str) {
        self.separate();
        self.unsent += &json::text(&name);
        self.unsent.push(':');
    }

    fn separate(&mut self) {
        if !std::mem::take(&mut self.is_empty) {
            self.unsent.push(',');
        }
    }
}

/// An error before the first chunk is returned. A later one breaks the connection, so that no reader takes a part of the
/// object for the whole.
pub(super) async fn json_object<Writing: Future<Output = Result<ObjectWriter, Refusal>> + Send + 'static>(
    tasks: &Tasks,
    write: impl FnOnce(ObjectWriter) -> Writing,
) -> Result<Response, Refusal> {
    let (chunks, mut written) = mpsc::channel(1);
    let writing = write(ObjectWriter { unsent: "{".to_owned(), is_empty: true, chunks: chunks.clone() });
    tasks.spawn(async move {
        let last = writing.await.map(|object| Chunk { text: object.unsent + "}", is_last: true });
        let _ = chunks.send(last).await;
    });
    let first = written.recv().await.ok_or_else(cut_short)??;
    let body = if first.is_last {
        Body::from(first.text)
    } else {
        let rest = stream::try_unfold(Some(written), |written| async move {
            let Some(mut written) = written else { return Ok(None) };
            let chunk = written.recv().await.unwrap_or_else(|| Err(cut_short()));
            chunk.map(|it| Some((it.text, (!it.is_last).then_some(written)))).map_err(|refusal| refusal.message)
        });
        Body::from_stream(stream::iter([Ok(first.text)]).chain(rest))
    };
    Ok(([(header::CONTENT_TYPE, "application/json")], body).into_response())
}
