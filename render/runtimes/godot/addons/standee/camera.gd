tool
class_name StandeeCamera
extends Camera
# Its lens, its background and the first 20 bits of its mask are Camera's own properties.
# It cannot extend StandeeNode too, so it repeats that script's properties.

const Link := preload("link.gd")

# The node's id in Standee, or 0. A duplicate gets a negative one that no other node has, and so does
# a node that enters a level in which its id is taken.
export var id := 0
# These two belong to the add-on: the name in Standee, and the id there once `id` has changed.
export var source_name := ""
export var source_id := 0
# A `layer` of -1 means the parent's layer.
# generated properties: node
export (int, -1, 31) var layer := -1 setget _set_layer
export var anchor := Vector2(0.5, 0.5) setget _set_anchor
export var order := 0 setget _set_order
export var sort_offset := 0.0 setget _set_sort_offset
export var sort_group := false setget _set_sort_group
# end
# `viewport_rect` is in fractions of the frame, from its bottom left.
# generated properties: camera
enum Clear { COLOR, DEPTH, NONE }
export var priority := 0 setget _set_priority
export (Clear) var clear := Clear.COLOR setget _set_clear
export var viewport_rect := Rect2(0, 0, 1, 1) setget _set_viewport_rect
# end
# Above 0, an orthogonal camera's `size` follows the height of its viewport.
export var units_per_pixel := 0.0
# Layers 20 to 31, for which `cull_mask` has no room.
export (int, FLAGS, "20,21,22,23,24,25,26,27,28,29,30,31") var upper_cull_mask := 0xfff

# Public: all 32 bits. A set bit draws that layer.
var culling_mask: int setget _set_culling_mask, _get_culling_mask
# Public: its complement.
var culled_layers: int setget _set_culled_layers, _get_culled_layers

var _standee := Link.new(self, Link.Kind.CAMERA)


func _notification(what: int) -> void:
	_standee.notify(what)


func duplicate(flags := 15) -> Node:
	var copy := .duplicate(flags)
	_standee.set_apart(copy)
	return copy


func _set_culling_mask(value: int) -> void:
	cull_mask = value & 0xfffff
	upper_cull_mask = value >> 20 & 0xfff


func _get_culling_mask() -> int:
	return cull_mask & 0xfffff | upper_cull_mask << 20


func _set_culled_layers(value: int) -> void:
	_set_culling_mask(~value)


func _get_culled_layers() -> int:
	return ~_get_culling_mask() & 0xffffffff


# generated setters: node
func _set_layer(value: int) -> void:
	if not _standee.check_range("layer", value, -1.0, 31.0):
		return
	layer = value
	_standee.mark_order_changed()


func _set_anchor(value: Vector2) -> void:
	if not _standee.check_range("anchor", value, -1000000000000000.0, 1000000000000000.0):
		return
	anchor = value
	_standee.mark_subtree_changed()


func _set_order(value: int) -> void:
	if not _standee.check_range("order", value, -2147483648.0, 2147483647.0):
		return
	order = value
	_standee.mark_order_changed()


func _set_sort_offset(value: float) -> void:
	if not _standee.check_range("sort_offset", value, -1000000000000000.0, 1000000000000000.0):
		return
	sort_offset = value
	_standee.mark_changed()


func _set_sort_group(value: bool) -> void:
	sort_group = value
	_standee.mark_order_changed()
# end


# generated setters: camera
func _set_priority(value: int) -> void:
	if not _standee.check_range("priority", value, -2147483648.0, 2147483647.0):
		return
	priority = value
	_standee.mark_changed()


func _set_clear(value: int) -> void:
	if not _standee.check_range("clear", value, 0.0, 2.0):
		return
	clear = value
	_standee.mark_changed()


func _set_viewport_rect(value: Rect2) -> void:
	if not _standee.check_range("viewport_rect", value, -16.0, 16.0):
		return
	viewport_rect = value
	_standee.mark_changed()
# end
