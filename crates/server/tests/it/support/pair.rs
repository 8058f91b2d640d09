use std::net::SocketAddr;

use super::*;

/// Two players at a match, who have read all that there is.
pub struct Pair {
    pub seats: [Client; 2],
    pub code: Value,
    pub tokens: [Value; 2],
    /// The latest.
    pub state: Value,
    /// The match before its first move.
    pub start: Value,
}

impl Pair {
    pub fn new(address: SocketAddr, set_up: Value) -> Self {
        Self::across([address; 2], set_up, json!({}))
    }

    /// A public match between two [players](player).
    pub fn rated(address: SocketAddr, [first, second]: [&str; 2]) -> Self {
        let set_up = with(json!({"open": true}), player(first));
        Self::across([address; 2], set_up, player(second))
    }

    /// Each is at a server of their own. `guest` is the second.
    pub fn across(addresses: [SocketAddr; 2], set_up: Value, guest: Value) -> Self {
        let [mut ann, mut bo] = addresses.map(|it| Client::connect(it, None).unwrap());
        let first = ann.ask(create(set_up), "seated");
        let second = bo.ask(
            join(&first["match"], with(guest, json!({"since": 0}))),
            "seated",
        );
        let (history, state) = (bo.until("history"), bo.until("state"));
        ann.room_where(|room| room["seats"][1]["present"] == true);
        bo.news();
        ann.news();
        Self {
            seats: [ann, bo],
            code: first["match"].clone(),
            tokens: [first["token"].clone(), second["token"].clone()],
            state,
            start: history["start"].clone(),
        }
    }

    pub fn turn(&self) -> usize {
        self.state["turn"].as_u64().unwrap() as usize
    }

    /// Makes a move for the seat whose turn it is, and gives the `moved`.
    #[track_caller]
    pub fn play(&mut self, play: Value) -> Value {
        self.seats[self.turn()].send(&answer(&self.state, play));
        self.hear_move(self.turn())
    }

    /// Both must hear the same. `first` is the seat that would hear a refusal.
    #[track_caller]
    pub fn hear_move(&mut self, first: usize) -> Value {
        let [own, other] = [first, 1 - first].map(|seat| {
            let client = &mut self.seats[seat];
            (client.until("moved"), client.until("state"))
        });
        assert_eq!(own, other);
        self.state = own.1;
        own.0
    }

    /// Gives the `room` that follows.
    pub fn concede(&mut self, seat: usize) -> Value {
        self.seats[seat].send(&answer(&self.state, json!({"concede": true})));
        self.hear_move(seat);
        self.seats[1 - seat].room_where(|room| !room["winner"].is_null())
    }

    pub fn offer(&self, what: &str) -> Value {
        json!({"type": "offer", "number": self.state["number"], "what": what})
    }

    /// One seat proposes something, and the other agrees.
    pub fn agree(&mut self, proposer: usize, what: &str) -> Value {
        let offer = self.offer(what);
        self.seats[proposer].send(&offer);
        self.seats[1 - proposer].room_where(|room| room["offer"]["what"] == what);
        self.seats[1 - proposer].send(&offer);
        self.hear_move(1 - proposer)
    }

    /// Both take their seats back.
    pub fn rejoin(&mut self, address: SocketAddr) {
        for seat in 0..2 {
            let mut client = Client::connect(address, None).unwrap();
            let entry = join(&self.code, json!({"token": self.tokens[seat]}));
            assert_eq!(client.ask(entry, "seated")["seat"], seat);
            self.state = client.until("state");
            self.seats[seat] = client;
        }
    }
}
