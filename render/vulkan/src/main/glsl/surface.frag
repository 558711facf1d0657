layout(constant_id = 0) const bool ALPHA_TESTED = false;

layout(location = 0) in vec4 colour;
layout(location = 1) in vec4 fog;
layout(location = 2) in vec2 onTexture;
layout(location = 3) flat in uvec3 locationFlagsAndHalfTexel;
layout(location = 4) flat in uvec2 detailLocationAndTiling;

layout(location = 0) out vec4 result;

void main() {
  uint pageAndLayer = locationFlagsAndHalfTexel.x;
  uint flags = locationFlagsAndHalfTexel.y;
  vec2 across = dFdxFine(onTexture), down = dFdyFine(onTexture);
  // The sampler repeats, so a texture that must not is kept half a pixel from its edges.
  vec2 span = max(abs(across), abs(down));
  float margin = clamp(max(span.x, span.y), uintBitsToFloat(locationFlagsAndHalfTexel.z), 0.5);
  vec2 uv = (flags & WRAPS) != 0 ? onTexture : clamp(onTexture, margin, 1 - margin);
  vec4 texel = textureGrad(PAGE(pageAndLayer >> 16), vec3(uv, pageAndLayer & 0xFFFF), across, down);
  if ((flags & TEXTURED) == 0) texel = vec4(1);
  if (ALPHA_TESTED && texel.a * 255 < float(flags >> 8)) discard;

  float tiling = uintBitsToFloat(detailLocationAndTiling.y);
  if (tiling != 0) {
    uint location = detailLocationAndTiling.x;
    vec4 detail = textureGrad(
        DETAIL_PAGE(location >> 16),
        vec3(onTexture * tiling, location & 0xFFFF), across * tiling, down * tiling);
    texel.rgb *= mix(vec3(1), detail.rgb + 1 - detail.a, colour.a);
  }

  // Premultiplied, so that one blend serves every mode: what is added covers nothing.
  vec4 shaded = min(colour * texel, 1);
  float alpha = (flags & BY_ALPHA) == 0 ? 1 : (flags & INVERSE) != 0 ? 1 - shaded.a : shaded.a;
  result = vec4(mix(shaded.rgb, fog.rgb, fog.a) * alpha, (flags & ADDED) != 0 ? 0 : alpha);
}
