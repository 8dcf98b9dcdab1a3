// Draws sprites from their records. The vertex shader repeats the rules of facing.js and quad.js.
//
// SORTED is defined in the sorted pass, LIT where a sprite of the batch takes light, and CASTER in a shadow map.

import { minLength } from '../math.js';
import { levelOffsetInShader } from './atlas.js';
import { colorInShader } from './colorShader.js';
import { lightInShader, liftInShader } from './lightShader.js';
import { picturesInRow } from './records.js';
import { flagsInShader, vertexPrelude } from './vertexShader.js';

/** @param {'in' | 'out'} way */
const varyings = (way) => `
${way} vec2 vTexel;
flat ${way} vec4 vRect, vTint;
// The layer, the atlas's side, the last mip level in the atlas, and the alpha cutoff.
flat ${way} vec4 vPage;
// The flags, and the number of the sampler.
flat ${way} uvec2 vStyle;
#ifdef LIT
// Where it is lit, and the depth of its own point.
${way} vec4 vLitPoint;
flat ${way} vec4 vGlow;
flat ${way} vec3 vNormal, vLift;
#endif
bool has(uint flag) { return (vStyle.x & flag) != 0u; }`;

const facing = `
vec3 unitOr(vec3 vector, vec3 fallback) {
  float size = length(vector);
  return size < ${minLength} ? fallback : vector / size;
}

vec3 towardCamera(vec3 origin) { return isFlat ? back : unitOr(-origin, back); }

vec3 uprightRight(vec3 axis, vec3 toward) {
  return unitOr(cross(axis, toward), unitOr(right - axis * dot(right, axis), up));
}

mat2x3 billboardAxes(vec3 origin, vec3 axis, float tilt) {
#ifdef CASTER
  return mat2x3(right, vec3(0.0, 1.0, 0.0));
#else
  if (has(screenFlag)) return mat2x3(right, up);
  vec3 toward = has(uprightFlag) ? back : towardCamera(origin);
  if (has(cameraFlag)) {
    vec3 across = unitOr(cross(up, toward), vec3(0.0));
    return across == vec3(0.0) ? mat2x3(right, up) : mat2x3(across, cross(toward, across));
  }
  vec3 across = uprightRight(axis, toward);
  if (tilt == 0.0) return mat2x3(across, axis);
  vec3 normal = cross(across, axis);
  // The cosine and the sine of the lean. A shader's atan is too coarse to find the angle itself.
  vec2 lean = unitOr(vec3(dot(toward, normal), dot(toward, axis), 0.0), vec3(1.0, 0.0, 0.0)).xy;
  if (lean.x < cos(tilt)) lean = vec2(cos(tilt), lean.y < 0.0 ? -sin(tilt) : sin(tilt));
  return mat2x3(across, axis * lean.x - normal * lean.y);
#endif
}

// The depth that uprightDepth gives to a point that is beyond the near plane.
float testedDepth(vec3 point, vec3 origin, vec3 axis) {
  float own = depthOf(point);
  vec3 normal = cross(uprightRight(axis, back), axis);
  vec3 start = isFlat ? point + back * own : vec3(0.0), direction = isFlat ? -back : point / own;
  float approach = dot(direction, normal);
  if (dot(towardCamera(origin), normal) <= ${Math.sin((5 * Math.PI) / 180)} || approach >= -1e-9) return own;
  return clamp(dot(origin - start, normal) / approach, near, own);
}

vec3 snappingStep(vec3 corner, vec3 normal) {
  float facing = dot(normal, back);
  if (abs(facing) <= 0.1 * length(normal)) return vec3(0.0);
  vec2 pixels = (vec2(dot(corner, right), dot(corner, up)) + halfSize) / pixelSize;
  vec3 slide = mat2x3(right, up) * ((floor(pixels + (0.5 + 1.0 / 64.0)) - pixels) * pixelSize);
  return slide - back * (dot(slide, normal) / facing);
}`;

