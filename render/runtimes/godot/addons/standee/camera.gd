tool
class_name StandeeCamera
extends Camera
# Its lens, its background and the first 20 bits of its mask are Camera's own properties.
# It cannot extend StandeeNode too, so it repeats that script's properties.

enum Clear { COLOR, DEPTH, NONE }

const Link := preload("link.gd")

# The node's id in Standee, or 0.
export var id := 0
# The id of a Standee layer, or -1 for the parent's.
export (int, -1, 31) var layer := -1 setget _set_layer
export var order := 0 setget _set_order
export var sort_offset := 0.0 setget _set_sort_offset
export var sort_group := false setget _set_sort_group
export var anchor := Vector2(0.5, 0.5) setget _set_anchor
export var priority := 0
export (Clear) var clear := Clear.COLOR
# Fractions of the frame, from its bottom left.
export var viewport_rect := Rect2(0, 0, 1, 1)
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


func _set_culling_mask(value: int) -> void:
	cull_mask = value & 0xfffff
	upper_cull_mask = value >> 20 & 0xfff


func _get_culling_mask() -> int:
	return cull_mask & 0xfffff | upper_cull_mask << 20


func _set_culled_layers(value: int) -> void:
	_set_culling_mask(~value)


func _get_culled_layers() -> int:
	return ~_get_culling_mask() & 0xffffffff


func _set_layer(value: int) -> void:
	layer = value
	_standee.rearrange()


func _set_order(value: int) -> void:
	order = value
	_standee.rearrange()


func _set_sort_offset(value: float) -> void:
	sort_offset = value
	_standee.touch()


func _set_sort_group(value: bool) -> void:
	sort_group = value
	_standee.rearrange()


func _set_anchor(value: Vector2) -> void:
	anchor = value
	_standee.touch_subtree()
