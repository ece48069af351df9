// Copies the level's picture to the window, and smooths its edges with EDGE_TAPS samples.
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

                float brightnessAt(vec2 pixels) {
                    return dot(at(pixels), vec3(0.3, 0.55, 0.15));
                }

                // How brightness changes from one side of this pixel to the other.
                vec2 slope() {
                    #if EDGE_TAPS == 2
                        // Pixels are shaded in squares of four. Each looks outwards, and so one sample covers sixteen.
                        vec2 outwards = mod(floor(gl_FragCoord.xy), 2.0) - 0.5;
                        vec2 facing = sign(vec2(dFdx(uv.x), dFdy(uv.y)));
                        float outer = brightnessAt(outwards * facing);
                        return vec2(dFdx(outer), dFdy(outer)) * facing;
                    #else
                        float rising = brightnessAt(vec2(0.5)) - brightnessAt(vec2(-0.5));
                        float falling = brightnessAt(vec2(0.5, -0.5)) - brightnessAt(vec2(-0.5, 0.5));
                        return vec2(rising + falling, rising - falling);
                    #endif
                }

                void main() {
                    #if EDGE_TAPS == 0
                        color = vec4(at(vec2(0.0)), 1.0);
                    #else
                        // Mixing along an edge evens out its steps and keeps it sharp. Faint detail is left alone.
                        vec2 across = slope();
                        float strength = length(across);
                        vec2 along = vec2(-across.y, across.x) * (smoothstep(0.02, 0.08, strength) / max(strength, 0.001));
                        vec3 mixed = at(along * 0.45) + at(along * -0.45);
                        #if EDGE_TAPS == 4
                            // The nearer an edge is to level or upright, the longer its steps.
                            vec2 further = along * mix(1.8, 0.2, min(abs(along.x * along.y) * 3.0, 1.0));
                            mixed += at(further) + at(-further);
                        #endif
                        color = vec4(mixed / float(EDGE_TAPS), 1.0);
                    #endif
                }
            "#,
        ),
    ],
)
