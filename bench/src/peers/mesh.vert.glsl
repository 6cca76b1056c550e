#version 100
attribute vec2 position;
attribute vec2 texcoord;
attribute vec4 color;
uniform vec2 screen;
varying vec2 uv;
varying vec4 tint;

void main() {
    gl_Position = vec4(position / screen * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
    uv = texcoord;
    tint = color / 255.0;
}
