//! Who an SDK client is, and that it never acts as someone it was not.

use parlour_client::{
    Client, Error, Options,
    protocol::{
        http::Account,
        tictactoe::{Action, Config, Mark, TicTacToe},
    },
};

use super::{recovery::ANY_REQUEST, solo};
use crate::harness::*;

#[tokio::test]
async fn a_watched_room_follows_the_player_through_signing_up_out_and_in() {
    let site = Site::start(Backend::Sqlite).await;
    let client = Client::connect(site.url()).await.unwrap();
    let mut room = client.watch::<TicTacToe>(solo(&client).await).await.unwrap();
    let guest = client.player().id;

    assert_eq!(client.register("ada", PASSWORD).await.unwrap().id, guest);
    assert_eq!(client.api().unwrap().get::<Account>("api/me").await.unwrap().name, "ada");
    let token = client.token();
    client.logout().await.unwrap();
    assert_ne!(client.player().id, guest);
    within("a spectator's view", room.until(|now| now.you.marks.is_empty())).await.unwrap();
    assert_eq!(Options::new([site.url()]).token(token).connect().await.unwrap_err().code(), Some("bad_token"));

    assert_eq!(client.login("ada", "not the password").await.unwrap_err().code(), Some("bad_login"));
    assert_eq!(client.login("ada", PASSWORD).await.unwrap().id, guest);
    within("the seats again", room.until(|now| now.you.marks == Mark::BOTH)).await.unwrap();
}

#[tokio::test]
async fn a_sign_up_whose_reply_is_lost_still_ends_in_the_account() {
    let site = Site::start(Backend::Sqlite).await;
    let proxy = Proxy::to(&site.url()).await;
    let client = Client::connect(&proxy.url).await.unwrap();
    let (guest, caught) = (client.player().id, proxy.catch(ANY_REQUEST));
    let (player, ()) = tokio::join!(client.register("ada", PASSWORD), async { caught.await.lose_reply().await });
    assert_eq!(player.unwrap(), client.player());
    assert_eq!((client.player().id, client.player().name), (guest, Some("ada".to_owned())));
}

#[tokio::test]
async fn an_unconfirmed_action_is_not_sent_again_as_another_player() {
    let site = Site::start(Backend::Sqlite).await;
    let proxy = Proxy::to(&site.url()).await;
    let (host, phone) = (Client::connect(site.url()).await.unwrap(), Client::connect(&proxy.url).await.unwrap());
    let room = host.create::<TicTacToe>(&Config::default()).await.unwrap().room;
    phone.register("ada", PASSWORD).await.unwrap();
    let laptop = Options::new([site.url()]).token(phone.token()).connect().await.unwrap();

    proxy.refuse();
    let log_out = async {
        laptop.logout().await.unwrap();
        proxy.heal();
    };
    let (joined, ()) = tokio::join!(phone.act::<TicTacToe>(room, &Action::Join {}), log_out);
    assert!(matches!(joined, Err(Error::SignedOut)), "{joined:?}");
    assert!(phone.player().guest);
    assert_eq!(site.room(&room.to_string()).await["seq"], 0);
}
