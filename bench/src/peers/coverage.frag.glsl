#version 100
precision highp float;
precision highp sampler2D;
uniform sampler2D image;
varying vec2 uv;
varying vec4 tint;

void main() {
    gl_FragColor = tint * texture2D(image, uv).a;
}
