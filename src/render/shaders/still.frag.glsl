// The opaque part of a window that is kept in a texture.
void main() {
    gl_FragColor = texture2D(image, uv);
}
