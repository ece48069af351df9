// Goes in front of each light pass's fragment shader.
//
// A software renderer reads a uniform again for every few pixels, so these shaders take none: their
// vertex shaders hand on what they need, such as `air`, the present sky from mod.rs.

// Within 1% of the sRGB curve, with no `pow`.
vec3 toLinear(vec3 color) {
    return color * color * (0.72 + 0.28 * color);
}

// The renderer keeps ten bits of linear light, which would band a night sky.
float dither() {
    return (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 1023.0;
}

// The share of light that comes through the fog.
float clearness(float away, float density) {
    return exp2(-away * density);
}

#ifdef RAYS
in vec2 uv;
in vec4 nearRay;
flat in vec4 rayByDepth;

// In software, this is quicker than `texelFetch`.
vec4 pixelOf(sampler2D image) {
    return textureLod(image, uv, 0.0);
}

vec3 rayAt(sampler2D depths) {
    vec4 ray = nearRay + rayByDepth * pixelOf(depths).r;
    return ray.xyz / ray.w;
}

// What a surface gives back of `fill`, the light from the sky and the ground, and its own glow.
vec3 ambientLight(vec3 paint, vec3 fill, sampler2D occlusion, sampler2D glow) {
    #if OCCLUSION
        fill *= 0.35 + 0.65 * pixelOf(occlusion).r;
    #endif
    return paint * (fill + pixelOf(glow).rgb);
}

// `sunward` is the cosine of the angle between the ray and the sun.
vec3 haze(vec3 fogColor, vec3 sunColor, float sunward) {
    sunward = max(sunward, 0.0);
    return fogColor + sunColor * (0.1 * sunward * sunward * sunward);
}
#endif
