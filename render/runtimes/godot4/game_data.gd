extends RefCounted
## Reads what an export keeps in a node's metadata under KEY. That is a Dictionary, which may have:
##   "class": the name of the node's class
##   "fields": for each field, the name of the metadata that holds its value
##   "body": true on a body that the export has added below a node
##   "id": the node's id in Standee

const KEY := "_standee"
## On the root of a level or a prefab: the path of each of its nodes by id, as it was last seen.
const PATHS_KEY := "_standee_paths"


static func of(node: Node) -> Dictionary:
	return node.get_meta(KEY) if node and node.has_meta(KEY) else {}


static func nodes_of_class(top: Node, name_of_class: String) -> Array[Node3D]:
	var found: Array[Node3D] = []
	for node in _descendants_of(top):
		if of(node).get("class") == name_of_class:
			found.append(node)
	return found


## `level` is searched for a reference's target when the node has lost its owner.
static func fields_of(node: Node, level: Node) -> Dictionary:
	var fields := {}
	var keys: Dictionary = of(node).get("fields", {})
	for field: String in keys:
		var value: Variant = node.get_meta(keys[field]) if node.has_meta(keys[field]) else null
		fields[field] = _resolved(value, node.owner if node.owner else level)
	return fields


static func body_of(node: Node) -> CollisionObject3D:
	for each: Node in [node] + node.get_children():
		if each is CollisionObject3D and (each == node or of(each).has("body")):
			return each
	return null


static func node_of_body(body: Node) -> Node3D:
	return (body.get_parent() if of(body).has("body") else body) as Node3D


## The copies of a prefab have the same ids, so `top` is the root of one copy, or of a level.
static func find(top: Node, id: int) -> Node3D:
	var paths: Dictionary = top.get_meta(PATHS_KEY) if top.has_meta(PATHS_KEY) else {}
	if not paths.has(id) or _id_of(top.get_node_or_null(paths[id])) != id:
		paths = {}
		for node in _descendants_of(top):
			if _id_of(node) != 0 and not paths.has(_id_of(node)):
				paths[_id_of(node)] = top.get_path_to(node)
		top.set_meta(PATHS_KEY, paths)
	return (top.get_node(paths[id]) if paths.has(id) else null) as Node3D


static func _resolved(value: Variant, top: Node) -> Variant:
	if value is Array:
		var items := []
		for item: Variant in value:
			items.append(_resolved(item, top))
		return items
	var link: Dictionary = value if value is Dictionary else {}
	if not link.has("node"):
		return value
	if link.get("level"):
		return link.duplicate()
	return find(top, link.node)


static func _id_of(node: Node) -> int:
	return of(node).get("id", 0)


## In the order of the tree.
static func _descendants_of(top: Node) -> Array[Node]:
	var found: Array[Node] = []
	var waiting := [top]
	while waiting:
		var node: Node = waiting.pop_back()
		if node != top:
			found.append(node)
		for index in range(node.get_child_count() - 1, -1, -1):
			waiting.append(node.get_child(index))
	return found
