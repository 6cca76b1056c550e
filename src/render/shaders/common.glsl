// Goes before every fragment shader.
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
// By default a sampler's result is rounded to half floats, which software GL pays for.
precision highp sampler2D;
#else
precision mediump float;
#endif

uniform sampler2D image;

varying vec2 uv;
varying vec4 tint;

#ifdef LOCAL
varying vec2 local;
varying vec2 uv_step;

// The middle of this UI pixel, and the texel there, so that every UI pixel is of one colour.
vec2 pixel() { return floor(local) + 0.5; }
vec2 pixel_uv() { return uv + (pixel() - local) * uv_step; }
#else
vec2 pixel_uv() { return uv; }
#endif
