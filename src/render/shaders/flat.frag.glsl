// Panels, text and icons.
void main() {
    gl_FragColor = texture2D(image, pixel_uv()) * tint;
}
