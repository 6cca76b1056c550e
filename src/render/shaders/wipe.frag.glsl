// Covers the pixels that a sweep has reached. PATTERN is in the order of `Pattern`, or -1 to follow
// the rule.
uniform sampler2D rule;
// The wipe's rectangle.
varying vec4 area;
// The cosine and sine over a cell's side, and the progress.
varying vec4 sweep;
// A cell's head start: these times its column, row, ring and a random number.
varying vec4 weights;
// The least and the greatest head start, or else the rule's rectangle in its texture.
varying vec4 extremes;

// How deep in its cell's shape a point is: 1 in the middle, and 0 where it is covered last.
float depth_at(vec2 within) {
    vec2 away = abs(2.0 * within - 1.0);
    if (PATTERN == 0) return 1.0 - max(away.x, away.y);
    if (PATTERN == 1) return 1.0 - length(away) / sqrt(2.0);
    if (PATTERN == 2) return 1.0 - (away.x + away.y) / 2.0;
    if (PATTERN == 3) return 1.0 - away.y;
    if (PATTERN == 4) return 1.0 - max(min(away.x, away.y), max(away.x, away.y) / 3.0);
    float reach = (sqrt(away.x) + sqrt(away.y)) / 2.0;
    return 1.0 - reach * reach;
}

float random(vec2 cell) {
    if (!SCATTERED) return 0.0;
    // Blinds are few, and chance could leave them all late. The golden ratio spreads them evenly.
    if (PATTERN == 3) return fract(cell.y * 0.618034 + 0.2);
    vec3 mixed = fract(cell.xyx * vec3(0.1731, 0.2917, 0.4173) + 0.37);
    mixed += dot(mixed, mixed.yzx + 19.19);
    return fract((mixed.x + mixed.y) * mixed.z);
}

bool is_covered() {
    if (PATTERN == -1) {
        vec3 grey = texture2D(rule, extremes.xy + (pixel() - area.xy) / area.zw * extremes.zw).rgb;
        return dot(grey, vec3(0.2126, 0.7152, 0.0722)) < sweep.z;
    }
    vec2 p = pixel() - area.xy - area.zw / 2.0;
    vec2 u = vec2(p.x * sweep.x - p.y * sweep.y, p.x * sweep.y + p.y * sweep.x) + 0.5;
    vec2 cell = floor(u);
    // A blind is one cell all the way across.
    if (PATTERN == 3) cell.x = 0.0;
    float start = dot(weights, vec4(cell, max(abs(cell.x), abs(cell.y)), random(cell))) - extremes.x;
    return depth_at(fract(u)) + start > (1.0 - sweep.z) * (1.0 + extremes.y - extremes.x);
}

void main() {
    vec4 cover = PICTURED ? texture2D(image, pixel_uv()) * tint : tint;
    gl_FragColor = is_covered() ? cover : vec4(0.0);
}
