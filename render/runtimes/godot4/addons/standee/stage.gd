@tool
class_name StandeeStage
extends Node3D
## Draws the level that is its parent by Standee's rules, in the game and in Godot's editor.
## The level's nodes stay Godot's own. Before each frame, this gives them materials and an order.

enum Lighting { STANDEE, GODOT }

const Bounds := preload("bounds.gd")
const CameraOverrides := preload("camera_overrides.gd")
const Claims := preload("claims.gd")
const Clips := preload("clips.gd")
const Framing := preload("framing.gd")
const Look := preload("look.gd")
const Renderer := preload("renderer.gd")
const SceneLight := preload("scene_light.gd")
const StoredBlending := preload("stored_blending.gd")
const Textures := preload("textures.gd")
## The cull mask of a new Camera3D.
const DEFAULT_CULL_MASK := (1 << 20) - 1
## The metadata that has a node's name in Standee.
const NAME_KEY := &"_standee_name"

## Public: whose lights, shadows and fog reach the models and the lit layers.
@export var lighting := Lighting.STANDEE
## Public: these five hold under Standee's lighting, and mean what they do in a scene file.
@export var shadows := false
@export var fog_enabled := false
@export_color_no_alpha var fog_color := Color("c8d0d8")
@export var fog_start := 10.0
@export var fog_end := 60.0
## Public: under Forward+, blends exactly as Standee does. It takes the place of the cameras'
## compositors, and makes translucent materials of your own look darker.
@export var exact_blending := false
## Public: the first camera's, which has the level's background and its ambient light.
@export var environment: Environment:
	set(value):
		_withdraw_environment()
		environment = value

@export_group("Written by the export")
## In drawing order, each with "id", "name", "sort" and perhaps "lit".
@export var layers := []
@export var first_camera_mask := 0xFFFFFFFF
@export var sun: NodePath
## The SubViewports of the composited cameras, in drawing order.
@export var overlays := []

var _renderer: Renderer
## What the renderer was made for.
var _arrangement := []
var _light := SceneLight.new()
var _textures := Textures.new()
var _shaders := {}
var _camera_overrides := CameraOverrides.new()
## The instance ids of the nodes to look at before the next frame, and of subtrees to look at anew.
var _arrivals := PackedInt64Array()
var _stale := {}


func _enter_tree() -> void:
	add_to_group(StandeeMember.STAGES)
	# The cameras are fitted after the game has moved them, and while it is paused.
	process_priority = 1 << 20
	process_mode = Node.PROCESS_MODE_ALWAYS
	if not Engine.is_editor_hint():
		get_tree().node_added.connect(_keep_chosen_clip)
		for sprite in get_parent().find_children("*", "AnimatedSprite3D", true, false):
			_keep_chosen_clip(sprite)
	if DisplayServer.get_name() != "headless":
		get_tree().node_added.connect(_on_node_added)
		RenderingServer.frame_pre_draw.connect(_prepare_frame)
		if Engine.is_editor_hint():
			_inspector().connect(&"property_edited", _on_property_edited)


func _exit_tree() -> void:
	remove_from_group(StandeeMember.STAGES)
	if not Engine.is_editor_hint():
		get_tree().node_added.disconnect(_keep_chosen_clip)
	if RenderingServer.frame_pre_draw.is_connected(_prepare_frame):
		get_tree().node_added.disconnect(_on_node_added)
		RenderingServer.frame_pre_draw.disconnect(_prepare_frame)
		if Engine.is_editor_hint():
			_inspector().disconnect(&"property_edited", _on_property_edited)
	_drop_renderer()
	_withdraw_environment()
	# Another level takes over the user's nodes.
	get_tree().call_group(StandeeMember.STAGES, &"_look_for_unclaimed")


func _process(_delta: float) -> void:
	if Engine.is_editor_hint() or DisplayServer.get_name() == "headless":
		return
	var pixel_ratio := Framing.pixel_ratio_of(get_viewport())
	for viewport in _viewports():
		if viewport != get_viewport():
			Framing.place_overlay(viewport as SubViewport, get_viewport())
		Framing.fit_camera(viewport.get_camera_3d(), pixel_ratio)


