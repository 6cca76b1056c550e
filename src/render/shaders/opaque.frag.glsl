// The backing of a chunk: plain colours, with no texture and no blending.
void main() {
    gl_FragColor = vec4(tint.rgb, 1.0);
}
