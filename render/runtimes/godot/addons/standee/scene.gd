tool
class_name StandeeScene
extends Spatial
# The root of an exported scene. Just before each frame, after the game's scripts have run,
# it culls, sorts and draws the sprites and models below it and beside it, for each camera.

const Bounds := preload("bounds.gd")
const Compositor := preload("compositor.gd")
const EditorView := preload("editor_view.gd")
const GameData := preload("game_data.gd")
const Hierarchy := preload("hierarchy.gd")
const Painter := preload("painter.gd")
const PartPainter := preload("part_painter.gd")
const Planner := preload("planner.gd")
const RenderLayers := preload("render_layers.gd")
const Shaders := preload("shaders.gd")
const Stage := preload("stage.gd")
const View := preload("view.gd")

# In drawing order.
export var layers := [{"id": 0, "name": "Default", "sort": "depth"}]
# generated properties: sceneLight
export var light_direction := Vector3(-1, -3, -2)
export var light_color := Color("#999999")
export var ambient_color := Color("#666666")
# end
# The PackedScene of each prefab, by its name.
export var prefabs := {}
# In a project, the levels.gd that lists its levels.
export var levels: Resource
# Public: a player.gd, or null when the level has no player.
export var player: Resource
# Public: things walk in XY, and not in XZ.
export var top_down := false

# Public: the clock of the clips, in seconds. `set_process(false)` stops it.
var time := 0.0 setget _set_time

var _standee_stage := Stage.new()
var _shaders: Shaders
# Says which views are to be painted: a Compositor, or in the editor an EditorView.
var _view_source
# One painter for each camera, keyed by its render layer.
var _painters := {}
# One for each of the game's own nodes that have joined a layer, keyed by its part.gd.
var _part_painters := {}


func _init() -> void:
	_standee_stage.connect("part_left", self, "_release_part")


func _notification(what: int) -> void:
	if what == NOTIFICATION_INSTANCED and not Engine.editor_hint:
		GameData.index(self)


func _enter_tree() -> void:
	# Scenes share the shaders, which outlive them: GLES2 fails when one that it has used is freed.
	if not get_tree().has_meta("standee_shaders"):
		get_tree().set_meta("standee_shaders", Shaders.new())
	_shaders = get_tree().get_meta("standee_shaders")
	VisualServer.connect("frame_pre_draw", self, "_draw_frame")
	get_tree().connect("node_added", _standee_stage, "notice")
	if not Engine.editor_hint:
		get_tree().connect("idle_frame", _standee_stage.clock, "report_ends")


func _ready() -> void:
	if Engine.editor_hint:
		_view_source = EditorView.new(self)
		set_process(false)
	else:
		_view_source = Compositor.new(_shaders.for_overlays())
		add_child(_view_source)
		# Controls draw a frame after they change, so the overlays must be there before the first.
		_paint_views()


func _process(delta: float) -> void:
	_set_time(time + delta)


func _exit_tree() -> void:
	VisualServer.disconnect("frame_pre_draw", self, "_draw_frame")
	get_tree().disconnect("node_added", _standee_stage, "notice")
	if not Engine.editor_hint:
		get_tree().disconnect("idle_frame", _standee_stage.clock, "report_ends")
	_standee_stage.release_guests()
	for painter in _painters.values():
		painter.release()
	_painters.clear()


# Public: the node with this id in Standee, or null.
func find_by_id(id: int) -> Spatial:
	return GameData.find(self, id)


# Public: the nodes below `within`, or else in this scene, that have this name in Standee, whatever
# Godot calls them. They are in the order of the tree.
func find_all(node_name: String, within: Node = null) -> Array:
	return Hierarchy.find_all(within if within else self, node_name)


# Public: the AABB in the world of what the node and its visible descendants draw, with billboards as
# the first camera sees them now. It is null when nothing is drawn, as outside the tree.
func bounds_of(node: Spatial):
	if not (is_inside_tree() and node.is_inside_tree()):
		return null
	var level := GameData.level_of(node)
	if level and level != self and node != self:
		return level.call("bounds_of", node)
	var camera := get_viewport().get_camera()
	# Godot tells nodes that they have moved only at the end of a frame.
	node.propagate_call("force_update_transform")
	for moved in [node, camera]:
		while moved:
			moved.force_update_transform()
			moved = moved.get_parent_spatial()
	var frame_size := get_viewport().get_visible_rect().size
	_standee_stage.take_guests(self)
	var views := _standee_stage.update(self, frame_size)
	if camera and (views.empty() or Compositor.is_games_own(camera, self)):
		return Bounds.of(node, View.new(camera, null, frame_size))
	if views:
		return Bounds.of(node, views[0])
	camera = Camera.new()
	var bounds = Bounds.of(node, View.new(camera, View.Placement.new(), frame_size))
	camera.free()
	return bounds


