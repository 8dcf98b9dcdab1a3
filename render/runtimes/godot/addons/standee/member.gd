tool
class_name StandeeMember
extends Spatial
# Public: makes its parent, and all that is drawn below that, join a layer of the level. The game's
# own meshes, sprites and particles keep their materials, and are sorted among the level's sprites.

const Link := preload("link.gd")

# The layer's name in Standee. Without one, the layer of the level's nearest node above.
export var layer := "" setget _set_layer
# Within the layer a higher order is drawn later, whatever the distance.
export var order := 0 setget _set_order
# Sorts as if it stood this much nearer.
export var sort_offset := 0.0 setget _set_sort_offset
# Sorts everything as one item, at this node's position, in the order of the tree.
# Otherwise each part sorts by its own position.
export var sort_group := true setget _set_sort_group

var _standee := Link.new(self, Link.Kind.MEMBER)


func _notification(what: int) -> void:
	_standee.notify(what)


func _set_layer(value: String) -> void:
	layer = value
	_standee.mark_order_changed()


func _set_order(value: int) -> void:
	if _standee.check_range("order", value, -2147483648.0, 2147483647.0):
		order = value
		_standee.mark_order_changed()


func _set_sort_offset(value: float) -> void:
	if _standee.check_range("sort_offset", value, -1000000000000000.0, 1000000000000000.0):
		sort_offset = value
		_standee.mark_changed()


func _set_sort_group(value: bool) -> void:
	sort_group = value
	_standee.mark_order_changed()