## Public: the id of the layer with this name, or -1. Its render layer in Godot is one higher.
func layer_id(layer_name: String) -> int:
	for layer: Dictionary in layers:
		if layer.name == layer_name:
			return layer.id
	return -1


## Public: the nodes below `within`, or else in the level, that have this name in Standee, whatever
## Godot calls them. They are in the order of the tree.
func find_all(node_name: String, within: Node = null) -> Array[Node]:
	var found: Array[Node] = []
	for node in (within if within else get_parent()).find_children("*", "", true, false):
		if node.get_meta(NAME_KEY, String(node.name)) == node_name:
			found.append(node)
	return found


## Public: the AABB in the world of what the node and its visible descendants draw, with billboards as
## the first camera sees them now. It is null when nothing is drawn, as outside the tree.
func bounds_of(node: Node) -> Variant:
	if not (is_inside_tree() and node.is_inside_tree()):
		return null
	var camera := get_viewport().get_camera_3d()
	for viewport in _viewports():
		if not camera or camera.cull_mask == 0:
			camera = viewport.get_camera_3d()
	return Bounds.new(Claims.new(self, layers), camera).of(node)


## Public: the seconds that one pass of the clip takes, by default of the present one. For one that the
## sprite lacks it logs an error, and is 0.
func clip_length(sprite: AnimatedSprite3D, clip := &"") -> float:
	var wanted := clip if clip else sprite.animation
	if not (sprite.sprite_frames and sprite.sprite_frames.has_animation(wanted)):
		push_error('%s: there is no clip "%s"' % [sprite.name, wanted])
		return 0.0
	return Clips.seconds_of(sprite.sprite_frames, wanted)


## Public: changes what Godot has no property for, as in `restyle(hero, {order = 2, roll = 15.0})`.
## look.gd lists the keys. An unknown one logs an error, and nothing changes.
func restyle(node: Node3D, changes: Dictionary) -> void:
	var look: Look = Claims.look_of(node).duplicate() if Claims.look_of(node) else Look.new()
	for key: String in changes:
		if key not in look:
			push_error('%s: a look has no "%s"' % [node.name, key])
			return
		look.set(key, changes[key])
	node.set_meta(Look.KEY, look)
	var sprite := node as SpriteBase3D
	if sprite and changes.has("facing"):
		sprite.billboard = Look.BILLBOARDS[look.facing]
	if sprite and changes.has("on_top"):
		sprite.no_depth_test = look.on_top
	var image := node.get_node_or_null(^"Image") as Node3D
	if Claims.look_of(image) and Claims.look_of(image).stands_for_parent:
		restyle(image, changes)
	refresh(node)


## Public: reads the node and those below it anew. Call it after changing their `layers`,
## `billboard`, `no_depth_test`, `texture_filter` or `material_override`, or their order among siblings.
func refresh(node: Node) -> void:
	if _renderer:
		_stale[node.get_instance_id()] = true


func _prepare_frame() -> void:
	var viewports := _viewports()
	var masks: Array[int] = []
	var has_stored_frame := exact_blending and lighting == Lighting.STANDEE and not Engine.is_editor_hint()
	has_stored_frame = has_stored_frame and viewports.all(StoredBlending.is_possible_in)
	var arrangement := [lighting, shadows, has_stored_frame, viewports, masks]
	for viewport in viewports:
		var lens := Framing.lens_of(viewport.get_camera_3d())
		masks.append(_mask_of(viewport.get_camera_3d()))
		arrangement.append(lens and lens.snap)
	if arrangement != _arrangement:
		_drop_renderer()
		_arrangement = arrangement
		_renderer = Renderer.new(get_world_3d().scenario, layers, _textures, _shaders)
		_renderer.is_lit_by_godot = lighting == Lighting.GODOT
		_renderer.shadows = shadows
		_renderer.has_stored_frame = has_stored_frame
		_renderer.set_up(viewports, masks)
		_look_for_unclaimed()
	_release_stale()
	_claim_arrivals()
	_read_light()
	if not Engine.is_editor_hint():
		var world := get_world_3d()
		# It shows for a camera with no environment, unless there is a WorldEnvironment.
		if not world.fallback_environment:
			world.fallback_environment = environment
		_camera_overrides.apply(_renderer, world)
	_renderer.update(_light, 1.0 if Engine.is_editor_hint() else Framing.pixel_ratio_of(get_viewport()))


