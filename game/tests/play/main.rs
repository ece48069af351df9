//! Scenarios on the shipped levels, in the real scripts, physics and animation.

mod bolts;
mod check;
mod crossbow;
mod foliage;
mod frames;
mod inspector;
mod looking;
mod places;
mod presentation;
mod run;
mod targets;
mod walking;
