extends RefCounted
## Reads what an export keeps in a node's metadata under KEY. That is a Dictionary, which may have:
##   "class": the name of the node's class
##   "fields": for each field, the name of the metadata that holds its value
##   "body": true on a body that the export has added below a node
##   "id": the node's id in Standee
## Once the scene is loaded, `index` adds these, with which ids and references outlast a move:
##   "instance": the node's instance id, by which a duplicate knows that it is one
##   "targets": for each id that its fields refer to, that node's instance id

const KEY := "_standee"
## On the root of a level or a prefab: the instance id of each of its nodes by id, and its own by 0.
const INDEX_KEY := "_standee_index"


static func of(node: Node) -> Dictionary:
	return node.get_meta(KEY) if node and node.has_meta(KEY) and node.get_meta(KEY) is Dictionary else {}


static func nodes_of_class(top: Node, name_of_class: String) -> Array[Node3D]:
	var found: Array[Node3D] = []
	for node in _descendants_of(top):
		if of(node).get("class") == name_of_class:
			found.append(node)
	return found


## `level` is searched for a reference's target when nothing else knows it.
static func fields_of(node: Node, level: Node) -> Dictionary:
	var fields := {}
	var keys := _keys_of(node)
	for field: String in keys:
		fields[field] = _resolved(_value_of(node, keys[field]), node, level)
	return fields


static func set_property(node: Node, property: String, value: Variant) -> void:
	var data := of(node).duplicate(true)
	var keys := _keys_of(node).duplicate()
	if not keys.has(property):
		# Godot wants an identifier.
		var key := property if property.is_valid_ascii_identifier() else "p" + property.md5_text()
		while key.begins_with(KEY) or key in keys.values():
			key = "_" + key
		keys[property] = key
	node.set_meta(keys[property], _stored(value))
	if value == null and not data.has("class"):
		keys.erase(property)
	data.fields = keys
	node.set_meta(KEY, data)


static func body_of(node: Node) -> CollisionObject3D:
	for each: Node in [node] + node.get_children():
		if each is CollisionObject3D and (each == node or of(each).has("body")):
			return each
	return null


static func node_of_body(body: Node) -> Node3D:
	return (body.get_parent() if of(body).has("body") else body) as Node3D


## Notes which node has which id. The copies of a prefab have the same ids, so `top` is the root of one
## copy, or of a level.
static func index(top: Node) -> void:
	var instances := {0: top.get_instance_id()}
	var own: Array[Node] = []
	for node in _descendants_of(top):
		if node.owner == top and not instances.has(_id_of(node)):
			instances[_id_of(node)] = node.get_instance_id()
			own.append(node)
	top.set_meta(INDEX_KEY, instances)
	for node in own:
		var data := of(node).duplicate()
		var keys: Dictionary = data.get("fields", {})
		data.instance = node.get_instance_id()
		data.targets = {}
		for key: String in keys.values():
			var value: Variant = _value_of(node, key)
			for item: Variant in value if value is Array else [value]:
				var link: Dictionary = item if item is Dictionary else {}
				if instances.has(link.get("node")):
					data.targets[link.node] = instances[link.node]
		node.set_meta(KEY, data)


## The level's own node comes before one that has arrived with the same id. A duplicate has none.
static func find(level: Node, id: int) -> Node3D:
	var known := _indexed(level, id)
	if id == 0 or (known and level.is_ancestor_of(known) and not known.is_queued_for_deletion()):
		return known as Node3D
	for node in _descendants_of(level):
		if _id_of(node) == id and not _is_duplicate(node) and not node.is_queued_for_deletion():
			level.get_meta(INDEX_KEY)[id] = node.get_instance_id()
			return node
	return known as Node3D if known and level.is_ancestor_of(known) else null


## An export without game data lists no fields, and has each property under its own name.
static func _keys_of(node: Node) -> Dictionary:
	if of(node):
		return of(node).get("fields", {})
	var keys := {}
	for key: String in node.get_meta_list():
		if not key.begins_with("_"):
			keys[key] = key
	return keys


static func _value_of(node: Node, key: String) -> Variant:
	return node.get_meta(key) if node.has_meta(key) else null


static func _stored(value: Variant) -> Variant:
	if value is Array:
		var items: Array = value
		return items.map(_stored)
	return {node = 0, instance = (value as Node).get_instance_id()} if value is Node else value


static func _resolved(value: Variant, node: Node, level: Node) -> Variant:
	if value is Array:
		var items := []
		for item: Variant in value:
			items.append(_resolved(item, node, level))
		return items
	var link: Dictionary = value if value is Dictionary else {}
	if not link.has("node"):
		return value
	if link.get("level"):
		return link.duplicate()
	var is_assigned := link.has("instance")
	var target := instance_from_id(link.instance) as Node if is_assigned else _target_of(node, link.node, level)
	var home := _level_of(node)
	# The game may assign a node of its own, which is in no level.
	if not target or not home or (is_assigned and not _level_of(target)):
		return target
	return target if _level_of(target) == home else null


static func _target_of(node: Node, id: int, level: Node) -> Node:
	var targets: Dictionary = of(node).get("targets", {})
	if node.owner and (_is_duplicate(node) or not targets.has(id)) and _indexed(node.owner, id):
		return _indexed(node.owner, id)
	# Nodes that were duplicated together refer to each other.
	var above := node
	while _is_duplicate(above):
		for each: Node in [above] + _descendants_of(above):
			if _id_of(each) == id:
				return each
		above = above.get_parent()
	if not targets.has(id):
		return null if node.owner and node.owner != level else find(level, id)
	var target := instance_from_id(targets[id]) as Node
	return target if _id_of(target) == id else null


## A root that was duplicated, or saved and loaded, has another's index.
static func _indexed(top: Node, id: int) -> Node:
	if not top.has_meta(INDEX_KEY) or top.get_meta(INDEX_KEY)[0] != top.get_instance_id():
		index(top)
	var instances: Dictionary = top.get_meta(INDEX_KEY)
	return instance_from_id(instances[id]) as Node if id != 0 and instances.has(id) else null


static func _is_duplicate(node: Node) -> bool:
	return of(node).has("instance") and of(node).instance != node.get_instance_id()


## The nearest root of a level above the node, or null.
static func _level_of(node: Node) -> Node:
	var above := node.get_parent()
	while above and not above.has_method(&"fields_of"):
		above = above.get_parent()
	return above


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
		for at in range(node.get_child_count() - 1, -1, -1):
			waiting.append(node.get_child(at))
	return found
