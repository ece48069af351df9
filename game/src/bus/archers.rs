//! The archers in a scene, and the nodes that each one holds.

use fyrox::{
    core::{math::Matrix4Ext, pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    plugin::error::GameError,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use rules::{
    Vec3,
    archer::{ArcherId, MOST_ARCHERS, Quiver},
    draw::Draw,
    intent::Intent,
    look::Look,
    rival::RivalMind,
    sight::SightState,
    view::View,
};
use support::{pose, tree};

/// What fills in an archer's intent on each tick.
#[derive(Clone, Debug, Default, Visit)]
pub enum Controller {
    /// The devices or a scenario, while this archer is the one in view.
    #[default]
    Person,
    Rival(RivalMind),
    /// The replay that is being watched.
    Replay,
    /// The round that is being raced.
    Ghost,
    /// Whoever sets this intent, such as a test or a socket. Each press in it is used once.
    Remote(Intent),
}

/// The nodes that an archer stands, looks and shoots with. A rival has only an eye.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Gear {
    pub body: Handle<Node>,
    pub eye: Handle<Node>,
    pub crossbow: Handle<Node>,
    pub sight: Handle<Node>,
    pub kit: Handle<Node>,
}

impl Gear {
    pub fn nodes(&self) -> [Handle<Node>; 5] {
        [self.body, self.eye, self.crossbow, self.sight, self.kit]
    }

    /// Its Player, Scope, Crossbow, Sight or Kit. As with `find`, a script cannot get itself.
    pub fn script<'a, T: ScriptTrait>(&self, graph: &'a Graph) -> Result<&'a T, GameError> {
        let name = tree::short_name(std::any::type_name::<T>());
        let found = self.nodes().into_iter().find_map(|node| graph.try_get_script_of(node).ok());
        found.ok_or_else(|| GameError::str(format!("the archer has no {name} script")))
    }
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Archer {
    pub id: ArcherId,
    /// No other archer in the scene has it.
    pub name: String,
    pub controller: Controller,
    /// This tick's.
    pub intent: Intent,
    pub view: View,
    pub draw: Draw,
    pub quiver: Quiver,
    pub sight: SightState,
    /// Points since they joined, less those that the player made in rounds.
    pub score: u32,
    pub gear: Gear,
    pub look: Look,
    /// The node that others see, once the `Cast` script has made it.
    pub figure: Handle<Node>,
    /// Where their feet are, if not at their body's.
    pub stand: Option<Vec3>,
}

impl Archer {
    pub fn feet(&self, graph: &Graph) -> Vec3 {
        self.stand.unwrap_or_else(|| pose::next(graph, self.gear.body).position())
    }

    /// Above their body's origin.
    pub fn eye_height(&self, graph: &Graph) -> Result<f32, GameError> {
        Ok(graph.try_get(self.gear.eye)?.local_transform().position().y)
    }

    pub fn is_rival(&self) -> bool {
        matches!(self.controller, Controller::Rival(_))
    }
}

/// In the order of their ids, so the player is first.
#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
pub struct Archers {
    list: Vec<Archer>,
    /// The one whose eye, HUD and sounds the window has.
    pub viewed: ArcherId,
}

impl Archers {
    pub fn iter(&self) -> impl Iterator<Item = &Archer> {
        self.list.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Archer> {
        self.list.iter_mut()
    }

    pub fn get(&self, id: ArcherId) -> Result<&Archer, GameError> {
        self.iter().find(|archer| archer.id == id).ok_or_else(|| missing(id))
    }

    pub fn get_mut(&mut self, id: ArcherId) -> Result<&mut Archer, GameError> {
        self.iter_mut().find(|archer| archer.id == id).ok_or_else(|| missing(id))
    }

    /// The archer whose gear `node` is part of, or else the one in view.
    pub fn owner_of(&self, graph: &Graph, node: Handle<Node>) -> ArcherId {
        let mut others =
            self.iter().filter(|archer| archer.id != self.viewed && archer.gear.body.is_some());
        let owner = others.find(|archer| tree::is_within(graph, node, archer.gear.body));
        owner.map_or(self.viewed, |archer| archer.id)
    }

    /// Gives them the first free id, and a number after a name that is taken.
    pub fn add(&mut self, mut archer: Archer) -> Result<ArcherId, GameError> {
        let free =
            (0..MOST_ARCHERS).map(ArcherId).find(|id| self.iter().all(|other| other.id != *id));
        let id =
            free.ok_or_else(|| GameError::str(format!("a scene holds {MOST_ARCHERS} archers")))?;
        (archer.id, archer.name) = (id, self.free_name(&archer.name, id));
        self.list.insert(id.0, archer);
        Ok(id)
    }

    /// `wanted`, with a number after it if anyone but `own` has it.
    pub fn free_name(&self, wanted: &str, own: ArcherId) -> String {
        let numbered = (2..).map(|number| format!("{wanted} {number}"));
        let mut names = [wanted.to_owned()].into_iter().chain(numbered);
        let is_free =
            |name: &String| self.iter().all(|other| other.id == own || other.name != *name);
        names.find(is_free).unwrap_or_default()
    }

    pub fn has_room(&self) -> bool {
        self.list.len() < MOST_ARCHERS
    }

    /// The player stays. If the one who goes is in view, the player gets the gear back.
    pub fn remove(&mut self, id: ArcherId) -> Result<Archer, GameError> {
        if id == self.viewed {
            self.hand_over(ArcherId::PLAYER)?;
        }
        let place = self.list.iter().position(|archer| archer.id == id && id != ArcherId::PLAYER);
        Ok(self.list.remove(place.ok_or_else(|| missing(id))?))
    }

    /// Passes the crossbow, just as it is, from the archer in view to a friend who has none. They
    /// change places, and each keeps their own clicks of the sight.
    pub fn hand_over(&mut self, to: ArcherId) -> Result<(), GameError> {
        let Archer { stand: waiting_place, view: waiting_view, .. } = *self.get(to)?;
        let giver = self.get_mut(self.viewed)?;
        let (gear, draw) = (std::mem::take(&mut giver.gear), std::mem::take(&mut giver.draw));
        let Archer { view, quiver, sight, stand, .. } = *giver;
        (giver.stand, giver.view) = (waiting_place, waiting_view);
        let taker = self.get_mut(to)?;
        let clicks = taker.sight.clicks;
        (taker.gear, taker.draw, taker.view, taker.quiver, taker.sight) =
            (gear, draw, view, quiver, sight);
        (taker.sight.clicks, taker.stand) = (clicks, stand);
        self.viewed = to;
        Ok(())
    }
}

fn missing(ArcherId(number): ArcherId) -> GameError {
    GameError::str(format!("archer {number} is not in the scene"))
}
