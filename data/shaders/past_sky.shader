// The last sky, fading out over the new one. The SkyKeeper script fills it in.
(
    name: "PastSky",
    resources: [
        (name: "pictures", kind: Texture(kind: SamplerCube, fallback: White), binding: 0),
        (name: "properties", kind: PropertyGroup([(name: "opacity", kind: Float(value: 0.0))]), binding: 0),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 1),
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
                depth_test: Some(LessOrEqual),
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: SrcAlpha, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 corner;
                out vec3 direction;

                void main() {
                    direction = corner;
                    gl_Position = (fyrox_cameraData.viewProjectionMatrix * vec4(corner, 0.0)).xyww;
                }
            "#,
            fragment_shader: r#"
                in vec3 direction;
                out vec4 color;

                void main() {
                    color = vec4(S_SRGBToLinear(textureLod(pictures, direction, 0.0)).rgb, properties.opacity);
                }
            "#,
        ),
    ],
)
