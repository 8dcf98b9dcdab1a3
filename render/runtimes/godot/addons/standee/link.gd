tool
extends "placement.gd"
# Ties a node to the stage of a scene, and holds all that the node inherits.

# A part is one of the game's own nodes, below the parent of a member.
enum Kind { GROUP, SPRITE, MODEL, CAMERA, MEMBER, PART }

const GameData := preload("game_data.gd")

# Whether a node of each kind is drawn. Looking up a kind that is missing here is an error.
const IS_DRAWN := {
	Kind.GROUP: false,
	Kind.SPRITE: true,
	Kind.MODEL: true,
	Kind.CAMERA: false,
	Kind.MEMBER: false,
	Kind.PART: true,
}
# The group of the nodes that are outside every scene, until a scene of their world takes them in.
const STRAYS := "_standee_strays"

var node: Spatial
var kind: int
# A stage.gd, while a scene in the tree draws the node.
var stage: Reference
# What the stage last looked up for it, so that an unknown clip, frame or layer is reported once.
var checked_names := []

# The scene's time at which the sprite's clip began.
var clip_start := 0.0
# The clip starts with the next frame, as if it had played for `clip_head_start` seconds.
var is_clip_waiting := false
var clip_head_start := 0.0
var has_clip_ended := false

# The instance id of the last stage, and the layers of the last scene.
var _last_stage := 0
var _last_layers := []

# The stage computes the variables below.
var stale := true
var visible := false
var layer := 0
# The outermost sort group that it belongs to, or null.
var sort_group: Spatial
# The radius of a bounding sphere around the node's origin, for culling.
var bounding_radius := 0.0


func _init(own_node: Spatial, own_kind: int) -> void:
	node = own_node
	kind = own_kind
	node.set_notify_transform(true)


func notify(what: int) -> void:
	match what:
		Spatial.NOTIFICATION_TRANSFORM_CHANGED, Spatial.NOTIFICATION_VISIBILITY_CHANGED:
			mark_changed()
		Node.NOTIFICATION_MOVED_IN_PARENT:
			mark_order_changed()
		Node.NOTIFICATION_PARENTED:
			# Standee has already warned of the names that a sprite was exported with.
			if kind == Kind.SPRITE and checked_names.empty() and node.get("id") > 0:
				checked_names = [node.get("asset"), node.get("clip"), node.get("frame")]
		Node.NOTIFICATION_ENTER_TREE:
			_enter_tree()
		Node.NOTIFICATION_EXIT_TREE:
			leave()
			if node.is_in_group(STRAYS):
				node.remove_from_group(STRAYS)


# `level` is the StandeeScene that draws the node from now on.
func join(level: Node) -> void:
	stage = level.get("_standee_stage")
	if _last_stage != stage.get_instance_id():
		_match_layer(level.get("layers"))
		is_clip_waiting = is_clip_waiting or _last_stage != 0
		if kind == Kind.MEMBER:
			checked_names = []
	_last_stage = stage.get_instance_id()
	_last_layers = level.get("layers")
	stage.admit(self)
	mark_changed()
	mark_order_changed()


func leave() -> void:
	if stage:
		clip_head_start = clip_time()
		mark_order_changed()
		stage.dismiss(self)
		stage = null


# Tells a node that has not been in the tree yet which layers its `layer` is one of.
func note_layers(layers: Array) -> void:
	if _last_layers.empty():
		_last_layers = layers


# Call when the node's transform or appearance has changed.
func mark_changed() -> void:
	if stage:
		stale = true
		stage.changed_links[self] = true


func mark_subtree_changed() -> void:
	if stage:
		node.propagate_notification(Spatial.NOTIFICATION_TRANSFORM_CHANGED)


# Call when the node's layer, or its place in the tie-breaking order, may have changed.
func mark_order_changed() -> void:
	if stage:
		stage.is_order_current = false


# Reports an error and returns false when a number, or a component of a vector, is out of range.
# With `open`, the two ends themselves are out of range too.
func check_range(property: String, value, low: float, high: float, open := false) -> bool:
	for number in _components_of(value):
		if not (number > low and number < high if open else number >= low and number <= high):
			var allowed := ("above %s and below %s" if open else "from %s to %s") % [low, high]
			push_error('%s: "%s" must be %s, not %s' % [node.name, property, allowed, value])
			return false
	return true


static func _components_of(value) -> Array:
	match typeof(value):
		TYPE_VECTOR2:
			return [value.x, value.y]
		TYPE_VECTOR3:
			return [value.x, value.y, value.z]
		TYPE_RECT2:
			return [value.position.x, value.position.y, value.size.x, value.size.y]
	return [value]


# With `from_now` it starts at its first step, and otherwise as if it had at the scene's time 0.
func start_clip(from_now: bool) -> void:
	clip_start = 0.0
	clip_head_start = 0.0
	is_clip_waiting = from_now
	has_clip_ended = false
	mark_picture_changed()


# Call when the sprite has another asset or clip.
func mark_picture_changed() -> void:
	mark_changed()
	if stage:
		stage.clock.watch(self)


# For how many seconds the clip has played.
func clip_time() -> float:
	return clip_head_start if is_clip_waiting or not stage else stage.clock.time - clip_start


# Makes `copy`, which Godot has duplicated from the node, a node of its own, and so those below it.
func set_apart(copy: Node) -> void:
	for each in [copy] + GameData.descendants_of(copy):
		var original := node.get_node_or_null(copy.get_path_to(each))
		GameData.renumber(each)
		if original and "_standee" in original and "_standee" in each:
			each._standee.take_over(original.get("_standee"))


# `original` is a link too.
func take_over(original: Reference) -> void:
	clip_start = original.clip_start
	clip_head_start = original.clip_time()
	is_clip_waiting = original.is_clip_waiting
	has_clip_ended = original.has_clip_ended
	checked_names = original.checked_names
	_last_stage = original._last_stage
	_last_layers = original._last_layers


func _enter_tree() -> void:
	var level := GameData.level_of(node)
	if level:
		join(level)
		if not Engine.editor_hint:
			GameData.admit(node, level)
	elif kind != Kind.CAMERA:
		node.add_to_group(STRAYS)
		var is_watched := VisualServer.is_connected("frame_post_draw", self, "_warn_if_stray")
		if IS_DRAWN[kind] and not Engine.editor_hint and not is_watched:
			VisualServer.connect("frame_post_draw", self, "_warn_if_stray", [], CONNECT_ONESHOT)


func _warn_if_stray() -> void:
	if node.is_in_group(STRAYS):
		push_warning("%s is not drawn, because there is no StandeeScene in its world" % node.get_path())


# A layer that the new scene does not have by name keeps its id if that is in use there, or else is 0.
func _match_layer(layers: Array) -> void:
	if kind == Kind.MEMBER or _last_layers.empty() or node.get("layer") < 0:
		return
	var id: int = node.get("layer")
	var layer_name = null
	for each in _last_layers:
		if each.id == id:
			layer_name = each.name
	var matched := 0
	for each in layers:
		if each.name == layer_name:
			matched = each.id
			break
		if each.id == id:
			matched = id
	node.set("layer", matched)
