layout(location = 0) flat out vec4 colour;
layout(location = 1) flat out vec3 halfSizeAndRadius;
layout(location = 2) out vec4 texelAndLocal;
layout(location = 3) flat out uvec4 texelsFlagsAndSize;
layout(location = 4) flat out uint firstTexel;

const vec2 CORNERS[6] = {{-1, -1}, {-1, 1}, {1, 1}, {-1, -1}, {1, 1}, {1, -1}};

void main() {
  Quad quad = quads[gl_InstanceIndex];
  vec2 halfSize = quad.centreAndSize.zw / 2;
  uvec2 size = uvec2(quad.size & 0xFFFF, quad.size >> 16);
  // The shader softens the edge, in a pixel's margin all round.
  vec2 local = CORNERS[gl_VertexIndex] * (halfSize + 1);
  vec2 pixel =
      quad.centreAndSize.xy + local.x * quad.along + local.y * vec2(-quad.along.y, quad.along.x);
  vec2 uv = quad.area.xy + (local / max(halfSize, 1e-3) + 1) / 2 * quad.area.zw;
  colour = unpackUnorm4x8(quad.colour).bgra;
  halfSizeAndRadius = vec3(halfSize, quad.radius);
  texelAndLocal = vec4(uv * size - 0.5, local);
  texelsFlagsAndSize = uvec4(quad.texels, quad.flags, size);
  firstTexel = quad.layer * size.x * size.y;
  gl_Position = vec4(pixel / push.size * 2 - 1, 0, 1);
}
