//! A player's public record, and what the owner of an account can do with it.

use std::collections::BTreeMap;

use axum::{Extension, Json};
use parlour_protocol::{
    PlayerId, Refusal,
    arena::{Contestant, RatedProfile},
    http::{Account, AccountChange, AccountDeletion, PasswordChange, Profile},
};
use serde_json::{Value, json};

use super::{
    State, Visitor,
    caller::AccountHolder,
    failure::{Answer, Body, Path},
};
use crate::{accounts::ACCOUNT_OWNER, gateway::Gateway, operator::parse_player};

/// A guest who has only looked is stored nowhere, so any well-formed id has a record, if an empty one.
pub(super) async fn profile(gateway: State, Path(id): Path<String>) -> Answer<RatedProfile> {
    Ok(Json(profile_of(&gateway, parse_player(&id)?).await?))
}

pub(super) async fn profile_of(gateway: &Gateway, player: PlayerId) -> Result<RatedProfile, Refusal> {
    let counted = gateway.services.games.built_in().filter(|kind| !kind.tallies.is_empty());
    let zeros = |names: &[&str]| names.iter().map(|name| ((*name).to_owned(), 0)).collect();
    let mut records: BTreeMap<_, BTreeMap<_, _>> =
        counted.map(|kind| (kind.name.to_owned(), zeros(kind.tallies))).collect();
    let mut db = gateway.store.read().await?;
    for (game, name, count) in db.tallies(player).await? {
        records.entry(game).or_default().insert(name, count.unsigned_abs());
    }
    let account = db.account(player).await?;
    let is_current = account.as_ref().is_some_and(|account| !account.is_deleted());
    let mut profile = RatedProfile::new(Profile { name: account.map(|it| it.public.name), records }, player.is_bot());
    if let Some(owner) = db.owner_of(player).await? {
        profile.owner = db.account(owner).await?.map(|account| Contestant::new(owner, account.public.name));
    }
    for (game, stored) in db.ratings(player).await?.into_iter().filter(|_| is_current) {
        let shown = profile.ratings.entry(game).or_default();
        (shown.rating, shown.deviation, shown.score, shown.rounds) =
            (stored.rating, stored.deviation, stored.score(), stored.rounds);
    }
    Ok(profile)
}

pub(super) async fn me(AccountHolder(account, _): AccountHolder) -> Json<Account> {
    Json(account)
}

pub(super) async fn change_password(
    gateway: State,
    Extension(visitor): Extension<Visitor>,
    AccountHolder(account, proof): AccountHolder,
    Body(PasswordChange { password, new_password }): Body<PasswordChange>,
) -> Answer<Value> {
    gateway.services.accounts.confirm_password(account.name, password, &visitor.address).await?;
    gateway.services.accounts.change_password(account.id, &proof, new_password).await?;
    gateway.services.changes.announce().await;
    Ok(Json(json!({})))
}

pub(super) async fn delete(
    gateway: State,
    Extension(visitor): Extension<Visitor>,
    AccountHolder(account, _): AccountHolder,
    Body(AccountDeletion { password }): Body<AccountDeletion>,
) -> Answer<Value> {
    gateway.services.accounts.confirm_password(account.name, password, &visitor.address).await?;
    gateway.admin.change_account(ACCOUNT_OWNER, account.id, AccountChange::Delete {}).await?;
    gateway.services.changes.announce().await;
    Ok(Json(json!({})))
}
