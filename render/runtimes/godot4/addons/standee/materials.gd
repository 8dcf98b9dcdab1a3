@tool
extends RefCounted
## Gives instances the materials that draw them by Standee's rules, for one camera or for the sun.
## The materials are set in the RenderingServer, so the nodes and their saved scenes do not change.

enum Wrap { REPEAT, CLAMP, MIRROR }

const Clips := preload("clips.gd")
const Drawn := preload("drawn.gd")
const Look := preload("look.gd")
const Style := preload("style.gd")
const Textures := preload("textures.gd")
const Feature := Style.Feature

## Occluders come before the solid pass. The sorted pass has the priority of the user's own
## materials, so that those can be sorted into it.
const OCCLUDER_PRIORITY := Material.RENDER_PRIORITY_MIN
const SOLID_PRIORITY := OCCLUDER_PRIORITY + 1
const TOP_PRIORITY := Material.RENDER_PRIORITY_MAX
const TRANSLUCENT_SHADOW_CUTOFF := 0.5
const SPARE_MATERIALS := 1024

## What every material has: Style.Feature bits, and parameters.
var features := 0
var parameters := {}
## The features of what is lit.
var lit_features := 0
## Whether models may go into Godot's opaque pass, which is drawn before any occluder.
var allows_opaque := true

var _textures: Textures
var _shaders: Dictionary
## By their styles.
var _materials := {}
## By instance: the materials that it has now.
var _worn := {}
## The number of materials at which those that nothing wears are dropped.
var _limit := SPARE_MATERIALS


## `shaders` is a cache by features, which a stage's Materials share.
func _init(textures: Textures, shaders: Dictionary) -> void:
	_textures = textures
	_shaders = shaders


static func is_solid_sprite(drawn: Drawn, layer: Dictionary) -> bool:
	var look := drawn.look
	var may_be_solid: bool = layer.sort in ["depth", "ground"] and not drawn.is_in_sort_group()
	return look.blend == Look.Blend.CUTOUT and not look.on_top and may_be_solid


## `layer` is an entry of the stage's layers, with its "index". `direction` is that of its clip.
## Returns whether anything of it is in a pass that Godot sorts.
func dress(instance: RID, drawn: Drawn, layer: Dictionary, direction: int) -> bool:
	if _materials.size() > _limit:
		_drop_unworn()
	var worn: Array[ShaderMaterial] = []
	var is_sorted := false
	if drawn.kind == Drawn.Kind.SPRITE:
		var style := _sprite_style(drawn, layer, direction)
		worn.append(_material_for(style))
		RenderingServer.instance_geometry_set_material_override(instance, worn[-1].get_rid())
		is_sorted = not style.has(Feature.OPAQUE)
	var mesh := drawn.node as MeshInstance3D
	for surface in mesh.get_surface_override_material_count() if mesh else 0:
		if drawn.kind == Drawn.Kind.MODEL and mesh.get_surface_override_material(surface):
			continue
		var style := _surface_style(drawn, layer, surface)
		worn.append(_material_for(style))
		RenderingServer.instance_set_surface_override_material(instance, surface, worn[-1].get_rid())
		is_sorted = is_sorted or not style.has(Feature.OPAQUE)
	_worn[instance] = worn
	return is_sorted


func forget(instance: RID) -> void:
	_worn.erase(instance)


## A game that restyles a sprite in every frame would otherwise fill the memory.
func _drop_unworn() -> void:
	var in_use := {}
	for worn: Array in _worn.values():
		for material: ShaderMaterial in worn:
			in_use[material] = true
	for key: Array in _materials.keys():
		if not in_use.has(_materials[key]):
			_materials.erase(key)
	_limit = 2 * _materials.size() + SPARE_MATERIALS


