//! Code Clicker's cloud saves: one per player, replaced only by someone who has seen the current one.

use parlour_protocol::{
    Player, PlayerId, Refusal, Timestamp,
    clicker::{self as wire, Action, Config, SAVE_BYTES, SAVE_CONFLICT, SAVE_DEPTH, Saved, View},
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Context, Decision, Game};

#[derive(Serialize, Deserialize)]
pub struct Clicker {
    owner: PlayerId,
    revision: u64,
    save: Option<Save>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Save {
    at: Timestamp,
    data: Map<String, Value>,
}

impl Game for Clicker {
    type Wire = wire::Clicker;
    type Event = Save;

    const PERSONAL: bool = true;
    const KEEPS_HISTORY: bool = false;

    fn open(_: Config, by: &Player, _: &mut Context) -> Result<Self, Refusal> {
        Ok(Self { owner: by.id, revision: 0, save: None })
    }

    fn decide(&self, by: &Player, action: Action, cx: &mut Context) -> Result<Decision<Self>, Refusal> {
        let Action::Save { revision, data } = action;
        if by.id != self.owner {
            return Err(Refusal::forbidden("This is another player's save."));
        }
        check_size(&data)?;
        if revision != self.revision {
            let message = format!("The cloud save is at revision {}, not {revision}. Look at it first.", self.revision);
            return Err(Refusal::new(SAVE_CONFLICT, message));
        }
        Ok(Decision::events([Save { at: cx.now, data }]).answer(Saved { revision: revision + 1 }))
    }

    fn apply(&mut self, save: &Save) {
        self.revision += 1;
        self.save = Some(save.clone());
    }

    fn view(&self) -> View {
        let (saved_at, data) = self.save.clone().map(|save| (save.at, save.data)).unzip();
        View { revision: self.revision, saved_at, data }
    }

    fn you(&self, _: PlayerId) {}

    fn title(&self) -> String {
        "Code Clicker".to_owned()
    }

    fn chronicle(_: &Save) -> Option<()> {
        None
    }
}

fn check_size(data: &Map<String, Value>) -> Result<(), Refusal> {
    let bytes = serde_json::to_vec(data).map_or(usize::MAX, |json| json.len());
    if bytes > SAVE_BYTES {
        return Err(Refusal::too_large(format!("A save may have at most {SAVE_BYTES} bytes; this one has {bytes}.")));
    }
    if depth_around(data.values()) > SAVE_DEPTH {
        return Err(Refusal::too_large(format!("A save may nest at most {SAVE_DEPTH} deep.")));
    }
    Ok(())
}

/// How deeply an object or array that holds `values` nests.
fn depth_around<'a>(values: impl Iterator<Item = &'a Value>) -> usize {
    let depths = values.map(|value| match value {
        Value::Object(fields) => depth_around(fields.values()),
        Value::Array(items) => depth_around(items.iter()),
        _ => 0,
    });
    1 + depths.max().unwrap_or(0)
}

#[cfg(test)]
mod tests;
