// Copies the level's picture to the window, and smooths its edges with EDGE_TAPS neighbours of each pixel.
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
                flat out vec2 pixel;

                void main() {
                    pixel = 1.0 / vec2(textureSize(fyrox_widgetTexture, 0));
                    uv = cornerInPicture;
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(fyrox_widgetData.worldMatrix * vec3(corner, 1.0), 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                flat in vec2 pixel;
                out vec4 color;

                vec3 at(vec2 pixels) {
                    return textureLod(fyrox_widgetTexture, uv + pixels * pixel, 0.0).rgb;
                }

                // Mixing along an edge evens out its steps and keeps it sharp. Faint detail is left alone.
                vec3 smoothed(vec3 own) {
                    const vec3 BRIGHTNESS = vec3(0.3, 0.55, 0.15);
                    vec3 left = at(vec2(-1.0, 0.0)), right = at(vec2(1.0, 0.0));
                    vec3 below = at(vec2(0.0, -1.0)), above = at(vec2(0.0, 1.0));
                    vec2 across = vec2(dot(right - left, BRIGHTNESS), dot(above - below, BRIGHTNESS));
                    // Its length rises from 0 to 1 as that of `across` goes from 0.02 to 0.08.
                    float faintness = inversesqrt(dot(across, across) + 1e-6);
                    vec2 along = abs(across.yx) * clamp((1.0 - 0.02 * faintness) * (1.0 / 0.06), 0.0, faintness);
                    vec3 mixed = own + 0.2 * (along.x * (left + right - 2.0 * own) + along.y * (below + above - 2.0 * own));
                    #if EDGE_TAPS == 6
                        // The nearer an edge is to level or upright, the longer its steps.
                        vec2 further = along.x > along.y ? vec2(2.0, 0.0) : vec2(0.0, 2.0);
                        mixed = mix(mixed, (at(further) + at(-further)) / 2.0, 0.2 * abs(along.x - along.y));
                    #endif
                    return mixed;
                }

                void main() {
                    #if EDGE_TAPS == 0
                        color = vec4(at(vec2(0.0)), 1.0);
                    #else
                        color = vec4(smoothed(at(vec2(0.0))), 1.0);
                    #endif
                }
            "#,
        ),
    ],
)
