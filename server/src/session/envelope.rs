//! Reads a frame as a request. Its `action` or `config` stays unparsed text until the room's game reads it.

use std::borrow::Cow;

use parlour_protocol::{
    Key, Refusal, arena,
    limits::JSON_DEPTH,
    parse_naming_field, reach,
    request::{self, MAX_ID},
    talk,
};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::value::RawValue;

/// A request with all its fields. The protocol's own types for them cannot grow, so what a later release has added to one
/// is read beside it.
pub(super) enum Request {
    Hello(request::Hello, request::HelloOptions),
    Register(request::Credentials),
    Login(request::Credentials),
    Logout,
    Create(request::Create),
    Watch(request::Watch, talk::WatchOptions),
    Unwatch(request::Unwatch),
    Act(request::Act),
    Follow(request::Follow),
    Unfollow(request::Unfollow),
    Rooms(request::Rooms, reach::RoomsOptions),
    Match(request::Match, arena::MatchOptions),
    Unmatch,
    Say(talk::Say),
    Signal(talk::Signal),
    Visibility(reach::Visibility),
    Ping,
}

/// Read loosely, so that a bad `type` does not hide a good `id`.
#[derive(Deserialize)]
struct Head<'a> {
    #[serde(borrow, rename = "type")]
    kind: Option<&'a RawValue>,
    #[serde(borrow)]
    id: Option<&'a RawValue>,
}

/// Nearly every request is an `act`, and a sound one is read in a single pass.
#[derive(Deserialize)]
struct SoundAct<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    id: u64,
    room: String,
    key: Key,
    action: Box<RawValue>,
}

/// The request's id, if one can be read, and the request.
pub(super) fn read(text: &str) -> (Option<u64>, Result<Request, Refusal>) {
    let is_object = text.trim_start().starts_with('{');
    if let Ok(SoundAct { kind: "act", id: id @ ..=MAX_ID, room, key, action }) = serde_json::from_str(text)
        && is_object
        && !too_deep(text)
    {
        return (Some(id), Ok(Request::Act(request::Act { room, key, action })));
    }
    let head = match serde_json::from_str::<Head>(text) {
        Ok(head) if is_object => head,
        Err(error) if !error.is_data() => {
            return (None, Err(Refusal::bad_request(format!("This is not JSON: {error}."))));
        }
        _ => return (None, Err(Refusal::bad_request("A request is one JSON object, with one `type` and one `id`."))),
    };
    let Some(id) = head.id.and_then(|id| id.get().parse().ok()).filter(|id| *id <= MAX_ID) else {
        return (None, Err(Refusal::bad_request("`id` must be a whole number from 0 to 2^53 − 1.")));
    };
    if too_deep(text) {
        return (Some(id), Err(Refusal::bad_request("The JSON is nested more than 128 deep.")));
    }
    let kind = head.kind.and_then(|kind| serde_json::from_str::<Cow<str>>(kind.get()).ok());
    (Some(id), request(kind.as_deref().unwrap_or_default(), text))
}

fn fields<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    parse_naming_field(text).map_err(|why| Refusal::bad_request(format!("In the request, {why}.")))
}

fn request(kind: &str, text: &str) -> Result<Request, Refusal> {
    Ok(match kind {
        "act" => Request::Act(fields(text)?),
        "hello" => Request::Hello(fields(text)?, fields(text)?),
        "register" => Request::Register(fields(text)?),
        "login" => Request::Login(fields(text)?),
        "logout" => Request::Logout,
        "create" => Request::Create(fields(text)?),
        "watch" => Request::Watch(fields(text)?, fields(text)?),
        "unwatch" => Request::Unwatch(fields(text)?),
        "follow" => Request::Follow(fields(text)?),
        "unfollow" => Request::Unfollow(fields(text)?),
        "rooms" => Request::Rooms(fields(text)?, fields(text)?),
        "match" => Request::Match(fields(text)?, fields(text)?),
        "unmatch" => Request::Unmatch,
        "say" => Request::Say(fields(text)?),
        "signal" => Request::Signal(fields(text)?),
        "visibility" => Request::Visibility(fields(text)?),
        "ping" => Request::Ping,
        _ => return Err(Refusal::bad_request("`type` must name a request, such as hello, create, watch or act.")),
    })
}

/// Serde does not count the depth of what it leaves unparsed. `json` must be valid.
fn too_deep(json: &str) -> bool {
    let (mut depth, mut in_string, mut escaped) = (0, false, false);
    json.len() > 2 * JSON_DEPTH
        && json.bytes().any(|byte| {
            match byte {
                _ if escaped => escaped = false,
                b'\\' => escaped = true,
                b'"' => in_string = !in_string,
                b'{' | b'[' if !in_string => depth += 1,
                b'}' | b']' if !in_string => depth -= 1,
                _ => {}
            }
            depth > JSON_DEPTH
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn depth_is_counted_outside_strings_only() {
        let nested = |depth: usize| {
            format!(r#"{{"type":"ping","id":1,"x":{}{}}}"#, "[".repeat(depth - 1), "]".repeat(depth - 1))
        };
        assert!(read(&nested(128)).1.is_ok());
        assert!(matches!(read(&nested(129)), (Some(1), Err(_))));
        assert!(read(&format!(r#"{{"type":"ping","id":1,"x":"\"{}"}}"#, "[".repeat(500))).1.is_ok());
    }
}
