// Light from the sky and the ground, glowing surfaces, and the fog's own colour.
// The renderer fills these in by name.
(
    name: "Ambient",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "aoSampler", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (name: "bakedLightingTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 2),
        (name: "depthTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 3),
        (name: "normalTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 4),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "worldViewProjection", kind: Matrix4()),
                (name: "invViewProj", kind: Matrix4()),
                (name: "cameraPosition", kind: Vector3()),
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
                blend: None,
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
                flat out vec3 skyColor, groundColor, sunColor, towardsSun;
                // Its colour and density.
                flat out vec4 fog;

                void main() {
                    uv = cornerOnScreen;
                    skyColor = air.skyColor;
                    groundColor = air.groundColor;
                    sunColor = air.sunColor;
                    towardsSun = air.towardsSun;
                    fog = vec4(air.fogColor, air.fogDensity);
                    // On the far plane, so that the depth test leaves out the sky.
                    gl_Position = (properties.worldViewProjection * vec4(corner, 1.0)).xyww;
                    nearRay = properties.invViewProj * vec4(cornerOnScreen * 2.0 - 1.0, -1.0, 1.0);
                    rayByDepth = properties.invViewProj[2] * 2.0;
                    nearRay.xyz -= properties.cameraPosition * nearRay.w;
                    rayByDepth.xyz -= properties.cameraPosition * rayByDepth.w;
                }
            "#,
            fragment_shader: r#"
                flat in vec3 skyColor, groundColor, sunColor, towardsSun;
                flat in vec4 fog;
                out vec4 light;

                void main() {
                    vec3 ray = rayAt(depthTexture);
                    float away = length(ray);
                    // The renderer would filter this one.
                    vec3 fill = mix(groundColor, skyColor, texelFetch(normalTexture, ivec2(gl_FragCoord.xy), 0).y);
                    vec3 surface = ambientLight(toLinear(pixelOf(diffuseTexture).rgb), fill, aoSampler, bakedLightingTexture);
                    vec3 fogLight = haze(fog.rgb, sunColor, dot(ray, towardsSun) / away);
                    light = vec4(mix(fogLight, surface, clearness(away, fog.a)) + dither(), 1.0);
                }
            "#,
        ),
    ],
)
