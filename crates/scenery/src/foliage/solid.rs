//! Makes trunks and rocks solid: one collider for all of a level's plants.

use super::{Foliage, PlacedPlant, Substance, growth::Growth};
use crate::mesh::{Triangles, Vertex};
use fyrox::{
    core::{
        algebra::Matrix4,
        math::{aabb::AxisAlignedBoundingBox, ray::Ray},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        collider::{Collider, ColliderBuilder, ColliderShape, GeometrySource},
        graph::Graph,
        mesh::{
            Mesh, MeshBuilder,
            surface::{Surface, SurfaceData},
        },
        node::Node,
        rigidbody::{RigidBodyBuilder, RigidBodyType},
    },
};
use support::{Vec3, pose};

/// Adds a static body for each layer that has solid plants, under its name. Gives each body, and
/// what it is made of. Call it only on a level that is played, so that none is saved with one.
pub fn solidify<S: Substance>(graph: &mut Graph) -> Vec<(Handle<Node>, S)> {
    let shapes: Vec<_> = Foliage::<S>::all(graph)
        .map(|layer| (layer.name_owned(), (*layer.made_of).clone(), layer.grown(graph, of_layer)))
        .collect();
    let mut bodies = Vec::new();
    for (name, made_of, shape) in shapes.into_iter().filter(|(.., shape)| !shape.corners.is_empty())
    {
        let body = RigidBodyBuilder::new(BaseBuilder::new().with_name(name))
            .with_body_type(RigidBodyType::Static)
            .build(graph);
        let hidden = BaseBuilder::new().with_visibility(false);
        let mesh = MeshBuilder::new(hidden)
            .with_surfaces(vec![Surface::new(shape.into_bare_surface())])
            .build(graph);
        let shape = ColliderShape::trimesh(vec![GeometrySource(mesh.to_base())]);
        let collider = ColliderBuilder::new(BaseBuilder::new()).with_shape(shape).build(graph);
        graph.link_nodes(mesh, body);
        graph.link_nodes(collider, body);
        bodies.push((body.to_base(), made_of));
    }
    bodies
}

fn has_solids(growth: &Growth) -> bool {
    growth.species.iter().any(|species| !species.solid.corners.is_empty())
}

fn of_layer(growth: &Growth) -> Triangles {
    let mut all = Triangles::default();
    for plant in growth.standing(|_| has_solids(growth)) {
        let place = |vertex: Vertex| Vertex {
            position: plant.place.transform_point(&vertex.position.into()).coords,
            ..vertex
        };
        all.append(&growth.species[plant.kind].solid, place);
    }
    all
}

pub fn blocks(growth: &Growth, path: &[Vec3]) -> Option<usize> {
    let span = AxisAlignedBoundingBox::from_points(path);
    let stop = |plant: PlacedPlant| {
        let species = &growth.species[plant.kind];
        let (Triangles { vertices, corners }, reach) =
            (&species.solid, (species.height + species.radius) * plant.place.scaling());
        (1..path.len()).find(|index| {
            let (from, to) = (path[index - 1], path[*index]);
            (from - plant.place.isometry.translation.vector).norm() < (to - from).norm() + reach
                && {
                    let [from, to] = [from, to]
                        .map(|point| plant.place.inverse_transform_point(&point.into()).coords);
                    let ray = Ray::from_two_points(from, to);
                    let mut triangles = corners
                        .iter()
                        .map(|corners| corners.map(|corner| vertices[corner as usize].position));
                    triangles.any(|triangle| {
                        ray.triangle_intersection(&triangle).is_some_and(|(share, _)| share <= 1.0)
                    })
                }
        })
    };
    growth
        .standing(|cell| has_solids(growth) && cell.bounds.is_intersects_aabb(&span))
        .filter_map(stop)
        .min()
}

/// A prefab's colliders as triangles. Round shapes become prisms.
pub fn of_prefab(graph: &Graph) -> Triangles {
    let mut all = Triangles::default();
    for collider in graph
        .linear_iter()
        .filter_map(|node| node.cast::<Collider>())
        .filter(|collider| !collider.is_sensor())
    {
        let place = pose::rigid(&collider.global_transform()).to_homogeneous();
        let upright =
            |radius: f32, half: f32| prism(-Vec3::y() * half, Vec3::y() * half, radius, &place);
        let shape = match collider.shape() {
            ColliderShape::Cylinder(shape) => upright(shape.radius, shape.half_height),
            ColliderShape::Cone(shape) => upright(shape.radius / 2.0, shape.half_height),
            ColliderShape::Ball(shape) => upright(shape.radius, shape.radius),
            ColliderShape::Capsule(shape) => prism(shape.begin, shape.end, shape.radius, &place),
            ColliderShape::Cuboid(shape) => Triangles::read(
                &SurfaceData::make_cube(Matrix4::new_nonuniform_scaling(
                    &(shape.half_extents * 2.0),
                )),
                &place,
            ),
            ColliderShape::Trimesh(shape) => meshes(graph, &shape.sources),
            ColliderShape::Polyhedron(shape) => meshes(graph, &[shape.geometry_source]),
            _ => continue,
        };
        all.append(&shape, |vertex| vertex);
    }
    all
}

fn meshes(graph: &Graph, sources: &[GeometrySource]) -> Triangles {
    let mut all = Triangles::default();
    for mesh in sources.iter().filter_map(|source| graph.try_get_of_type::<Mesh>(source.0).ok()) {
        for surface in mesh.surfaces() {
            if let Some(data) = surface.data_ref().state().data_ref() {
                all.append(&Triangles::read(data, &mesh.global_transform()), |vertex| vertex);
            }
        }
    }
    all
}

/// Open at the bottom, which is in the ground. A stout one is closed at the top, to be stood on.
fn prism(bottom: Vec3, top: Vec3, radius: f32, place: &Matrix4<f32>) -> Triangles {
    const SIDES: u32 = 6;
    const STOUT: f32 = 10.0;
    let is_stout = (top - bottom).norm() < radius * STOUT;
    let axis = (top - bottom).try_normalize(f32::EPSILON).unwrap_or(Vec3::y());
    let across =
        axis.cross(&if axis.y.abs() > 0.9 { Vec3::x() } else { Vec3::y() }).normalize() * radius;
    let rim = (0..SIDES).flat_map(|side| {
        let (sin, cos) = (side as f32 / SIDES as f32 * std::f32::consts::TAU).sin_cos();
        [bottom, top].map(|end| end + across * cos + axis.cross(&across) * sin)
    });
    let walls = (0..SIDES).flat_map(|side| {
        let (this, next) = (side * 2, (side + 1) % SIDES * 2);
        [[this, next, this + 1], [next, next + 1, this + 1]]
    });
    let lid = (1..SIDES - 1).map(|side| [1, side * 2 + 1, side * 2 + 3]).filter(|_| is_stout);
    Triangles {
        vertices: rim
            .map(|point| Vertex { position: pose::to_world(place, point), ..Vertex::default() })
            .collect(),
        corners: walls.chain(lid).collect(),
    }
}
