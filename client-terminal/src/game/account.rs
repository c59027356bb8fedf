//! Signing up and logging in. Every refusal asks again.

use parlour_client::{Client, Error};
use parlour_protocol::{AccountName, code};

use super::page::front;
use crate::{
    Stop,
    ui::{Echo, Line, Question, Tone, Ui},
};

#[derive(Clone, Copy, PartialEq)]
enum Way {
    SignUp,
    Login,
}

/// Gives the account's name, unless the player went back.
pub async fn sign_in(ui: &mut Ui, client: &Client) -> Result<Option<String>, Stop> {
    let page = || front(vec![Tone::Plain.line("An account keeps your balance and your place on the board.")]);
    let items = [("SIGN UP", Some(Way::SignUp)), ("LOGIN", Some(Way::Login)), ("BACK", None)];
    while let Some(way) = ui.menu(page, &items).await?.flatten() {
        if let Some(name) = credentials(ui, client, way).await? {
            return Ok(Some(name));
        }
    }
    Ok(None)
}

async fn credentials(ui: &mut Ui, client: &Client, way: Way) -> Result<Option<String>, Stop> {
    let title = match way {
        Way::SignUp => Tone::Strong.line("Sign up").and(Tone::Faint, "   You start with $250."),
        Way::Login => Tone::Strong.line("Log in"),
    };
    let (mut problem, mut earlier) = (None, None);
    loop {
        let question =
            Question { label: "Username", echo: Echo::Plain, problem: problem.take(), earlier: earlier.take() };
        let Some(name) = ui.ask(|_| front(vec![title.clone()]), question).await? else { return Ok(None) };
        earlier = Some(name.clone());
        if let (Way::SignUp, Err(refusal)) = (way, AccountName::parse(&name)) {
            problem = Some(refusal.message);
            continue;
        }
        let named: Line = Tone::Strong.line("Username: ").and(Tone::Plain, &name);
        let page = |_: &str| [front(vec![title.clone()]), vec![named.clone()]].concat();
        problem = loop {
            let question = Question { label: "Password", echo: Echo::Masked, problem: problem.take(), earlier: None };
            let Some(password) = ui.ask(page, question).await? else { break None };
            let entered = match way {
                Way::SignUp => ui.wait(client.register(&name, &password)).await?,
                Way::Login => ui.wait(client.login(&name, &password)).await?,
            };
            let refusal = match entered {
                Ok(player) => return Ok(Some(player.name.unwrap_or(name))),
                Err(Error::Refused(refusal)) => refusal,
                Err(error) => return Err(error.into()),
            };
            match &*refusal.code {
                code::BAD_PASSWORD => problem = Some(refusal.message),
                code::NAME_TAKEN => break Some("That username already exists. Please choose another.".to_owned()),
                code::BAD_LOGIN => break Some("Incorrect username or password. Please try again.".to_owned()),
                _ => break Some(refusal.message),
            }
        };
    }
}
