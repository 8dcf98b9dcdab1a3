tool
extends "placement.gd"
# Ties a node to the stage of the scene above it, and holds all that the node inherits.

enum Kind { GROUP, SPRITE, MODEL, CAMERA }

var node: Spatial
var kind: int
# A stage.gd, while the node is in a scene in the tree.
var stage: Reference
# The scene's time at which the sprite's clip began.
var clip_start := 0.0

# The stage keeps the rest up to date.
var stale := true
var visible := false
var layer := 0
# The outermost sort group that it belongs to, or null.
var sort_group: Spatial
# No point of it is farther from its origin.
var reach := 0.0


func _init(own_node: Spatial, own_kind: int) -> void:
	node = own_node
	kind = own_kind
	node.set_notify_transform(true)


func notify(what: int) -> void:
	match what:
		Spatial.NOTIFICATION_TRANSFORM_CHANGED, Spatial.NOTIFICATION_VISIBILITY_CHANGED:
			touch()
		Node.NOTIFICATION_MOVED_IN_PARENT:
			rearrange()
		Node.NOTIFICATION_ENTER_TREE:
			var above := node.get_parent()
			while above and not "_standee_stage" in above:
				above = above.get_parent()
			stage = above.get("_standee_stage") if above else null
			touch()
			rearrange()
		Node.NOTIFICATION_EXIT_TREE:
			rearrange()
			stage = null


# Its own place or look has changed.
func touch() -> void:
	if stage:
		stale = true
		stage.touched[self] = true


func touch_subtree() -> void:
	if stage:
		node.propagate_notification(Spatial.NOTIFICATION_TRANSFORM_CHANGED)


# Its layer, or its place in the order that breaks ties, may have changed.
func rearrange() -> void:
	if stage:
		stage.arranged = false


func start_clip() -> void:
	clip_start = stage.time if stage else 0.0
