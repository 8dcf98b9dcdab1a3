#pragma once

namespace standee {

/// Builds a sprite's quad from its rows in the tables. It repeats render/plan's Facing.cpp, Quad.cpp and DepthBias.h,
/// and the pixel tests hold the two together. All positions count from the eye.
inline constexpr const char* residentVertexShader = R"(
// For each quad, its slot and then the code of its look: the look's row, with the source of its texels in the top four
// bits. With `looksByStyle` the second number is of no use, and the code is its style's.
uniform usamplerBuffer order, styleLooks;
uniform bool looksByStyle;
// The rows of ResidentSprites and of SpriteStyles. A look is a picture's rectangle, and then its pivot and layer.
uniform usamplerBuffer sprites;
uniform samplerBuffer poses, styles, looks;

uniform uvec3 eyeCell;
uniform vec3 eyeInCell;
// The camera's right, up and back.
uniform mat3 axes;
// Half of what it sees, the size of a pixel at a clip-space w of 1, and the steepest pitch of a billboard in radians.
uniform vec4 lens;
// Clip-space z is x - y * depth. The depth bias is z + w * (clip-space w).
uniform vec4 depthRule;
uniform float nearPlane;
uniform bool isOrthographic, isSun, snapsToPixels;
uniform uint litLayers;

out vec4 vPlace;
flat out vec4 vTint, vRect;
flat out float vCutoff, vSource;
#ifdef LIT
out vec4 vLitPoint;
flat out vec4 vFront, vGlow;
#endif

const int fixedFacing = 0, screenFacing = 1, cameraFacing = 2, uprightFacing = 3;
const int billboardLighting = 1, surfaceLighting = 3;
// A style's flags hold its facing in three bits and its lighting in two, and then these.
const int hasOwnPivot = 32, isSizedInPixels = 64, hasUprightDepth = 128, isNearest = 256, isCutout = 512;
const float quarterTurn = 1.57079632679;

vec3 unitOr(vec3 vector, vec3 fallback) {
    float size = length(vector);
    return size < 1e-4 ? fallback : vector / size;
}

float depthOf(vec3 point) { return -dot(point, axes[2]); }
float clipWAt(float depth) { return isOrthographic ? 1.0 : depth; }
vec3 towardCamera(vec3 origin) { return isOrthographic ? axes[2] : unitOr(-origin, axes[2]); }

vec3 uprightRight(vec3 axis, vec3 toward) {
    return unitOr(cross(axis, toward), unitOr(axes[0] - axis * dot(axes[0], axis), axes[1]));
}

mat2x3 quadAxes(int facing, float tilt, vec3 origin, vec3 axis) {
    if (isSun)
        return mat2x3(axes[0], vec3(0.0, 1.0, 0.0));
    if (facing == screenFacing)
        return mat2x3(axes);
    vec3 toward = facing == uprightFacing ? axes[2] : towardCamera(origin);
    if (facing == cameraFacing) {
        vec3 right = unitOr(cross(axes[1], toward), vec3(0.0));
        return right == vec3(0.0) ? mat2x3(axes) : mat2x3(right, cross(toward, right));
    }
    vec3 right = uprightRight(axis, toward), normal = cross(right, axis);
    if (tilt == 0.0 && lens.w >= quarterTurn)
        return mat2x3(right, axis);
    // The cosine and sine of the camera's elevation. A driver's own trigonometry is too coarse to go through the angle.
    vec2 lean = unitOr(vec3(dot(toward, normal), dot(toward, axis), 0.0), vec3(1.0, 0.0, 0.0)).xy;
    float elevation = abs(atan(lean.y, lean.x)), limit = max(tilt, min(elevation, quarterTurn) - lens.w);
    if (elevation > limit)
        lean = vec2(cos(limit), lean.y < 0.0 ? -sin(limit) : sin(limit));
    return mat2x3(right, axis * lean.x - normal * lean.y);
}

vec3 snappingStep(vec3 corner, vec3 normal) {
    float facing = dot(normal, axes[2]);
    if (abs(facing) <= 0.1 * length(normal))
        return vec3(0.0);
    vec2 pixels = ((corner * axes).xy + lens.xy) / lens.z;
    vec3 move = mat2x3(axes) * ((floor(pixels + (0.5 + 1.0 / 64.0)) - pixels) * lens.z);
    return move - axes[2] * (dot(move, normal) / facing);
}

// The depth that `uprightDepth` gives to a point, or its own.
float uprightDepthOf(vec3 point, vec3 origin, vec3 axis) {
    float own = depthOf(point);
    vec3 normal = cross(uprightRight(axis, axes[2]), axis);
    vec3 start = isOrthographic ? point + axes[2] * own : vec3(0.0), direction = isOrthographic ? -axes[2] : point / own;
    float approach = dot(direction, normal);
    const float sineOfFiveDegrees = 0.0871557427;
    if (dot(towardCamera(origin), normal) <= sineOfFiveDegrees || approach >= 0.0)
        return own;
    return clamp(dot(origin - start, normal) / approach, nearPlane, own);
}

void main() {
    uvec2 entry = texelFetch(order, gl_VertexID >> 2).xy;
    uvec4 place = texelFetch(sprites, int(entry.x) * 2), cell = texelFetch(sprites, int(entry.x) * 2 + 1);
    vec3 origin = vec3(ivec3(cell.xyz - eyeCell)) * 256.0 + (uintBitsToFloat(place.xyz) - eyeInCell);
    uint code = looksByStyle ? texelFetch(styleLooks, int(cell.w >> 5)).x : entry.y;
    int pose = int(place.w) * 3, style = int(cell.w >> 5) * 6, look = int(code & 0x0fffffffu) * 2;
    vec4 poseX = texelFetch(poses, pose), poseY = texelFetch(poses, pose + 1), axis = texelFetch(poses, pose + 2);
    // A negative size is the units for each texel.
    vec4 sizeAndPivot = texelFetch(styles, style), offsetAndRepeat = texelFetch(styles, style + 1);
    vec4 fillCutoffTiltFlags = texelFetch(styles, style + 3), rollAndFlip = texelFetch(styles, style + 4);
    vec4 rect = texelFetch(looks, look), pivotAndLayer = texelFetch(looks, look + 1);
    int flags = int(fillCutoffTiltFlags.w), facing = flags & 7;

    mat2x3 plane = mat2x3(poseX.xyz, poseY.xyz);
    if (facing != fixedFacing) {
        vec2 roll = rollAndFlip.xy;
        plane = quadAxes(facing, fillCutoffTiltFlags.z, origin, axis.xyz) *
                mat2(roll * poseX.w, vec2(-roll.y, roll.x) * poseY.w);
    }
    vec2 size = (sizeAndPivot.x < 0.0 ? -sizeAndPivot.xy * rect.zw : sizeAndPivot.xy) * rollAndFlip.zw;
    if ((flags & isSizedInPixels) != 0)
        size *= lens.z * clipWAt(depthOf(origin));
    vec2 pivot = (flags & hasOwnPivot) != 0 ? sizeAndPivot.zw : pivotAndLayer.xy;
    vec2 start = offsetAndRepeat.xy - pivot * size;
    int corner = gl_VertexID & 3;
    vec2 uv = vec2(corner == 1 || corner == 2 ? fillCutoffTiltFlags.x : 0.0, corner >> 1);
    vec3 point = origin + plane * (start + size * uv);
    if (snapsToPixels)
        point += snappingStep(origin + plane * start, cross(plane[0] * size.x, plane[1] * size.y));

    float depth = depthOf(point), w = clipWAt(depth), z = depthRule.x - depthRule.y * depth;
    if ((flags & hasUprightDepth) != 0 && facing != fixedFacing && !isSun && depth > nearPlane) {
        float upright = uprightDepthOf(point, origin, axis.xyz);
        z = max((depthRule.x - depthRule.y * upright) / clipWAt(upright), -1.0) * w;
    }
    float biased = z - depthRule.z - depthRule.w * w;
    gl_Position = vec4((point * axes).xy / lens.xy, z >= -w ? max(biased, -w) : biased, w);

    float nearest = (flags & isNearest) != 0 ? 1.0 : 0.0;
    vec2 repeat = offsetAndRepeat.zw;
    vPlace = vec4(vec2(uv.x * repeat.x, 1.0 - uv.y * repeat.y) * rect.zw + nearest / 1024.0, pivotAndLayer.z, nearest);
    vTint = texelFetch(styles, style + 2);
    vRect = rect;
    vCutoff = (flags & isCutout) != 0 || isSun ? fillCutoffTiltFlags.y : -1.0;
    vSource = float(code >> 28);
#ifdef LIT
    int lighting = flags >> 3 & 3;
    float height = ((flags & isSizedInPixels) != 0 ? offsetAndRepeat.y : start.y + size.y * uv.y) * poseY.w;
    vLitPoint = vec4(lighting == billboardLighting ? origin + vec3(0.0, height, 0.0) : point, depth);
    vec3 front = cross(poseX.xyz, poseY.xyz) * axis.w;
    bool isLit = lighting == surfaceLighting || (litLayers >> (cell.w & 31u) & 1u) != 0u;
    vFront = vec4(front / max(length(front), 1e-30), isLit ? lighting : 0);
    vGlow = texelFetch(styles, style + 5);
#endif
}
)";

} // namespace standee
