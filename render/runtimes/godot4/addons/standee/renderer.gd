@tool
extends RefCounted
## Draws the nodes that a stage has claimed, for one arrangement of cameras and one way of lighting.
## When either changes, the stage makes a new one.

const Drawn := preload("drawn.gd")
const Framing := preload("framing.gd")
const Materials := preload("materials.gd")
const Painter := preload("painter.gd")
const SceneLight := preload("scene_light.gd")
const ShadowMaps := preload("shadow_maps.gd")
const Style := preload("style.gd")
const Textures := preload("textures.gd")
const View := preload("view.gd")
const Feature := Style.Feature

## In drawing order.
var views: Array[View] = []
## Set these before set_up. The last says that each camera has the effects of stored_blending.gd.
var is_lit_by_godot := false
var shadows := false
var has_stored_frame := false

var _scenario: RID
## By id, for all 32: the entry of the stage's layers, with its "index" among them.
var _layers: Array[Dictionary] = []
## By layer id: a box around all that the layer has shown.
var _shown := {}
## Null without shadows.
var _casters: Painter
var _world_of_casters: World3D
var _painters: Array[Painter] = []
## These three are sets of Drawn.
var _claimed := {}
var _moved := {}
var _repainted := {}

var _textures: Textures
var _shaders: Dictionary


## `textures` and `shaders` are caches that outlive it.
func _init(scenario: RID, layers: Array, textures: Textures, shaders: Dictionary) -> void:
	_scenario = scenario
	_textures = textures
	_shaders = shaders
	for _id in 32:
		_layers.append({sort = "depth", index = layers.size()})
	for index in layers.size():
		var layer: Dictionary = layers[index]
		_layers[layer.id] = layer.merged({index = index})


## `masks` has the layers of each viewport's camera.
func set_up(viewports: Array[Viewport], masks: Array[int]) -> void:
	if shadows or is_lit_by_godot:
		_casters = _add_painter(Feature.CASTER | Feature.OPAQUE | (Feature.GODOT_LIT if is_lit_by_godot else 0))
		_world_of_casters = null if is_lit_by_godot else World3D.new()
	_add_views(viewports, masks)
	var all_own_bits := 0
	for view in views:
		all_own_bits |= view.own_bit
	for view in views:
		if _world_of_casters:
			view.light.maps = ShadowMaps.new(_world_of_casters.scenario, view.viewport)
		var features := (Feature.SNAP if view.snaps else 0) | (Feature.OVERLAY if view.viewport.transparent_bg else 0)
		features |= Feature.STORED_FRAME if has_stored_frame else 0
		view.painter = _add_painter(features)
		view.occluders = _add_painter(features | Feature.OCCLUDER)
		view.occluders.materials.allows_opaque = false
		view.occluders.materials.parameters = view.light.shader_parameters()
		var materials := view.painter.materials
		materials.lit_features = Feature.LIT | (Feature.SHADOWED if shadows else 0)
		if is_lit_by_godot:
			materials.lit_features = Feature.GODOT_LIT
		materials.allows_opaque = view.occluding_mask == 0
		materials.parameters = view.light.shader_parameters().merged({&"hidden_from": all_own_bits & ~view.own_bit})


func add(drawn: Drawn) -> void:
	drawn.claim()
	_claimed[drawn] = true
	drawn.moved.connect(_on_moved.bind(drawn))
	drawn.picture_changed.connect(_on_picture_changed.bind(drawn))
	drawn.left.connect(remove.bind(drawn))
	_include_in_shown(drawn)
	var layer := _layers[drawn.layer]
	var bit := 1 << drawn.layer
	var first := _first_view_of(bit)
	first.add(drawn, drawn.node.get_instance(), layer)
	if drawn.kind == Drawn.Kind.SPRITE:
		RenderingServer.instance_geometry_set_cast_shadows_setting(
			drawn.node.get_instance(), RenderingServer.SHADOW_CASTING_SETTING_OFF
		)
	for view in views:
		if drawn.kind == Drawn.Kind.FOREIGN or view.own_bit == 0:
			continue
		if view != first and view.mask & bit:
			view.add(drawn, drawn.add_copy(_scenario, view.own_bit), layer)
		elif view.occluding_mask & bit and (drawn.kind == Drawn.Kind.MODEL or Materials.is_solid_sprite(drawn, layer)):
			view.occluders.add(drawn, drawn.add_copy(_scenario, view.own_bit), layer)
	if _casters:
		_add_caster(drawn, layer)


