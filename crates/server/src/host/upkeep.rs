//! What a server does that no client has asked for.

use std::{collections::HashMap, sync::Arc, time::Duration};

use tokio::{
    sync::{Notify, mpsc},
    time::sleep,
};

use super::{
    database::{DatabaseError, Hint},
    hall::Hall,
    room::Slot,
};

const BETWEEN_SWEEPS: Duration = Duration::from_secs(3600);

/// Brings the matches in memory up to date with what other servers and operators do.
pub async fn follow_others(hall: Arc<Hall>) {
    let (sender, hints) = mpsc::unbounded_channel();
    let all_are_stale = Notify::new();
    tokio::join!(
        hall.services.database.listen(sender),
        pass_on(&hall, hints, &all_are_stale),
        read_everything(&hall, &all_are_stale),
    );
}

async fn pass_on(hall: &Hall, mut hints: mpsc::UnboundedReceiver<Hint>, all_are_stale: &Notify) {
    let mut batch = vec![];
    while hints.recv_many(&mut batch, usize::MAX).await > 0 {
        let mut by_match = HashMap::<String, Vec<Hint>>::new();
        for hint in batch.drain(..) {
            match &hint {
                Hint::Moved(code) | Hint::Changed(code) | Hint::Chatter(code, _) => {
                    by_match.entry(code.clone()).or_default().push(hint);
                }
                Hint::Everything => all_are_stale.notify_one(),
            }
        }
        for (code, hints) in by_match {
            if let Some(slot) = hall.live_slot(&code) {
                tokio::spawn(take_hints(slot, hints));
            }
        }
    }
}

async fn take_hints(slot: Arc<Slot>, hints: Vec<Hint>) {
    if let Some(room) = &mut *slot.lock().await {
        for hint in hints {
            room.take_hint(hint).await;
        }
    }
}

/// One match at a time, so that the players' moves do not queue behind thousands of reads.
async fn read_everything(hall: &Hall, all_are_stale: &Notify) {
    loop {
        all_are_stale.notified().await;
        for slot in hall.live_slots() {
            if let Some(slot) = slot.upgrade() {
                take_hints(slot, vec![Hint::Everything]).await;
            }
        }
    }
}

pub async fn sweep(hall: Arc<Hall>) {
    loop {
        // The database logs its own failures, and the next hour tries again.
        forget_the_old(&hall).await.ok();
        sleep(BETWEEN_SWEEPS).await;
        hall.services.quota.start_new_hour();
    }
}

/// A match that someone is connected to is kept, however long ago its last move was.
async fn forget_the_old(hall: &Hall) -> Result<(), DatabaseError> {
    let database = &hall.services.database;
    let days = hall.services.limits.days;
    let mut forgotten = 0;
    let mut codes = database.left_matches(days, "").await?;
    while let Some(last) = codes.last() {
        for code in codes.iter().filter(|code| hall.live_slot(code).is_none()) {
            forgotten += usize::from(database.remove_match(code).await?);
        }
        codes = database.left_matches(days, last).await?;
    }
    if forgotten > 0 {
        eprintln!("Matches deleted after --max-days {days} with no move: {forgotten}");
    }
    database.forget_old_seeks().await?;
    database.forget_old_usage(days).await
}
