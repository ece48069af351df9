// A see-through figure or bolt, brightest at its outline.
(
    name: "Ghost",
    resources: [
        (name: "properties", kind: PropertyGroup([(name: "color", kind: Color(r: 175, g: 220, b: 255, a: 200))]), binding: 0),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_boneMatrices", kind: PropertyGroup([]), binding: 2),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 3),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "SpotShadow", "PointShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(LessOrEqual),
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: SrcAlpha, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 2) in vec3 vertexNormal;
                layout(location = 4) in vec4 weights;
                layout(location = 5) in vec4 bones;
                #define BONE(nth) fyrox_boneMatrices.matrices[int(bones[nth])] * weights[nth]
                out float edge;
                out float light;

                void main() {
                    mat4 pose = fyrox_instanceData.useSkeletalAnimation ? BONE(0) + BONE(1) + BONE(2) + BONE(3) : mat4(1.0);
                    vec4 point = pose * vec4(vertexPosition, 1.0);
                    gl_Position = fyrox_instanceData.worldViewProjection * point;
                    vec3 normal = normalize(mat3(fyrox_instanceData.worldMatrix) * (mat3(pose) * vertexNormal));
                    vec3 ray = normalize((fyrox_instanceData.worldMatrix * point).xyz - fyrox_cameraData.position);
                    edge = 1.0 - abs(dot(normal, ray));
                    light = 0.7 + 0.3 * normal.y;
                }
            "#,
            fragment_shader: r#"
                in float edge;
                in float light;
                out vec4 color;

                void main() {
                    color = S_SRGBToLinear(properties.color);
                    color.rgb *= light;
                    color.a *= 0.4 + 0.85 * edge * edge;
                }
            "#,
        ),
    ],
)
