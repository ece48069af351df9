//! One bolt of the pool: spare, flying or stuck.

use super::Launch;
use crate::scripts::prelude::*;
use fyrox::core::algebra::UnitQuaternion;
use rules::{
    flight::{Air, Flight, LONGEST_FLIGHT},
    view::View,
};
use serde::Serialize;
use support::ray::{self, Contact, MovingBody};

/// Seconds for the picture of a bolt to merge from the groove onto its true path from the eye.
const MERGE_TIME: f32 = 0.2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BoltState {
    #[default]
    Spare,
    Flying,
    Stuck,
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Bolt {
    node: Handle<Node>,
    state: BoltState,
    flight: Flight,
    air: Air,
    diameter: f32,
    power: f32,
    to_groove: Vec3,
    archer: ArcherId,
    /// What it is stuck in. The bolt follows this node without being its child, because a child
    /// would take on its scale.
    host: Handle<Node>,
    point_on_host: Vec3,
    rotation_on_host: UnitQuaternion<f32>,
}

impl Bolt {
    pub(super) fn spare(node: &mut Node) -> Self {
        node.set_visibility(false);
        Self { node: node.handle(), ..Self::default() }
    }

    pub fn node(&self) -> Handle<Node> {
        self.node
    }

    pub fn state(&self) -> BoltState {
        self.state
    }

    pub fn flight(&self) -> Flight {
        self.flight
    }

    pub fn air(&self) -> Air {
        self.air
    }

    /// Who shot it last.
    pub fn archer(&self) -> ArcherId {
        self.archer
    }

    pub(super) fn pose(&mut self, position: Vec3, heading: Vec3) {
        self.state = BoltState::Flying;
        self.flight = Flight { position, velocity: heading, time: MERGE_TIME };
    }

    pub(super) fn diameter(&self) -> f32 {
        self.diameter
    }

    pub(super) fn power(&self) -> f32 {
        self.power
    }

    pub(super) fn pull(&mut self) {
        self.state = BoltState::Spare;
    }

    pub(super) fn launch(&mut self, launch: &Launch) {
        self.state = BoltState::Flying;
        self.flight = launch.flight;
        (self.air, self.archer) = (launch.air, launch.archer);
        (self.diameter, self.power) = (launch.diameter, launch.power);
        self.to_groove = launch.groove - launch.flight.position;
    }

    /// One tick. Gives what the bolt struck, on the tick that it strikes.
    pub(super) fn advance(
        &mut self,
        graph: &Graph,
        movers: &[MovingBody],
        passed: &[Handle<Node>],
        dt: f32,
    ) -> Option<Contact> {
        let lost = match self.state {
            BoltState::Spare => false,
            BoltState::Flying => self.flight.time > LONGEST_FLIGHT,
            BoltState::Stuck => {
                !graph.try_get(self.host).is_ok_and(|host| host.is_globally_enabled())
            }
        };
        if lost {
            self.state = BoltState::Spare;
        }
        if self.state != BoltState::Flying {
            return None;
        }
        let next = self.flight.after(dt, &self.air);
        let Some(contact) = ray::sweep(graph, self.flight.position, next.position, movers, passed)
        else {
            self.flight = next;
            return None;
        };
        self.flight = self.flight.after(dt * contact.share, &self.air);
        let host = graph[contact.body].global_transform();
        self.state = BoltState::Stuck;
        self.host = contact.body;
        self.point_on_host = pose::to_local(&host, contact.point).unwrap_or_default();
        self.rotation_on_host = pose::rigid(&host).rotation.inverse() * self.heading();
        Some(contact)
    }

    pub(super) fn show(&self, graph: &mut Graph) -> GameResult {
        let shown = match self.state {
            BoltState::Spare => None,
            BoltState::Flying => {
                let unmerged = (1.0 - self.flight.time / MERGE_TIME).max(0.0);
                Some((self.flight.position + self.to_groove * unmerged, self.heading()))
            }
            BoltState::Stuck => {
                let host = pose::next(graph, self.host);
                Some((
                    pose::to_world(&host, self.point_on_host),
                    pose::rigid(&host).rotation * self.rotation_on_host,
                ))
            }
        };
        let node = graph.try_get_mut(self.node)?;
        change::visibility(node, shown.is_some());
        if let Some((position, rotation)) = shown {
            change::position(node, position);
            change::rotation(node, rotation);
        }
        Ok(())
    }

    fn heading(&self) -> UnitQuaternion<f32> {
        View::along(self.flight.velocity).rotation()
    }
}