export const spriteVertexShader = `
${vertexPrelude}
${varyings('out')}
${facing}
${liftInShader}
uniform usampler2D pictures;

void main() {
  uint picture = beginDraw(gl_VertexID >> 2), id = picture >> 4;
  ivec2 pictureAt = ivec2(id % ${picturesInRow}u * 2u, id / ${picturesInRow}u);
  vRect = uintBitsToFloat(texelFetch(pictures, pictureAt, 0));
  vec4 page = uintBitsToFloat(texelFetch(pictures, pictureAt + ivec2(1, 0), 0));
  uvec4 head = words(0), look = words(6);
  vec4 rest = floats(1), axisX = floats(2), axisY = floats(3), shape = floats(4), tiling = floats(5);
  vStyle = uvec2(head.w, picture & 15u);
  vPage = vec4(floor(page.x / 16.0), page.y, mod(page.x, 16.0), uintBitsToFloat(look.w));
  vTint = colorOf(look.x);
  vTint.rgb *= vTint.a;

  vec3 origin = fromEye(head.xyz, rest.xyz);
  mat2x3 axes = mat2x3(axisX.xyz, axisY.xyz);
  if (!has(fixedFlag))
    axes = billboardAxes(origin, axisY.xyz, rest.w) * mat2(axisX.zw * axisX.x, vec2(-axisX.w, axisX.z) * axisX.y);
  vec2 size = has(hasSizeFlag) ? shape.xy : vRect.zw / shape.xy;
  size *= vec2(has(flipXFlag) ? -1.0 : 1.0, has(flipYFlag) ? -1.0 : 1.0);
  if (has(sizedInPixelsFlag)) size *= pixelSize * spreadAt(depthOf(origin));
  vec2 pivot = has(hasPivotFlag) ? shape.zw : page.zw;
  int corner = gl_VertexID & 3;
  vec2 uv = vec2(corner == 1 || corner == 2 ? axisY.w : 0.0, corner >> 1);
  vec2 inPlane = (uv - pivot) * size + tiling.xy;
  vec3 point = fromEye(head.xyz, rest.xyz + axes * inPlane);
  vec3 front = cross(axes[0], axes[1]);
  if (snaps) point += snappingStep(origin + axes * (tiling.xy - pivot * size), front);
  vTexel = vec2(uv.x * tiling.z, 1.0 - uv.y * tiling.w) * vRect.zw + (has(nearestFlag) ? 1.0 / 1024.0 : 0.0);

  gl_Position = toClip(point);
#ifndef CASTER
  if (has(uprightDepthFlag) && depthOf(point) > near) {
    float depth = testedDepth(point, origin, axisY.xyz);
    gl_Position.z = max(clipZAt(depth) / spreadAt(depth), -1.0) * gl_Position.w;
  }
#endif
#ifdef SORTED
  gl_Position.z = gl_Position.z >= -gl_Position.w ? max(biased(gl_Position), -gl_Position.w) : biased(gl_Position);
#endif

#ifdef LIT
  const vec3 above = vec3(0.0, 1.0, 0.0);
  float height = (has(sizedInPixelsFlag) ? tiling.y : inPlane.y) * axisX.y;
  vLitPoint = vec4(has(fixedFlag) ? point : origin + above * height, depthOf(point));
  vGlow = vec4(colorOf(look.y).rgb, uintBitsToFloat(look.z));
  front /= max(length(front), 1e-20);
  vNormal = has(surfaceFlag) ? (has(mirroredFlag) ? -front : front) : above;
  vec3 casting = has(fixedFlag) ? front : cross(standeeSunAxes[0], above);
  if (dot(casting, standeeSunAxes[2]) < 0.0) casting = -casting;
  vLift = has(surfaceFlag)
    ? vNormal * standeeLift(vNormal)
    : casting * standeeLift(casting) + (above - casting * casting.y) * standeeLift(above);
#endif
}`;

/** @param {number} samplers */
export const spriteFragmentShader = (samplers) => `
${flagsInShader}
${varyings('in')}
${levelOffsetInShader}
#ifdef LIT
${lightInShader}
#endif
${colorInShader}
uniform sampler2DArray pages[${samplers}];
out vec4 color;

vec4 tap(vec2 uv) {
  vec3 at = vec3(uv, vPage.x);
  ${Array.from({ length: samplers - 1 }, (_, each) => `if (vStyle.y == ${each}u) return texture(pages[${each}], at);`).join('\n')}
  return texture(pages[${samplers - 1}], at);
}

vec2 inAtlas(vec2 texel, int level) {
  vec2 size = vec2(max(ivec2(vRect.zw) >> level, 1));
  texel *= size / vRect.zw;
  vec2 inside = mix(clamp(texel, vec2(0.5), size - 0.5), mod(texel, size), bvec2(has(wrapsXFlag), has(wrapsYFlag)));
  return (vRect.xy + levelOffset(ivec2(vRect.zw), level) + inside) / vPage.y;
}

// Exact at powers of two, and straight between them. The editor chooses a mip level by the same rule.
float roughLog2(float value) { return float(floatBitsToInt(value) - 0x3f800000) / 8388608.0; }

vec4 sampled() {
  vec2 across = dFdx(vTexel), down = dFdy(vTexel);
  float lod = clamp(0.5 * roughLog2(max(dot(across, across), dot(down, down))), 0.0, vPage.z);
  // Rounding must not blur a picture that is drawn at exactly its own size.
  if (lod < 1.0 / 256.0) lod = 0.0;
  vec2 texel = has(nearestFlag) && lod == 0.0 ? floor(vTexel) + 0.5 : vTexel;
  vec4 finer = tap(vPage.y > 0.0 ? inAtlas(texel, int(lod)) : vTexel / vRect.zw);
  return vPage.z > 0.0 ? mix(finer, tap(inAtlas(texel, int(ceil(lod)))), fract(lod)) : finer;
}

void main() {
  vec4 texel = sampled();
  color = texel * vTint;
  float cutoff = vPage.w;
#ifdef CASTER
  if (cutoff < 0.0) cutoff = 0.5;
#endif
  if (color.a < cutoff) discard;
#ifdef LIT
  if (has(litFlag) && color.a > 0.0) {
    vec3 light = standeeLightAt(vLitPoint.xyz, vNormal, vLift, has(surfaceFlag));
    if (vGlow.a > 0.0) {
      vec3 difference = abs(texel.rgb / texel.a - vGlow.rgb);
      light = max(light, 1.0 - smoothstep(vGlow.a / 2.0, vGlow.a, max(difference.r, max(difference.g, difference.b))));
    }
    color.rgb = standeeShade(color.rgb / color.a, light, vLitPoint.w) * color.a;
  }
#endif
  color = cutoff < 0.0 ? vec4(color.rgb, has(additiveFlag) ? 0.0 : color.a) : vec4(color.rgb / max(color.a, 1e-6), 1.0);
  color = forTarget(color);
}`;
