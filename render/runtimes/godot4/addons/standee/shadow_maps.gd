@tool
extends RefCounted
## The sun's depth pictures for one camera. "Shadows" in the format's page gives the rules.

const MOST_MAPS := 4
## In texels: a map's side, the radius that it serves, and the steps in which it moves.
const SIDE := 2048
const REACH := 896.0
const PLACEMENT_STEP := 128.0
const FINEST_TEXEL := 1.0 / 32.0

## For each map in use, the two rows that light.gdshaderinc reads.
var rows := PackedVector4Array()
## The change of a map's depth for each unit toward the sun.
var depth_scale := 0.0

var _viewports: Array[RID] = []
var _cameras: Array[RID] = []
## What the maps were last placed for.
var _placed_for := []


## `casters` is the scenario that holds them. The maps are drawn before `viewport` is.
func _init(casters: RID, viewport: Viewport) -> void:
	for _map in MOST_MAPS:
		var target := RenderingServer.viewport_create()
		var camera := RenderingServer.camera_create()
		RenderingServer.viewport_set_size(target, 2, 2)
		RenderingServer.viewport_set_scenario(target, casters)
		RenderingServer.viewport_attach_camera(target, camera)
		RenderingServer.viewport_set_transparent_background(target, true)
		RenderingServer.viewport_set_parent_viewport(target, viewport.get_viewport_rid())
		RenderingServer.viewport_set_update_mode(target, RenderingServer.VIEWPORT_UPDATE_ALWAYS)
		_viewports.append(target)
		_cameras.append(camera)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for resource: RID in _viewports + _cameras:
			RenderingServer.free_rid(resource)


func shader_parameters() -> Dictionary:
	var parameters := {}
	for map in MOST_MAPS:
		parameters[StringName("shadow_map_%d" % map)] = RenderingServer.viewport_get_texture(_viewports[map])
	return parameters


## `sun` has the sun's axes, and `drawn` is the box around all that the layers in `mask` show.
## A box of no size turns the maps off.
func place(camera: Camera3D, sun: Basis, drawn: AABB, mask: int) -> void:
	var inputs := [camera.get_camera_transform(), camera.get_camera_projection(), sun, drawn, mask]
	if inputs == _placed_for:
		return
	_placed_for = inputs
	var active := rows.size() >> 1
	rows.clear()
	var maps := _maps_for(camera, sun, drawn) if drawn.has_surface() else PackedVector4Array()
	var depth_step := _power_of_two_at_least(_half_size_along(sun, drawn).z + 1.0) / 2.0
	depth_scale = 1.0 / (6.0 * depth_step)
	for index in range(mini(active, maps.size()), maxi(active, maps.size())):
		RenderingServer.viewport_set_active(_viewports[index], index < maps.size())
	for index in maps.size():
		var centre := Vector3(maps[index].x, maps[index].y, maps[index].z)
		var texel := maps[index].w
		var middle := Vector3(centre.dot(sun.x), centre.dot(sun.y), drawn.get_center().dot(sun.z))
		middle = middle.snapped(Vector3(texel * PLACEMENT_STEP, texel * PLACEMENT_STEP, depth_step))
		var eye := sun * middle + sun.z * 4.0 * depth_step
		RenderingServer.viewport_set_size(_viewports[index], SIDE, SIDE)
		RenderingServer.camera_set_transform(_cameras[index], Transform3D(sun, eye))
		RenderingServer.camera_set_orthogonal(_cameras[index], texel * SIDE, depth_step, 7.0 * depth_step)
		RenderingServer.camera_set_cull_mask(_cameras[index], mask)
		rows.append(Vector4(centre.x, centre.y, centre.z, texel * REACH))
		rows.append(Vector4(middle.x, middle.y, middle.z, texel))


## From the finest to the outer one: the centre of each, and the size of its texel.
static func _maps_for(camera: Camera3D, sun: Basis, drawn: AABB) -> PackedVector4Array:
	var view := camera.get_camera_transform()
	var half := _half_size_along(sun, drawn)
	var seen := _sphere_around_view(camera, drawn)
	var for_all := _texel_to_reach(maxf(half.x, half.y))
	var outer := minf(for_all, _texel_to_reach(seen.w))
	var maps := PackedVector4Array()
	var texel := FINEST_TEXEL
	while texel * 64.0 < outer:
		texel *= 4.0
	while texel < outer and camera.projection != Camera3D.PROJECTION_ORTHOGONAL:
		var centre := view.origin - view.basis.z * 0.7 * texel * REACH
		if centre.distance_to(centre.clamp(drawn.position, drawn.end)) < texel * REACH:
			maps.append(Vector4(centre.x, centre.y, centre.z, texel))
		texel *= 4.0
	var middle := drawn.get_center() if outer == for_all else Vector3(seen.x, seen.y, seen.z)
	maps.append(Vector4(middle.x, middle.y, middle.z, outer))
	return maps


static func _sphere_around_view(camera: Camera3D, drawn: AABB) -> Vector4:
	var view := camera.get_camera_transform()
	var projection := camera.get_camera_projection()
	var half := Vector2(1.0 / projection.x.x, 1.0 / projection.y.y)
	if camera.projection != Camera3D.PROJECTION_ORTHOGONAL:
		return Vector4(view.origin.x, view.origin.y, view.origin.z, camera.far * Vector3(half.x, half.y, 1.0).length())
	var back := view.basis.z
	var middle := (camera.near + camera.far) / 2.0
	var half_depth := camera.far - middle
	var spread := drawn.size / 2.0 + view.basis.x.abs() * half.x + view.basis.y.abs() * half.y
	for axis in 3:
		if spread[axis] < half_depth * absf(back[axis]):
			half_depth = spread[axis] / absf(back[axis])
			middle = (view.origin[axis] - drawn.get_center()[axis]) / back[axis]
	var centre := view.origin - back * middle
	return Vector4(centre.x, centre.y, centre.z, Vector3(half.x, half.y, half_depth).length())


static func _half_size_along(axes: Basis, box: AABB) -> Vector3:
	return Vector3(axes.x.abs().dot(box.size), axes.y.abs().dot(box.size), axes.z.abs().dot(box.size)) / 2.0


static func _texel_to_reach(radius: float) -> float:
	return _power_of_two_at_least(maxf(radius / REACH, FINEST_TEXEL))


static func _power_of_two_at_least(value: float) -> float:
	return pow(2.0, ceilf(log(value) / log(2.0) - 1e-9))
