//! One shader, compiled in more than one way. A software renderer pays for both sides of every
//! branch, so a choice that is known beforehand is made when compiling.

use fyrox::{
    asset::Resource,
    material::shader::{Shader, ShaderResource},
};
use std::fmt::Display;

/// A copy in which `name` is defined.
pub fn of(shader: &Shader, name: &str, value: impl Display) -> ShaderResource {
    let (mut definition, line) = (shader.definition.clone(), format!("#define {name} {value}\n"));
    for pass in &mut definition.passes {
        pass.vertex_shader.0.insert_str(0, &line);
        pass.fragment_shader.0.insert_str(0, &line);
    }
    Resource::new_embedded(Shader { definition, ..Default::default() })
}

/// Changes when the shader loads or reloads, which is when its variants must be made again.
pub fn stamp(shader: Option<&ShaderResource>) -> Option<usize> {
    Some(shader?.state().data_ref()?.definition.name.as_ptr().addr())
}
