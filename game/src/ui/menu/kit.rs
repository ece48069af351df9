//! The kit: a grid of items, each with a small menu, over the quick slots.

use super::{Cell, Command, Facts, Page, Screen};
use rules::{intent::Action, kit::Item};
use strum::IntoEnumIterator;

pub fn page(screen: Screen, facts: &Facts) -> Page {
    let words = facts.words;
    let say = |item: Item, part: &str| words.say(&format!("item.{}{part}", item.as_ref()));
    let is_browsing = screen == Screen::Kit;
    let items = Item::iter().map(|item| Cell {
        name: item.as_ref().into(),
        label: say(item, ""),
        value: say(item, "_about"),
        is_marked: facts.equipped.contains(&item),
        medal: None,
        command: is_browsing.then_some(Command::Open(Screen::KitItem(item))),
    });
    let slots = facts.slots.iter().enumerate().map(|(index, name)| Cell {
        name: format!("slot-{}", index + 1),
        label: name.clone(),
        value: (index + 1).to_string(),
        is_marked: false,
        medal: None,
        command: match screen {
            Screen::KitSlot(item) => Some(Command::Assign(item, index)),
            _ => is_browsing.then_some(Command::Press(Action::SLOTS[index])),
        },
    });
    let mut page = Page { layout: "kit", cells: items.chain(slots).collect(), ..Page::default() };
    match screen {
        Screen::KitItem(item) => {
            page.popup_on = Some(item.as_ref().into());
            page.cells.push(Cell::button("equip", Command::Equip(item), words));
            page.cells.push(Cell::button("assign", Command::Swap(Screen::KitSlot(item)), words));
        }
        Screen::KitSlot(item) => {
            page.note = words.say_with("menu.choose_slot", &[("item", &say(item, ""))])
        }
        _ => page.cells.push(Cell::button("reset_slots", Command::ResetSlots, words)),
    }
    page.cells.push(Cell::button("back", Command::Back, words));
    page
}
