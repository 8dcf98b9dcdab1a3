extends Reference
# The add-on's plan of a frame, in the form of `standee inspect --all`.

const Link := preload("res://addons/standee/link.gd")
const Planner := preload("res://addons/standee/planner.gd")
const Quad := preload("res://addons/standee/quad.gd")
const View := preload("res://addons/standee/view.gd")


# `only` is a camera's name, or null.
static func views_of(scene: Spatial, only) -> Array:
	var stage: Reference = scene.get("_standee_stage")
	var views := []
	for view in stage.update(scene, scene.get_viewport().size):
		if only == null or view.camera.name == only:
			views.append(view)
	return views


static func of(scene: Spatial, only) -> Dictionary:
	var cameras := []
	for view in views_of(scene, only):
		var matrix := []
		var to_view: Transform = view.pose.inverse()
		for column in 4:
			matrix += _list(to_view[column]) + [1 if column == 3 else 0]
		var area: Rect2 = view.viewport
		cameras.append(
			{
				"id": view.camera.id,
				"name": view.camera.name,
				"viewport": [area.position.x, area.position.y, area.size.x, area.size.y],
				"cullingMask": view.camera.culling_mask,
				"culledLayers": view.camera.culled_layers,
				"view": matrix,
				"projection": _projection(view),
				"draws": _draws(scene, view),
			}
		)
	var size := scene.get_viewport().size
	return {"size": [size.x, size.y], "cameras": cameras}


# Godot 3 does not tell a script its projection matrix. The pixel checks cover the real one.
static func _projection(view: View) -> Array:
	var matrix := [1 / view.half_size.x, 0, 0, 0, 0, 1 / view.half_size.y, 0, 0, 0, 0]
	var depth := view.near - view.far
	if view.orthogonal:
		return matrix + [2 / depth, 0, 0, 0, (view.far + view.near) / depth, 1]
	return matrix + [(view.far + view.near) / depth, -1, 0, 0, 2 * view.far * view.near / depth, 0]


static func _draws(scene: Spatial, view: View) -> Array:
	var passes := Planner.plan(scene.get("_standee_stage").sequence, scene.get("layers"), view, true)
	passes.remove(Planner.Pass.DEPTH)
	var ranks := {}
	for link in passes[0] + passes[1] + passes[2]:
		ranks[link] = ranks.get(link, ranks.size() + 1.0)
	var draws := []
	for index in passes.size():
		for link in passes[index]:
			var draw := _sprite(link, view) if link.kind == Link.Kind.SPRITE else _model(link)
			draw.id = link.node.id
			draw["pass"] = ["solid", "sorted", "top"][index]
			draw.layerDepth = ranks[link] / (ranks.size() + 1.0)
			draws.append(draw)
	return draws


static func _sprite(link: Link, view: View) -> Dictionary:
	var frame := Quad.frame_of(link, view)
	var to_world := Quad.image_to_world(link, frame, view)
	var fill: float = link.node.get("fill")
	var corners := []
	for at in [Vector3.ZERO, Vector3(fill, 0, 0), Vector3(fill, 1, 0), Vector3.UP]:
		corners.append(_list(to_world * at))
	var seen: Vector3 = view.pose.xform_inv(link.origin + Vector3.UP * Quad.sort_height(link, view))
	var spread := 1.0 if view.orthogonal else max(-seen.z, view.near)
	var z_order := 0.5 - seen.y / (2.0 * view.half_size.y * spread)
	return {"frame": frame.name, "corners": corners, "zOrder": z_order}


static func _model(link: Link) -> Dictionary:
	var bounds: AABB = Transform(link.basis, link.origin).xform(link.node.get("asset").bounds)
	return {"bounds": [_list(bounds.position), _list(bounds.end)]}


static func _list(vector: Vector3) -> Array:
	return [vector.x, vector.y, vector.z]
