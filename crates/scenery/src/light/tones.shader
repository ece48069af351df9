// The engine's tone curve, exposure and colour grading, without its bloom. The renderer fills
// these in by name.
(
    name: "Tones",
    resources: [
        (name: "hdrSampler", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "lumSampler", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (name: "colorMapSampler", kind: Texture(kind: Sampler3D, fallback: White), binding: 2),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "worldViewProjection", kind: Matrix4()),
                (name: "useColorGrading", kind: Bool()),
                (name: "minLuminance", kind: Float()),
                (name: "maxLuminance", kind: Float()),
                (name: "autoExposure", kind: Bool()),
                (name: "fixedExposure", kind: Float()),
            ]),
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
                layout(location = 1) in vec2 cornerOnScreen;
                out vec2 uv;
                flat out float exposure, grading;

                void main() {
                    gl_Position = properties.worldViewProjection * vec4(corner, 1.0);
                    uv = cornerOnScreen;
                    float usual = clamp(textureLod(lumSampler, vec2(0.5), 0.0).r, properties.minLuminance, properties.maxLuminance);
                    exposure = properties.autoExposure ? 1.0 / (9.6 * usual + 0.0001) : properties.fixedExposure;
                    grading = float(properties.useColorGrading);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                flat in float exposure, grading;
                out vec4 color;

                // Within a quarter of a level of the sRGB curve, with no `pow`.
                vec3 toScreen(vec3 light) {
                    vec3 root = sqrt(light);
                    vec3 curve = 0.8196 * root + 0.3103 * sqrt(root) - 0.0508 * light - 0.0796;
                    return mix(light * 12.92, curve, greaterThan(light, vec3(0.0031)));
                }

                void main() {
                    vec3 light = textureLod(hdrSampler, uv, 0.0).rgb * exposure;
                    float luminance = dot(light, vec3(0.2126, 0.7152, 0.0722));
                    vec3 toned = toScreen(light * (2.51 * luminance + 0.03) / (luminance * (2.43 * luminance + 0.59) + 0.14));
                    // The table has 16 steps each way.
                    color = vec4(grading > 0.0 ? textureLod(colorMapSampler, (toned * 15.0 + 0.5) / 16.0, 0.0).rgb : toned, 1.0);
                }
            "#,
        ),
    ],
)
