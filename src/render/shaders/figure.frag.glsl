// A sprite: decoded, dyed and toon shaded. ENCODING is 0 for plain alpha, 1 for the keyed encoding
// and 2 for the translucent one. SHADING is in the order of `Shading`.
uniform sampler2D palette;
// One over the palette's size.
varying vec4 dye;

varying float first_block;

const float BLOCK = 16.0;

float grey_of(vec3 rgb) { return dot(rgb, vec3(0.2126, 0.7152, 0.0722)); }

vec4 palette_texel(float block, float index) {
    float row = floor((block + 0.5) * BLOCK * dye.x);
    return texture2D(palette, vec2((block * BLOCK + index + 0.5) * dye.x - row, (row + 0.5) * dye.y));
}

// The layout of a block is described in palette.rs.
vec3 dyed(vec3 rgb, float part) {
    float block = floor(first_block + 0.5) + part - 1.0;
    vec4 first = palette_texel(block, 1.0);
    float count = floor(first.a * 255.0 + 0.5);
    if (count < 0.5) return rgb;
    if (count < 1.5) return grey_of(rgb) * first.rgb;

    vec4 bytes = palette_texel(block, 0.0);
    vec2 greys = (bytes.xz * 256.0 + bytes.yw) * 255.0 / 65535.0;
    float spread = greys.y - greys.x;
    float along = spread > 0.0001 ? clamp((grey_of(rgb) - greys.x) / spread, 0.0, 1.0) : 0.5;
    float stop = min(floor(along * (count - 1.0)), count - 2.0);
    vec3 below = palette_texel(block, 1.0 + stop).rgb;
    return mix(below, palette_texel(block, 2.0 + stop).rgb, along * (count - 1.0) - stop);
}

#if LIGHTS > 0
uniform sampler2D normals;
varying vec4 ambient;
// The highlight's colour, then its shininess.
varying vec4 highlight;
// The art's size in texels, and the nudge that `uv` has had.
varying vec4 art;
// For each light, a direction and 0 or a position and a range; then its colour.
uniform vec4 lights[2 * LIGHTS];

float ramp(float x) {
    if (SHADING == 0) return x;
    // A surface that faces a light head on comes to a hair over 1.
    if (SHADING == 1) return min(ceil(3.0 * x) / 3.0, 1.0);
    if (SHADING == 2) return smoothstep(0.33, 0.67, x + 0.16);
    return (smoothstep(0.16, 0.34, x + 0.1) + smoothstep(0.66, 0.84, x + 0.1)) / 2.0;
}

vec3 lit(vec3 base, vec2 at) {
    // A sample may come at low precision, which a steep ramp shows. Rounding gets the bytes back.
    vec3 stored = texture2D(normals, at).rgb;
    vec3 normal = normalize(floor(stored * 255.0 + 0.5) - 127.5);
    normal.x *= sign(uv_step.x);
    // Light falls on whole texels, however large they are drawn.
    vec2 middle = pixel() + ((floor(at * art.xy) + 0.5 + art.z) / art.xy - at) / uv_step;
    // A lamp's light is stretched along with the art.
    float squash = abs(uv_step.y * art.y / (uv_step.x * art.x));
    vec3 light = ambient.rgb;
    vec3 gleam = vec3(0.0);
    for (int index = 0; index < LIGHTS; index++) {
        vec3 towards = lights[2 * index].xyz;
        float attenuation = 1.0;
        if (lights[2 * index].w > 0.0) {
            towards.xy = vec2(towards.x - middle.x, (middle.y - towards.y) * squash);
            attenuation = max(0.0, 1.0 - length(towards) / lights[2 * index].w);
            attenuation *= attenuation;
        }
        towards /= max(length(towards), 0.000001);
        float facing = max(0.0, dot(normal, towards));
        light += lights[2 * index + 1].rgb * ramp(facing * attenuation);
        if (SHINES && facing > 0.0) {
            float shine = pow(max(0.0001, dot(normal, normalize(towards + vec3(0.0, 0.0, 1.0)))), highlight.w);
            // Without a threshold, the faintest shine would take the lowest hard band.
            gleam += lights[2 * index + 1].rgb * ramp(max(0.0, shine * attenuation - 0.1) / 0.9);
        }
    }
    return min(base * light + gleam * highlight.rgb, 1.0);
}
#endif

void main() {
    vec2 at = pixel_uv();
    vec4 stored = texture2D(image, at);
    vec3 rgb = stored.rgb;
    float opacity = stored.a;
    if (ENCODING > 0) {
        float part = floor(stored.a * 255.0 + 0.5);
        opacity = 1.0;
        if (ENCODING == 2) {
            opacity = min(part / 127.0, 1.0);
            part = max(part - 128.0, 0.0);
        }
        if (distance(rgb, vec3(1.0, 0.0, 1.0)) < 0.002) opacity = 0.0;
        else if (part > 0.5 && DYED) rgb = dyed(rgb, part);
    }
#if LIGHTS > 0
    rgb = lit(rgb, at);
#endif
    gl_FragColor = vec4(rgb, 1.0) * opacity * tint;
}
