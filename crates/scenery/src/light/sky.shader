// The sky's pictures, only where nothing stands before them. The renderer fills these in by name.
(
    name: "Sky",
    resources: [
        (name: "cubemapTexture", kind: Texture(kind: SamplerCube, fallback: White), binding: 0),
        (name: "properties", kind: PropertyGroup([(name: "worldViewProjection", kind: Matrix4())]), binding: 0),
    ],
    passes: [
        (
            name: "Primary",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: Some(LessOrEqual),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 corner;
                out vec3 direction;

                void main() {
                    direction = corner;
                    gl_Position = (properties.worldViewProjection * vec4(corner, 1.0)).xyww;
                }
            "#,
            fragment_shader: r#"
                in vec3 direction;
                out vec4 light;

                void main() {
                    light = vec4(toLinear(textureLod(cubemapTexture, direction, 0.0).rgb) + dither(), 1.0);
                }
            "#,
        ),
    ],
)
