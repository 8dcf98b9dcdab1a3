tool
extends Reference
# Draws one of the game's own nodes at the places that the cameras' queues have given it. It does so
# in the VisualServer, so the node and its materials keep their settings, and get them back.

const MaterialCopy := preload("material_copy.gd")
const Part := preload("part.gd")
const Shaders := preload("shaders.gd")

var _part: Part
var _scenario: RID
var _shaders: Shaders
# One for each camera that sees it: {"instance", "base", "materials"}. The first is the node's own.
var _showings := []
# What stands in for the material of a Sprite3D, which Godot keeps from scripts.
var _sprite_material: ShaderMaterial


func _init(part: Part, scenario: RID, shaders: Shaders) -> void:
	_part = part
	_scenario = scenario
	_shaders = shaders
	_showings.append({"instance": part.geometry.get_instance(), "base": RID(), "materials": []})


# Each place is {"render_layer", "priority", "transform"}.
func paint(places: Array) -> void:
	var geometry := _part.geometry
	var own_mask := 0
	# A further instance would lack the pose, so all cameras then see the node's own.
	var count := int(min(places.size(), 1)) if _part.is_deformed() else places.size()
	for index in places.size():
		if index == 0 or index >= count:
			own_mask |= places[index].render_layer
	VisualServer.instance_set_layer_mask(geometry.get_instance(), own_mask)
	_keep_showings(int(max(count, 1)))
	if count == 0:
		VisualServer.instance_set_transform(geometry.get_instance(), Transform(_part.basis, _part.origin))
		return
	var sources := _materials()
	for index in count:
		var showing: Dictionary = _showings[index]
		if index > 0:
			if showing.base != geometry.get_base():
				showing.base = geometry.get_base()
				VisualServer.instance_set_base(showing.instance, showing.base)
			VisualServer.instance_set_layer_mask(showing.instance, places[index].render_layer)
			VisualServer.instance_set_extra_visibility_margin(showing.instance, geometry.extra_cull_margin)
		VisualServer.instance_set_transform(showing.instance, places[index].transform)
		_dress(showing, sources, places[index].priority)


# Leaves the node to draw as Godot would. Call it while the node exists, before dropping this.
func release() -> void:
	_keep_showings(1)
	var geometry := _part.geometry
	geometry.layers = geometry.layers
	geometry.material_override = geometry.material_override
	var shown := geometry as MeshInstance
	for surface in shown.get_surface_material_count() if shown else 0:
		shown.set_surface_material(surface, shown.get_surface_material(surface))
	VisualServer.instance_set_transform(geometry.get_instance(), geometry.global_transform)


func _keep_showings(count: int) -> void:
	while _showings.size() > count:
		VisualServer.free_rid(_showings.pop_back().instance)
	while _showings.size() < count:
		var instance := VisualServer.instance_create()
		VisualServer.instance_set_scenario(instance, _scenario)
		VisualServer.instance_geometry_set_cast_shadows_setting(
			instance, VisualServer.SHADOW_CASTING_SETTING_OFF
		)
		_showings.append({"instance": instance, "base": RID(), "materials": []})


func _dress(showing: Dictionary, sources: Array, priority: int) -> void:
	var copies: Array = showing.materials
	copies.resize(sources.size())
	var override := RID()
	for surface in sources.size():
		if not copies[surface]:
			copies[surface] = MaterialCopy.new()
		var copy: RID = copies[surface].follow(sources[surface], priority)
		if sources.size() == 1:
			override = copy
		else:
			VisualServer.instance_set_surface_material(showing.instance, surface, copy)
	VisualServer.instance_geometry_set_material_override(showing.instance, override)


# The Material of each surface, or null for one that has none. Godot lets only the instance of a mesh
# have one for each surface, so this is empty for particles or a MultiMesh with several.
func _materials() -> Array:
	var geometry := _part.geometry
	if geometry.material_override:
		return [geometry.material_override]
	if geometry is SpriteBase3D:
		return [_material_of_sprite(geometry as SpriteBase3D)]
	var mesh := _mesh_of(geometry)
	var shown := geometry as MeshInstance
	var materials := []
	for surface in mesh.get_surface_count() if mesh else 0:
		var own := shown.get_surface_material(surface) if shown else null
		materials.append(own if own else mesh.surface_get_material(surface))
	return materials if materials.size() == 1 or shown or geometry is CSGShape else []


static func _mesh_of(geometry: GeometryInstance) -> Mesh:
	if geometry is CSGShape:
		var meshes := (geometry as CSGShape).get_meshes()
		return meshes[1] if meshes else null
	if geometry is Particles:
		return geometry.get("draw_pass_1") if geometry.get("draw_passes") == 1 else null
	var holder: Object = geometry.get("multimesh") if geometry is MultiMeshInstance else geometry
	return holder.get("mesh") if holder else null


func _material_of_sprite(sprite: SpriteBase3D) -> Material:
	if not _sprite_material:
		_sprite_material = ShaderMaterial.new()
	var shader := _shaders.for_own_sprite(sprite)
	if _sprite_material.shader != shader:
		_sprite_material.shader = shader
	var texture: Texture = sprite.get("texture")
	var animated := sprite as AnimatedSprite3D
	if animated and animated.frames and animated.frames.has_animation(animated.animation):
		texture = animated.frames.get_frame(animated.animation, animated.frame)
	_sprite_material.set_shader_param("picture", texture)
	return _sprite_material
