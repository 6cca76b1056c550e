// Places the corners of every quad. Each fragment shader reads the varyings that it needs, among
// them those that programs.rs has `relay` fill in from uniforms.
attribute vec2 position;
attribute vec2 texel;
attribute vec2 texel_step;
attribute vec4 color;

uniform mat4 view;
// One over the texture's size, the opacity, and a nudge in texels. Where the middle of a pixel falls
// exactly between two texels, the nudge makes every scale take the later one.
uniform vec4 basics;
#ifdef FILTER
// Where in its texture a pass of the blur starts to read.
uniform vec4 start;
#endif

varying vec2 uv;
varying vec4 tint;
#ifdef LOCAL
varying vec2 local;
varying vec2 uv_step;
#endif
#ifdef FIGURE
varying float first_block;
#endif

void main() {
    relay();
    gl_Position = view * vec4(position, 0.0, 1.0);
    uv = (texel + basics.w) * basics.xy;
#ifdef FILTER
    uv += start.xy;
#endif
    float alpha = color.a / 255.0 * basics.z;
#ifdef FIGURE
    tint = vec4(alpha);
    first_block = dot(color.rgb, vec3(65536.0, 256.0, 1.0));
#else
    tint = vec4(color.rgb / 255.0, 1.0) * alpha;
#endif
#ifdef LOCAL
    local = position;
    uv_step = texel_step * basics.xy;
#endif
}
