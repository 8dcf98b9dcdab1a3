tool
extends "link.gd"
# One of the game's own meshes, sprites or particle systems, which a StandeeMember has put on a
# layer. Its `node` is that member, whose order and sort offset it has.

var geometry: GeometryInstance


func _init(member: Spatial, own_geometry: GeometryInstance).(member, Kind.PART) -> void:
	geometry = own_geometry


# The geometry reports no changes, so this runs in every frame. Returns whether there were any.
func measure(own_origin: Vector3) -> bool:
	var before := [origin, visible, bounding_radius, basis]
	origin = own_origin
	basis = geometry.global_transform.basis
	visible = geometry.is_visible_in_tree()
	bounding_radius = _radius()
	return before != [origin, visible, bounding_radius, basis]


# Godot gives no true bounds for particles, or for a mesh that a skeleton moves.
func _radius() -> float:
	var box := geometry.get_aabb()
	if box.has_no_surface() or geometry is Particles or is_deformed():
		return INF
	var farthest := (box.position + box.size / 2.0).abs() + box.size / 2.0
	var scale := basis.get_scale().abs()
	# A billboard may drop the node's scale.
	return (farthest.length() + geometry.extra_cull_margin) * max(max(scale.x, scale.y), max(scale.z, 1.0))


func is_deformed() -> bool:
	var shown := geometry as MeshInstance
	if not shown:
		return false
	var has_shapes: bool = shown.mesh is ArrayMesh and shown.mesh.call("get_blend_shape_count") > 0
	return has_shapes or shown.get_node_or_null(shown.skeleton) is Skeleton
