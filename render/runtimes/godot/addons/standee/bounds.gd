tool
extends Reference
# The box in the world around what a node and its visible descendants draw.

const Link := preload("link.gd")
const Quad := preload("quad.gd")
const View := preload("view.gd")


# An AABB, or null when nothing is drawn. The links must be up to date.
static func of(top: Node, view: View):
	var corners := []
	_add_corners(top, view, corners)
	if corners.empty():
		return null
	var box := AABB(corners[0], Vector3.ZERO)
	for corner in corners:
		box = box.expand(corner)
	return box


static func _add_corners(node: Node, view: View, corners: Array) -> void:
	if node is Spatial and not (node as Spatial).is_visible_in_tree():
		return
	var link: Link = node.get("_standee")
	var kind: int = link.kind if link and link.stage else Link.Kind.GROUP
	if kind == Link.Kind.SPRITE and node.get("fill") > 0.0:
		var to_world := Quad.image_to_world(link, Quad.frame_of(link, view), view)
		_add_box(to_world, AABB(Vector3.ZERO, Vector3(node.get("fill"), 1, 0)), corners)
	elif kind == Link.Kind.MODEL and node.get("asset"):
		_add_box(Transform(link.basis, link.origin), node.get("asset").bounds, corners)
	elif node is GeometryInstance:
		var geometry := node as GeometryInstance
		if not geometry.get_aabb().has_no_surface():
			_add_box(geometry.global_transform, geometry.get_aabb(), corners)
	for child in node.get_children():
		_add_corners(child, view, corners)


static func _add_box(to_world: Transform, box: AABB, corners: Array) -> void:
	for index in 8:
		corners.append(to_world * box.get_endpoint(index))
