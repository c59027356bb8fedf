//! The untyped way to play.

use parlour_protocol::Wire;
use serde_json::Value;

/// Any game, with every shape as plain JSON.
///
/// ```no_run
/// # use parlour_client::{Client, Json};
/// # use serde_json::json;
/// # async fn play(client: Client) -> parlour_client::Result<()> {
/// let opened = client.create_json("tictactoe", &json!({"o": "random"})).await?;
/// let mut room = client.watch::<Json>(opened.room).await?;
/// room.act(&json!({"type": "move", "cell": 4})).await?;
/// room.until(|now| now.view["board"][4] == "x").await?;
/// # Ok(())
/// # }
/// ```
pub struct Json;

impl Wire for Json {
    const KIND: &'static str = "";
    type Config = Value;
    type Action = Value;
    type Outcome = Value;
    type View = Value;
    type You = Value;
    type Entry = Value;
}
