layout(location = 0) flat in vec4 colour;
layout(location = 1) flat in vec4 halfSizeRadiusLayer;
layout(location = 2) in vec4 uvAndLocal;

layout(location = 0) out vec4 result;

void main() {
  float radius = halfSizeRadiusLayer.z;
  vec2 beyond = abs(uvAndLocal.zw) - halfSizeRadiusLayer.xy + radius;
  float outside = length(max(beyond, 0)) + min(max(beyond.x, beyond.y), 0) - radius;
  result = colour * texture(page, vec3(uvAndLocal.xy, halfSizeRadiusLayer.w));
  result.a *= clamp(0.5 - outside, 0, 1);
}
