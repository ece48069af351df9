// A model with one texture. game/src/scenery/props draws with it, and defines SKINNED for one
// with bones, or REPEATED for many copies that each have a bone.
(
    name: "Prop",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        // Metalness, roughness and glow.
        (name: "properties", kind: PropertyGroup([(name: "finish", kind: Vector3(value: (0.0, 0.9, 0.0)))]), binding: 0),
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
                #ifdef SKINNED
                    layout(location = 4) in vec4 weights;
                    layout(location = 5) in vec4 bones;
                    #define BONE(nth) fyrox_boneMatrices.matrices[int(bones[nth])] * weights[nth]
                    #define POSE (BONE(0) + BONE(1) + BONE(2) + BONE(3))
                #elif defined(REPEATED)
                    #define POSE fyrox_boneMatrices.matrices[int((float(gl_VertexID) + 0.5) / fyrox_instanceData.blendShapesWeights[0].x)]
                #else
                    #define POSE mat4(1.0)
                #endif
                out vec3 normal;
                out vec2 uv;
                out vec3 finish;

                void main() {
                    mat4 pose = POSE;
                    gl_Position = fyrox_instanceData.worldViewProjection * (pose * vec4(vertexPosition, 1.0));
                    normal = mat3(fyrox_instanceData.worldMatrix) * (mat3(pose) * vertexNormal);
                    uv = vertexUv;
                    finish = properties.finish;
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
                in vec3 finish;

                void main() {
                    outColor = vec4(texture(diffuseTexture, uv).rgb, 1.0);
                    outNormal = vec4(normalize(normal) * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(finish.zzz, 1.0);
                    outMaterial = vec4(finish.xy, 1.0, 1.0);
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
                #ifdef SKINNED
                    layout(location = 4) in vec4 weights;
                    layout(location = 5) in vec4 bones;
                    #define BONE(nth) fyrox_boneMatrices.matrices[int(bones[nth])] * weights[nth]
                    #define POSE (BONE(0) + BONE(1) + BONE(2) + BONE(3))
                #elif defined(REPEATED)
                    #define POSE fyrox_boneMatrices.matrices[int((float(gl_VertexID) + 0.5) / fyrox_instanceData.blendShapesWeights[0].x)]
                #else
                    #define POSE mat4(1.0)
                #endif

                void main() {
                    gl_Position = fyrox_instanceData.worldViewProjection * (POSE * vec4(vertexPosition, 1.0));
                }
            "#,
            fragment_shader: r#"
                void main() {}
            "#,
        ),
    ],
)