# Public: makes the node the last child of `parent`, which may be in another level. It logs an error,
# and nothing changes, when `parent` is the node or below it.
func reparent(node: Spatial, parent: Node, keep_global_transform := true) -> void:
	Hierarchy.reparent(node, parent, keep_global_transform)


# Public: the node that walks, or null.
func find_player() -> Spatial:
	return GameData.find(self, player.get("node_id")) if player else null


# Public: the nodes of a class, spawned ones too, in the order of the tree.
func nodes_of_class(name_of_class: String) -> Array:
	return GameData.nodes_of_class(self, name_of_class)


# Public: the name of the node's class, or "".
func class_of(node: Node) -> String:
	return GameData.of(node).get("class", "")


# Public: the node's fields and other properties, by name. A reference is its target, or null when
# that is gone. One into another level is {"level": NAME, "node": ID}.
func fields_of(node: Node) -> Dictionary:
	return GameData.fields_of(node, self)


# Public: changes or adds one of the node's fields or properties. It may be a node. Null removes it.
func set_property(node: Node, property: String, value) -> void:
	GameData.set_property(node, property, value)


# Public: the static body or the area of a shape, a sprite or a model, or null.
func body_of(node: Node) -> CollisionObject:
	return GameData.body_of(node)


# Public: the shape, the sprite or the model that a static body or an area stands for.
func node_of_body(body: Node) -> Spatial:
	return GameData.node_of_body(body)


# Public: the id of the layer with this name, or -1.
func layer_id(layer_name: String) -> int:
	for layer in layers:
		if layer.name == layer_name:
			return layer.id
	return -1


# Public: adds a copy of the prefab under `parent`, or else under this scene, and returns its top
# node. Returns null, and logs an error, when there is no such prefab.
func spawn(prefab_name: String, parent: Node = null) -> Spatial:
	if not prefabs.has(prefab_name):
		push_error('There is no prefab "%s". There are: %s' % [prefab_name, prefabs.keys()])
		return null
	var top: Spatial = prefabs[prefab_name].instance()
	GameData.index(top)
	(parent if parent else self).add_child(top, true)
	return top


# Public: a new copy of a level of the same project, which is not in the tree yet. Returns null,
# and logs an error, when there is no such level.
func load_level(level_name: String) -> Spatial:
	if not levels:
		push_error('There is no level "%s": this scene was exported without a project' % level_name)
		return null
	return levels.call("load_level", level_name)


func _set_time(value: float) -> void:
	time = value
	_standee_stage.clock.time = value


func _draw_frame() -> void:
	if _view_source:
		_standee_stage.take_guests(self)
		_standee_stage.clock.start_clips()
		_paint_views()
		_paint_parts()


func _paint_views() -> void:
	var idle := _painters
	_painters = {}
	for view in _view_source.views_of(self, _standee_stage):
		var render_layer := RenderLayers.reserve(view.camera, get_world())
		if render_layer == 0:
			continue
		var painter: Painter = idle.get(render_layer)
		if not idle.erase(render_layer):
			painter = Painter.new(get_world().scenario, render_layer, _shaders)
		_painters[render_layer] = painter
		var light := [light_direction, light_color, ambient_color]
		var inputs := [view.signature(), _standee_stage.revision, light, layers.hash()]
		if not painter.is_current(inputs, time):
			painter.paint(Planner.plan(_standee_stage.sequence, layers, view, false), view, light)
	for painter in idle.values():
		painter.release()


func _paint_parts() -> void:
	for part in _standee_stage.parts.values():
		var places := []
		for painter in _painters.values():
			if painter.places_of_parts.has(part):
				places.append(painter.places_of_parts[part])
		if not _part_painters.has(part):
			_part_painters[part] = PartPainter.new(part, get_world().scenario, _shaders)
		_part_painters[part].paint(places)


func _release_part(part: Reference) -> void:
	if _part_painters.has(part):
		_part_painters[part].release()
		_part_painters.erase(part)