func remove(drawn: Drawn) -> void:
	if not _claimed.erase(drawn):
		return
	_moved.erase(drawn)
	_repainted.erase(drawn)
	for view in views:
		view.remove(drawn)
	if _casters:
		_casters.remove(drawn)
	drawn.release()


func remove_all() -> void:
	var claimed := _claimed.keys()
	claimed.reverse()
	for drawn: Drawn in claimed:
		remove(drawn)


func update(light: SceneLight, pixel_ratio: float) -> void:
	for drawn: Drawn in _moved:
		_include_in_shown(drawn)
		for view in views:
			view.move(drawn)
		if drawn.directions > 1:
			for painter in _painters:
				painter.turn(drawn)
	for drawn: Drawn in _repainted:
		for painter in _painters:
			painter.repaint(drawn)
	_moved.clear()
	_repainted.clear()
	if _casters:
		_casters.look_from(Transform3D(light.sun_axes, Vector3.ZERO), true)
	for view in views:
		var camera := view.viewport.get_camera_3d()
		if camera:
			view.update(camera, light, _shown_in(view.mask), pixel_ratio)


func _add_views(viewports: Array[Viewport], masks: Array[int]) -> void:
	var spare_bits: Array[int] = []
	var own_layers := 0
	for id in 32:
		if _layers[id].has("id"):
			own_layers |= 1 << id
		elif id >= 20:
			spare_bits.append(1 << id)
	var drawn_before := 0
	var in_depth_buffer := 0
	for index in viewports.size():
		var view := View.new()
		var camera := viewports[index].get_camera_3d()
		var lens := Framing.lens_of(camera)
		view.viewport = viewports[index]
		view.mask = masks[index]
		view.snaps = lens and lens.snap and camera.projection == Camera3D.PROJECTION_ORTHOGONAL
		view.occluding_mask = in_depth_buffer if lens and lens.keeps_depth else 0
		if (view.mask & drawn_before or view.occluding_mask) and not spare_bits.is_empty():
			view.own_bit = spare_bits.pop_back()
		drawn_before |= view.mask & own_layers
		in_depth_buffer = view.occluding_mask | view.mask
		views.append(view)


func _add_painter(features: int) -> Painter:
	var painter := Painter.new(Materials.new(_textures, _shaders))
	painter.materials.features = features
	_painters.append(painter)
	return painter


## Under Godot's lighting a mesh casts its own shadow, and a sprite has a copy that faces the light.
func _add_caster(drawn: Drawn, layer: Dictionary) -> void:
	var is_layer_lit: bool = layer.get("lit", false)
	var casts := drawn.is_shadow_caster(is_layer_lit)
	var bit := 1 << drawn.layer
	if not is_lit_by_godot:
		if casts:
			_casters.add(drawn, drawn.add_copy(_world_of_casters.scenario, bit), layer)
	elif drawn.kind == Drawn.Kind.SPRITE and casts:
		var copy := drawn.add_copy(_scenario, bit)
		RenderingServer.instance_geometry_set_cast_shadows_setting(
			copy, RenderingServer.SHADOW_CASTING_SETTING_SHADOWS_ONLY
		)
		_casters.add(drawn, copy, layer)
	elif drawn.kind == Drawn.Kind.MODEL and not casts:
		RenderingServer.instance_geometry_set_cast_shadows_setting(
			drawn.node.get_instance(), RenderingServer.SHADOW_CASTING_SETTING_OFF
		)


func _first_view_of(layer_bit: int) -> View:
	for view in views:
		if view.mask & layer_bit:
			return view
	return views[0]


func _include_in_shown(drawn: Drawn) -> void:
	if _world_of_casters and drawn.look.screen_pixel == 0.0 and drawn.is_visible_in_tree():
		var before: AABB = _shown.get(drawn.layer, drawn.bounds)
		_shown[drawn.layer] = before.merge(drawn.bounds)


## Rounded outward to whole units.
func _shown_in(mask: int) -> AABB:
	var least := Vector3.INF
	var most := -Vector3.INF
	for id: int in _shown:
		var box: AABB = _shown[id]
		if mask & (1 << id):
			least = least.min(box.position.floor())
			most = most.max(box.end.ceil())
	return AABB(least, most - least) if least.is_finite() else AABB()


func _on_moved(drawn: Drawn) -> void:
	_moved[drawn] = true


func _on_picture_changed(drawn: Drawn) -> void:
	_repainted[drawn] = true
