// Panels, text and icons.
void main() {
#ifdef STRAIGHT
    vec4 stored = texture2D(image, pixel_uv());
    gl_FragColor = vec4(stored.rgb, 1.0) * stored.a * tint;
#else
    gl_FragColor = texture2D(image, pixel_uv()) * tint;
#endif
}