func _sprite_style(drawn: Drawn, layer: Dictionary, direction: int) -> Style:
	var look := drawn.look
	var sprite := drawn.node as SpriteBase3D
	var style := _base_style(drawn, layer)
	var is_billboard := look.facing != Look.Facing.FIXED
	var is_caster := style.has(Feature.CASTER)
	style.add(Feature.BILLBOARD, is_billboard)
	style.add(Feature.CONSTANT_SIZE, is_billboard and look.screen_pixel > 0.0)
	style.add(Feature.UPRIGHT_DEPTH, is_billboard and look.upright_depth and not is_caster)
	style.add(Feature.CUTOUT, look.blend == Look.Blend.CUTOUT or is_caster)
	style.add(Feature.SOLID, is_solid_sprite(drawn, layer) or is_caster)
	style.add(Feature.ON_TOP, look.on_top and not is_caster)
	style.add(Feature.OPAQUE, style.has(Feature.SOLID) and style.has(Feature.GODOT_LIT) and allows_opaque)
	style.priority = SOLID_PRIORITY if style.has(Feature.SOLID) else TOP_PRIORITY if look.on_top else 0
	style.parameters = {
		cutoff = look.alpha_cutoff if look.blend == Look.Blend.CUTOUT else TRANSLUCENT_SHADOW_CUTOFF,
		coverage = 0.0 if look.blend == Look.Blend.ADD else 1.0,
		glow = Vector4(look.glow_color.r, look.glow_color.g, look.glow_color.b, look.glow),
	}
	if is_billboard:
		style.parameters.merge({
			facing = look.facing,
			tilt = Vector2.from_angle(deg_to_rad(look.tilt)),
			roll = Vector2.from_angle(deg_to_rad(look.roll)),
			own_axis = look.turn.y,
			screen_pixel = look.screen_pixel,
			screen_shift = look.screen_shift,
			offset = look.offset,
		})
	_add_picture(style, drawn, direction)
	if style.has(Feature.SNAP):
		var rectangle := sprite.get_item_rect()
		var flips := Vector2(float(sprite.flip_h), float(sprite.flip_v))
		style.parameters.image_corner = (rectangle.position + rectangle.size * flips) * sprite.pixel_size
	return style


func _add_picture(style: Style, drawn: Drawn, direction: int) -> void:
	var look := drawn.look
	var sprite := drawn.node as SpriteBase3D
	var animated := sprite as AnimatedSprite3D
	var own: Texture2D = Clips.picture_of(animated, 0, 0) if animated else (sprite as Sprite3D).texture
	var shown := Clips.picture_of(animated, direction, drawn.laps) if animated else own
	var border := look.border if shown == look.bordered else Vector2.ZERO
	if own is AtlasTexture and shown is AtlasTexture and shown.has_meta(&"pivot") and look.clip_size != Vector2.ZERO:
		border = shown.get_meta(&"border", Vector2.ZERO)
		_add_clip(style, drawn, own as AtlasTexture, shown as AtlasTexture)
	var page := (shown as AtlasTexture).atlas if shown is AtlasTexture else shown
	if not page:
		return
	var filter := sprite.texture_filter
	var is_nearest := filter % 2 == BaseMaterial3D.TEXTURE_FILTER_NEAREST
	var mipmaps := filter >= BaseMaterial3D.TEXTURE_FILTER_NEAREST_WITH_MIPMAPS
	# The filter of a new Sprite3D asks for mipmaps, though its texture may have none.
	mipmaps = mipmaps and (sprite.has_meta(Look.KEY) or page.has_method(&"has_mipmaps") and page.call(&"has_mipmaps"))
	var wraps := Vector2i(
		Wrap.REPEAT if look.repeat.x > 1.0 else Wrap.CLAMP, Wrap.REPEAT if look.repeat.y > 1.0 else Wrap.CLAMP
	)
	_add_texture(style, _textures.prepared(page, border, mipmaps, look.keep_coverage), page, is_nearest, mipmaps, wraps)
	var cut_size := page.get_size() - 2.0 * border
	var scale := page.get_size() / cut_size
	style.parameters.to_picture = Vector4(scale.x, scale.y, -border.x / cut_size.x, -border.y / cut_size.y)


## Godot lays out its own frame, with one offset for all. The shader turns that into the shown one.
func _add_clip(style: Style, drawn: Drawn, own: AtlasTexture, shown: AtlasTexture) -> void:
	var look := drawn.look
	var pixel_size := (drawn.node as SpriteBase3D).pixel_size
	var box := look.box_of_frame(shown)
	style.add(Feature.CLIP)
	style.parameters.merge({
		own_region = _uv_rectangle(own),
		shown_region = _uv_rectangle(shown),
		own_size = own.region.size * pixel_size,
		first_size = look.clip_size * pixel_size,
		shown_box = Vector4(box.position.x, box.position.y, box.size.x, box.size.y) * pixel_size,
		fill = look.fill,
		repeat = look.repeat,
	})


