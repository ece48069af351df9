// An effect's solid meshes, under a photographer's lamps that move with the camera. It reads what
// the engine's standard and glTF materials hold, by the same names.
(
    name: "Effect",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "metallicRoughnessTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (name: "blendShapesStorage", kind: Texture(kind: Sampler3D, fallback: Volume), binding: 2),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "diffuseColor", kind: Color(r: 255, g: 255, b: 255, a: 255)),
                (name: "metallicFactor", kind: Float(value: 0.0)),
                (name: "roughnessFactor", kind: Float(value: 0.8)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_boneMatrices", kind: PropertyGroup([]), binding: 2),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 3),
    ],
    passes: [
        (
            name: "Forward",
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
                layout(location = 4) in vec4 boneWeights;
                layout(location = 5) in vec4 boneIndices;
                out vec2 uv;
                // Both as the camera sees them: right, up, and towards it.
                out vec3 normal;
                out vec3 toEye;
                flat out vec4 tint;
                flat out vec2 finish;

                void main() {
                    vec3 point = vertexPosition;
                    vec3 facing = vertexNormal;
                    for (int shape = 0; shape < fyrox_instanceData.blendShapesCount; ++shape) {
                        TBlendShapeOffsets offsets = S_FetchBlendShapeOffsets(blendShapesStorage, gl_VertexID, shape);
                        float weight = fyrox_instanceData.blendShapesWeights[shape / 4][shape % 4];
                        point += offsets.position * weight;
                        facing += offsets.normal * weight;
                    }
                    mat4 skin = mat4(1.0);
                    if (fyrox_instanceData.useSkeletalAnimation) {
                        skin = mat4(0.0);
                        for (int bone = 0; bone < 4; ++bone) {
                            skin += fyrox_boneMatrices.matrices[int(boneIndices[bone])] * boneWeights[bone];
                        }
                    }
                    mat4 world = fyrox_instanceData.worldMatrix * skin;
                    vec3 right = fyrox_cameraData.sideVector;
                    vec3 up = fyrox_cameraData.upVector;
                    mat3 view = mat3(right, up, cross(right, up));
                    normal = mat3(world) * facing * view;
                    toEye = (fyrox_cameraData.position - (world * vec4(point, 1.0)).xyz) * view;
                    uv = vertexUv;
                    tint = properties.diffuseColor;
                    finish = vec2(properties.metallicFactor, properties.roughnessFactor);
                    gl_Position = fyrox_instanceData.worldViewProjection * skin * vec4(point, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec3 normal;
                in vec3 toEye;
                flat in vec4 tint;
                flat in vec2 finish;
                out vec4 color;

                const vec3 KEY = vec3(-0.48, 0.6, 0.64);
                const vec3 RIM = vec3(0.85, 0.35, -0.39);
                const vec3 WARM = vec3(1.0, 0.93, 0.8);
                const vec3 COOL = vec3(0.62, 0.76, 1.0);

                // What a polished surface mirrors: the two lamps, and a band that sweeps a turning face.
                vec3 surroundings(vec3 way, float rough) {
                    float blur = 0.08 + 0.7 * rough;
                    float band = 1.0 - smoothstep(0.0, blur, abs(way.x + 0.35 * way.y + 0.45));
                    vec3 room = mix(vec3(0.3, 0.24, 0.2), vec3(0.95), smoothstep(-0.6, 0.7, way.y));
                    return room + WARM * (1.6 * smoothstep(1.0 - blur, 1.0, dot(way, KEY)) + 1.1 * band) + COOL * smoothstep(1.0 - blur, 1.0, dot(way, RIM));
                }

                void main() {
                    vec4 paint = tint * texture(diffuseTexture, uv);
                    if (paint.a < 0.5) {
                        discard;
                    }
                    vec3 base = S_SRGBToLinear(paint).rgb;
                    vec2 own = finish * texture(metallicRoughnessTexture, uv).bg;
                    vec3 facing = normalize(normal);
                    vec3 eye = normalize(toEye);
                    float edge = pow(1.0 - clamp(dot(facing, eye), 0.0, 1.0), 3.0);
                    vec3 mirrored = surroundings(reflect(-eye, facing), own.y);
                    vec3 lamps = 1.25 * WARM * max(dot(facing, KEY), 0.0) + 0.8 * COOL * max(dot(facing, RIM), 0.0) + vec3(0.42 + 0.14 * facing.y);
                    vec3 light = base * mix(lamps, mirrored, own.x) + mirrored * (0.03 + 0.3 * edge) * (1.0 - 0.8 * own.y);
                    // Highlights spill into white, and do not clip to a flat colour.
                    float excess = max(max(light.r, max(light.g, light.b)) - 1.0, 0.0);
                    color = vec4(min(light + 0.3 * excess, 1.0), 1.0);
                }
            "#,
        ),
    ],
)
