//! Which page each screen has, and the title and pause menus.

use super::{
    Cell, Command, Facts, Group, Page, RoundCommand, Screen, Tab, card, challenges, controls,
    dialogs, kit, levels, options, page::FIRST, progress, replay, replays, score_card,
};
use crate::{platform, settings::Device, ui::frame::Form};
use rules::intent::Action;

/// The first button is the main one.
fn buttons(layout: &'static str, buttons: &[(&str, Command)], facts: &Facts) -> Page {
    let button =
        |(name, command): &(&str, Command)| Cell::button(name, command.clone(), facts.words);
    let mut cells: Vec<_> = buttons.iter().map(button).collect();
    cells.retain(|cell| !platform::IS_BROWSER || cell.command != Some(Command::Quit));
    cells[0].list = FIRST;
    Page { layout, heading: facts.words.say("menu.paused"), cells, ..Page::default() }
}

impl Screen {
    pub fn page(self, facts: &Facts) -> Page {
        let words = facts.words;
        let open = |name, screen| (name, Command::Open(screen));
        let (settings, controls) = (
            open("settings", Self::Settings(Tab::Aim)),
            open("controls", Self::Controls(Group::on(words.device))),
        );
        let (challenges, kit) = (open("challenges", Self::Challenges), open("kit", Self::Kit));
        let (resume, quit) = (("resume", Command::Play), ("quit", Command::Quit));
        let unstick = ("unstick", Command::Press(Action::Unstick));
        let mut page = match self {
            Self::Title => {
                let (levels, replays) =
                    (open("levels", Self::Levels), open("replays", Self::Replays));
                let play = ("play", Command::Play);
                buttons(
                    "title",
                    &[play, challenges, levels, replays, settings, controls, quit],
                    facts,
                )
            }
            Self::Pause if facts.is_in_round => {
                let retry = ("retry", Command::Go(RoundCommand::Retry));
                let leave = ("leave", Command::Go(RoundCommand::Leave));
                let all =
                    [resume, retry, leave, kit, challenges, settings, controls, unstick, quit];
                buttons("pause", &all, facts)
            }
            Self::Pause => {
                let (replays, title) =
                    (open("replays", Self::Replays), ("title", Command::ToTitle));
                let all =
                    [resume, kit, challenges, replays, settings, controls, title, unstick, quit];
                buttons("pause", &all, facts)
            }
            Self::Challenges => challenges::page(facts),
            Self::Progress => progress::page(facts),
            Self::Card => card::page(facts),
            Self::Scores => score_card::page(facts),
            Self::Rules => dialogs::rules(facts),
            Self::Friends => dialogs::friends(facts),
            Self::Question => dialogs::question(facts),
            Self::Notice => dialogs::notice(facts),
            Self::Replay => replay::page(facts),
            Self::Replays | Self::Downloads => replays::page(self, facts),
            Self::Shelved(place) => replays::dialog(place, facts),
            Self::Levels => levels::page(facts),
            Self::Kit | Self::KitSlot(_) => kit::page(self, facts),
            Self::KitItem(item) => kit::dialog(item, facts),
            Self::Slots => kit::slots(facts),
            Self::Settings(tab) => options::page(tab, facts),
            Self::Controls(group) => controls::page(group, facts),
        };
        if page.note.is_empty() && !facts.notice.is_empty() && self != Self::Notice {
            page.note = facts.notice.into();
            // The foot of a small screen has room for only the start of it.
            let cell = Cell::new("notice", String::new(), Command::Open(Self::Notice));
            let icon = if facts.has_trouble { "notice" } else { "yes" };
            page.cells.push(Cell { is_marked: facts.has_trouble, ..cell }.with_icon(icon));
        } else if page.note.is_empty()
            && self != Self::Replay
            && words.device != Device::Touch
            && words.frame.form() == Form::Wide
        {
            page.note = words.say_for_device("menu.hint");
        }
        page
    }
}
