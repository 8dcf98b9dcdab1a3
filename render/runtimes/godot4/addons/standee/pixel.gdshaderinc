// What sprites and models share: sampling, the depth bias, and the way from a colour to the frame.
// style.gd defines the macros.

#if defined(MIPMAPS)
#define PICTURE_FILTER filter_linear_mipmap
#elif defined(NEAREST)
#define PICTURE_FILTER filter_nearest
#else
#define PICTURE_FILTER filter_linear
#endif
#if defined(REPEAT) || defined(MIXED_WRAP)
#define PICTURE_WRAP repeat_enable
#else
#define PICTURE_WRAP repeat_disable
#endif

uniform sampler2D picture : hint_default_white, PICTURE_FILTER, PICTURE_WRAP;
// For u and v: 0 repeats, 1 clamps and 2 mirrors.
uniform ivec2 wraps;
uniform float cutoff;
// A camera that has one of these layers draws a copy of the instance, in an order of its own.
uniform uint hidden_from;

bool is_orthographic(mat4 projection) {
	return projection[3][3] != 0.0;
}

// Godot draws upside down, so a level edge through the centres of pixels would take the other row
// than in Standee. Such edges are common in orthographic views. There the edges move down by the
// rasteriser's least step, and the picture stays.
float drop_in_pixels(mat4 projection) {
	return is_orthographic(projection) ? 1.0 / 256.0 : 0.0;
}

// Premultiplied.
vec4 sample_picture(vec2 uv, mat4 projection) {
	vec2 size = vec2(textureSize(picture, 0));
	vec2 across = dFdx(uv);
	vec2 down = dFdy(uv);
	uv += down * drop_in_pixels(projection);
	float texels_in_pixel = max(length(across * size), length(down * size));
#ifdef MIXED_WRAP
	vec2 folded = mix(uv, 1.0 - abs(mod(uv, 2.0) - 1.0), equal(wraps, ivec2(2)));
#ifdef MIPMAPS
	vec2 edge = min(0.5 * max(texels_in_pixel, 1.0) / size, 0.5);
#else
	vec2 edge = 0.5 / size;
#endif
	uv = mix(clamp(folded, edge, 1.0 - edge), uv, equal(wraps, ivec2(0)));
#endif
#if defined(MIPMAPS) && defined(NEAREST)
	// Only magnification takes the nearest texel, which none of Godot's filters does.
	vec2 nearest = (floor(uv * size) + 0.5) / size;
	vec4 texel = texels_in_pixel > 1.0 ? textureGrad(picture, uv, across, down) : textureLod(picture, nearest, 0.0);
#elif defined(MIPMAPS) && defined(MIXED_WRAP)
	vec4 texel = textureGrad(picture, uv, across, down);
#else
	vec4 texel = texture(picture, uv);
#endif
#ifdef STRAIGHT
	texel.rgb *= texel.a;
#endif
	return texel;
}

// At a clip-space w of 1.
float size_of_pixel(mat4 projection, vec2 viewport) {
	return 2.0 / (abs(projection[1][1]) * viewport.y);
}

// Godot's clip-space z is w at the near plane, and falls with distance.
float biased_depth(vec4 clip, mat4 projection, vec2 viewport, bool is_compatibility) {
	float scale = abs(is_orthographic(projection) ? projection[2][2] : projection[3][2]);
	float rounding = exp2(is_compatibility ? -20.0 : -21.0);
	float biased = clip.z + scale * size_of_pixel(projection, viewport) / 8.0 + clip.w * rounding;
	return clip.z <= clip.w ? min(biased, clip.w) : biased;
}

// What goes into POSITION.
vec4 final_position(vec4 clip, mat4 projection, vec2 viewport, uint camera_layers) {
	clip.y -= sign(projection[1][1]) * 2.0 * drop_in_pixels(projection) / viewport.y;
	return (camera_layers & hidden_from) == 0u ? clip : vec4(2.0, 2.0, 2.0, 1.0);
}

