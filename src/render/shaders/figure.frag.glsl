// A sprite: decoded, dyed and, with LIT, toon shaded.
uniform sampler2D palette;
// 0 for plain alpha, 1 for the keyed encoding and 2 for the translucent one; then whether there
// is a palette; then one over its size.
uniform vec4 dye;

varying float first_block;

const float BLOCK = 16.0;

float grey_of(vec3 rgb) { return dot(rgb, vec3(0.2126, 0.7152, 0.0722)); }

vec4 palette_texel(float block, float index) {
    float row = floor((block + 0.5) * BLOCK * dye.z);
    return texture2D(palette, vec2((block * BLOCK + index + 0.5) * dye.z - row, (row + 0.5) * dye.w));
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

#ifdef LIT
uniform sampler2D normals;
// The ambient colour, then the shading in the order of `Shading`.
uniform vec4 ambient;
// The highlight's colour, then its shininess.
uniform vec4 highlight;
// The art's size in texels, the number of lights, and the nudge that `uv` has had.
uniform vec4 art;
// A direction and 0, or a position and a range.
uniform vec4 sources[MAX_LIGHTS];
uniform vec4 colors[MAX_LIGHTS];

float ramp(float x) {
    if (ambient.w < 0.5) return x;
    // A surface that faces a light head on comes to a hair over 1.
    if (ambient.w < 1.5) return min(ceil(3.0 * x) / 3.0, 1.0);
    if (ambient.w < 2.5) return smoothstep(0.33, 0.67, x + 0.16);
    return (smoothstep(0.16, 0.34, x + 0.1) + smoothstep(0.66, 0.84, x + 0.1)) / 2.0;
}

vec3 lit(vec3 base, vec2 at) {
    // A sample comes at low precision, which a steep ramp shows. Rounding gets the bytes back.
    vec3 stored = texture2D(normals, at).rgb;
    vec3 normal = normalize(floor(stored * 255.0 + 0.5) - 127.5);
    normal.x *= sign(uv_step.x);
    // Light falls on whole texels, however large they are drawn.
    vec2 middle = pixel() + ((floor(at * art.xy) + 0.5 + art.w) / art.xy - at) / uv_step;
    // A lamp's light is stretched along with the art.
    float squash = abs(uv_step.y * art.y / (uv_step.x * art.x));
    vec3 light = ambient.rgb;
    vec3 gleam = vec3(0.0);
    for (int index = 0; index < MAX_LIGHTS; index++) {
        if (float(index) >= art.z) break;
        vec3 towards = sources[index].xyz;
        float attenuation = 1.0;
        if (sources[index].w > 0.0) {
            towards.xy = vec2(towards.x - middle.x, (middle.y - towards.y) * squash);
            attenuation = max(0.0, 1.0 - length(towards) / sources[index].w);
            attenuation *= attenuation;
        }
        towards /= max(length(towards), 0.000001);
        float facing = max(0.0, dot(normal, towards));
        light += colors[index].rgb * ramp(facing * attenuation);
        if (highlight.w > 0.0 && facing > 0.0) {
            float shine = pow(max(0.0001, dot(normal, normalize(towards + vec3(0.0, 0.0, 1.0)))), highlight.w);
            // Without a threshold, the faintest shine would take the lowest hard band.
            gleam += colors[index].rgb * ramp(max(0.0, shine * attenuation - 0.1) / 0.9);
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
    if (dye.x > 0.5) {
        float part = floor(stored.a * 255.0 + 0.5);
        opacity = 1.0;
        if (dye.x > 1.5) {
            opacity = min(part / 127.0, 1.0);
            part = max(part - 128.0, 0.0);
        }
        if (distance(rgb, vec3(1.0, 0.0, 1.0)) < 0.002) opacity = 0.0;
        else if (part > 0.5 && dye.y > 0.5) rgb = dyed(rgb, part);
    }
#ifdef LIT
    rgb = lit(rgb, at);
#endif
    gl_FragColor = vec4(rgb, 1.0) * opacity * tint;
}
