//! Sending text to players.

use thoi_text::Profile;

use super::Sessions;
use crate::player::Player;
use crate::player::settings::Toggle;
use crate::prelude::*;

impl World {
    /// Does nothing if the player has no link, or has left.
    pub fn tell(&mut self, player: PlayerId, piece: impl Piece) {
        if let Some(link) = self.players.get(player).and_then(|player| player.link) {
            self.sessions.write(link, piece);
        }
    }

    /// Tells everyone else in the player's room.
    pub fn tell_others(&mut self, player: PlayerId, text: &Text) {
        self.tell_room_where(self.players[player].place(), text, |id, _| id != player);
    }

    pub fn tell_room(&mut self, place: Place, text: &Text) {
        self.tell_room_where(place, text, |_, _| true);
    }

    /// For routine doings, which those in brief mode or in a crowd are spared.
    pub fn tell_onlookers(&mut self, player: PlayerId, text: &Text) {
        let place = self.players[player].place();
        if self.rooms[place].players.len() <= self.rules.crowd_size {
            self.tell_room_where(place, text, |id, other| id != player && !other.settings.is_on(Toggle::Brief));
        }
    }

    pub fn tell_room_unless_brief(&mut self, place: Place, text: &Text) {
        self.tell_room_where(place, text, |_, player| !player.settings.is_on(Toggle::Brief));
    }

    pub fn tell_room_where(&mut self, place: Place, text: &Text, hears: impl Fn(PlayerId, &Player) -> bool) {
        let present = self.rooms[place].players.iter().map(|&id| (id, &self.players[id]));
        self.sessions.broadcast(text, present, hears);
    }

    pub fn tell_each(&mut self, players: &[PlayerId], text: &Text) {
        self.sessions.broadcast(text, players.iter().map(|&id| (id, &self.players[id])), |_, _| true);
    }

    /// The shape of view that suits the player's client.
    pub fn layout(&self, player: PlayerId) -> Layout {
        match self.players[player].link {
            Some(link) => self.sessions[link].layout,
            None => Layout { columns: super::appearance::DEFAULT_COLUMNS, reader: false },
        }
    }

    pub fn is_in_browser(&self, player: PlayerId) -> bool {
        let link = self.players[player].link;
        link.is_some_and(|link| self.sessions[link].client.transport == thoi_ports::Transport::WebSocket)
    }
}

impl Sessions {
    /// Renders the text once for each style among the listeners.
    fn broadcast<'a>(
        &mut self,
        text: &Text,
        players: impl Iterator<Item = (PlayerId, &'a Player)>,
        hears: impl Fn(PlayerId, &Player) -> bool,
    ) {
        // Past this many styles, searching the list costs more than rendering again.
        const STYLES_KEPT: usize = 16;
        let mut rendered: Vec<(Profile, String)> = Vec::new();
        for link in players.filter_map(|(id, player)| player.link.filter(|_| hears(id, player))) {
            let (profile, buffer) = self.text_buffer(link);
            if let Some((_, bytes)) = rendered.iter().find(|(style, _)| style == profile) {
                buffer.push_str(bytes);
                continue;
            }
            let start = buffer.len();
            profile.render(text, buffer);
            if rendered.len() < STYLES_KEPT {
                rendered.push((profile.clone(), buffer[start..].to_owned()));
            }
        }
    }
}
