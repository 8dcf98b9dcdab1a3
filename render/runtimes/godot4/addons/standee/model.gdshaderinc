// Draws one surface of a model. style.gd defines the macros.

#include "pixel.gdshaderinc"
#include "light.gdshaderinc"

uniform vec4 base_color = vec4(1.0);

// The point in the world, and its depth.
varying vec4 lit_point;
varying vec3 world_normal;

void vertex() {
	// The cofactors are the inverse transpose up to a factor, and stay exact on a flattened model.
	mat3 axes = mat3(MODEL_MATRIX);
	mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
	float longest = max(max(length(cofactors[0]), length(cofactors[1])), max(length(cofactors[2]), 1e-30));
	world_normal = cofactors * NORMAL * (dot(cofactors[0], axes[0]) < 0.0 ? -1.0 : 1.0) / longest;
	NORMAL = normalize(mat3(VIEW_MATRIX) * world_normal);
	vec3 point = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	VERTEX = (MODELVIEW_MATRIX * vec4(VERTEX, 1.0)).xyz;
	lit_point = vec4(point, -VERTEX.z);
	vec4 clip = PROJECTION_MATRIX * vec4(VERTEX, 1.0);
#ifndef SOLID
	clip.z = biased_depth(clip, PROJECTION_MATRIX, VIEWPORT_SIZE, OUTPUT_IS_SRGB);
#endif
	POSITION = final_position(clip, PROJECTION_MATRIX, VIEWPORT_SIZE, CAMERA_VISIBLE_LAYERS);
}

void fragment() {
	vec4 texel = sample_picture(UV, PROJECTION_MATRIX);
	vec4 color = vec4(texel.rgb / max(texel.a, 1e-6), texel.a) * base_color * COLOR;
#ifdef CUTOUT
	if (color.a < cutoff) {
		discard;
	}
#endif
#ifdef SOLID
	color.a = 1.0;
#endif
	vec3 normal = world_normal / max(length(world_normal), 1e-20);
	float least_light = 0.0;
#ifdef LIT
	color.rgb = lit_color(color.rgb, lit_point.xyz, lit_point.w, normal, normal * clearance(normal), least_light);
#endif
	color.rgb = min(color.rgb, 1.0) * color.a;
	WRITE_PIXEL
}
