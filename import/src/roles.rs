//! Which column has which role: first as the organiser points, then as an importer finds.

use std::collections::BTreeMap;

use parlour_protocol::{
    Refusal,
    import::latest::{Options, Role, code},
};
use serde::{
    Deserialize,
    de::value::{Error, StrDeserializer},
};

use crate::{
    numbers::whole,
    table::{Row, Table},
    wording::quoted,
    words::key,
};

/// A role maps to None where the organiser has said that no column has it.
#[derive(Default)]
pub struct Roles(BTreeMap<Role, Option<usize>>);

impl Roles {
    /// Gives roles to the columns that the option `columns` points to.
    pub fn point(&mut self, options: &Options, table: &Table) -> Result<(), Refusal> {
        let bad = |cause: String| Refusal::bad_request(format!("`columns`: {cause}."));
        for pair in options.columns.iter().flat_map(|pairs| pairs.split(',')).filter(|pair| !pair.trim().is_empty()) {
            let (role, target) =
                pair.split_once(':').ok_or_else(|| bad(format!("{} is not like name:2", quoted(pair))))?;
            let role = Role::deserialize(StrDeserializer::<Error>::new(role.trim())).map_err(|e| bad(e.to_string()))?;
            let missing = || bad(format!("there is no column {}", quoted(target)));
            let column = match whole(target.trim()) {
                Some(0) => None,
                Some(number) => {
                    Some(Some(number as usize - 1).filter(|&c| c < table.headings.len()).ok_or_else(missing)?)
                }
                None => {
                    let is_meant = |heading: &String| !heading.is_empty() && key(heading) == key(target);
                    Some(table.headings.iter().position(is_meant).ok_or_else(missing)?)
                }
            };
            if let Some(column) = column.filter(|&column| !self.is_free(column)) {
                return Err(bad(format!("{} is given two roles", table.label(column))));
            }
            self.0.insert(role, column);
        }
        Ok(())
    }

    pub fn get(&self, role: Role) -> Option<usize> {
        self.0.get(&role).copied().flatten()
    }

    pub fn has(&self, role: Role) -> bool {
        self.get(role).is_some()
    }

    /// The row's cell with this role; empty if there is none.
    pub fn cell<'a>(&self, row: &'a Row, role: Role) -> &'a str {
        row.at(self.get(role))
    }

    pub fn of(&self, column: usize) -> Option<Role> {
        self.0.iter().find(|&(_, &found)| found == Some(column)).map(|(&role, _)| role)
    }

    pub fn is_free(&self, column: usize) -> bool {
        self.of(column).is_none()
    }

    /// Whether a column is still to be found for this role.
    pub fn wants(&self, role: Role) -> bool {
        !self.0.contains_key(&role)
    }

    /// Gives a free column a role that is still wanted, and says whether it did.
    pub fn offer(&mut self, role: Role, column: usize) -> bool {
        let is_taken = self.wants(role) && self.is_free(column);
        if is_taken {
            self.0.insert(role, Some(column));
        }
        is_taken
    }

    pub fn remove(&mut self, role: Role) {
        self.0.insert(role, None);
    }
}

pub fn unknown_columns(what: &str) -> Refusal {
    Refusal::new(code::UNKNOWN_COLUMNS, format!("It is not clear which {what}. Point to the right columns."))
}
