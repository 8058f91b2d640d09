//! What anyone may ask a server, without a match.

use super::{denial::Denial, secrets::player_hash, services::Services};
use crate::protocol::{Leaders, Lobby, PlayerSecret};

impl Services {
    pub async fn lobby(&self) -> Result<Lobby, Denial> {
        let open = self.database.listed().await?;
        let seeking = self.database.waiting_by_game().await?;
        let catalog = self.rulebook.catalog();
        let presets = catalog.house_rules.iter();
        Ok(Lobby {
            games: self.rulebook.games().map(|(name, _)| name.into()).collect(),
            options: (self.rulebook.games())
                .map(|(name, game)| (name.into(), game.options_in(&Default::default())))
                .collect(),
            tables: catalog.tables.names().map(String::from).collect(),
            physics: catalog.physics.names().map(String::from).collect(),
            presets: presets
                .map(|(name, rules)| (name.into(), rules.clone()))
                .collect(),
            open,
            seeking,
        })
    }

    pub async fn leaders(
        &self,
        game: &str,
        player: Option<&PlayerSecret>,
    ) -> Result<Leaders, Denial> {
        let family = self.family(game)?;
        let own = match player.map(player_hash).transpose()? {
            Some(player) => self.database.rating(&player, &family).await?.ranked(),
            None => None,
        };
        Ok(Leaders {
            players: self.database.leaders(&family).await?,
            family,
            own,
        })
    }
}
