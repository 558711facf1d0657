layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

layout(location = 0) flat out vec4 colour;
layout(location = 1) flat out uvec2 layerAndShading;
layout(location = 2) out vec4 uvAndLocal;
layout(location = 3) out vec3 worldNormal;
layout(location = 4) out vec3 fromEye;

void main() {
  Item item = items[gl_InstanceIndex];
  mat4x3 model = transpose(mat3x4(item.rows[0], item.rows[1], item.rows[2]));
  vec3 squares = vec3(dot(model[0], model[0]), dot(model[1], model[1]), dot(model[2], model[2]));
  colour = unpackUnorm4x8(item.colour).bgra;
  layerAndShading = uvec2(item.layer, item.shading);
  uvAndLocal = vec4(item.area.xy + uv * item.area.zw, position.xy);
  worldNormal = mat3(model) * (normal / max(squares, 1e-12));
  fromEye = model * vec4(position, 1);
  gl_Position = view.projection * vec4(fromEye, 1);
}
