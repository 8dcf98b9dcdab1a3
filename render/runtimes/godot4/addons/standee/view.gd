@tool
extends RefCounted
## What the camera of one viewport draws: its materials, its order and its light.

const Drawn := preload("drawn.gd")
const Framing := preload("framing.gd")
const Painter := preload("painter.gd")
const SceneLight := preload("scene_light.gd")
const Sorter := preload("sorter.gd")
const ViewLight := preload("view_light.gd")

var viewport: Viewport
## The layers that it draws.
var mask := 0
## A layer's nodes are sorted for the first view that draws it. A later one draws copies, which are
## on a render layer that no other camera has. This is its bit, or 0.
var own_bit := 0
## The layers whose solid nodes hide what this view draws, because it keeps their depth.
var occluding_mask := 0
var snaps := false
var painter: Painter
var occluders: Painter
var light := ViewLight.new()

## By layer id.
var _sorters := {}
## Its nodes that are lit. With none, it needs no lamps and no shadow maps.
var _lit := {}


## `layer` is an entry of the stage's layers, with its "index".
func add(drawn: Drawn, instance: RID, layer: Dictionary) -> void:
	var is_layer_lit: bool = layer.get("lit", false)
	if drawn.is_lit(is_layer_lit):
		_lit[drawn] = true
	if drawn.kind != Drawn.Kind.FOREIGN and not painter.add(drawn, instance, layer):
		return
	if not _sorters.has(drawn.layer):
		var mode: String = layer.sort
		var index: int = layer.index
		_sorters[drawn.layer] = Sorter.new(mode, index)
	_sorter_of(drawn).add(drawn, instance)


func remove(drawn: Drawn) -> void:
	_lit.erase(drawn)
	painter.remove(drawn)
	occluders.remove(drawn)
	if _sorters.has(drawn.layer):
		_sorter_of(drawn).remove(drawn)


func move(drawn: Drawn) -> void:
	if _sorters.has(drawn.layer):
		_sorter_of(drawn).move(drawn)


## `shown` is the box around what its layers show.
func update(camera: Camera3D, scene_light: SceneLight, shown: AABB, pixel_ratio: float) -> void:
	var placement := camera.get_camera_transform()
	var frustum := camera.get_frustum()
	for each: Painter in [painter, occluders]:
		each.look_from(placement, camera.projection == Camera3D.PROJECTION_ORTHOGONAL)
	for sorter: Sorter in _sorters.values():
		sorter.update(placement.basis, frustum)
	if snaps:
		Framing.snap_camera(camera)
	if light.maps:
		var has_shadows := not _lit.is_empty() and scene_light.sun_color.length() > 1e-3
		light.maps.place(camera, scene_light.sun_axes, shown if has_shadows else AABB(), mask)
	var lens := Framing.lens_of(camera)
	var lamps := PackedVector4Array() if _lit.is_empty() else scene_light.lamp_rows(camera)
	light.update(scene_light, lamps, lens.pullback if lens else 0.0, pixel_ratio)


func _sorter_of(drawn: Drawn) -> Sorter:
	return _sorters[drawn.layer]
