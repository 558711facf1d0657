// Put before every shader. DrawBatches writes these layouts.

layout(push_constant) uniform Push {
  vec2 size;
  uint view;
} push;

struct View {
  vec4 projection[4];
  vec4 sunAndFogNear;
  vec4 sunColour;
  vec4 onGround;
  vec4 outdoors;
  vec4 indoors;
  vec4 fogAndFar;
};

// An InstanceData.
struct Instance {
  vec4 rows[3];
  uint tint;
  uint material;
  uint lightList;
  uint scroll;
};

// A SubMesh, and where its texture and its mesh's words lie.
struct Surface {
  vec4 area;
  uint colour;
  uint layerAndPage;
  uint flags;
  uint words;
  float opacity;
  float luminosity;
  float diffuse;
  float halfTexel;
  uint detailLayerAndPage;
  // 0 without a detail texture.
  float detailTiling;
};

struct PointLight {
  vec4 positionAndFalloff;
  uint colour;
  float intensity;
  uint isStatic;
  uint padding;
};

struct Quad {
  vec4 centreAndSize;
  vec2 along;
  float radius;
  uint colour;
  vec4 area;
  uint layer;
  uint flags;
  uint texels;
  uint size;
};

// The codes of acrecall.stage.draw.Shading.
const uint LIT = 0, FLAT = 1, SOFT = 2, RULED = 3, SUNLIT = 4, POINT_LIT = 5, ROOM = 6;
const uint SKY = 7, FOGGED_SKY = 8;

// A surface's flags. Its alpha test is in their second byte.
const uint TEXTURED = 1, WRAPS = 2, FOGGED = 4, BY_ALPHA = 8, INVERSE = 16, ADDED = 32;

// A quad's flags.
const uint TILES = 1, COVERAGE = 2;

layout(set = 0, binding = 6, std430) readonly buffer Arena { uint arena[]; };

#ifdef VERTEX
// Seals and doorways are drawn by another shader than the walls whose depth they must equal.
invariant gl_Position;

layout(set = 0, binding = 0, std430) readonly buffer Views { View views[]; };
layout(set = 0, binding = 1, std430) readonly buffer Instances { Instance instances[]; };
// An Instance and a Surface for each instance of each draw.
layout(set = 0, binding = 2, std430) readonly buffer InstanceRefs { uvec2 instanceRefs[]; };
layout(set = 0, binding = 3, std430) readonly buffer Surfaces { Surface surfaces[]; };
layout(set = 0, binding = 4, std430) readonly buffer PointLights { PointLight lights[]; };
layout(set = 0, binding = 5, std430) readonly buffer Quads { Quad quads[]; };

mat4x3 modelOf(Instance instance) {
  return transpose(mat3x4(instance.rows[0], instance.rows[1], instance.rows[2]));
}

vec3 transformNormal(mat4x3 model, vec3 normal) {
  vec3 squares = vec3(dot(model[0], model[0]), dot(model[1], model[1]), dot(model[2], model[2]));
  vec3 turned = mat3(model) * (normal / max(squares, 1e-12));
  return turned / max(length(turned), 1e-12);
}

vec4 project(View view, vec3 fromEye) {
  return vec4(fromEye, 1)
      * mat4(view.projection[0], view.projection[1], view.projection[2], view.projection[3]);
}

vec3 sunlight(View view, vec3 normal) {
  return view.sunColour.rgb * max(dot(normal, view.sunAndFogNear.xyz), 0);
}

// As in retail, it is worked out at vertices, and goes by distance rather than depth.
vec4 fogAt(View view, vec3 fromEye) {
  float near = view.sunAndFogNear.w;
  float share = (length(fromEye) - near) / max(view.fogAndFar.w - near, 1e-3);
  return vec4(view.fogAndFar.rgb, clamp(share, 0, 1));
}
#else
layout(set = 1, binding = 0) uniform sampler filtering;
#ifdef BINDLESS
layout(set = 1, binding = 1) uniform texture2DArray pages[32];
#define PAGE(number) nonuniformEXT(sampler2DArray(pages[nonuniformEXT(number)], filtering))
#define DETAIL_PAGE(number) PAGE(number)
#else
layout(set = 1, binding = 1) uniform texture2DArray page;
#define PAGE(number) sampler2DArray(page, filtering)
layout(set = 2, binding = 1) uniform texture2DArray detailPage;
#define DETAIL_PAGE(number) sampler2DArray(detailPage, filtering)
#endif
#endif
