tool
class_name StandeeScene
extends Spatial
# The root of an exported scene. Just before each frame, after the game's scripts have run,
# it culls, sorts and draws the sprites and models below it, for each camera.

const Compositor := preload("compositor.gd")
const EditorView := preload("editor_view.gd")
const GameData := preload("game_data.gd")
const Painter := preload("painter.gd")
const Planner := preload("planner.gd")
const RenderLayers := preload("render_layers.gd")
const Shaders := preload("shaders.gd")
const Stage := preload("stage.gd")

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
var time := 0.0

var _standee_stage := Stage.new()
var _shaders: Shaders
# Says which views are to be painted: a Compositor, or in the editor an EditorView.
var _view_source
# One painter for each camera, keyed by its render layer.
var _painters := {}


func _enter_tree() -> void:
	# Scenes share the shaders, which outlive them: GLES2 fails when one that it has used is freed.
	if not get_tree().has_meta("standee_shaders"):
		get_tree().set_meta("standee_shaders", Shaders.new())
	_shaders = get_tree().get_meta("standee_shaders")
	VisualServer.connect("frame_pre_draw", self, "_draw_frame")


func _ready() -> void:
	if Engine.editor_hint:
		_view_source = EditorView.new(self)
		set_process(false)
	else:
		_view_source = Compositor.new(_shaders.for_overlays())
		add_child(_view_source)
		# Controls draw a frame after they change, so the overlays must be there before the first.
		_draw_frame()


func _process(delta: float) -> void:
	time += delta


func _exit_tree() -> void:
	VisualServer.disconnect("frame_pre_draw", self, "_draw_frame")
	for painter in _painters.values():
		painter.release()
	_painters.clear()


# Public: the node with this id in Standee, or null.
func find_by_id(id: int) -> Spatial:
	var waiting := get_children()
	while waiting:
		var node: Node = waiting.pop_back()
		if "_standee" in node and node.get("id") == id:
			return node as Spatial
		for child in node.get_children():
			waiting.append(child)
	return null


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
	(parent if parent else self).add_child(top, true)
	return top


# Public: a new copy of a level of the same project, which is not in the tree yet. Returns null,
# and logs an error, when there is no such level.
func load_level(level_name: String) -> Spatial:
	if not levels:
		push_error('There is no level "%s": this scene was exported without a project' % level_name)
		return null
	return levels.call("load_level", level_name)


func _draw_frame() -> void:
	if not _view_source:
		return
	_standee_stage.time = time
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
