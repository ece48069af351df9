//! Finds the cell that an input means.
//!
//! The focus moves by where the cells lie on the screen, so a designer may lay them out in any way.

use super::{Board, Cell, Command, Viewing, filling::cell_widget};
use crate::{input::MenuInput, ui::screen};
use fyrox::{core::math::Rect, gui::UserInterface};
use rules::Vec2;

/// A tap this many units from one of a setting's arrows was meant for it.
const NEAR_MISS: f32 = 20.0;

impl Board {
    /// Gives the command, and the step for one that adjusts: 0 where neither arrow was meant.
    pub fn take(&mut self, input: MenuInput, ui: &UserInterface) -> Option<(Command, f32)> {
        let choices = self.choices(ui);
        let under = |at: Vec2| choices.iter().find(|(_, bounds)| bounds.contains(at));
        let focused = choices.iter().find(|(cell, _)| cell.name == self.focus).or(choices.first());
        let (cell, step) = match (input, focused) {
            (MenuInput::Back, _) => return Some((Command::Back, 0.0)),
            (MenuInput::Turn(step), _) => return self.turn(step, ui),
            (MenuInput::Confirm, _) => (focused?.0, Some(0.0)),
            (MenuInput::Move(way), Some((cell, _))) if way.x != 0.0 && is_adjusted(cell) => {
                (*cell, Some(way.x))
            }
            (MenuInput::Move(way), _) => (self.next(*focused?, way, &choices, ui)?, None),
            (MenuInput::Point(at), _) => (under(at)?.0, None),
            (MenuInput::Click(at), _) => {
                let Some((cell, _)) = under(at) else {
                    let panel = screen::widget(ui, "panel").ok()?;
                    return (!ui[panel].screen_bounds().contains(at))
                        .then_some((Command::Back, 0.0));
                };
                if let Some(track) = part_bounds(cell, "track", ui) {
                    let share = ((at.x - track.x()) / track.w()).clamp(0.0, 1.0);
                    self.focus = cell.name.clone();
                    return Some((Command::View(Viewing::SeekTo(share)), 0.0));
                }
                (*cell, step_at(cell, at, ui))
            }
        };
        let (name, command) = (cell.name.clone(), cell.command.clone());
        self.focus = name;
        match command.zip(step)? {
            (Command::Turn(step), _) => self.turn(step, ui),
            chosen => Some(chosen),
        }
    }

    /// Goes round from the last page to the first. A focus that is in the list goes along.
    fn turn(&mut self, step: isize, ui: &UserInterface) -> Option<(Command, f32)> {
        let (main, capacity) = (self.main_list(ui), self.capacity.max(1));
        let pages = Some(main.len().div_ceil(capacity)).filter(|pages| *pages > 1)?;
        let page = (self.in_view.start / capacity) as isize + step;
        let start = page.rem_euclid(pages as isize) as usize * capacity;
        if main.iter().any(|cell| cell.name == self.focus) {
            self.focus = main[start].name.clone();
        }
        self.in_view = start..start + capacity;
        Some((Command::Turn(step), 0.0))
    }

    /// A move off the main list's first or last row leads to its next page, while it has one.
    fn next<'a>(
        &'a self,
        (focused, from): (&Cell, Rect<f32>),
        way: Vec2,
        choices: &[(&'a Cell, Rect<f32>)],
        ui: &UserInterface,
    ) -> Option<&'a Cell> {
        let main = self.main_list(ui);
        let is_listed = |cell: &Cell| main.iter().any(|each| each.name == cell.name);
        // Left and right change a setting, so up and down must lead through every column of them.
        if let Some(place) =
            main.iter().position(|cell| cell.name == focused.name).filter(|_| is_adjusted(focused))
            && let Some(next) =
                place.checked_add_signed(way.y as isize).and_then(|place| main.get(place))
        {
            return Some(next);
        }
        // Up and down are the only ways off a cell that keeps left and right for itself.
        let beside = || {
            neighbour(from, -Vec2::x(), choices)
                .filter(|_| is_adjusted(focused) && !is_listed(focused))
        };
        let near = neighbour(from, way, choices).or_else(beside);
        let leaves_list =
            is_listed(focused) && near.is_none_or(|near| way.y != 0.0 && !is_listed(near));
        let beyond = match way.sum() > 0.0 {
            true => Some(self.in_view.end),
            false => self.in_view.start.checked_sub(1),
        };
        beyond.filter(|_| leaves_list).and_then(|place| main.get(place).copied()).or(near)
    }
}

fn is_adjusted(cell: &Cell) -> bool {
    matches!(cell.command, Some(Command::Adjust(_) | Command::View(Viewing::Seek)))
}

fn part_bounds(cell: &Cell, part: &str, ui: &UserInterface) -> Option<Rect<f32>> {
    Some(ui[screen::part(ui, cell_widget(ui, &cell.name)?, part)?].screen_bounds())
}

/// `None` for a tap that should only move the focus.
fn step_at(cell: &Cell, at: Vec2, ui: &UserInterface) -> Option<f32> {
    let reach = NEAR_MISS * screen::scale(ui);
    let is_near =
        |part| part_bounds(cell, part, ui).is_some_and(|it| it.inflate(reach, reach).contains(at));
    let step = f32::from(is_near("more")) - f32::from(is_near("less"));
    Some(step).filter(|step| *step != 0.0 || !cell.needs_an_arrow)
}

/// The nearest cell that lies wholly that way, favouring those in line.
fn neighbour<'a>(
    from: Rect<f32>,
    way: Vec2,
    choices: &[(&'a Cell, Rect<f32>)],
) -> Option<&'a Cell> {
    let across = Vec2::new(way.y.abs(), way.x.abs());
    let cost = |to: Rect<f32>| {
        let (between, reach) = (to.center() - from.center(), (to.size + from.size) / 2.0);
        let ahead = between.dot(&way) - reach.dot(&way.abs());
        let aside = between.dot(&across).abs();
        let gap = (aside - reach.dot(&across)).max(0.0);
        // Of several under a wide one, the first.
        let offset = (to.position - from.position).dot(&across).abs();
        (ahead > -1.0 && (gap == 0.0 || way.x == 0.0)).then_some(ahead + 0.5 * gap + 0.01 * offset)
    };
    let costed = choices.iter().filter_map(|(cell, bounds)| Some((*cell, cost(*bounds)?)));
    costed.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}
