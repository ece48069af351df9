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
                // From the eye to this pixel, before dividing by W: at depth 0, and for each unit of depth.
                out vec4 nearRay;
                flat out vec4 rayByDepth;
                flat out vec3 ahead;
                // The cascades face the same way, so each is a scale and a shift of the sun's own axes.
                flat out mat3 sunAxes;
                flat out vec3 scales[3];
                flat out vec3 shifts[3];

                void main() {
                    // On the far plane, so that the depth test leaves out the sky.
                    gl_Position = (properties.worldViewProjection * vec4(corner, 1.0)).xyww;
                    nearRay = properties.invViewProj * vec4(cornerOnScreen * 2.0 - 1.0, -1.0, 1.0);
                    rayByDepth = properties.invViewProj[2] * 2.0;
                    nearRay.xyz -= properties.cameraPosition * nearRay.w;
                    rayByDepth.xyz -= properties.cameraPosition * rayByDepth.w;
                    ahead = -transpose(properties.viewMatrix)[2].xyz;
                    for (int cascade = 0; cascade < 3; cascade++) {
                        mat4 toSun = properties.lightViewProjMatrices[cascade];
                        mat3 axes = transpose(mat3(toSun));
                        sunAxes = mat3(normalize(axes[0]), normalize(axes[1]), normalize(axes[2]));
                        scales[cascade] = vec3(length(axes[0]), length(axes[1]), length(axes[2])) * 0.5;
                        shifts[cascade] = (toSun * vec4(properties.cameraPosition, 1.0)).xyz * 0.5 + 0.5;
                        shifts[cascade].z -= properties.shadowBias;
                    }
                }
            "#,
            fragment_shader: r#"
                flat in vec3 ahead;
                flat in mat3 sunAxes;
                flat in vec3 scales[3];
                flat in vec3 shifts[3];
                out vec4 light;

                // The lit share of a square that is SHADOW_TAPS - 1 texels wide.
                float litIn(sampler2D cascade, vec3 fromSun) {
                    const int size = SHADOW_SIZE;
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

                float daylightAt(vec3 ray, vec3 normal) {
                    float depth = dot(ray, ahead);
                    bool isNear = depth <= properties.cascadeDistances[0];
                    bool isMiddling = depth <= properties.cascadeDistances[1];
                    vec3 scale = isNear ? scales[0] : isMiddling ? scales[1] : scales[2];
                    vec3 shift = isNear ? shifts[0] : isMiddling ? shifts[1] : shifts[2];
                    // Lifted by about a texel's width, a surface does not shade itself.
                    float lift = (0.5 + 0.3 * float(SHADOW_TAPS)) / (scale.x * float(SHADOW_SIZE));
                    vec3 fromSun = (ray + normal * lift) * sunAxes * scale + shift;
                    float lit = isNear ? litIn(shadowCascade0, fromSun)
                        : isMiddling ? litIn(shadowCascade1, fromSun) : litIn(shadowCascade2, fromSun);
                    float beyond = clamp(depth / properties.cascadeDistances[2] * 6.0 - 5.0, 0.0, 1.0);
                    return properties.shadowsEnabled ? max(lit, beyond) : 1.0;
                }

                void main() {
                    vec3 ray = rayAt(depthTexture);
                    vec3 normal = normalize(pixelOf(normalTexture).xyz - 0.5);
                    vec3 paint = toLinear(pixelOf(colorTexture).rgb);
                    vec2 finish = pixelOf(materialTexture).xy; // metalness, roughness
                    float away = length(ray);

                    float facing = dot(normal, normalize(properties.lightDirection - ray / away));
                    float spread = max(finish.y * finish.y * finish.y * finish.y, 0.002);
                    float lobe = facing * facing * (spread - 1.0) + 1.0;
                    vec3 shine = mix(vec3(0.04), paint, finish.x) * (0.25 * spread / (lobe * lobe));
                    float reaching = max(dot(normal, properties.lightDirection), 0.0) * daylightAt(ray, normal) * clearness(away);
                    light = vec4((paint * (1.0 - finish.x) + shine) * properties.lightColor.rgb * (properties.lightIntensity / PI * reaching), 1.0);
                }
            "#,
        ),
    ],
)
