// Lays the blurred backdrop over the sharp one, through a mask.
uniform sampler2D blurred;
// Where the blurred texture starts on the target, then one over the size that it covers.
varying vec4 area;

void main() {
    vec3 rgb = texture2D(blurred, (gl_FragCoord.xy - area.xy) * area.zw).rgb;
    gl_FragColor = vec4(rgb, 1.0) * texture2D(image, uv).a * tint.a;
}
