//! Queries on the table of typed settings.

use parlour_protocol::http::{NamedSetting, Setting};
use serde_json::{Value, json};

use super::{Conn, StoreError, Stored, args, parse};

fn setting((scope, name, kind, value): (String, String, String, String)) -> Stored<NamedSetting> {
    let tagged = json!({ "type": kind, "value": parse::<Value>(&value, "setting")? });
    Ok(NamedSetting {
        scope,
        name,
        setting: serde_json::from_value(tagged).map_err(|_| StoreError::Unreadable("setting"))?,
    })
}

impl Conn {
    /// Every setting, or those of one scope.
    pub async fn settings(&mut self, scope: Option<&str>) -> Stored<Vec<NamedSetting>> {
        let sql =
            "SELECT scope, name, type, value FROM settings WHERE scope = coalesce($1, scope) ORDER BY scope, name";
        self.all(sql, args![scope]).await?.into_iter().map(setting).collect()
    }

    pub async fn setting(&mut self, scope: &str, name: &str) -> Stored<Option<Setting>> {
        let sql = "SELECT scope, name, type, value FROM settings WHERE scope = $1 AND name = $2";
        self.first(sql, args![scope, name]).await?.map(|row| Ok(setting(row)?.setting)).transpose()
    }

    pub async fn count_settings(&mut self) -> Stored<i64> {
        Ok(self.only::<(i64,)>("SELECT count(*) FROM settings", args![]).await?.0)
    }

    /// None removes the setting.
    pub async fn put_setting(&mut self, scope: &str, name: &str, setting: Option<&Setting>) -> Stored<()> {
        let Some(setting) = setting else {
            return self.run("DELETE FROM settings WHERE scope = $1 AND name = $2", args![scope, name]).await.map(drop);
        };
        let tagged = json!(setting);
        let sql = "INSERT INTO settings VALUES ($1, $2, $3, $4)
                   ON CONFLICT (scope, name) DO UPDATE SET type = excluded.type, value = excluded.value";
        self.run(sql, args![scope, name, tagged["type"].as_str(), tagged["value"].to_string()]).await.map(drop)
    }
}
