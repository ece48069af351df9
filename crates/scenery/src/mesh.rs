//! The plain triangles that plants and ground are made of.

use fyrox::{
    core::{algebra::Matrix4, math::TriangleDefinition},
    fxhash::FxHashMap,
    scene::mesh::{
        buffer::{
            TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor,
            VertexAttributeUsage, VertexBuffer, VertexReadTrait, VertexTrait,
        },
        surface::{SurfaceData, SurfaceResource},
        vertex::SimpleVertex,
    },
};
use support::{Vec2, Vec3, pose};

const LAYOUT_FITS: &str = "the layout is Vertex's own";

/// One corner of a triangle.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Vertex {
    /// In metres.
    pub position: Vec3,
    /// Its place in the texture.
    pub uv: Vec2,
    /// The way that the surface faces.
    pub normal: Vec3,
}

impl VertexTrait for Vertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const fn floats(
            usage: VertexAttributeUsage,
            size: u8,
            shader_location: u8,
        ) -> VertexAttributeDescriptor {
            let data_type = VertexAttributeDataType::F32;
            VertexAttributeDescriptor {
                usage,
                data_type,
                size,
                divisor: 0,
                shader_location,
                normalized: false,
            }
        }
        use VertexAttributeUsage::{Normal, Position, TexCoord0};
        const LAYOUT: [VertexAttributeDescriptor; 3] =
            [floats(Position, 3, 0), floats(TexCoord0, 2, 1), floats(Normal, 3, 2)];
        &LAYOUT
    }
}

/// An indexed mesh.
#[derive(Clone, Debug, Default)]
pub struct Triangles {
    /// Shared between triangles.
    pub vertices: Vec<Vertex>,
    /// Each triangle's vertices, by their numbers.
    pub corners: Vec<[u32; 3]>,
}

impl Triangles {
    pub(crate) fn read(data: &SurfaceData, transform: &Matrix4<f32>) -> Self {
        let vertices = data.vertex_buffer.iter().map(|vertex| Vertex {
            position: pose::to_world(
                transform,
                vertex.read_3_f32(VertexAttributeUsage::Position).unwrap_or_default(),
            ),
            uv: vertex.read_2_f32(VertexAttributeUsage::TexCoord0).unwrap_or_default(),
            normal: transform.transform_vector(
                &vertex.read_3_f32(VertexAttributeUsage::Normal).unwrap_or(Vec3::y()),
            ),
        });
        Self {
            vertices: vertices.collect(),
            corners: data.geometry_buffer.iter().map(|triangle| triangle.0).collect(),
        }
    }

    pub(crate) fn append(&mut self, other: &Self, change: impl Fn(Vertex) -> Vertex) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(other.vertices.iter().copied().map(change));
        self.corners
            .extend(other.corners.iter().map(|corners| corners.map(|corner| corner + first)));
    }

    /// A likeness for seeing from afar: corners within one cube of this size meet, and the triangles
    /// that then have no area go.
    pub(crate) fn coarsened(&self, cube: f32) -> Self {
        let cube_of = |corner: u32| {
            (self.vertices[corner as usize].position / cube).map(|along| along.round() as i32)
        };
        let (mut coarse, mut meeting_points) = (Self::default(), FxHashMap::default());
        for corners in &self.corners {
            let [a, b, c] = corners.map(cube_of);
            if a != b && b != c && c != a {
                let first = coarse.vertices.len() as u32;
                coarse.vertices.extend(corners.map(|corner| {
                    let vertex = self.vertices[corner as usize];
                    Vertex {
                        position: *meeting_points.entry(cube_of(corner)).or_insert(vertex.position),
                        ..vertex
                    }
                }));
                coarse.corners.push([first, first + 1, first + 2]);
            }
        }
        coarse
    }

    /// The same shape with one vertex at each corner, for a shadow.
    pub(crate) fn welded(&self) -> Self {
        let (mut welded, mut numbers) = (Self::default(), FxHashMap::default());
        let mut number = |corner: u32| {
            let vertex = self.vertices[corner as usize];
            *numbers.entry(vertex.position.map(f32::to_bits)).or_insert_with(|| {
                welded.vertices.push(vertex);
                welded.vertices.len() as u32 - 1
            })
        };
        let corners = self.corners.iter().map(|corners| corners.map(&mut number)).collect();
        Self { corners, ..welded }
    }

    /// For a surface from `into_surface`.
    pub(crate) fn append_to(&self, surface: &SurfaceResource) {
        let mut data = surface.data_ref();
        let first = data.vertex_buffer.vertex_count();
        let own = VertexBuffer::new(self.vertices.len(), self.vertices.clone()).expect(LAYOUT_FITS);
        let mut vertices = data.vertex_buffer.modify();
        for vertex in own.raw_data().chunks(size_of::<Vertex>()) {
            vertices.push_vertex_raw(vertex).expect(LAYOUT_FITS);
        }
        drop(vertices);
        let corners = self.corners.iter().map(|corners| corners.map(|corner| corner + first));
        data.geometry_buffer.modify().push_triangles_iter(corners.map(TriangleDefinition));
    }

    pub(crate) fn into_surface(self) -> SurfaceResource {
        surface(self.vertices, self.corners)
    }

    /// With positions only, which is all that a collider reads.
    pub(crate) fn into_bare_surface(self) -> SurfaceResource {
        let points = self.vertices.iter().map(|vertex| SimpleVertex { position: vertex.position });
        surface(points.collect(), self.corners)
    }
}

fn surface<T: VertexTrait>(vertices: Vec<T>, corners: Vec<[u32; 3]>) -> SurfaceResource {
    let vertices = VertexBuffer::new(vertices.len(), vertices).expect(LAYOUT_FITS);
    let triangles = TriangleBuffer::new(corners.into_iter().map(TriangleDefinition).collect());
    SurfaceResource::new_embedded(SurfaceData::new(vertices, triangles))
}
