// Draws many copies of one mesh, each moved to a plant that game/src/scenery/foliage/draw.rs passes
// in the bone matrices. The passes cannot share code: keep their motion the same, or shadows will
// part from their plants. PAINTED is for a mesh whose UVs hold its colours, from palette.rs.
(
    name: "Foliage",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([(name: "diffuseColor", kind: Color(r: 255, g: 255, b: 255, a: 255))]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_boneMatrices", kind: PropertyGroup([]), binding: 2),
    ],
    disabled_passes: ["Forward", "SpotShadow", "PointShadow"],
    passes: [
        (
            name: "GBuffer",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexUv;
                layout(location = 2) in vec3 vertexNormal;
                out vec3 normal;
                out vec2 uv;
                // In software this is quicker than a uniform, and takes less memory than `flat`.
                out vec3 tint;

                void main() {
                    vec4 kind = fyrox_instanceData.blendShapesWeights[0]; // vertices, least and most scale, height
                    vec4 view = fyrox_instanceData.blendShapesWeights[1]; // eye, seen to
                    vec4 wind = fyrox_instanceData.blendShapesWeights[2]; // time, sway, wind X and Z
                    int copy = int((float(gl_VertexID) + 0.5) / kind.x);
                    vec4 plant = fyrox_boneMatrices.matrices[copy >> 2][copy & 3];
                    vec4 bits = vec4((ivec4(int(plant.w)) >> ivec4(0, 6, 12, 18)) & 63);

                    vec3 up = normalize(vec3(bits.z / 31.0 - 1.0, 1.0, bits.w / 31.0 - 1.0));
                    float turn = bits.x / 64.0 * 6.2831853;
                    vec3 ahead = normalize(cross(vec3(cos(turn), 0.0, -sin(turn)), up));
                    mat3 rotation = mat3(cross(up, ahead), up, ahead);
                    float fade = clamp(4.0 - 4.0 * distance(plant.xyz, view.xyz) / view.w, 0.0, 1.0);
                    float scale = mix(kind.y, kind.z, bits.y / 63.0) * fade;

                    float rise = max(vertexPosition.y / kind.w, 0.0);
                    float gust = sin(wind.x * 1.1 - plant.x * 0.13 - plant.z * 0.07) + 0.4 * sin(wind.x * 2.7 + turn);
                    vec3 push = vec3(0.25, 0.0, 0.14) * gust + vec3(wind.z, 0.0, wind.w) * (2.4 + 0.8 * gust);
                    vec3 bend = push * (wind.y * rise * rise);
                    vec3 world = plant.xyz + (rotation * vertexPosition + bend) * scale;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(world, 1.0);
                    normal = rotation * vertexNormal;
                    uv = vertexUv;
                    tint = properties.diffuseColor.rgb;
                    #ifdef PAINTED
                        float red = floor(vertexUv.x / 256.0);
                        tint *= vec3(red, vertexUv.x - red * 256.0, vertexUv.y) / 255.0;
                    #endif
                }
            "#,
            fragment_shader: r#"
                layout(location = 0) out vec4 outColor;
                layout(location = 1) out vec4 outNormal;
                layout(location = 2) out vec4 outAmbient;
                layout(location = 3) out vec4 outMaterial;
                layout(location = 4) out uint outDecalMask;
                in vec3 normal;
                in vec2 uv;
                in vec3 tint;

                void main() {
                    outColor = vec4(tint, 1.0);
                    #ifndef PAINTED
                        outColor.rgb *= texture(diffuseTexture, uv).rgb;
                    #endif
                    outNormal = vec4(normalize(normal) * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(0.0, 0.0, 0.0, 1.0);
                    outMaterial = vec4(0.0, 0.9, 1.0, 1.0);
                    outDecalMask = 0u;
                }
            "#,
        ),
        (
            name: "DirectionalShadow",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
                color_write: ColorMask(red: false, green: false, blue: false, alpha: false),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;

                void main() {
                    vec4 kind = fyrox_instanceData.blendShapesWeights[0]; // vertices, least and most scale, height
                    vec4 view = fyrox_instanceData.blendShapesWeights[1]; // eye, seen to
                    vec4 wind = fyrox_instanceData.blendShapesWeights[2]; // time, sway, wind X and Z
                    int copy = int((float(gl_VertexID) + 0.5) / kind.x);
                    vec4 plant = fyrox_boneMatrices.matrices[copy >> 2][copy & 3];
                    vec4 bits = vec4((ivec4(int(plant.w)) >> ivec4(0, 6, 12, 18)) & 63);

                    vec3 up = normalize(vec3(bits.z / 31.0 - 1.0, 1.0, bits.w / 31.0 - 1.0));
                    float turn = bits.x / 64.0 * 6.2831853;
                    vec3 ahead = normalize(cross(vec3(cos(turn), 0.0, -sin(turn)), up));
                    mat3 rotation = mat3(cross(up, ahead), up, ahead);
                    float fade = clamp(4.0 - 4.0 * distance(plant.xyz, view.xyz) / view.w, 0.0, 1.0);
                    float scale = mix(kind.y, kind.z, bits.y / 63.0) * fade;

                    float rise = max(vertexPosition.y / kind.w, 0.0);
                    float gust = sin(wind.x * 1.1 - plant.x * 0.13 - plant.z * 0.07) + 0.4 * sin(wind.x * 2.7 + turn);
                    vec3 push = vec3(0.25, 0.0, 0.14) * gust + vec3(wind.z, 0.0, wind.w) * (2.4 + 0.8 * gust);
                    vec3 bend = push * (wind.y * rise * rise);
                    // A little slimmer than the plant, so that a coarse caster does not blotch a finer crown.
                    vec3 world = plant.xyz + (rotation * (vertexPosition * vec3(0.8, 0.97, 0.8)) + bend) * scale;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(world, 1.0);
                }
            "#,
            fragment_shader: r#"
                void main() {}
            "#,
        ),
    ],
)
