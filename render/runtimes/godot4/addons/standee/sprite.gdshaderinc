// Draws the rectangle of a Sprite3D or an AnimatedSprite3D by "Sprites" in the format's page.
// style.gd defines the macros. The vertex functions work in the camera's space.

#include "pixel.gdshaderinc"
#include "light.gdshaderinc"

const int FACING_SCREEN = 1;
const int FACING_CAMERA = 2;
const int FACING_UPRIGHT = 3;
const vec3 RIGHT = vec3(1.0, 0.0, 0.0);
const vec3 UP = vec3(0.0, 1.0, 0.0);
const vec3 BACK = vec3(0.0, 0.0, 1.0);

// look.gd describes those that it has. The two angles are each a cosine and a sine.
uniform int facing;
uniform vec2 tilt;
uniform vec2 roll;
uniform vec3 own_axis;
uniform float screen_pixel;
uniform vec2 screen_shift;
uniform vec2 offset;
uniform float fill;
uniform vec2 repeat;
// The colour that glows, and the tolerance.
uniform vec4 glow;
// 0 for an additive sprite, which covers nothing.
uniform float coverage;
// The scale and shift from the node's UV to that of the picture without its border.
uniform vec4 to_picture = vec4(1.0, 1.0, 0.0, 0.0);
// The image's bottom left corner in the node's plane.
uniform vec2 image_corner;

// Of a clip: the frame that Godot has laid out and the one to show, as rectangles of UV.
uniform vec4 own_region;
uniform vec4 shown_region;
// In the node's units: the size of Godot's frame, that of the frame which the node's offset was made
// for, and the rectangle of the shown frame from the latter's corner.
uniform vec2 own_size;
uniform vec2 first_size;
uniform vec4 shown_box;

#if defined(LIT) || defined(GODOT_LIT)
// The point in the world at which it is lit, and the pixel's own depth.
varying vec4 lit_point;
varying flat vec3 lit_normal;
varying flat vec3 shadow_lift;
#endif

vec3 unit_or(vec3 vector, vec3 fallback) {
	float size = length(vector);
	return size < 1e-4 ? fallback : vector / size;
}

vec3 upright_right(vec3 axis, vec3 toward) {
	return unit_or(cross(axis, toward), unit_or(RIGHT - axis * axis.x, UP));
}

// The first two columns are the quad's R and U.
mat3 billboard_axes(vec3 axis, vec3 toward_camera) {
	vec3 toward = facing == FACING_UPRIGHT ? BACK : toward_camera;
	if (facing == FACING_SCREEN || (facing == FACING_CAMERA && length(cross(UP, toward)) < 1e-4)) {
		return mat3(1.0);
	}
	if (facing == FACING_CAMERA) {
		vec3 across = normalize(cross(UP, toward));
		return mat3(across, cross(toward, across), toward);
	}
	vec3 right = upright_right(axis, toward);
	vec3 normal = cross(right, axis);
	vec2 lean = unit_or(vec3(dot(toward, normal), dot(toward, axis), 0.0), RIGHT).xy;
	if (lean.x < tilt.x || tilt.y == 0.0) {
		lean = vec2(tilt.x, lean.y < 0.0 ? -tilt.y : tilt.y);
	}
	return mat3(right, axis * lean.x - normal * lean.y, normal);
}

// The step within the quad's plane that puts `corner` on a corner of a pixel.
vec3 snapping_step(vec3 corner, vec3 normal, vec2 viewport, float pixel) {
	if (abs(normal.z) <= 0.1 * length(normal)) {
		return vec3(0.0);
	}
	vec2 pixels = corner.xy / pixel + viewport / 2.0;
	vec2 shift = (floor(pixels + (0.5 + 1.0 / 64.0)) - pixels) * pixel;
	return vec3(shift, -dot(shift, normal.xy) / normal.z);
}

// The clip-space z that the point has where its ray meets the plane of an upright billboard.
float upright_depth(vec3 point, vec3 origin, vec3 axis, vec3 toward_camera, mat4 projection) {
	const float SINE_OF_FIVE_DEGREES = 0.0871557427;
	vec4 own = projection * vec4(point, 1.0);
	vec3 normal = cross(upright_right(axis, BACK), axis);
	vec3 ray = is_orthographic(projection) ? -BACK : point / -point.z;
	float approach = dot(ray, normal);
	if (own.z >= own.w || approach >= 0.0 || dot(toward_camera, normal) <= SINE_OF_FIVE_DEGREES) {
		return own.z;
	}
	vec4 met = projection * vec4(point + ray * min(dot(origin - point, normal) / approach, 0.0), 1.0);
	return met.z >= met.w ? own.w : met.z / met.w * own.w;
}

// For a plane through the sprite that casts its shadow, with this normal.
vec3 lift_off(vec3 normal) {
	vec3 sunward = dot(normal, view_datum(TOWARD_SUN_AND_LAMP_COUNT).xyz) < 0.0 ? -normal : normal;
	return sunward * clearance(sunward) + (UP - sunward * sunward.y) * clearance(UP);
}

