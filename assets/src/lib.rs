//! The tables, presets, ball sets and drills that are compiled into Headstring.

/// The tables: each one's name and TOML text.
pub const TABLES: &[(&str, &str)] = &[
    ("7ft", include_str!("../tables/7ft.toml")),
    ("8ft", include_str!("../tables/8ft.toml")),
    ("9ft", include_str!("../tables/9ft.toml")),
];

/// The physics presets: each one's name and TOML text.
pub const PHYSICS: &[(&str, &str)] = &[
    ("realistic", include_str!("../physics/realistic.toml")),
    ("classic", include_str!("../physics/classic.toml")),
];

/// The house rules: each one's name and TOML text.
pub const HOUSE_RULES: &[(&str, &str)] = &[
    ("wpa", include_str!("../house-rules/wpa.toml")),
    ("league", include_str!("../house-rules/league.toml")),
    ("bar", include_str!("../house-rules/bar.toml")),
];

/// The drills, easiest first: each one's name and TOML text.
pub const DRILLS: &[(&str, &str)] = &[];
