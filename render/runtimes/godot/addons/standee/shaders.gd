tool
extends Reference
# Godot 3 cannot blend premultiplied colours in 3D, so these divide by alpha after filtering.
# All of them write ALPHA, which puts them in the one queue whose order can be chosen.

const Planner := preload("planner.gd")

# The number of texture units that every GLES2 driver has.
const TEXTURES_IN_BATCH := 8
const NO_INSET := -1e9

const COMMON := """
shader_type spatial;
render_mode unshaded, cull_disabled, skip_vertex_transform, %s;

// The depth bias, subtracted from clip-space z: a constant, and a factor of w.
uniform vec2 bias;
uniform float opacity;

vec2 kept_inside(vec2 uv, vec2 inset) {
	return clamp(uv, inset, 1.0 - inset);
}

vec3 albedo_of(vec3 stored, bool output_is_srgb) {
	if (output_is_srgb) {
		return stored;
	}
	return mix(stored / 12.92, pow((stored + 0.055) / 1.055, vec3(2.4)), step(0.04045, stored));
}
"""

# NORMAL holds the inset and the gain of upright depth; UV2 the texture's slot and the cutoff,
# which is negative for no cutout.
const SPRITES := """
%s
varying vec2 inset;

void vertex() {
	VERTEX = (INV_CAMERA_MATRIX * vec4(VERTEX, 1.0)).xyz;
	vec4 clip = PROJECTION_MATRIX * vec4(VERTEX, 1.0);
	if (NORMAL.z > 0.0) {
		vec4 nearer = PROJECTION_MATRIX * vec4(0.0, 0.0, VERTEX.z + NORMAL.z, 1.0);
		clip.z = max(nearer.z / nearer.w, -1.0) * clip.w;
	}
	float biased = clip.z - bias.x - bias.y * clip.w;
	clip.z = clip.z >= -clip.w ? max(biased, -clip.w) : biased;
	POSITION = clip;
	inset = NORMAL.xy;
}

void fragment() {
	vec2 uv = kept_inside(UV, inset);
	vec4 texel = vec4(1.0);
	%s
	float alpha = texel.a * COLOR.a;
	if (alpha < UV2.y) {
		discard;
	}
	ALBEDO = albedo_of(texel.rgb / max(texel.a, 0.000001) * COLOR.rgb, OUTPUT_IS_SRGB);
	ALPHA = UV2.y < 0.0 ? alpha : opacity;
}
"""

const MODEL := """
uniform sampler2D picture : hint_white;
// Not a mat4, of which GLES2 in Godot 3.2 passes only the 2D part.
uniform vec3 x;
uniform vec3 y;
uniform vec3 z;
uniform vec3 origin;
uniform vec4 color;
uniform vec3 toward_light;
uniform vec4 light_color;
uniform vec4 ambient;
uniform vec2 inset;
uniform float cutoff;
uniform bool translucent;
varying vec3 world_normal;

void vertex() {
	VERTEX = (INV_CAMERA_MATRIX * vec4(mat3(x, y, z) * VERTEX + origin, 1.0)).xyz;
	vec4 clip = PROJECTION_MATRIX * vec4(VERTEX, 1.0);
	clip.z -= bias.x + bias.y * clip.w;
	POSITION = clip;
	// A multiple of the inverse transpose. Unlike the inverse, it exists when a scale is 0.
	world_normal = mat3(cross(y, z), cross(z, x), cross(x, y)) * NORMAL;
}

void fragment() {
	vec4 texel = texture(picture, kept_inside(UV, inset));
	vec4 tint = color * COLOR;
	float alpha = texel.a * tint.a;
	if (alpha < cutoff) {
		discard;
	}
	vec3 light = ambient.rgb + light_color.rgb * max(0.0, dot(toward_light, normalize(world_normal)));
	ALBEDO = albedo_of(min(texel.rgb / max(texel.a, 0.000001) * tint.rgb * light, 1.0), OUTPUT_IS_SRGB);
	ALPHA = translucent ? alpha : opacity;
}
"""

# A transparent viewport holds premultiplied colours, which GLES3 has multiplied in linear light.
const OVERLAY := """
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;
uniform float gamma;

void fragment() {
	vec4 color = texture(TEXTURE, UV);
	COLOR = vec4(color.rgb * pow(max(color.a, 0.000001), 1.0 - 1.0 / gamma), color.a);
}
"""

