// Averages a square of 4×4 texels with four linear samples.
varying vec4 offset;

void main() {
    vec4 sum = texture2D(image, uv + offset.xy) + texture2D(image, uv - offset.xy)
        + texture2D(image, uv + vec2(offset.x, -offset.y)) + texture2D(image, uv + vec2(-offset.x, offset.y));
    gl_FragColor = sum / 4.0;
}
