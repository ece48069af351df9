//! What each screen holds.

use super::{
    Cell, Command, Facts, Group, Page, RoundCommand, Screen, Tab, card, challenges, controls,
    friends, kit, options, question, replay,
};
use crate::platform;
use rules::intent::Action;

const LEVELS_ON_A_PAGE: usize = 6;

impl Screen {
    pub fn page(self, facts: &Facts) -> Page {
        let buttons = |layout, buttons: &[(&str, Command)]| Page {
            layout,
            cells: buttons
                .iter()
                .map(|(name, command)| Cell::button(name, command.clone(), facts.words))
                .collect(),
            ..Page::default()
        };
        let levels = ("levels", Command::Open(Self::Levels { page: 0 }));
        let settings = ("settings", Command::Open(Self::Settings(Tab::Aim)));
        let controls = ("controls", Command::Open(Self::Controls(Group::on(facts.words.device))));
        let challenges = ("challenges", Command::Open(Self::Challenges { page: 0 }));
        let (resume, kit) = (("resume", Command::Play), ("kit", Command::Open(Self::Kit)));
        let (title, quit) = (("title", Command::ToTitle), ("quit", Command::Quit));
        let unstick = ("unstick", Command::Press(Action::Unstick));
        let mut page = match self {
            Self::Title => buttons(
                "title",
                &[("play", Command::Play), challenges, levels, settings, controls, quit],
            ),
            Self::Pause if facts.is_in_round => {
                let (retry, leave) = (
                    ("retry", Command::Go(RoundCommand::Retry)),
                    ("leave", Command::Go(RoundCommand::Leave)),
                );
                buttons(
                    "pause",
                    &[resume, retry, leave, kit, challenges, settings, controls, quit, unstick],
                )
            }
            Self::Pause => buttons(
                "pause",
                &[resume, kit, challenges, settings, controls, title, quit, unstick],
            ),
            Self::Challenges { page } => challenges::list(page, facts),
            Self::Progress => challenges::progress(facts),
            Self::Card => card::page(facts),
            Self::Friends => friends::page(facts),
            Self::Question => question::page(facts),
            Self::Replay => replay::page(facts),
            Self::Levels { page } => level_list(page, facts),
            Self::Kit | Self::KitItem(_) | Self::KitSlot(_) => kit::page(self, facts),
            Self::Settings(tab) => options::page(tab, facts),
            Self::Controls(group) => controls::page(group, facts),
        };
        page.cells.retain(|cell| !platform::IS_BROWSER || cell.command != Some(Command::Quit));
        // What has gone wrong goes before where a replay was saved, and after a question.
        // The replay's bar has room for one line, and its card shows them all.
        if self == Self::Replay && facts.notice.contains('\n') {
            page.note = facts.words.say_for_device("menu.hint");
        } else if !facts.notice.is_empty() && (page.note.is_empty() || self == Self::Card) {
            page.note = facts.notice.into();
        } else if page.note.is_empty() {
            page.note = facts.words.say_for_device("menu.hint");
        }
        page
    }
}

fn level_list(page: usize, facts: &Facts) -> Page {
    let shown =
        facts.levels.iter().enumerate().skip(page * LEVELS_ON_A_PAGE).take(LEVELS_ON_A_PAGE);
    let cell = |(index, name): (usize, &String)| {
        let place = index % LEVELS_ON_A_PAGE + 1;
        let is_ours = ["valley", "quarry", "gym"].contains(&name.as_str());
        let [label, value] = match is_ours {
            true => ["name", "about"].map(|part| facts.words.say(&format!("levels.{name}_{part}"))),
            false => [name.clone(), facts.words.say("levels.own")],
        };
        Cell { value, ..Cell::new(format!("level-{place}"), label, Command::Level(index)) }
    };
    let mut cells: Vec<_> = shown.map(cell).collect();
    let pages = facts.levels.len().div_ceil(LEVELS_ON_A_PAGE);
    if pages > 1 {
        cells.push(Cell::button(
            "more",
            Command::Swap(Screen::Levels { page: (page + 1) % pages }),
            facts.words,
        ));
    }
    cells.push(Cell::button("back", Command::Back, facts.words));
    Page { layout: "levels", cells, ..Page::default() }
}
