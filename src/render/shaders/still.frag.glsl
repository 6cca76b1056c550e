// A window that is kept in a texture. Each pixel is opaque or empty, so none is blended.
void main() {
    vec4 stored = texture2D(image, uv);
    if (stored.a * tint.a < 0.5) discard;
    gl_FragColor = vec4(stored.rgb, 1.0);
}
