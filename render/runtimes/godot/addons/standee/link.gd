tool
extends "placement.gd"
# Ties a node to the stage of the scene above it, and holds all that the node inherits.

enum Kind { GROUP, SPRITE, MODEL, CAMERA }

# Whether a node of each kind is drawn. Looking up a kind that is missing here is an error.
const IS_DRAWN := {Kind.GROUP: false, Kind.SPRITE: true, Kind.MODEL: true, Kind.CAMERA: false}

var node: Spatial
var kind: int
# A stage.gd, while the node is in a scene in the tree.
var stage: Reference
# The scene's time at which the sprite's clip began.
var clip_start := 0.0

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
		Node.NOTIFICATION_ENTER_TREE:
			var above := node.get_parent()
			while above and not "_standee_stage" in above:
				above = above.get_parent()
			stage = above.get("_standee_stage") if above else null
			mark_changed()
			mark_order_changed()
		Node.NOTIFICATION_EXIT_TREE:
			mark_order_changed()
			stage = null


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


func start_clip() -> void:
	clip_start = stage.time if stage else 0.0