vec3 linear_from_stored(vec3 color) {
	return mix(pow((color + 0.055) / 1.055, vec3(2.4)), color / 12.92, lessThan(color, vec3(0.04045)));
}

// The albedo that reaches the frame as this colour. The Compatibility renderer goes to linear light
// by a cubic and back by a power, which together crush dark colours. Newton's method undoes that.
vec3 albedo_for(vec3 color, bool is_compatibility) {
	if (!is_compatibility) {
		return linear_from_stored(color);
	}
	vec3 wanted = pow((color + 0.055) / 1.055, vec3(2.4));
	vec3 x = max(color, 0.035);
	for (int pass = 0; pass < 2; pass++) {
		vec3 cubic = x * (x * (x * 0.305306011 + 0.682171111) + 0.012522878);
		x -= (cubic - wanted) / (x * (x * 0.915918033 + 1.364342222) + 0.012522878);
	}
	return x;
}

// The albedo and alpha for a premultiplied colour. The other renderers blend in linear light, so
// there the two are chosen to give our result over a middling colour, and nearly so over others.
vec4 blended_output(vec4 color, bool is_compatibility) {
#ifdef STORED_FRAME
	return color;
#else
#if !defined(OVERLAY) && !defined(CUTOUT) && !defined(SOLID)
	if (!is_compatibility) {
		const vec3 BELOW = vec3(0.2, 0.45, 0.7);
		vec3 below = linear_from_stored(BELOW);
		float grey = dot(color.rgb, vec3(1.0 / 3.0));
		vec3 over = linear_from_stored(grey + BELOW * (1.0 - color.a));
		float kept = min((over.z - over.x) / (below.z - below.x), 1.0);
		vec3 added = linear_from_stored(color.rgb + BELOW.y * (1.0 - color.a)) - kept * below.y;
		return vec4(max(added, 0.0), 1.0 - kept);
	}
#endif
	return vec4(albedo_for(color.rgb, is_compatibility), color.a);
#endif
}

// A shadow map holds seven bits of depth in each channel, which survive every renderer's rounding.
vec3 color_for_depth(float nearness) {
	uint bits = uint(clamp(nearness, 0.0, 1.0) * 2097151.0);
	return (vec3(uvec3(bits >> 14u, (bits >> 7u) & 127u, bits & 127u)) + 0.5) / 128.0;
}

// Ends a fragment function that has a premultiplied `color`, a `normal` in the world and a `least_light`.
#if defined(CASTER) && defined(GODOT_LIT)
#define WRITE_PIXEL ALBEDO = color.rgb;
#elif defined(CASTER)
#define WRITE_PIXEL ALBEDO = albedo_for(color_for_depth(FRAGCOORD.z), OUTPUT_IS_SRGB);
#elif defined(OCCLUDER)
#define WRITE_PIXEL ALBEDO = vec3(0.0); ALPHA = 0.0;
#elif defined(GODOT_LIT)
#ifdef OPAQUE
#define WRITE_ALPHA
#else
#define WRITE_ALPHA ALPHA = color.a;
#endif
#define WRITE_PIXEL \
	vec3 straight = color.rgb / max(color.a, 1e-6); \
	ALBEDO = albedo_for(straight * (1.0 - least_light), OUTPUT_IS_SRGB); \
	EMISSION = albedo_for(straight * least_light, OUTPUT_IS_SRGB); \
	NORMAL = mat3(VIEW_MATRIX) * normal; \
	WRITE_ALPHA
#elif defined(OPAQUE)
#define WRITE_PIXEL ALBEDO = albedo_for(color.rgb, OUTPUT_IS_SRGB);
#else
#define WRITE_PIXEL \
	vec4 written = blended_output(color, OUTPUT_IS_SRGB); \
	ALBEDO = written.rgb; \
	ALPHA = written.a;
#endif
