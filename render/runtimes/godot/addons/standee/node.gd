tool
class_name StandeeNode
extends Spatial
# A group, and what sprites and models have in common. The exported properties of the node scripts
# are public, and mean what the keys of the same names mean in a scene file. The blocks marked
# "generated" come from Standee's property tables, by its build target format-reference.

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
# Godot saves a transform as a matrix, which forgets on which axes the scale was negative.
export var scale_signs := Vector3.ONE setget _set_scale_signs

var _standee := Link.new(self, Link.Kind.GROUP)


func _notification(what: int) -> void:
	_standee.notify(what)


func duplicate(flags := 15) -> Node:
	var copy := .duplicate(flags)
	_standee.set_apart(copy)
	return copy


func _set_scale_signs(value: Vector3) -> void:
	scale_signs = value
	var wanted := scale.abs() * value
	var basis := transform.basis
	if scale != wanted and basis.determinant() * wanted.x * wanted.y * wanted.z > 0.0:
		rotation = Basis(basis.x / wanted.x, basis.y / wanted.y, basis.z / wanted.z).get_euler()
		scale = wanted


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
