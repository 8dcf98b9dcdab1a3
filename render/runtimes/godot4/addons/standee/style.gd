@tool
extends RefCounted
## The description of one material: which variant of which shader it has, and its parameters.

## The shaders know each of these by its name, as a macro.
enum Feature {
	MODEL = 1 << 0,
	BILLBOARD = 1 << 1,
	CONSTANT_SIZE = 1 << 2,
	UPRIGHT_DEPTH = 1 << 3,
	CLIP = 1 << 4,
	SNAP = 1 << 5,
	NEAREST = 1 << 6,
	MIPMAPS = 1 << 7,
	## The texture repeats along both axes, or else wraps in any other way that is not clamping.
	REPEAT = 1 << 8,
	MIXED_WRAP = 1 << 9,
	## The texture is not premultiplied.
	STRAIGHT = 1 << 10,
	CUTOUT = 1 << 11,
	## The passes. With neither, it is the sorted one.
	SOLID = 1 << 12,
	ON_TOP = 1 << 13,
	## It goes into Godot's opaque pass, where it is not sorted.
	OPAQUE = 1 << 14,
	LIT = 1 << 15,
	SHADOWED = 1 << 16,
	SURFACE = 1 << 17,
	GODOT_LIT = 1 << 18,
	## It is drawn into a shadow map: ours or, with GODOT_LIT, Godot's.
	CASTER = 1 << 19,
	## It writes depth and no colour.
	OCCLUDER = 1 << 20,
	## It is drawn into a transparent viewport.
	OVERLAY = 1 << 21,
	## The frame holds stored values during the transparent pass. See stored_blending.gd.
	STORED_FRAME = 1 << 22,
}

const SpriteCode := preload("sprite.gdshaderinc")
const ModelCode := preload("model.gdshaderinc")

var features := 0
var priority := 0
var parameters := {}


func has(feature: int) -> bool:
	return features & feature != 0


func add(feature: int, applies: bool = true) -> void:
	if applies:
		features |= feature


func shader_code() -> String:
	var modes: Array[String] = ["cull_disabled", "skip_vertex_transform"]
	modes.append_array(["specular_disabled"] if has(Feature.GODOT_LIT) else ["unshaded", "fog_disabled"])
	if not has(Feature.OPAQUE):
		modes.append("blend_mix" if has(Feature.GODOT_LIT) else "blend_premul_alpha")
		modes.append("depth_draw_always" if has(Feature.SOLID) else "depth_draw_never")
	if has(Feature.ON_TOP):
		modes.append("depth_test_disabled")
	var code := "shader_type spatial;\nrender_mode %s;\n" % ", ".join(modes)
	for feature: String in Feature:
		var bit: int = Feature[feature]
		if has(bit):
			code += "#define %s\n" % feature
	var body: ShaderInclude = ModelCode if has(Feature.MODEL) else SpriteCode
	return code + '#include "%s"\n' % body.resource_path
