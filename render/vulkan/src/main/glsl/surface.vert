layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

layout(location = 0) out vec4 colour;
layout(location = 1) out vec4 fog;
layout(location = 2) out vec2 onTexture;
layout(location = 3) flat out uvec3 locationFlagsAndHalfTexel;
layout(location = 4) flat out uvec2 detailLocationAndTiling;

// Retail bakes static lights into a room's vertices by one rule, and lights all else by Direct3D's.
vec3 pointLighting(PointLight source, vec3 fromEye, vec3 facing, bool room) {
  vec3 towards = source.positionAndFalloff.xyz - fromEye;
  float metres = max(length(towards), 1e-4);
  float square = dot(facing, towards) / metres;
  vec3 lightColour = unpackUnorm4x8(source.colour).bgr;
  if (room && source.isStatic != 0) {
    float reach = max(1 - metres / max(1.3 * source.positionAndFalloff.w, 1e-4), 0);
    float wrapped = max(square + 0.5, 0) / 1.5;
    return lightColour * min(source.intensity * reach * wrapped / max(metres * metres, 1), 1);
  }
  return metres < 1.5 * source.positionAndFalloff.w
      ? lightColour * source.intensity * max(square, 0) / metres
      : vec3(0);
}

void main() {
  View view = views[push.view];
  Instance instance = instances[instanceRefs[gl_InstanceIndex].x];
  Surface surface = surfaces[instanceRefs[gl_InstanceIndex].y];
  mat4x3 model = modelOf(instance);
  vec3 fromEye = model * vec4(position, 1);
  vec3 facing = transformNormal(model, normal);
  uint shading = instance.material >> 16;

  vec3 ambient = view.outdoors.rgb;
  vec3 light = sunlight(view, facing);
  if (shading == POINT_LIT || shading == ROOM) {
    ambient = view.indoors.rgb;
    light = vec3(0);
    for (uint i = 0; i < (instance.lightList & 255); i++) {
      PointLight source = lights[(instance.lightList >> 8) + i];
      light += pointLighting(source, fromEye, facing, shading == ROOM);
    }
  }
  vec2 material = unpackUnorm4x8(instance.material).xy;
  light = (surface.luminosity > 0 ? surface.luminosity : material.x)
      + ambient + material.y * surface.diffuse * light;

  colour = vec4(clamp(light, 0, 1), surface.opacity)
      * unpackUnorm4x8(surface.colour).bgra * unpackUnorm4x8(instance.tint).bgra;
  fog = (surface.flags & FOGGED) != 0 && shading != SKY ? fogAt(view, fromEye) : vec4(0);
  onTexture = uv + unpackUnorm2x16(instance.scroll);
  // What fades blends, and what scrolls repeats, whatever its surface says.
  uint flags = surface.flags
      | (instance.tint >> 24 != 255 ? BY_ALPHA : 0) | (instance.scroll != 0 ? WRAPS : 0);
  locationFlagsAndHalfTexel =
      uvec3(surface.layerAndPage, flags, floatBitsToUint(surface.halfTexel));
  detailLocationAndTiling =
      uvec2(surface.detailLayerAndPage, floatBitsToUint(surface.detailTiling));
  gl_Position = project(view, fromEye);
  if (shading == SKY || shading == FOGGED_SKY) gl_Position.z = 0;
}
