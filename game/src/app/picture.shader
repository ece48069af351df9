// Copies the level's picture to the window. The engine's shader for images also works out a
// gradient for every pixel, which took an eighth of a frame in software.
(
    name: "Picture",
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout(location = 0) in vec2 corner;
                layout(location = 1) in vec2 cornerInPicture;
                out vec2 uv;

                void main() {
                    uv = cornerInPicture;
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(fyrox_widgetData.worldMatrix * vec3(corner, 1.0), 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                out vec4 color;

                void main() {
                    color = vec4(textureLod(fyrox_widgetTexture, uv, 0.0).rgb, 1.0);
                }
            "#,
        ),
    ],
)
