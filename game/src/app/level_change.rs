//! Goes from one level to another.

use super::{Account, Interface, Venue, venue};
use fyrox::plugin::PluginContext;
use std::path::PathBuf;

/// False for a level that cannot be played, which leaves the present one, and the menu, as they are.
pub fn go_to(
    level: PathBuf,
    to_title: bool,
    account: &mut Account,
    venue: &mut Venue,
    interface: &mut Interface,
    ctx: &mut PluginContext,
) -> bool {
    let loaded = venue::read_level(&level, ctx).and_then(|level| level.playable(&venue.data));
    let entered = loaded.and_then(|scene| venue.enter(scene, level, account, ctx.scenes));
    if entered.is_ok() {
        venue.session.is_backdrop = to_title;
        interface.begin_level(to_title, ctx.user_interfaces);
    }
    // Time spent loading is not owed to the game.
    *ctx.lag = 0.0;
    entered.map_err(|error| account.notices.tell(error)).is_ok()
}
