// One way of a Gaussian blur: the middle nine of row 12 of Pascal's triangle, in five samples.
varying vec4 offset;

void main() {
    vec2 near = offset.xy * 1.3846153846;
    vec2 far = offset.xy * 3.2307692308;
    gl_FragColor = texture2D(image, uv) * 0.2270270270
        + (texture2D(image, uv + near) + texture2D(image, uv - near)) * 0.3162162162
        + (texture2D(image, uv + far) + texture2D(image, uv - far)) * 0.0702702703;
}
