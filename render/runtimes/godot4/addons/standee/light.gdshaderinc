// The sun, lamps, shadows and fog, as "Light and fog" in the format's page gives them.

// One row, which view_light.gd writes. These are the places in it.
uniform highp sampler2D view_data : filter_nearest, repeat_disable;
const int TOWARD_SUN_AND_LAMP_COUNT = 0;
const int SUN_RIGHT_AND_MAP_COUNT = 1;
const int SUN_UP_AND_PIXEL_RATIO = 2;
const int SUN_COLOR_AND_FOG_START = 3;
const int AMBIENT_AND_FOG_GROWTH = 4;
const int FOG_COLOR_AND_DEPTH_SCALE = 5;
// For each map: the sphere that it serves, and then its middle along the sun's axes with its texel's size.
const int MAPS = 6;
// For each lamp: its position with 1 / range², and then its colour.
const int LAMPS = 14;

vec4 view_datum(int index) {
	return texelFetch(view_data, ivec2(index, 0), 0);
}

// In texels: how far a plane's point must rise for the filter to miss the plane.
float clearance(vec3 normal) {
	vec3 right = view_datum(SUN_RIGHT_AND_MAP_COUNT).xyz;
	vec3 up = view_datum(SUN_UP_AND_PIXEL_RATIO).xyz;
	return 2.0 * (abs(dot(normal, right)) + abs(dot(normal, up))) + 0.25;
}

#ifdef SHADOWED
uniform highp sampler2D shadow_map_0 : hint_default_black, filter_nearest, repeat_disable;
uniform highp sampler2D shadow_map_1 : hint_default_black, filter_nearest, repeat_disable;
uniform highp sampler2D shadow_map_2 : hint_default_black, filter_nearest, repeat_disable;
uniform highp sampler2D shadow_map_3 : hint_default_black, filter_nearest, repeat_disable;
const int MAP_SIDE = 2048;

// The inverse of color_for_depth. `texel` counts from the bottom left.
float nearness_in(int map, ivec2 texel) {
	ivec2 at = clamp(ivec2(texel.x, MAP_SIDE - 1 - texel.y), 0, MAP_SIDE - 1);
	vec4 color;
	if (map == 0) {
		color = texelFetch(shadow_map_0, at, 0);
	} else if (map == 1) {
		color = texelFetch(shadow_map_1, at, 0);
	} else if (map == 2) {
		color = texelFetch(shadow_map_2, at, 0);
	} else {
		color = texelFetch(shadow_map_3, at, 0);
	}
	return dot(min(floor(color.rgb * 128.0), 127.0), vec3(16384.0, 128.0, 1.0)) / 2097151.0;
}

// Nine bilinear comparisons, one texel apart, cover four texels by four.
float sunlit_in(int map, vec3 point, vec3 lift) {
	vec4 place = view_datum(MAPS + 2 * map + 1);
	mat3 axes = mat3(
			view_datum(SUN_RIGHT_AND_MAP_COUNT).xyz,
			view_datum(SUN_UP_AND_PIXEL_RATIO).xyz,
			view_datum(TOWARD_SUN_AND_LAMP_COUNT).xyz);
	vec3 along = (point + lift * place.w) * axes - place.xyz;
	float nearness = max(0.5 + along.z * view_datum(FOG_COLOR_AND_DEPTH_SCALE).w, 0.0);
	vec2 texel = along.xy / place.w + (float(MAP_SIDE) / 2.0 - 0.5);
	vec2 part = fract(texel);
	float sunlit = 0.0;
	for (int index = 0; index < 16; index++) {
		ivec2 step_taken = ivec2(index & 3, index >> 2);
		vec2 weight = min(min(vec2(step_taken) + 1.0 - part, 3.0 - vec2(step_taken) + part), 1.0);
		sunlit += weight.x * weight.y * step(nearness_in(map, ivec2(floor(texel)) - 1 + step_taken), nearness);
	}
	return sunlit / 9.0;
}

float sunlit_at(vec3 point, vec3 lift) {
	int count = int(view_datum(SUN_RIGHT_AND_MAP_COUNT).w);
	float sunlit = 0.0;
	float left = 1.0;
	for (int map = 0; map < count && left > 0.0; map++) {
		vec4 sphere = view_datum(MAPS + 2 * map);
		float outside = smoothstep(0.8 * sphere.w, sphere.w, distance(point, sphere.xyz));
		float share = map == count - 1 ? left : left * (1.0 - outside);
		if (share > 0.0) {
			sunlit += share * sunlit_in(map, point, lift);
		}
		left -= share;
	}
	return sunlit + left;
}
#endif

// `base` is not premultiplied, and `depth` is the pixel's own. `lift` takes the point off its
// surface, in texels of a shadow map.
vec3 lit_color(vec3 base, vec3 point, float depth, vec3 normal, vec3 lift, float least_light) {
	vec4 toward_sun = view_datum(TOWARD_SUN_AND_LAMP_COUNT);
	vec4 sun = view_datum(SUN_COLOR_AND_FOG_START);
	vec4 ambient = view_datum(AMBIENT_AND_FOG_GROWTH);
	float sunlight = max(0.0, dot(toward_sun.xyz, normal));
#ifdef SHADOWED
	if (sunlight > 0.0) {
		sunlight *= sunlit_at(point, lift);
	}
#endif
	vec3 light = ambient.rgb + sun.rgb * sunlight;
	for (int lamp = 0; lamp < int(toward_sun.w); lamp++) {
		vec4 place = view_datum(LAMPS + 2 * lamp);
		vec3 toward = place.xyz - point;
		float falloff = 1.0 - dot(toward, toward) * place.w;
#ifdef SURFACE
		falloff = dot(toward, normal) < -0.001 ? 0.0 : falloff;
#endif
		if (falloff > 0.0) {
			light += view_datum(LAMPS + 2 * lamp + 1).rgb * falloff * falloff;
		}
	}
	float fog = clamp((depth - sun.w) * ambient.w, 0.0, 1.0);
	return mix(min(base * max(light, least_light), 1.0), view_datum(FOG_COLOR_AND_DEPTH_SCALE).rgb, fog);
}
