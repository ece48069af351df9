//! Scenarios on the shipped levels, in the real scripts, physics and animation.

mod aiming;
mod bolts;
mod bot;
mod challenges;
mod check;
mod console;
mod crossbow;
mod devices;
mod effects;
mod feel;
mod foliage;
mod frames;
mod inspector;
mod kit;
mod looking;
mod menus;
mod places;
mod presentation;
mod producers;
mod replays;
mod rounds;
mod run;
mod screen_effects;
mod sound;
mod targets;
mod walking;
