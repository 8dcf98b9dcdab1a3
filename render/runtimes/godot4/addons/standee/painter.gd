@tool
extends RefCounted
## Keeps a set of instances in the right materials as their clips play and their viewer moves.

const Drawn := preload("drawn.gd")
const Materials := preload("materials.gd")


class Painted:
	var instance: RID
	var layer: Dictionary
	var direction := 0


var materials: Materials

## By their Drawn. The second has those whose clip has several directions.
var _painted := {}
var _turning := {}
var _viewer := Transform3D.IDENTITY
var _is_orthographic := true


func _init(own_materials: Materials) -> void:
	materials = own_materials


## Returns whether anything of it is in a pass that Godot sorts.
func add(drawn: Drawn, instance: RID, layer: Dictionary) -> bool:
	var painted := Painted.new()
	painted.instance = instance
	painted.layer = layer
	_painted[drawn] = painted
	return _paint(drawn, painted)


func remove(drawn: Drawn) -> void:
	var painted: Painted = _painted.get(drawn)
	if painted:
		materials.forget(painted.instance)
	_painted.erase(drawn)
	_turning.erase(drawn)


func repaint(drawn: Drawn) -> void:
	var painted: Painted = _painted.get(drawn)
	if painted:
		_paint(drawn, painted)


## Shows the direction of its clip that the viewer now sees.
func turn(drawn: Drawn) -> void:
	var painted: Painted = _turning.get(drawn)
	if painted and painted.direction != _direction_of(drawn):
		_paint(drawn, painted)


func look_from(viewer: Transform3D, is_orthographic: bool) -> void:
	if is_orthographic:
		viewer.origin = Vector3.ZERO
	if viewer != _viewer or is_orthographic != _is_orthographic:
		_viewer = viewer
		_is_orthographic = is_orthographic
		for drawn: Drawn in _turning.keys():
			turn(drawn)


func _paint(drawn: Drawn, painted: Painted) -> bool:
	if drawn.directions > 1:
		_turning[drawn] = painted
	else:
		_turning.erase(drawn)
	painted.direction = _direction_of(drawn)
	return materials.dress(painted.instance, drawn, painted.layer, painted.direction)


func _direction_of(drawn: Drawn) -> int:
	var toward := _viewer.origin - drawn.placement.origin
	var is_parallel := _is_orthographic or toward.length() < 1e-4
	return drawn.direction_seen(_viewer.basis.z if is_parallel else toward.normalized(), _viewer.basis.y)
