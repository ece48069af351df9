// One tile of a terrain, with all of its layers in one pass. game/src/scenery/ground fills it in.
(
    name: "Ground",
    resources: [
        (name: "layer0", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "layer1", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (name: "layer2", kind: Texture(kind: Sampler2D, fallback: White), binding: 2),
        (name: "layer3", kind: Texture(kind: Sampler2D, fallback: White), binding: 3),
        (name: "layer4", kind: Texture(kind: Sampler2D, fallback: White), binding: 4),
        (name: "layer5", kind: Texture(kind: Sampler2D, fallback: White), binding: 5),
        (name: "layer6", kind: Texture(kind: Sampler2D, fallback: White), binding: 6),
        (name: "layer7", kind: Texture(kind: Sampler2D, fallback: White), binding: 7),
        (name: "layer8", kind: Texture(kind: Sampler2D, fallback: White), binding: 8),
        (name: "layer9", kind: Texture(kind: Sampler2D, fallback: White), binding: 9),
        (name: "layer10", kind: Texture(kind: Sampler2D, fallback: White), binding: 10),
        (name: "layer11", kind: Texture(kind: Sampler2D, fallback: White), binding: 11),
        (name: "masks0", kind: Texture(kind: Sampler2D, fallback: Black), binding: 12),
        (name: "masks1", kind: Texture(kind: Sampler2D, fallback: Black), binding: 13),
        (name: "masks2", kind: Texture(kind: Sampler2D, fallback: Black), binding: 14),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "maskPlace", kind: Vector4(value: (1.0, 1.0, 0.0, 0.0))),
                (name: "layerCount", kind: Int(value: 0)),
                (name: "repeats", kind: Vector2Array(value: [], max_len: 12)),
                (name: "tints", kind: Vector4Array(value: [], max_len: 12)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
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
                out vec2 maskUv;

                void main() {
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                    normal = vertexNormal;
                    uv = vertexUv;
                    maskUv = uv * properties.maskPlace.xy + properties.maskPlace.zw;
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
                in vec2 maskUv;

                #ifndef MOST_LAYERS
                    #define MOST_LAYERS 12
                #endif

                vec3 color = vec3(0.0);

                void cover(int slot, sampler2D layer, float mask) {
                    if (slot < MOST_LAYERS && slot < properties.layerCount) {
                        vec3 own = texture(layer, uv * properties.repeats[slot]).rgb * properties.tints[slot].rgb;
                        color = mix(color, own, mask);
                    }
                }

                void coverFour(int first, sampler2D masks, sampler2D a, sampler2D b, sampler2D c, sampler2D d) {
                    if (first < MOST_LAYERS && first < properties.layerCount) {
                        vec4 mask = textureLod(masks, maskUv, 0.0);
                        cover(first, a, mask.r);
                        cover(first + 1, b, mask.g);
                        cover(first + 2, c, mask.b);
                        cover(first + 3, d, mask.a);
                    }
                }

                void main() {
                    coverFour(0, masks0, layer0, layer1, layer2, layer3);
                    coverFour(4, masks1, layer4, layer5, layer6, layer7);
                    coverFour(8, masks2, layer8, layer9, layer10, layer11);
                    outColor = vec4(color, 1.0);
                    outNormal = vec4(normalize(normal) * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(0.0, 0.0, 0.0, 1.0);
                    outMaterial = vec4(0.0, 1.0, 1.0, 1.0);
                    outDecalMask = 0u;
                }
            "#,
        ),
        (
            name: "DirectionalShadow",
            draw_parameters: DrawParameters(
                // Only slopes that face away from the sun shade anything, and they are few.
                cull_face: Some(Front),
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
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                void main() {}
            "#,
        ),
    ],
)
