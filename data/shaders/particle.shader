// Particles cut out by their picture's alpha, which the engine's own shader ignores, and as bright
// as the day is.
(
    name: "Particle",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "properties", kind: PropertyGroup([(name: "glows", kind: Bool(value: false))]), binding: 0),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_lightData", kind: PropertyGroup([]), binding: 2),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "SpotShadow", "PointShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: Some(Less),
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: SrcAlpha, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 middle;
                layout(location = 1) in vec2 corner;
                layout(location = 2) in float size;
                layout(location = 3) in float turn;
                layout(location = 4) in vec4 paint;
                out vec2 uv;
                out vec4 tint;

                void main() {
                    // Larger from afar, or a hit at fifty metres would show nothing.
                    float seenSize = size * (1.0 + distance(middle, fyrox_cameraData.position) / 30.0);
                    vec2 offset = S_RotateVec2(corner * 2.0 - 1.0, turn) * seenSize;
                    vec3 point = middle + offset.x * fyrox_cameraData.sideVector + offset.y * fyrox_cameraData.upVector;
                    // Brought forward, so that what it surrounds does not cut into it.
                    point += normalize(fyrox_cameraData.position - point) * size;
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(point, 1.0);
                    uv = corner;
                    tint = S_SRGBToLinear(paint);
                    tint.rgb *= properties.glows ? vec3(1.0) : fyrox_lightData.ambientLightColor.rgb;
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec4 tint;
                out vec4 color;

                void main() {
                    color = tint * texture(diffuseTexture, uv);
                }
            "#,
        ),
    ],
)