# What the material of a Sprite3D does, with its render modes, its turn and its alpha left open.
const OWN_SPRITE := """
shader_type spatial;
render_mode %s;
uniform sampler2D picture : hint_albedo;

void vertex() {
	if (!OUTPUT_IS_SRGB) {
		COLOR.rgb = mix(COLOR.rgb / 12.92, pow((COLOR.rgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, COLOR.rgb));
	}
	%s
}

void fragment() {
	vec4 color = texture(picture, UV) * COLOR;
	ALBEDO = color.rgb;
	ROUGHNESS = 1.0;
	%s
}
"""

const BILLBOARD := """
	vec3 up = %s;
	vec3 right = normalize(cross(up, CAMERA_MATRIX[2].xyz));
	MODELVIEW_MATRIX = INV_CAMERA_MATRIX * mat4(
		vec4(right * length(WORLD_MATRIX[0].xyz), 0.0),
		vec4(up * length(WORLD_MATRIX[1].xyz), 0.0),
		vec4(cross(right, up), 0.0),
		WORLD_MATRIX[3]);
"""

const BILLBOARD_AXES := {
	SpatialMaterial.BILLBOARD_ENABLED: "CAMERA_MATRIX[1].xyz",
	SpatialMaterial.BILLBOARD_FIXED_Y: "vec3(0.0, 1.0, 0.0)",
}

const DEPTH_MODES := {
	Planner.Pass.DEPTH: "depth_draw_always",
	Planner.Pass.SOLID: "depth_draw_always",
	Planner.Pass.SORTED: "depth_draw_never",
	Planner.Pass.TOP: "depth_draw_never, depth_test_disable",
}

var _compiled := {}


# A texture repeats on both axes or on neither, so to clamp one axis the shaders keep
# its coordinate this far from the edge.
static func inset_of(texture: Texture, clamp_u: bool, clamp_v: bool) -> Vector2:
	if not (texture and texture.flags & Texture.FLAG_REPEAT):
		return Vector2(NO_INSET, NO_INSET)
	var half_texel := Vector2(0.5, 0.5) / texture.get_size()
	return Vector2(half_texel.x if clamp_u else NO_INSET, half_texel.y if clamp_v else NO_INSET)


func for_sprites(draw_pass: int, adds: bool) -> Shader:
	var key := [draw_pass, adds]
	if not _compiled.has(key):
		var uniforms := ""
		var lookups := PoolStringArray()
		for slot in TEXTURES_IN_BATCH:
			uniforms += "uniform sampler2D picture%d : hint_white;\n" % slot
			lookups.append("if (UV2.x < %d.5) { texel = texture(picture%d, uv); }" % [slot, slot])
		var modes: String = DEPTH_MODES[draw_pass] + (", blend_add" if adds else "")
		_compile(key, COMMON % modes + SPRITES % [uniforms, lookups.join(" else ")])
	return _compiled[key]


func for_models(draw_pass: int) -> Shader:
	if not _compiled.has(draw_pass):
		_compile(draw_pass, COMMON % DEPTH_MODES[draw_pass] + MODEL)
	return _compiled[draw_pass]


func for_own_sprite(sprite: SpriteBase3D) -> Shader:
	var key := [sprite.shaded, sprite.transparent, sprite.double_sided, sprite.alpha_cut, sprite.billboard]
	if not _compiled.has(key):
		var modes := "cull_disabled" if sprite.double_sided else "cull_back"
		modes += "" if sprite.shaded else ", unshaded"
		modes += ", depth_draw_alpha_prepass" if sprite.alpha_cut == SpriteBase3D.ALPHA_CUT_OPAQUE_PREPASS else ""
		var turn: String = BILLBOARD % BILLBOARD_AXES[sprite.billboard] if BILLBOARD_AXES.has(sprite.billboard) else ""
		var alpha := "ALPHA = color.a;" if sprite.transparent else ""
		if sprite.alpha_cut == SpriteBase3D.ALPHA_CUT_DISCARD:
			alpha = "ALPHA = color.a; ALPHA_SCISSOR = 0.98;"
		_compile(key, OWN_SPRITE % [modes, turn, alpha])
	return _compiled[key]


func for_overlays() -> Shader:
	if not _compiled.has("overlay"):
		_compile("overlay", OVERLAY)
	return _compiled.overlay


func _compile(key, code: String) -> void:
	_compiled[key] = Shader.new()
	_compiled[key].code = code
