//! Keeps a socket under the session: carries its frames, notices silence, and reconnects with jitter.

use std::{pin::pin, time::Duration};

use futures_util::{SinkExt, StreamExt};
use parlour_protocol::close;
use tokio::{
    select,
    sync::mpsc::UnboundedReceiver,
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_tungstenite::tungstenite::{self, Message};

use super::{
    Command,
    dial::{Dialler, Socket},
    session::{Next, Session},
};
use crate::Error;

const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);
/// A socket that lasts this long was not turned away, so the pauses start short again.
const SETTLED: Duration = Duration::from_secs(1);

enum End {
    /// Every handle has been dropped.
    Finished,
    /// We chose to start again, which needs no pause.
    Redial,
    Lost,
}

pub async fn run(
    mut socket: Socket,
    mut dialler: Dialler,
    mut session: Session,
    mut inbox: UnboundedReceiver<Command>,
) {
    let mut pauses = 0;
    loop {
        let opened = Instant::now();
        let mut end = carry(&mut socket, &mut session, &mut inbox, dialler.heartbeat).await;
        if let End::Finished = end {
            let _ = timeout(SETTLED, SinkExt::close(&mut *socket)).await;
            return;
        }
        drop(socket);
        session.disconnected();
        if opened.elapsed() >= SETTLED {
            pauses = 0;
        }
        socket = loop {
            let mut wait = Duration::ZERO;
            if let End::Lost = end {
                // Anywhere up to the limit, so that a crowd that fell together does not come back together.
                wait = (FIRST_PAUSE * 2_u32.pow(pauses.min(8))).min(LONGEST_PAUSE).mul_f64(rand::random());
                pauses += 1;
                dialler.move_on();
            }
            let (token, signing_up) = session.credentials();
            // Boxed, because a handshake is far larger than what an idle client needs.
            let mut dial = Box::pin(async {
                sleep(wait).await;
                dialler.again(token, signing_up).await
            });
            let dialled = loop {
                select! {
                    dialled = &mut dial => break dialled,
                    command = inbox.recv() => match command {
                        Some(command) => _ = session.obey(command),
                        None => return,
                    },
                }
            };
            match dialled {
                Ok((socket, welcome)) => {
                    session.connected(welcome, dialler.site);
                    break socket;
                }
                Err(error) if dialler.is_final(&error) => return session.end(error),
                Err(_) => session.dial_failed(),
            }
            end = End::Lost;
        };
    }
}

async fn carry(
    socket: &mut Socket,
    session: &mut Session,
    inbox: &mut UnboundedReceiver<Command>,
    heartbeat: Duration,
) -> End {
    let (mut heard, mut pinged) = (Instant::now(), false);
    // The alarm is only ever brought forward. When it rings early it is set again, so a busy socket seldom touches it.
    let mut alarm = pin!(sleep_until(heard + heartbeat));
    let mut outgoing = Vec::new();
    loop {
        let retry_at = session.take_due(&mut outgoing);
        if !outgoing.is_empty() && !matches!(timeout(heartbeat * 2, write(socket, &mut outgoing)).await, Ok(Ok(()))) {
            return End::Lost;
        }
        if let Some(time) = retry_at.filter(|time| *time < alarm.deadline()) {
            alarm.as_mut().reset(time);
        }
        let next = select! {
            biased;
            command = inbox.recv() => match command {
                Some(command) => session.obey(command),
                None => return End::Finished,
            },
            message = socket.next() => {
                (heard, pinged) = (Instant::now(), false);
                match message {
                    Some(Ok(Message::Text(text))) => session.hear(&text),
                    Some(Ok(Message::Close(frame))) => {
                        if let Some(frame) = frame.filter(|frame| is_our_fault(frame.code.into())) {
                            session.fail_sent(&Error::protocol(format!("the server closed the socket: {frame}")));
                        }
                        return End::Lost;
                    }
                    Some(Ok(_)) => Next::Carry,
                    Some(Err(_)) | None => return End::Lost,
                }
            },
            () = &mut alarm => {
                if heard.elapsed() >= heartbeat {
                    if pinged {
                        return End::Lost;
                    }
                    (heard, pinged) = (Instant::now(), true);
                    outgoing.push(Message::Ping(Default::default()));
                }
                alarm.as_mut().reset(heard + heartbeat);
                Next::Carry
            },
        };
        if let Next::Redial = next {
            return End::Redial;
        }
    }
}

/// Whether the server closed the socket over a frame of ours, and so would again if that were resent.
fn is_our_fault(code: u16) -> bool {
    [close::BAD_FRAME, close::BINARY, close::BAD_TEXT, close::TOO_LARGE].contains(&code)
}

async fn write(socket: &mut Socket, messages: &mut Vec<Message>) -> tungstenite::Result<()> {
    for message in messages.drain(..) {
        socket.feed(message).await?;
    }
    socket.flush().await
}