static func _uv_rectangle(frame: AtlasTexture) -> Vector4:
	var page := frame.atlas.get_size()
	var corner := frame.region.position / page
	var size := frame.region.size / page
	return Vector4(corner.x, corner.y, size.x, size.y)


func _surface_style(drawn: Drawn, layer: Dictionary, surface: int) -> Style:
	var style := _base_style(drawn, layer)
	var imported := (drawn.node as MeshInstance3D).mesh.surface_get_material(surface) as BaseMaterial3D
	style.features &= ~Feature.SNAP
	style.add(Feature.MODEL)
	if drawn.kind == Drawn.Kind.FOREIGN or not imported:
		style.add(Feature.SOLID | Feature.OPAQUE)
		return style
	var is_cutout := imported.transparency == BaseMaterial3D.TRANSPARENCY_ALPHA_SCISSOR
	var is_translucent := not is_cutout and imported.transparency != BaseMaterial3D.TRANSPARENCY_DISABLED
	var is_caster := style.has(Feature.CASTER)
	style.add(Feature.SOLID, not is_translucent or is_caster)
	style.add(Feature.CUTOUT, is_cutout or (is_translucent and is_caster))
	style.add(Feature.OPAQUE, style.has(Feature.SOLID) and allows_opaque)
	if style.has(Feature.OPAQUE):
		# Among faces at the same depth the last one wins, so these go by layer and then by order.
		var index: int = layer.index
		style.priority = Material.RENDER_PRIORITY_MIN + index * 8 + clampi(drawn.orders[0] + 4, 0, 7)
	elif style.has(Feature.SOLID):
		style.priority = SOLID_PRIORITY
	var color := imported.albedo_color
	style.parameters = {
		base_color = Vector4(color.r, color.g, color.b, color.a),
		cutoff = imported.alpha_scissor_threshold if is_cutout else TRANSLUCENT_SHADOW_CUTOFF,
	}
	var at := (drawn.first_surface + surface) * 4
	var sampler := drawn.look.samplers.slice(at, at + 4)
	if imported.albedo_texture and sampler.size() == 4:
		var prepared := _textures.prepared(imported.albedo_texture, Vector2i.ZERO, sampler[1] == 1, false)
		var wraps := Vector2i(sampler[2], sampler[3])
		_add_texture(style, prepared, imported.albedo_texture, sampler[0] == 1, sampler[1] == 1, wraps)
	return style


func _base_style(drawn: Drawn, layer: Dictionary) -> Style:
	var style := Style.new()
	var is_layer_lit: bool = layer.get("lit", false)
	style.add(features)
	style.add(lit_features, drawn.is_lit(is_layer_lit))
	style.add(Feature.SURFACE, drawn.is_surface())
	return style


static func _add_texture(
	style: Style, prepared: Texture2D, source: Texture2D, is_nearest: bool, mipmaps: bool, wraps: Vector2i
) -> void:
	var repeats := wraps == Vector2i(Wrap.REPEAT, Wrap.REPEAT)
	style.add(Feature.NEAREST, is_nearest)
	style.add(Feature.MIPMAPS, mipmaps)
	style.add(Feature.STRAIGHT, prepared == null)
	style.add(Feature.REPEAT, repeats)
	style.add(Feature.MIXED_WRAP, not repeats and wraps != Vector2i(Wrap.CLAMP, Wrap.CLAMP))
	style.parameters.merge({picture = prepared if prepared else source, wraps = wraps})


func _material_for(style: Style) -> ShaderMaterial:
	if style.has(Feature.OCCLUDER):
		style.priority = OCCLUDER_PRIORITY
	var key := [style.features, style.priority, style.parameters]
	var material: ShaderMaterial = _materials.get(key)
	if material:
		return material
	if not _shaders.has(style.features):
		var shader := Shader.new()
		shader.code = style.shader_code()
		_shaders[style.features] = shader
	material = ShaderMaterial.new()
	material.shader = _shaders[style.features]
	material.render_priority = style.priority
	for values: Dictionary in [parameters, style.parameters]:
		for parameter: StringName in values:
			material.set_shader_parameter(parameter, values[parameter])
	_materials[key] = material
	return material
