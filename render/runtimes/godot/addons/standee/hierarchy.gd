tool
extends Reference
# Finds nodes by their names in Standee, and moves them in the tree.

const GameData := preload("game_data.gd")
const Link := preload("link.gd")


static func find_all(top: Node, wanted: String) -> Array:
	var found := []
	for node in GameData.descendants_of(top):
		if (node.source_name if node.get("source_name") else node.name) == wanted:
			found.append(node)
	return found


static func reparent(node: Spatial, parent: Node, keep_global_transform: bool) -> void:
	if node == parent or node.is_a_parent_of(parent):
		push_error('%s cannot go under "%s", which is itself or below it' % [node.name, parent.name])
		return
	var before := _world_of(node.get_parent())
	var after := _world_of(parent)
	var must_move := keep_global_transform and not node.is_set_as_toplevel()
	if must_move and after.basis.determinant() == 0.0:
		push_error('%s cannot keep its place under "%s", whose scale has a zero' % [node.name, parent.name])
		return
	var world := _world_of(node)
	var signs := _scale_signs_of(node) * _scale_signs_of(parent)
	var level := GameData.level_of(node)
	var owners := {}
	for each in [node] + GameData.descendants_of(node):
		owners[each] = each.owner
		if level and "_standee" in each:
			each._standee.note_layers(level.get("layers"))
	if node.get_parent():
		node.get_parent().remove_child(node)
	if must_move:
		var local := after.affine_inverse() * world
		if before.basis != after.basis:
			node.transform = local
			node.set("scale_signs", signs)
		node.translation = local.origin - _anchor_shift(node, parent)
	parent.add_child(node, true)
	for each in owners:
		if is_instance_valid(each) and owners[each] and owners[each].is_a_parent_of(each):
			each.owner = owners[each]


# Godot's global transform knows no anchors, and exists only in the tree.
static func _world_of(node: Node) -> Transform:
	var spatial := node as Spatial
	if not spatial:
		return Transform.IDENTITY
	var world := spatial.transform
	if not spatial.is_set_as_toplevel():
		world.origin += _anchor_shift(spatial, node.get_parent())
		world = _world_of(node.get_parent()) * world
	return world.orthonormalized() if node is Camera else world


static func _anchor_shift(node: Spatial, parent: Node) -> Vector3:
	var above: Link = parent.get("_standee") if parent else null
	return above.anchor_shift(node.get("anchor")) if above and node.get("anchor") is Vector2 else Vector3.ZERO


# A matrix forgets which axes were mirrored, and a billboard shows that.
static func _scale_signs_of(node: Node) -> Vector3:
	var signs := Vector3.ONE
	while node is Spatial and not node is Camera:
		signs *= (node as Spatial).scale.sign()
		node = node.get_parent()
	return signs
