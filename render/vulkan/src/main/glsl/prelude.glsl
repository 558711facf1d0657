#version 450
// Put before every shader. Batches writes these layouts.

layout(push_constant, row_major) uniform View {
  mat4 projection;
  vec4 sun;
  vec2 size;
} view;

// An instance of a mesh, or a quad of the overlay.
struct Item {
  vec4 rows[3];
  vec4 area;
  uint colour;
  uint layer;
  uint shading;
  uint padding;
};

layout(set = 0, binding = 0, std430) readonly buffer Items { Item items[]; };
layout(set = 1, binding = 0) uniform sampler2DArray page;
