// Lays a filmed effect over the widgets beneath it. The film holds linear light, already multiplied
// by its alpha, so that filtering brings no black in from the clear pixels.
(
    name: "Effect Image",
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout(location = 0) in vec2 corner;
                layout(location = 1) in vec2 cornerInFilm;
                out vec2 uv;
                flat out float opacity;

                void main() {
                    uv = cornerInFilm;
                    opacity = fyrox_widgetData.opacity;
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(fyrox_widgetData.worldMatrix * vec3(corner, 1.0), 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                flat in float opacity;
                out vec4 color;

                vec4 filmAt(float across, float down) {
                    return textureLod(fyrox_widgetTexture, uv + across * dFdx(uv) + down * dFdy(uv), 0.0);
                }

                void main() {
                    vec4 film = (filmAt(-0.125, -0.375) + filmAt(0.375, -0.125) + filmAt(0.125, 0.375) + filmAt(-0.375, 0.125)) / 4.0;
                    // Widgets cannot add light, so a glow covers the backdrop by as much as it is bright.
                    float cover = max(max(film.a, 1e-5), max(film.r, max(film.g, film.b)));
                    color = vec4(S_LinearToSRGB(vec4(film.rgb / cover, 1.0)).rgb, min(cover, 1.0) * opacity);
                }
            "#,
        ),
    ],
)
