//! What comes from a WebSocket.

/// Something that has happened on a [`Socket`](crate::Socket).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum SocketEvent {
    /// It has connected, for the first time or again.
    Opened,
    /// A message has come.
    Text(String),
    /// It could not connect, or has lost its connection, for this reason. It will try again.
    Closed(String),
}
