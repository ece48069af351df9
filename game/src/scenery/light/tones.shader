// The engine's tone curve for a fixed exposure and no bloom, without the three textures that it
// reads for other cases. The renderer fills these in by name.
(
    name: "Tones",
    resources: [
        (name: "hdrSampler", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([(name: "worldViewProjection", kind: Matrix4()), (name: "fixedExposure", kind: Float())]),
            binding: 0,
        ),
    ],
    passes: [
        (
            name: "Primary",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: None,
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 corner;
                flat out float exposure;

                void main() {
                    gl_Position = properties.worldViewProjection * vec4(corner, 1.0);
                    // A camera with automatic exposure gives 0.
                    exposure = properties.fixedExposure > 0.0 ? properties.fixedExposure : 1.0;
                }
            "#,
            fragment_shader: r#"
                flat in float exposure;
                out vec4 color;

                void main() {
                    vec3 light = pixelOf(hdrSampler).rgb * exposure;
                    float luminance = dot(light, vec3(0.2126, 0.7152, 0.0722));
                    vec3 toned = light * (2.51 * luminance + 0.03) / (luminance * (2.43 * luminance + 0.59) + 0.14);
                    // Near the sRGB curve, with no `pow`.
                    vec3 root = sqrt(toned);
                    color = vec4(root * (1.15 - 0.15 * root), 1.0);
                }
            "#,
        ),
    ],
)
