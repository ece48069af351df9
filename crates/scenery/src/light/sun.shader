// The sun and its shadows, dimmed by the fog. The renderer fills these in by name.
// With JOINED it adds the ambient pass's light too, from textures that mod.rs lends it.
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
                out vec2 uv;
                // A browser may allow only 15 of these, so some carry another value in W.
                flat out vec4 ahead; // W: the fog's density
                flat out vec4 towardsSun; // W: 1 if it casts shadows
                // The cascades face the same way, so each is a scale and a shift of the sun's own axes.
                flat out vec4 sunAxes[3]; // W: the sun's red, green and blue
                flat out vec4 scales[3]; // W: the depth at which the cascade ends
                flat out vec4 shifts[3]; // W: about a texel's width

                void main() {
                    // On the far plane, so that the depth test leaves out the sky.
                    gl_Position = (properties.worldViewProjection * vec4(corner, 1.0)).xyww;
                    uv = cornerOnScreen;
                    nearRay = properties.invViewProj * vec4(cornerOnScreen * 2.0 - 1.0, -1.0, 1.0);
                    rayByDepth = properties.invViewProj[2] * 2.0;
                    nearRay.xyz -= properties.cameraPosition * nearRay.w;
                    rayByDepth.xyz -= properties.cameraPosition * rayByDepth.w;
                    ahead = vec4(-transpose(properties.viewMatrix)[2].xyz, air.fogDensity);
                    towardsSun = vec4(properties.lightDirection, properties.shadowsEnabled);
                    mat3 firstAxes = transpose(mat3(properties.lightViewProjMatrices[0]));
                    for (int nth = 0; nth < 3; nth++) {
                        sunAxes[nth] = vec4(normalize(firstAxes[nth]), properties.lightColor[nth] * properties.lightIntensity / PI);
                        mat4 toSun = properties.lightViewProjMatrices[nth];
                        mat3 axes = transpose(mat3(toSun));
                        vec3 scale = vec3(length(axes[0]), length(axes[1]), length(axes[2])) * 0.5;
                        vec3 shift = (toSun * vec4(properties.cameraPosition, 1.0)).xyz * 0.5 + 0.5;
                        scales[nth] = vec4(scale, properties.cascadeDistances[nth]);
                        shifts[nth] = vec4(shift.xy, shift.z - properties.shadowBias, (0.5 + 0.3 * float(SHADOW_TAPS)) / (scale.x * SHADOW_SIZE));
                    }
                }
            "#,
            fragment_shader: r#"
                flat in vec4 ahead;
                flat in vec4 towardsSun;
                flat in vec4 sunAxes[3];
                flat in vec4 scales[3];
                flat in vec4 shifts[3];
                out vec4 light;

                float casterAt(vec2 place, bool isNear, bool isMiddling) {
                    return isNear ? textureLod(shadowCascade0, place, 0.0).r
                        : isMiddling ? textureLod(shadowCascade1, place, 0.0).r : textureLod(shadowCascade2, place, 0.0).r;
                }

                // The lit share of a square that is SHADOW_TAPS - 1 texels wide.
                float litAt(vec3 fromSun, bool isNear, bool isMiddling) {
                    #if SHADOW_TAPS == 1
                        return step(fromSun.z, casterAt(fromSun.xy, isNear, isMiddling));
                    #else
                        vec2 corner = fromSun.xy * SHADOW_SIZE - float(SHADOW_TAPS - 1) / 2.0;
                        float lit = 0.0;
                        for (int tap = 0; tap < SHADOW_TAPS * SHADOW_TAPS; tap++) {
                            vec2 offset = vec2(tap % SHADOW_TAPS, tap / SHADOW_TAPS);
                            vec2 weight = min(min(offset + 1.0 - fract(corner), float(SHADOW_TAPS - 1) - offset + fract(corner)), 1.0);
                            float caster = casterAt((floor(corner) + offset + 0.5) / SHADOW_SIZE, isNear, isMiddling);
                            lit += step(fromSun.z, caster) * weight.x * weight.y;
                        }
                        return lit / float((SHADOW_TAPS - 1) * (SHADOW_TAPS - 1));
                    #endif
                }

                float daylightAt(vec3 ray, vec3 normal) {
                    float depth = dot(ray, ahead.xyz);
                    bool isNear = depth <= scales[0].w;
                    bool isMiddling = depth <= scales[1].w;
                    vec4 scale = isNear ? scales[0] : isMiddling ? scales[1] : scales[2];
                    vec4 shift = isNear ? shifts[0] : isMiddling ? shifts[1] : shifts[2];
                    // Lifted by a texel's width, a surface does not shade itself.
                    vec3 lifted = (ray + normal * shift.w) * mat3(sunAxes[0].xyz, sunAxes[1].xyz, sunAxes[2].xyz);
                    float lit = litAt(lifted * scale.xyz + shift.xyz, isNear, isMiddling);
                    float beyond = clamp(depth / scales[2].w * 6.0 - 5.0, 0.0, 1.0);
                    return towardsSun.w > 0.0 ? max(lit, beyond) : 1.0;
                }

                void main() {
                    vec3 ray = rayAt(depthTexture);
                    vec3 normal = normalize(pixelOf(normalTexture).xyz - 0.5);
                    vec3 paint = toLinear(pixelOf(colorTexture).rgb);
                    vec2 finish = pixelOf(materialTexture).xy; // metalness, roughness
                    float away = length(ray);

                    float facing = dot(normal, normalize(towardsSun.xyz - ray / away));
                    float spread = max(finish.y * finish.y * finish.y * finish.y, 0.002);
                    float lobe = facing * facing * (spread - 1.0) + 1.0;
                    vec3 shine = mix(vec3(0.04), paint, finish.x) * (0.25 * spread / (lobe * lobe));
                    float reaching = max(dot(normal, towardsSun.xyz), 0.0) * daylightAt(ray, normal);
                    vec3 sunlight = vec3(sunAxes[0].w, sunAxes[1].w, sunAxes[2].w);
                    vec3 surface = (paint * (1.0 - finish.x) + shine) * sunlight * reaching;
                    #if JOINED
                        vec3 fill = mix(air.groundColor, air.skyColor, normal.y * 0.5 + 0.5);
                        surface += ambientLight(paint, fill, aoSampler, bakedLightingTexture);
                        vec3 fogLight = haze(air.fogColor, sunlight * PI, dot(ray, towardsSun.xyz) / away);
                        light = vec4(mix(fogLight, surface, clearness(away, ahead.w)) + dither(), 1.0);
                    #else
                        light = vec4(surface * clearness(away, ahead.w), 1.0);
                    #endif
                }
            "#,
        ),
    ],
)
