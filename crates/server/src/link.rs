//! Where a server is, and links to its matches: `ADDRESS#join=CODE`.

use std::{fmt, str::FromStr};

use crate::PORT;

const MARK: &str = "#join=";
/// In letters, each of five bits.
pub(crate) const CODE_LENGTH: usize = 16;
/// In bytes.
const LONGEST: usize = 300;

/// The web address of a server's page, such as `https://pool.example.org/`.
///
/// It is read as people type it. With no scheme, a name with a port, an IP address or `localhost`
/// is plain `http`, and any other is `https`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address(String);

impl Address {
    /// The address of its WebSocket.
    pub fn socket(&self) -> String {
        self.0.replacen("http", "ws", 1) + "play"
    }
}

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (host, folder) = rest.split_once('/').unwrap_or((rest, ""));
        let host = host.to_ascii_lowercase();
        let is_plain = |part: &str, marks: &str| {
            part.chars()
                .all(|letter| letter.is_ascii_alphanumeric() || marks.contains(letter))
        };
        let is_sound = is_plain(&host, "-_.:[]") && is_plain(folder, "-_.~/%");
        let has_port = host.rsplit(']').next().is_some_and(|end| end.contains(':'));
        let is_local = host == "localhost" || !host.contains(char::is_alphabetic);
        let origin = match &*scheme.to_ascii_lowercase() {
            _ if host.is_empty() || !is_sound || text.len() > LONGEST => None,
            "http" | "ws" => Some(format!("http://{host}")),
            "" if has_port => Some(format!("http://{host}")),
            "" if is_local || host.starts_with('[') => Some(format!("http://{host}:{PORT}")),
            "" | "https" | "wss" => Some(format!("https://{host}")),
            _ => None,
        };
        let origin = origin.ok_or(
            "That is not a server's address, which looks like https://pool.example.org/ or 192.168.1.5:7980.",
        )?;
        let is_socket = scheme.to_ascii_lowercase().starts_with("ws");
        let file = if is_socket { "play" } else { "index.html" };
        let folder = folder.strip_suffix(file).unwrap_or(folder);
        Ok(Self(match folder.trim_matches('/') {
            "" => format!("{origin}/"),
            folder => format!("{origin}/{folder}/"),
        }))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A link to a match. It opens the server's page, and holds no secret but the match's code.
///
/// ```
/// use headstring_server::Link;
///
/// let link: Link = "Come and play: <https://Pool.example.org/#join=ABCDEFGH234567AB>!".parse()?;
/// assert_eq!(link.to_string(), "https://pool.example.org/#join=abcdefgh234567ab");
/// assert_eq!(link.server.socket(), "wss://pool.example.org/play");
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Link {
    /// The server.
    pub server: Address,
    /// The match.
    pub code: String,
}

impl Link {
    /// The link to the match with this code.
    pub fn new(server: Address, code: &str) -> Self {
        let code = code.to_ascii_lowercase();
        Self { server, code }
    }

    /// Whether text is meant as such a link, whole or not.
    pub fn is_meant(text: &str) -> bool {
        !text.contains('{') && text.to_ascii_lowercase().contains(MARK)
    }
}

impl FromStr for Link {
    type Err = String;

    /// The link may have words and punctuation round it, as it would in a chat.
    fn from_str(text: &str) -> Result<Self, String> {
        let mark = text.to_ascii_lowercase().find(MARK);
        let mark = mark.ok_or("That link names no match. It may have been cut off.")?;
        let is_before = |letter: char| letter.is_whitespace() || "<(\"'\u{feff}".contains(letter);
        let server = text[..mark].rsplit(is_before).next().unwrap_or_default();
        let mut rest = text[mark + MARK.len()..].split(|it: char| !it.is_ascii_alphanumeric());
        let code = rest.next().filter(|code| code.len() == CODE_LENGTH);
        let code = code.ok_or("That link is cut off or damaged. Ask for the whole link again.")?;
        Ok(Self::new(server.parse()?, code))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{MARK}{}", self.server, self.code)
    }
}
