// The sun and its shadows, dimmed by the fog. The renderer fills these in by name.
(
    name: "Sun",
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
                depth_test: Some(Greater),
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: One, dfactor: One, alpha_sfactor: Zero, alpha_dfactor: One),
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
                    // On the far plane, so that the depth test leaves out the sky.
                    gl_Position = (properties.worldViewProjection * vec4(corner, 1.0)).xyww;
                }
            "#,
            fragment_shader: r#"
                in vec2 onScreen;
                out vec4 light;

                // The lit share of a square that is SHADOW_TAPS - 1 texels wide.
                float litIn(sampler2D cascade, vec3 fromSun) {
                    int size = textureSize(cascade, 0).x;
                    vec2 corner = fromSun.xy * float(size) - float(SHADOW_TAPS - 1) / 2.0;
                    #if SHADOW_TAPS == 1
                        return step(fromSun.z, texelFetch(cascade, clamp(ivec2(corner), 0, size - 1), 0).r);
                    #else
                        float lit = 0.0;
                        for (int tap = 0; tap < SHADOW_TAPS * SHADOW_TAPS; tap++) {
                            vec2 offset = vec2(tap % SHADOW_TAPS, tap / SHADOW_TAPS);
                            vec2 weight = min(min(offset + 1.0 - fract(corner), float(SHADOW_TAPS - 1) - offset + fract(corner)), 1.0);
                            float caster = texelFetch(cascade, clamp(ivec2(floor(corner) + offset), 0, size - 1), 0).r;
                            lit += step(fromSun.z, caster) * weight.x * weight.y;
                        }
                        return lit / float((SHADOW_TAPS - 1) * (SHADOW_TAPS - 1));
                    #endif
                }

                float daylightAt(vec3 point, vec3 normal) {
                    float depth = abs((properties.viewMatrix * vec4(point, 1.0)).z);
                    bool isNear = depth <= properties.cascadeDistances[0];
                    bool isMiddling = depth <= properties.cascadeDistances[1];
                    mat4 toSun = isNear ? properties.lightViewProjMatrices[0]
                        : isMiddling ? properties.lightViewProjMatrices[1] : properties.lightViewProjMatrices[2];
                    // Lifted by a texel's width, a surface does not shade itself.
                    float texel = 2.0 * inversesqrt(toSun[0].x * toSun[0].x + toSun[1].x * toSun[1].x + toSun[2].x * toSun[2].x)
                        / float(textureSize(shadowCascade0, 0).x);
                    vec3 fromSun = (toSun * vec4(point + normal * texel * (0.5 + 0.3 * float(SHADOW_TAPS)), 1.0)).xyz * 0.5 + 0.5;
                    fromSun.z -= properties.shadowBias;
                    float lit = isNear ? litIn(shadowCascade0, fromSun)
                        : isMiddling ? litIn(shadowCascade1, fromSun) : litIn(shadowCascade2, fromSun);
                    float beyond = clamp(depth / properties.cascadeDistances[2] * 6.0 - 5.0, 0.0, 1.0);
                    return properties.shadowsEnabled ? max(lit, beyond) : 1.0;
                }

                void main() {
                    vec3 point = S_UnProject(vec3(onScreen, pixelOf(depthTexture).r), properties.invViewProj);
                    vec3 normal = normalize(pixelOf(normalTexture).xyz - 0.5);
                    vec3 paint = toLinear(pixelOf(colorTexture).rgb);
                    vec2 finish = pixelOf(materialTexture).xy; // metalness, roughness
                    vec3 toEye = properties.cameraPosition - point;
                    float away = length(toEye);

                    float facing = dot(normal, normalize(toEye / away + properties.lightDirection));
                    float spread = max(finish.y * finish.y * finish.y * finish.y, 0.002);
                    float lobe = facing * facing * (spread - 1.0) + 1.0;
                    vec3 shine = mix(vec3(0.04), paint, finish.x) * (0.25 * spread / (lobe * lobe));
                    float reaching = max(dot(normal, properties.lightDirection), 0.0) * daylightAt(point, normal) * clearness(away);
                    light = vec4((paint * (1.0 - finish.x) + shine) * properties.lightColor.rgb * (properties.lightIntensity / PI * reaching), 1.0);
                }
            "#,
        ),
    ],
)