void vertex() {
	vec2 place = VERTEX.xy;
	vec2 first_corner = image_corner;
#ifdef CLIP
	// Godot's corners go clockwise from the top left, and its flips swap their UVs.
	int index = VERTEX_ID & 3;
	vec2 corner = vec2(index == 1 || index == 2 ? 1.0 : 0.0, index < 2 ? 1.0 : 0.0);
	vec2 in_image = round((UV - own_region.xy) / own_region.zw);
	in_image.y = 1.0 - in_image.y;
	bvec2 is_flipped = notEqual(in_image, corner);
	vec2 base = place - corner * own_size;
	in_image.x *= fill;
	vec2 unflipped = shown_box.xy + in_image * shown_box.zw;
	place = base + mix(unflipped, first_size - unflipped, is_flipped);
	first_corner = base + mix(shown_box.xy, first_size - shown_box.xy, is_flipped);
	UV = shown_region.xy + vec2(in_image.x * repeat.x, 1.0 - in_image.y * repeat.y) * shown_region.zw;
#endif
	UV = UV * to_picture.xy + to_picture.zw;
#ifdef NEAREST
	UV += 1.0 / 1024.0 / vec2(textureSize(picture, 0));
#endif

	vec3 origin = MODELVIEW_MATRIX[3].xyz;
	mat3 plane = mat3(MODELVIEW_MATRIX);
	float pixel = size_of_pixel(PROJECTION_MATRIX, VIEWPORT_SIZE);
#ifdef BILLBOARD
	vec2 stretch = vec2(length(MODEL_MATRIX[0].xyz), length(MODEL_MATRIX[1].xyz));
	vec3 axis = normalize(plane * own_axis);
	vec3 toward_camera = is_orthographic(PROJECTION_MATRIX) ? BACK : unit_or(-origin, BACK);
#ifdef CASTER
	plane = mat3(RIGHT, VIEW_MATRIX[1].xyz, BACK);
#else
	plane = billboard_axes(axis, toward_camera);
#endif
	plane *= mat3(vec3(roll * stretch.x, 0.0), vec3(vec2(-roll.y, roll.x) * stretch.y, 0.0), vec3(0.0));
	float lit_height = place.y * stretch.y;
#ifdef CONSTANT_SIZE
	float clip_w = is_orthographic(PROJECTION_MATRIX) ? 1.0 : -origin.z;
	float growth = pixel * view_datum(SUN_UP_AND_PIXEL_RATIO).w * clip_w / screen_pixel;
	place = (place - screen_shift) * growth + offset;
	first_corner = (first_corner - screen_shift) * growth + offset;
	lit_height = offset.y * stretch.y;
#endif
#endif
	vec3 point = origin + plane * vec3(place, VERTEX.z);
#ifdef SNAP
	point += snapping_step(origin + plane * vec3(first_corner, 0.0), cross(plane[0], plane[1]), VIEWPORT_SIZE, pixel);
#endif
	VERTEX = point;

	vec4 clip = PROJECTION_MATRIX * vec4(point, 1.0);
#ifdef UPRIGHT_DEPTH
	clip.z = upright_depth(point, origin, axis, toward_camera, PROJECTION_MATRIX);
#endif
#if !defined(SOLID) && !defined(ON_TOP)
	clip.z = biased_depth(clip, PROJECTION_MATRIX, VIEWPORT_SIZE, OUTPUT_IS_SRGB);
#endif
	POSITION = final_position(clip, PROJECTION_MATRIX, VIEWPORT_SIZE, CAMERA_VISIBLE_LAYERS);

#if defined(LIT) || defined(GODOT_LIT)
	lit_normal = UP;
#ifdef BILLBOARD
	lit_point = vec4(MODEL_MATRIX[3].xyz + UP * lit_height, -point.z);
	shadow_lift = lift_off(cross(view_datum(SUN_RIGHT_AND_MAP_COUNT).xyz, UP));
#else
	lit_point = vec4((INV_VIEW_MATRIX * vec4(point, 1.0)).xyz, -point.z);
	vec3 front = cross(MODEL_MATRIX[0].xyz, MODEL_MATRIX[1].xyz);
	front *= (dot(front, MODEL_MATRIX[2].xyz) < 0.0 ? -1.0 : 1.0) / max(length(front), 1e-30);
#ifdef SURFACE
	lit_normal = front;
	shadow_lift = front * clearance(front);
#else
	shadow_lift = lift_off(front);
#endif
#endif
#if defined(GODOT_LIT) && !defined(CASTER)
	// Godot lights the sprite at VERTEX, which is kept clear of the sprite's own shadow.
	const float USUAL_SHADOW_TEXEL = 1.0 / 32.0;
	VERTEX = (VIEW_MATRIX * vec4(lit_point.xyz + shadow_lift * USUAL_SHADOW_TEXEL, 1.0)).xyz;
	NORMAL = mat3(VIEW_MATRIX) * lit_normal;
#endif
#endif
}

void fragment() {
	vec4 texel = sample_picture(UV, PROJECTION_MATRIX);
	vec4 color = texel * vec4(COLOR.rgb * COLOR.a, COLOR.a);
#ifdef CUTOUT
	if (color.a < cutoff) {
		discard;
	}
	color = vec4(color.rgb / max(color.a, 1e-6), 1.0);
#endif
#if defined(LIT) || defined(GODOT_LIT)
	vec3 unlike = abs(texel.rgb / max(texel.a, 1e-6) - glow.rgb);
	float difference = max(unlike.r, max(unlike.g, unlike.b));
	float least_light = glow.a > 0.0 ? 1.0 - smoothstep(glow.a / 2.0, glow.a, difference) : 0.0;
	vec3 normal = lit_normal;
#endif
#ifdef LIT
	if (color.a > 0.0) {
		vec3 base = color.rgb / color.a;
		color.rgb = lit_color(base, lit_point.xyz, lit_point.w, normal, shadow_lift, least_light) * color.a;
	}
#endif
	color.a *= coverage;
	WRITE_PIXEL
}
