//! The valley's plants at the count that a benchmark asks for, drawn our way or the engine's.

use fyrox::{
    core::{algebra::Matrix4, pool::Handle},
    graph::SceneGraph,
    rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom},
    scene::{
        base::BaseBuilder,
        collider::BitMask,
        graph::Graph,
        mesh::{Mesh, MeshBuilder},
        node::Node,
        pivot::PivotBuilder,
        transform::TransformBuilder,
    },
};
use game::{
    rules::Vec2,
    scenery::{
        foliage::{Kind, Site},
        ground::Ground,
    },
    scripts::world::scenery::{Foliage, keep_clear},
};

/// Each layer keeps its share. More plants go near the painted ones, where its brush allows.
pub fn scale_to(count: usize, graph: &mut Graph) {
    /// In metres.
    const SPREAD: f32 = 2.5;
    const TRIES: usize = 20;
    let mut random = StdRng::seed_from_u64(1);
    let layers: Vec<_> = Foliage::all(graph).map(|layer| layer.handle()).collect();
    let (mut painted, mut wanted) =
        (Foliage::all(graph).map(|layer| layer.plants.count()).sum::<usize>(), count);
    for handle in layers {
        let Some(layer) = graph[handle].cast::<Foliage>().filter(|layer| layer.plants.count() > 0)
        else {
            continue;
        };
        let mut spots: Vec<_> = layer.plants.spots().collect();
        let share = wanted * spots.len() / painted;
        (painted, wanted) = (painted - spots.len(), wanted - share);
        spots.shuffle(&mut random);
        let site = Site::survey(graph, graph.get_root(), layer, keep_clear(graph));
        let more = spots.iter().cycle().map(|spot| {
            let mut near =
                (0..TRIES).map(|_| spot + Vec2::from_fn(|_, _| random.gen_range(-SPREAD..SPREAD)));
            near.find(|near| site.allows(*near, &layer.brush)).unwrap_or(*spot)
        });
        let plants = spots.iter().copied().chain(more).take(share).collect();
        if let Some(layer) = graph[handle].cast_mut::<Foliage>() {
            layer.plants = plants;
        }
    }
}

/// Puts one mesh node in the place of each plant, and gives the engine its terrain back. Gives
/// the parent of the new nodes.
pub fn make_stock(graph: &mut Graph) -> Handle<Node> {
    let group = PivotBuilder::new(BaseBuilder::new()).build(graph).to_base();
    let layers: Vec<_> = Foliage::all(graph)
        .map(|layer| {
            (
                layer.handle(),
                layer.kinds.iter().map(full_mesh).collect::<Vec<_>>(),
                layer.standing(graph),
            )
        })
        .collect();
    for (layer, meshes, plants) in layers {
        graph.remove_node(layer);
        for (plant, mesh) in
            plants.iter().filter_map(|plant| Some((plant.place, meshes[plant.kind].as_ref()?)))
        {
            let place = TransformBuilder::new()
                .with_local_position(plant.isometry.translation.vector)
                .with_local_rotation(plant.isometry.rotation)
                .with_local_scale(fyrox::core::algebra::Vector3::repeat(plant.scaling()));
            let base = BaseBuilder::new()
                .with_local_transform(place.build())
                .with_cast_shadows(mesh.cast_shadows());
            let node = MeshBuilder::new(base).with_surfaces(mesh.surfaces().to_vec()).build(graph);
            graph.link_nodes(node, group);
        }
    }
    let grounds: Vec<_> = graph
        .linear_iter()
        .filter_map(|node| node.cast::<Ground>())
        .map(|ground| (ground.handle(), ground.parent()))
        .collect();
    for (ground, terrain) in grounds {
        graph.remove_node(ground);
        *graph[terrain].render_mask = BitMask::all();
    }
    group
}

/// The valley's plants are each one mesh at the prefab's origin.
fn full_mesh(kind: &Kind) -> Option<Mesh> {
    let prefab = kind.prefab.as_ref()?.state();
    let mut meshes =
        prefab.data_ref()?.get_scene().graph.linear_iter().filter_map(|node| node.cast::<Mesh>());
    meshes
        .find(|mesh| mesh.global_visibility() && mesh.global_transform() == Matrix4::identity())
        .cloned()
}
