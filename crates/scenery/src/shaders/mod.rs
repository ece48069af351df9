//! The shaders of plants, ground and props, which are built into the program.

use fyrox::{
    asset::{builtin::BuiltInResource, untyped::ResourceKind},
    core::uuid::{Uuid, uuid},
    material::shader::{Shader, ShaderResource},
};
use std::sync::LazyLock;

pub static FOLIAGE: LazyLock<BuiltInResource<Shader>> = LazyLock::new(|| {
    built_in(
        "Foliage",
        uuid!("a55ab4c2-de77-4108-9ca8-302fd780744d"),
        include_str!("foliage.shader"),
    )
});
pub static GROUND: LazyLock<BuiltInResource<Shader>> = LazyLock::new(|| {
    built_in("Ground", uuid!("2bdf742c-67ac-4d73-bd96-a7174898ea71"), include_str!("ground.shader"))
});
pub static PROP: LazyLock<BuiltInResource<Shader>> = LazyLock::new(|| {
    built_in("Prop", uuid!("2c809fda-5b9c-43be-9879-26d46fea30f5"), include_str!("prop.shader"))
});

/// Levels store the identity, so that must never change.
fn built_in(name: &str, id: Uuid, source: &str) -> BuiltInResource<Shader> {
    let shader = Shader::from_string(source).expect("it is valid RON");
    let resource = ShaderResource::new_ok(id, ResourceKind::External, shader);
    BuiltInResource::new_no_source(format!("{name} Shader"), resource)
}
