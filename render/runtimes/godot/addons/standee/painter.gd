tool
extends Reference
# Turns one camera's plan into draw calls, which only cameras with its render layer see.

const Batch := preload("batch.gd")
const Link := preload("link.gd")
const Planner := preload("planner.gd")
const Quad := preload("quad.gd")
const Queue := preload("queue.gd")
const Shaders := preload("shaders.gd")
const SpriteNode := preload("sprite.gd")
const View := preload("view.gd")

const BIAS_PER_W := 1.0 / 1048576.0
# After the game's own translucent nodes that have joined no layer.
const TOP_PRIORITY := 1

# Where the camera draws the game's own nodes, by their Part: {"render_layer", "priority", "transform"}.
var places_of_parts := {}

var _scenario: RID
var _render_layer: int
var _shaders: Shaders
# Kept from frame to frame: {"instance", "material", "mesh", "base"}. The first `_used` are shown.
var _calls := []
var _used := 0
# The draws before the top pass, in order: a Part, or null for the next of the calls.
var _queue := []
var _view: View
# What the last plan depended on. Time counts only if it showed a clip.
var _inputs := []
var _time := 0.0
var _animated := false


func _init(scenario: RID, render_layer: int, shaders: Shaders) -> void:
	_scenario = scenario
	_render_layer = render_layer
	_shaders = shaders


# Whether the last draw calls are still valid for these inputs. If not, the caller must paint.
func is_current(inputs: Array, time: float) -> bool:
	var unchanged := inputs == _inputs and (time == _time or not _animated)
	_inputs = inputs
	_time = time
	return unchanged


# `light` is [direction, color, ambient].
func paint(passes: Array, view: View, light: Array) -> void:
	_view = view
	_used = 0
	_queue.clear()
	_animated = false
	for draw_pass in passes.size():
		var batch: Batch = null
		for link in passes[draw_pass]:
			var sprite := link.node as SpriteNode
			if not sprite:
				_flush(batch, draw_pass)
				batch = null
				if link.kind == Link.Kind.PART:
					_queue.append(link)
				else:
					_paint_model(link, draw_pass, light)
				continue
			var frame := Quad.frame_of(link, view)
			var adds: bool = sprite.blend == SpriteNode.Blend.ADD
			if not (batch and batch.accepts(adds, frame.texture)):
				_flush(batch, draw_pass)
				batch = Batch.new(adds)
			batch.add(link, frame, view)
			if sprite.clip:
				_animated = true
		_flush(batch, draw_pass)
	_place_draws()


# Frees the VisualServer resources. Call it before dropping the painter.
func release() -> void:
	for call in _calls:
		VisualServer.free_rid(call.instance)
	_calls.clear()


func _flush(batch: Batch, draw_pass: int) -> void:
	if not batch:
		return
	var call := _next_call(_shaders.for_sprites(draw_pass, batch.adds), draw_pass)
	batch.write_to(call.mesh)
	_show(call, call.mesh)
	for slot in batch.textures.size():
		call.material.set_shader_param("picture%d" % slot, batch.textures[slot])


func _paint_model(link: Link, draw_pass: int, light: Array) -> void:
	var model = link.node
	var basis := link.basis
	# The shader's normals point inward on a mirrored model.
	var toward_light: Vector3 = light[0].normalized() * (1.0 if basis.determinant() < 0.0 else -1.0)
	for index in model.asset.surfaces.size():
		var surface: Dictionary = model.asset.surfaces[index]
		if surface.translucent != (draw_pass == Planner.Pass.SORTED):
			continue
		var call := _next_call(_shaders.for_models(draw_pass), draw_pass)
		_show(call, model.asset.mesh(index))
		var uniforms := {
			"picture": surface.texture,
			"x": basis.x,
			"y": basis.y,
			"z": basis.z,
			"origin": link.origin,
			"color": _as_plane(surface.color * model.tint),
			"toward_light": toward_light,
			"light_color": _as_plane(Color.black if model.unlit else light[1]),
			"ambient": _as_plane(Color.white if model.unlit else light[2]),
			"inset": Shaders.inset_of(surface.texture, surface.clamped[0], surface.clamped[1]),
			"cutoff": surface.cutoff,
			"translucent": surface.translucent,
		}
		for name in uniforms:
			call.material.set_shader_param(name, uniforms[name])


# GLES3 would take a Color into linear light.
static func _as_plane(color: Color) -> Plane:
	return Plane(color.r, color.g, color.b, color.a)


func _next_call(shader: Shader, draw_pass: int) -> Dictionary:
	if _used == _calls.size():
		var instance := VisualServer.instance_create()
		_calls.append(
			{"instance": instance, "material": ShaderMaterial.new(), "mesh": ArrayMesh.new(), "base": null}
		)
		VisualServer.instance_set_scenario(instance, _scenario)
		VisualServer.instance_set_layer_mask(instance, _render_layer)
	var call: Dictionary = _calls[_used]
	_used += 1
	var material: ShaderMaterial = call.material
	if material.shader != shader:
		material.shader = shader
	if draw_pass != Planner.Pass.TOP:
		_queue.append(null)
	var sorted: bool = draw_pass == Planner.Pass.SORTED
	material.set_shader_param("bias", Vector2(_view.depth_bias(), BIAS_PER_W) if sorted else Vector2.ZERO)
	material.set_shader_param("opacity", 0.0 if draw_pass == Planner.Pass.DEPTH else 1.0)
	return call


func _show(call: Dictionary, mesh: Mesh) -> void:
	if call.base == mesh:
		return
	call.base = mesh
	var instance: RID = call.instance
	VisualServer.instance_set_base(instance, mesh.get_rid())
	VisualServer.instance_geometry_set_material_override(instance, call.material.get_rid())
	VisualServer.instance_geometry_set_cast_shadows_setting(
		instance, VisualServer.SHADOW_CASTING_SETTING_OFF
	)


func _place_draws() -> void:
	var places := Queue.places_of(_queue, _view)
	var placed := 0
	places_of_parts.clear()
	for index in places.size():
		var place: Dictionary = places[index]
		if _queue[index]:
			place.render_layer = _render_layer
			place.transform = Queue.transform_at(_queue[index], place.depth, _view)
			places_of_parts[_queue[index]] = place
		else:
			_place_call(_calls[placed], place.priority, place.depth)
			placed += 1
	for index in range(placed, _used):
		_place_call(_calls[index], TOP_PRIORITY, Queue.depth_in_row(index, _used, _view))
	for index in _calls.size():
		VisualServer.instance_set_visible(_calls[index].instance, index < _used)


# The shaders ignore where an instance stands, so it stands on the camera's axis, with its box in view.
func _place_call(call: Dictionary, priority: int, depth: float) -> void:
	var to_view := _view.back * (depth - clamp(depth, _view.near, _view.far))
	call.material.render_priority = priority
	VisualServer.instance_set_custom_aabb(call.instance, AABB(to_view - Vector3.ONE, Vector3.ONE * 2.0))
	VisualServer.instance_set_transform(call.instance, Transform(Basis.IDENTITY, _view.eye - _view.back * depth))
