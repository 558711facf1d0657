layout(location = 0) flat out vec4 colour;
layout(location = 1) flat out vec4 halfSizeRadiusLayer;
layout(location = 2) out vec4 uvAndLocal;

const vec2 CORNERS[6] = {{-1, -1}, {-1, 1}, {1, 1}, {-1, -1}, {1, 1}, {1, -1}};

void main() {
  Item item = items[gl_InstanceIndex];
  vec2 halfSize = item.rows[0].zw / 2;
  vec2 along = item.rows[1].xy;
  // The shader softens the edge, in a pixel's margin all round.
  vec2 local = CORNERS[gl_VertexIndex] * (halfSize + 1);
  vec2 pixel = item.rows[0].xy + local.x * along + local.y * vec2(-along.y, along.x);
  colour = unpackUnorm4x8(item.colour).bgra;
  halfSizeRadiusLayer = vec4(halfSize, item.rows[1].z, item.layer);
  uvAndLocal = vec4(item.area.xy + (local / max(halfSize, 1e-3) + 1) / 2 * item.area.zw, local);
  gl_Position = vec4(pixel / view.size * 2 - 1, 0, 1);
}
