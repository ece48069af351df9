//! The kit's items over the quick slots, and the slots alone for a touch screen.

use super::{Cell, Command, Facts, Page, Screen, dialogs, page::EXTRAS};
use crate::ui::words::Words;
use rules::{intent::Action, kit::Item};
use strum::IntoEnumIterator;

fn say(item: Item, part: &str, words: &Words) -> String {
    words.say(&format!("item.{}{part}", item.as_ref()))
}

fn slot(index: usize, command: Command, facts: &Facts) -> Cell {
    let slot = &facts.slots[index];
    let cell = Cell::new(format!("slot-{}", index + 1), slot.name.clone(), command);
    Cell { value: (index + 1).to_string(), ..cell }.with_icon(&slot.icon)
}

pub fn page(screen: Screen, facts: &Facts) -> Page {
    let words = facts.words;
    let placed = if let Screen::KitSlot(item) = screen { Some(item) } else { None };
    let items =
        Item::iter().filter(|item| placed.is_none_or(|placed| placed == *item)).map(|item| Cell {
            value: say(item, "_about", words),
            is_marked: facts.equipped.contains(&item),
            command: placed.is_none().then_some(Command::Open(Screen::KitItem(item))),
            ..Cell::plain(item.as_ref(), say(item, "", words))
        });
    let slots = Action::SLOTS.into_iter().enumerate().map(|(index, action)| {
        let command = placed.map_or(Command::Press(action), |item| Command::Assign(item, index));
        slot(index, command, facts).among("slots")
    });
    let reset = Cell::button("reset_slots", Command::ResetSlots, words).among(EXTRAS);
    Page {
        layout: "kit",
        heading: words.say(if placed.is_some() { "menu.choose_slot" } else { "menu.kit" }),
        cells: (items.chain(slots).chain(placed.is_none().then_some(reset)))
            .chain([Cell::back(words)])
            .collect(),
        ..Page::default()
    }
}

pub fn dialog(item: Item, facts: &Facts) -> Page {
    let words = facts.words;
    let cells = [("equip", Command::Equip(item)), ("assign", Command::Swap(Screen::KitSlot(item)))];
    let cells = cells.map(|(name, command)| Cell::button(name, command, words));
    dialogs::page(say(item, "", words), say(item, "_about", words), cells.into(), facts)
}

/// All that a keyboard has a key for, and a touch screen has no room for in play.
pub fn slots(facts: &Facts) -> Page {
    let words = facts.words;
    let usable =
        Action::SLOTS.into_iter().enumerate().filter(|(index, _)| facts.slots[*index].is_usable);
    let slots = usable.map(|(index, action)| slot(index, Command::Press(action), facts));
    let actions: &[_] =
        if facts.is_in_round { &[Action::Retry] } else { &[Action::Refill, Action::NextSky] };
    let actions =
        actions.iter().map(|action| Cell::button(action.as_ref(), Command::Press(*action), words));
    let kit = Cell::button("kit", Command::Swap(Screen::Kit), words);
    let cells = slots.chain(actions).chain([kit, Cell::back(words)]).collect();
    Page { layout: "pause", heading: words.say("menu.slots"), cells, ..Page::default() }
}
