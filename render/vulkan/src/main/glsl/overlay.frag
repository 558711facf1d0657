// Bitmaps of any size lie in the arena and are filtered here, so the whole overlay is one draw.
layout(location = 0) flat in vec4 colour;
layout(location = 1) flat in vec3 halfSizeAndRadius;
layout(location = 2) in vec4 texelAndLocal;
layout(location = 3) flat in uvec4 texelsFlagsAndSize;
layout(location = 4) flat in uint firstTexel;

layout(location = 0) out vec4 result;

vec4 texelAt(vec2 place) {
  uint flags = texelsFlagsAndSize.y;
  uvec2 size = texelsFlagsAndSize.zw;
  uvec2 at = uvec2(max(place, 0));
  at = (flags & TILES) != 0 ? at % size : min(at, size - 1);
  uint index = firstTexel + at.y * size.x + at.x;
  bool coverage = (flags & COVERAGE) != 0;
  vec4 word = unpackUnorm4x8(arena[texelsFlagsAndSize.x + (coverage ? index / 4 : index)]);
  return coverage ? vec4(word[index % 4]) : vec4(word.bgr * word.a, word.a);
}

void main() {
  vec2 place = round(texelAndLocal.xy * 64) / 64;
  vec2 corner = floor(place), share = place - corner;
  vec4 texel = mix(
      mix(texelAt(corner), texelAt(corner + vec2(1, 0)), share.x),
      mix(texelAt(corner + vec2(0, 1)), texelAt(corner + 1), share.x),
      share.y);
  float radius = halfSizeAndRadius.z;
  vec2 beyond = abs(texelAndLocal.zw) - halfSizeAndRadius.xy + radius;
  float outside = length(max(beyond, 0)) + min(max(beyond.x, beyond.y), 0) - radius;
  result = texel * vec4(colour.rgb * colour.a, colour.a) * clamp(0.5 - outside, 0, 1);
}
