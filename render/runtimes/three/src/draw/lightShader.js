// The formula of "Light and fog", for each pixel. It also goes into a game's materials, so its names have a prefix.
//
// Points are relative to the eye. STANDEE_LAMPS and STANDEE_SHADOWS are defined where there may be any.

import { mapReach, mapSide, mostMaps } from '../shadows.js';
import { gridSide } from './lampGrid.js';

const mapNumbers = [...Array(mostMaps).keys()];

export const liftInShader = `
// The sun's right, up and back. They are zero when it has no direction.
uniform mat3 standeeSunAxes;

// How many texels of a map a point moves along this normal before it is looked up.
float standeeLift(vec3 normal) {
  return 2.0 * abs(dot(normal, standeeSunAxes[0])) + 2.0 * abs(dot(normal, standeeSunAxes[1])) + 0.25;
}`;

const shadows = `
uniform highp sampler2DShadow ${mapNumbers.map((map) => `standeeMap${map}`).join(', ')};
uniform int standeeMapCount;
// The eye in the map's coordinates, and the side of a texel.
uniform vec4 standeeMapEyes[${mostMaps}];
// The middle of what the map serves, and its depth for each unit toward the sun.
uniform vec4 standeeMapCentres[${mostMaps}];

// Four bilinear comparisons at these places and with these weights equal nine that are one texel apart.
float standeeCompare(highp sampler2DShadow map, vec3 at) {
  vec2 texel = at.xy * ${mapSide}.0 - 0.5, corner = floor(texel), part = texel - corner;
  vec4 weights = vec4(2.0 - part, 1.0 + part);
  vec4 places = (corner.xyxy + vec4(1.0 / weights.xy - 0.5, 1.5 + part / weights.zw)) / ${mapSide}.0;
  vec4 compared = vec4(
    textureLod(map, vec3(places.xy, at.z), 0.0), textureLod(map, vec3(places.zy, at.z), 0.0),
    textureLod(map, vec3(places.xw, at.z), 0.0), textureLod(map, vec3(places.zw, at.z), 0.0));
  return dot(compared, weights.xzxz * weights.yyww) / 9.0;
}

float standeeSunlitIn(int map, vec3 point, vec3 lift) {
  vec4 eye = standeeMapEyes[map];
  vec3 seen = (point + lift * eye.w) * standeeSunAxes;
  vec3 at = eye.xyz + vec3(seen.xy / (eye.w * ${mapSide}.0), seen.z * standeeMapCentres[map].w);
  at.z = min(at.z, 1.0);
  if (any(greaterThan(abs(at.xy - 0.5), vec2(0.5)))) return 1.0;
  ${mapNumbers.map((map) => `if (map == ${map}) return standeeCompare(standeeMap${map}, at);`).join('\n')}
  return 1.0;
}

float standeeSunlit(vec3 point, vec3 lift) {
  float sunlit = 0.0, left = 1.0;
  for (int map = 0; map < standeeMapCount && left > 0.0; map++) {
    float reach = standeeMapEyes[map].w * ${mapReach}.0;
    float away = distance(point, standeeMapCentres[map].xyz);
    float share = map + 1 == standeeMapCount ? left : left * (1.0 - smoothstep(0.8 * reach, reach, away));
    if (share > 0.0) sunlit += share * standeeSunlitIn(map, point, lift);
    left -= share;
  }
  return sunlit + left;
}`;

const lamps = `
uniform highp usampler2D standeeLamps;
// The eye, in the coordinates of the lamps' positions.
uniform vec3 standeeLampEye;
// These give a point's column and row in the grid.
uniform vec4 standeeLampGrid[2];

vec4 standeeLampTexel(int index) {
  return uintBitsToFloat(texelFetch(standeeLamps, ivec2(index % ${gridSide}, ${gridSide} + index / ${gridSide}), 0));
}

vec3 standeeLamplight(vec3 point, vec3 faceNormal) {
  vec2 cell = vec2(dot(vec4(point, 1.0), standeeLampGrid[0]), dot(vec4(point, 1.0), standeeLampGrid[1]));
  highp uvec4 near = texelFetch(standeeLamps, ivec2(clamp(cell, 0.0, ${gridSide - 1}.0)), 0);
  vec3 sum = vec3(0.0);
  for (int word = 0; word < 3; word++)
    for (highp uint bits = near[word]; bits != 0u; bits &= bits - 1u) {
      // The exponent of the lowest bit, as a float, is that bit's number.
      int lamp = word * 32 + (floatBitsToInt(float(bits & ~(bits - 1u))) >> 23) - 127;
      vec4 place = standeeLampTexel(2 * lamp);
      vec3 toward = place.xyz - standeeLampEye - point;
      float falloff = max(0.0, 1.0 - dot(toward, toward) * place.w);
      if (dot(toward, faceNormal) >= -0.001) sum += standeeLampTexel(2 * lamp + 1).rgb * (falloff * falloff);
    }
  return sum;
}`;

export const lightInShader = `
${liftInShader}
uniform vec3 standeeSunColor, standeeAmbient, standeeFogColor;
// Where the fog starts, and how much it grows in a unit.
uniform vec2 standeeFog;
#ifdef STANDEE_SHADOWS
${shadows}
#endif
#ifdef STANDEE_LAMPS
${lamps}
#endif

vec3 standeeLightAt(vec3 point, vec3 normal, vec3 lift, bool isSurface) {
  float sun = max(0.0, dot(standeeSunAxes[2], normal));
#ifdef STANDEE_SHADOWS
  if (sun > 0.0) sun *= standeeSunlit(point, lift);
#endif
  vec3 light = standeeAmbient + standeeSunColor * sun;
#ifdef STANDEE_LAMPS
  light += standeeLamplight(point, isSurface ? normal : vec3(0.0));
#endif
  return light;
}

vec3 standeeShade(vec3 base, vec3 light, float depth) {
  return mix(min(base * light, 1.0), standeeFogColor, clamp((depth - standeeFog.x) * standeeFog.y, 0.0, 1.0));
}

vec3 standeeShadeMesh(vec3 base, vec3 point, vec3 normal, float depth) {
  normal /= max(length(normal), 1e-20);
  return standeeShade(base, standeeLightAt(point, normal, normal * standeeLift(normal), true), depth);
}`;
