// A ribbon through the points that the Trail script gives it. The mesh is a ladder: each vertex's
// X is its side, -1 or 1, and its Z the number of its point.
(
    name: "Trail",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "color", kind: Color(r: 245, g: 235, b: 211, a: 130)),
                // As a share of the distance, so that it is as wide on the screen however far off.
                (name: "width", kind: Float(value: 0.0022)),
                // Metres from the camera at which it has faded away, and at which it is whole.
                (name: "fading", kind: Vector2(value: (1.0, 5.0))),
                (name: "points", kind: Vector4Array(value: [], max_len: 64)), // position, opacity
            ]),
            binding: 0,
        ),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 2),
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
                layout(location = 0) in vec3 rung;
                out float side;
                out float opacity;

                void main() {
                    int number = int(rung.z + 0.5);
                    vec4 point = properties.points[number];
                    // The mesh is drawn between ticks as the bolt is, and the points are not.
                    if (number == 0) point.xyz = fyrox_instanceData.worldMatrix[3].xyz;
                    vec3 along = properties.points[min(number + 1, 63)].xyz - properties.points[max(number - 1, 0)].xyz;
                    vec3 ray = point.xyz - fyrox_cameraData.position;
                    vec3 across = normalize(cross(along, ray) + 1e-6) * length(ray) * properties.width * (number == 0 ? 0.4 : 1.0);
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(point.xyz + across * rung.x, 1.0);
                    side = rung.x;
                    opacity = point.w * smoothstep(properties.fading.x, properties.fading.y, length(ray));
                }
            "#,
            fragment_shader: r#"
                in float side;
                in float opacity;
                out vec4 color;

                void main() {
                    color = S_SRGBToLinear(properties.color);
                    color.a *= opacity * (1.0 - side * side);
                }
            "#,
        ),
    ],
)
