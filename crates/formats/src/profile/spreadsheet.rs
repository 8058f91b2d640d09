//! A profile's shots as CSV.

use headstring_rules::AttemptKind;

use super::Profile;

const COLUMNS: [&str; 9] = [
    "unix_time",
    "game",
    "kind",
    "cut_deg",
    "distance_cm",
    "made",
    "expected_percent",
    "foul",
    "next_pot_percent",
];

impl Profile {
    /// A row for each shot. No cell can be taken for a formula.
    pub fn shots_as_csv(&self) -> Vec<u8> {
        // With the byte-order mark, Excel reads it as UTF-8.
        let mut sheet = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let rows = self.shots().map(|(entry, shot)| {
            let (kind, cut, distance) = match shot.kind {
                AttemptKind::Pot { cut, centimetres } => {
                    ("pot", cut.to_string(), centimetres.to_string())
                }
                AttemptKind::Break => ("break", String::new(), String::new()),
                AttemptKind::Safety => ("safety", String::new(), String::new()),
                _ => ("other", String::new(), String::new()),
            };
            let [made, foul] = [shot.made, shot.foul].map(|it| u8::from(it).to_string());
            let next = shot.next.map(|it| it.to_string()).unwrap_or_default();
            let (at, expected) = (entry.at.to_string(), shot.expected.to_string());
            [
                at,
                as_text(&entry.game),
                kind.into(),
                cut,
                distance,
                made,
                expected,
                foul,
                next,
            ]
        });
        for row in [COLUMNS.map(String::from)].into_iter().chain(rows) {
            sheet.write_record(row).expect("memory can be written to");
        }
        sheet.into_inner().expect("memory can be written to")
    }
}

fn as_text(cell: &str) -> String {
    match cell.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{cell}"),
        false => cell.into(),
    }
}
