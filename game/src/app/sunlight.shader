// The sun with hard shadows, in place of the engine's own pass. That one carries a soft-shadow loop
// for each cascade, which a software renderer pays for even when it is off: a third of the frame.
// The renderer fills these in by name.
(
    name: "HardSunlight",
    resources: [
        (name: "depthTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "colorTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (name: "normalTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 2),
        (name: "materialTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 3),
        (name: "shadowCascade0", kind: Texture(kind: Sampler2D, fallback: White), binding: 4),
        (name: "shadowCascade1", kind: Texture(kind: Sampler2D, fallback: White), binding: 5),
        (name: "shadowCascade2", kind: Texture(kind: Sampler2D, fallback: White), binding: 6),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "worldViewProjection", kind: Matrix4()),
                (name: "viewMatrix", kind: Matrix4()),
                (name: "invViewProj", kind: Matrix4()),
                (name: "lightViewProjMatrices", kind: Matrix4Array(max_len: 3, value: [])),
                (name: "lightColor", kind: Vector4()),
                (name: "lightDirection", kind: Vector3()),
                (name: "cameraPosition", kind: Vector3()),
                (name: "lightIntensity", kind: Float()),
                (name: "shadowsEnabled", kind: Bool()),
                (name: "shadowBias", kind: Float()),
                (name: "cascadeDistances", kind: FloatArray(max_len: 3, value: [])),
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
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: One, dfactor: One, alpha_sfactor: One, alpha_dfactor: One),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 corner;
                layout(location = 1) in vec2 cornerOnScreen;
                out vec2 onScreen;

                void main() {
                    onScreen = cornerOnScreen;
                    gl_Position = properties.worldViewProjection * vec4(corner, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 onScreen;
                out vec4 light;

                float daylightAt(vec3 point) {
                    float away = abs((properties.viewMatrix * vec4(point, 1.0)).z);
                    bool isNear = away <= properties.cascadeDistances[0];
                    bool isMiddling = away <= properties.cascadeDistances[1];
                    vec3 fromSun = S_Project(point, isNear ? properties.lightViewProjMatrices[0]
                        : isMiddling ? properties.lightViewProjMatrices[1] : properties.lightViewProjMatrices[2]);
                    float caster = isNear ? textureLod(shadowCascade0, fromSun.xy, 0.0).r
                        : isMiddling ? textureLod(shadowCascade1, fromSun.xy, 0.0).r
                        : textureLod(shadowCascade2, fromSun.xy, 0.0).r;
                    bool hasShadows = properties.shadowsEnabled && away <= properties.cascadeDistances[2];
                    return hasShadows && caster < fromSun.z - properties.shadowBias ? 0.0 : 1.0;
                }

                void main() {
                    vec3 point = S_UnProject(vec3(onScreen, textureLod(depthTexture, onScreen, 0.0).r), properties.invViewProj);
                    vec4 paint = textureLod(colorTexture, onScreen, 0.0);
                    vec2 finish = textureLod(materialTexture, onScreen, 0.0).xy;
                    TPBRContext surface;
                    surface.metallic = finish.x;
                    surface.roughness = finish.y;
                    surface.albedo = S_SRGBToLinear(paint).rgb;
                    surface.fragmentNormal = normalize(textureLod(normalTexture, onScreen, 0.0).xyz - 0.5);
                    surface.viewVector = normalize(properties.cameraPosition - point);
                    surface.fragmentToLight = properties.lightDirection;
                    surface.lightColor = properties.lightColor.rgb;
                    light = daylightAt(point) * vec4(S_PBR_CalculateLight(surface) * properties.lightIntensity, paint.a);
                }
            "#,
        ),
    ],
)