func _viewports() -> Array[Viewport]:
	if Engine.is_editor_hint():
		return [Engine.get_singleton(&"EditorInterface").call(&"get_editor_viewport_3d", 0)]
	var viewports: Array[Viewport] = [get_viewport()]
	for path: NodePath in overlays:
		var overlay := get_node_or_null(path) as SubViewport
		if overlay:
			viewports.append(overlay)
	return viewports


## A camera of the user's whose mask is untouched sees what the level's first camera does, and so
## not the HUD.
func _mask_of(camera: Camera3D) -> int:
	if not camera:
		return 0
	if Engine.is_editor_hint():
		return 0xFFFFFFFF
	if Framing.lens_of(camera) or camera.cull_mask != DEFAULT_CULL_MASK:
		return camera.cull_mask
	var mask := DEFAULT_CULL_MASK
	for layer: Dictionary in layers:
		var bit: int = 1 << layer.id
		mask = (mask & ~bit) | (first_camera_mask & bit)
	return mask


func _withdraw_environment() -> void:
	if is_inside_tree() and get_world_3d().fallback_environment == environment:
		get_world_3d().fallback_environment = null


func _read_light() -> void:
	_light.read_sun(get_node_or_null(sun) as DirectionalLight3D, environment)
	_light.fog_color = SceneLight.rgb_of(fog_color)
	_light.fog_start = fog_start
	_light.fog_growth = 1.0 / maxf(fog_end - fog_start, 1e-9) if fog_enabled else 0.0


func _drop_renderer() -> void:
	if _renderer:
		_renderer.remove_all()
	_camera_overrides.restore()
	_renderer = null
	_arrangement = []
	_arrivals.clear()
	_stale.clear()


func _look_for_unclaimed() -> void:
	for node in get_viewport().find_children("*", "VisualInstance3D", true, false):
		_on_node_added(node)


func _keep_chosen_clip(node: Node) -> void:
	if Claims.look_of(node):
		Clips.keep_chosen_clip(node)


func _on_node_added(node: Node) -> void:
	if _renderer and (node is GeometryInstance3D or node is OmniLight3D):
		_arrivals.append(node.get_instance_id())


## The editor's classes are not named, since a released game lacks them.
static func _inspector() -> Object:
	return Engine.get_singleton(&"EditorInterface").call(&"get_inspector")


func _on_property_edited(_property: String) -> void:
	var edited: Object = _inspector().call(&"get_edited_object")
	if edited is GeometryInstance3D:
		refresh(edited as Node)


func _release_stale() -> void:
	for id: int in _stale:
		var top := instance_from_id(id) as Node
		if not top:
			continue
		for node: Node in [top] + top.find_children("*", "GeometryInstance3D", true, false):
			var drawn := Claims.drawn_of(node)
			if drawn:
				_renderer.remove(drawn)
			_on_node_added(node)
	_stale.clear()


func _claim_arrivals() -> void:
	if _arrivals.is_empty():
		return
	var claims := Claims.new(self, layers)
	for id in _arrivals:
		var node := instance_from_id(id) as Node3D
		if not node or not node.is_inside_tree():
			continue
		if node is OmniLight3D:
			_add_lamp(node as OmniLight3D)
			continue
		var drawn := claims.describe(node as GeometryInstance3D)
		if drawn:
			_renderer.add(drawn)
	_arrivals.clear()


func _add_lamp(lamp: OmniLight3D) -> void:
	if lamp.get_world_3d() == get_world_3d() and not _light.lamps.has(lamp):
		_light.lamps.append(lamp)
		lamp.tree_exiting.connect(_remove_lamp.bind(lamp), CONNECT_ONE_SHOT)


func _remove_lamp(lamp: OmniLight3D) -> void:
	_light.lamps.erase(lamp)
