tool
extends Reference
# Reads what an export keeps in a node's metadata under KEY. That is a Dictionary, which may have:
#   "class": the name of the node's class
#   "fields": for each field, the name of the metadata that holds its value
#   "body": true on a body that the export has added below a node
# Once the scene is loaded, `index` adds these, with which references outlast a move:
#   "instance": the node's instance id, by which a duplicate knows that it is one
#   "targets": for each id that its fields refer to, that node's instance id

const KEY := "_standee"
# On the root of a level or a prefab: the instance id of each of its nodes by id, and its own by 0.
const INDEX_KEY := "_standee_index"


static func of(node: Node) -> Dictionary:
	return node.get_meta(KEY) if node and node.has_meta(KEY) and node.get_meta(KEY) is Dictionary else {}


static func nodes_of_class(top: Node, name_of_class: String) -> Array:
	var found := []
	for node in descendants_of(top):
		if of(node).get("class") == name_of_class:
			found.append(node)
	return found


# `level` is searched for a reference's target when nothing else knows it.
static func fields_of(node: Node, level: Node) -> Dictionary:
	var fields := {}
	var keys := _keys_of(node)
	for field in keys:
		fields[field] = _resolved(_value_of(node, keys[field]), node, level)
	return fields


# A field's value may have any type.
static func set_property(node: Node, property: String, value) -> void:
	var data := of(node).duplicate(true)
	var keys := _keys_of(node).duplicate()
	var key: String = keys.get(property, property + "_" if property == KEY else property)
	node.set_meta(key, _stored(value))
	keys[property] = key
	if value == null and not data.has("class"):
		keys.erase(property)
	data.fields = keys
	node.set_meta(KEY, data)


static func body_of(node: Node) -> CollisionObject:
	for each in [node] + node.get_children():
		if each is CollisionObject and (each == node or of(each).has("body")):
			return each
	return null


static func node_of_body(body: Node) -> Spatial:
	return (body.get_parent() if of(body).has("body") else body) as Spatial


# Notes which node has which id. The copies of a prefab have the same ids, so `top` is the root of one
# copy, or of a level.
static func index(top: Node) -> void:
	var instances := {0: top.get_instance_id()}
	var with_fields := []
	for node in descendants_of(top):
		if node.owner == top and not instances.has(_source_id_of(node)):
			instances[_source_id_of(node)] = node.get_instance_id()
		if node.owner == top and node.has_meta(KEY) and of(node).has("fields"):
			with_fields.append(node)
	top.set_meta(INDEX_KEY, instances)
	for node in with_fields:
		var data := of(node).duplicate()
		data.instance = node.get_instance_id()
		data.targets = {}
		for key in data.fields.values():
			var value = _value_of(node, key)
			for item in value if value is Array else [value]:
				if item is Dictionary and instances.has(item.get("node")):
					data.targets[item.node] = instances[item.node]
		node.set_meta(KEY, data)


static func find(level: Node, id: int) -> Spatial:
	var known := _indexed(level, id)
	if id == 0 or (known and _id_of(known) == id and level.is_a_parent_of(known)):
		return known as Spatial
	for node in descendants_of(level):
		if _id_of(node) == id:
			return node
	return null


# Call when a node has entered a level. It keeps its id, unless another node there has it.
static func admit(node: Node, level: Node) -> void:
	var id := _id_of(node)
	var is_part_of_prefab := node.owner and "_standee" in node.owner
	if id == 0 or is_part_of_prefab:
		return
	var holder := _indexed(level, id)
	if holder == node:
		return
	if holder and _id_of(holder) == id and not holder.is_queued_for_deletion() and level_of(holder) in [level, null]:
		renumber(node)
	else:
		level.get_meta(INDEX_KEY)[id] = node.get_instance_id()


# Gives it an id that no other node has. Those of Standee are all positive.
static func renumber(node: Node) -> void:
	if _id_of(node) != 0:
		node.set("source_id", _source_id_of(node))
		node.set("id", -node.get_instance_id())


# The nearest StandeeScene above the node, or null.
static func level_of(node: Node) -> Node:
	var above := node.get_parent()
	while above and not "_standee_stage" in above:
		above = above.get_parent()
	return above


# In the order of the tree.
static func descendants_of(top: Node) -> Array:
	var found := []
	var waiting := [top]
	while waiting:
		var node: Node = waiting.pop_back()
		if node != top:
			found.append(node)
		for at in range(node.get_child_count() - 1, -1, -1):
			waiting.append(node.get_child(at))
	return found


# An export without game data lists no fields, and has each property under its own name.
static func _keys_of(node: Node) -> Dictionary:
	if of(node):
		return of(node).get("fields", {})
	var keys := {}
	for key in node.get_meta_list():
		if not key.begins_with("_"):
			keys[key] = key
	return keys


static func _value_of(node: Node, key: String):
	return node.get_meta(key) if node.has_meta(key) else null


# In Godot 3 a variable that holds a freed node may come to hold another object.
static func _stored(value):
	if value is Array:
		var items := []
		for item in value:
			items.append(_stored(item))
		return items
	return {"node": 0, "instance": value.get_instance_id()} if value is Node else value


static func _resolved(value, node: Node, level: Node):
	if value is Array:
		var items := []
		for item in value:
			items.append(_resolved(item, node, level))
		return items
	if not (value is Dictionary and value.has("node")):
		return value
	if value.get("level"):
		return value.duplicate()
	var is_assigned: bool = value.has("instance")
	var target := instance_from_id(value.instance) as Node if is_assigned else _target_of(node, value.node, level)
	var home := level_of(node)
	# The game may assign a node of its own, which is in no level.
	if not target or not home or (is_assigned and not level_of(target)):
		return target
	return target if level_of(target) == home else null


static func _target_of(node: Node, id: int, level: Node) -> Node:
	var data := of(node)
	var is_duplicate: bool = data.get("instance") != node.get_instance_id()
	var targets: Dictionary = data.get("targets", {})
	if node.owner and (is_duplicate or not targets.has(id)) and _indexed(node.owner, id):
		return _indexed(node.owner, id)
	# Nodes that were duplicated together have no owner, and refer to each other.
	var above := node
	while is_duplicate and above and not above.owner and _id_of(above) != 0:
		for each in [above] + descendants_of(above):
			if _source_id_of(each) == id:
				return each
		above = above.get_parent()
	if not targets.has(id):
		return null if node.owner and node.owner != level else find(level, id)
	var target := instance_from_id(targets[id]) as Node
	return target if _source_id_of(target) == id else null


# A root that was duplicated, or saved and loaded, has another's index.
static func _indexed(top: Node, id: int) -> Node:
	if not top.has_meta(INDEX_KEY) or top.get_meta(INDEX_KEY)[0] != top.get_instance_id():
		index(top)
	var instance: int = top.get_meta(INDEX_KEY).get(id, 0) if id != 0 else 0
	return instance_from_id(instance) as Node if instance != 0 else null


static func _id_of(node: Node) -> int:
	return node.get("id") if node and "source_id" in node else 0


static func _source_id_of(node: Node) -> int:
	return node.get("source_id") if node and node.get("source_id") else _id_of(node)
