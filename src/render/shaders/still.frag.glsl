// The opaque part of a window that is kept in a texture.
void main() {
    gl_FragColor = vec4(texture2D(image, uv).rgb, 1.0);
}
