@tool
extends RefCounted
## Finds out which nodes a stage draws, and works out from the tree how each is sorted.

const Drawn := preload("drawn.gd")
const Look := preload("look.gd")
## What the export calls the meshes of a model. A further one has a number after it.
const MESH_NAME := "StandeeMesh"
const SURFACES_IN_MESH := 256

var _stage: Node3D
## The ids of the layers, by name.
var _ids := {}
var _other_stages: Array[Node] = []
## By the node that each is a child of.
var _members := {}


## It holds for the tree as it is now.
func _init(stage: Node3D, layers: Array) -> void:
	_stage = stage
	for layer: Dictionary in layers:
		_ids[layer.name] = layer.id
	_other_stages = stage.get_tree().get_nodes_in_group(StandeeMember.STAGES)
	_other_stages.erase(stage)
	for member in stage.get_tree().get_nodes_in_group(StandeeMember.GROUP):
		_members[member.get_parent()] = member


static func drawn_of(node: Node) -> Drawn:
	for index in node.get_child_count(true) - node.get_child_count():
		if node.get_child(index, true) is Drawn:
			return node.get_child(index, true)
	return null


static func look_of(node: Node) -> Look:
	return node.get_meta(Look.KEY) if node and node.has_meta(Look.KEY) else null


## The node's description, ready to be claimed. Null when it is not this stage's to draw.
func describe(node: GeometryInstance3D) -> Drawn:
	var is_mesh_of_model := node is MeshInstance3D and node.name.begins_with(MESH_NAME)
	var holder: Node3D = node.get_parent_node_3d() if is_mesh_of_model else node
	var look := look_of(holder)
	var member := _member_above(node)
	var drawn := drawn_of(node)
	if not (look or member) or (drawn and drawn.is_claimed) or not _is_ours(node):
		return null
	if not drawn:
		drawn = Drawn.new()
		node.add_child(drawn, false, Node.INTERNAL_MODE_FRONT)
	drawn.node = node
	drawn.look = look_to_draw(node as SpriteBase3D) if node is SpriteBase3D else look if look else member.look_for(node)
	drawn.kind = _kind_of(node, look, is_mesh_of_model)
	drawn.first_surface = maxi(node.name.trim_prefix(MESH_NAME).to_int() - 1, 0) * SURFACES_IN_MESH
	drawn.layer = _layer_of_member(member) if member else _layer_of_drawn(node)
	if member or drawn.layer != _lowest_layer(node.layers):
		RenderingServer.instance_set_layer_mask(node.get_instance(), 1 << drawn.layer)
	if drawn.look.stands_for_parent and node.get_parent() is Node3D:
		holder = node.get_parent()
	_describe_order(drawn, holder if look else node)
	return drawn


## How the sprite is drawn. Null for one of the user's that has not joined a layer.
func look_to_draw(sprite: SpriteBase3D) -> Look:
	var look := look_of(sprite)
	if not look:
		var member := _member_above(sprite)
		return member.look_for(sprite) if member else null
	if not look.agrees_with(sprite):
		look = look.duplicate()
		look.follow(sprite)
	return look


static func _kind_of(node: GeometryInstance3D, look: Look, is_mesh_of_model: bool) -> Drawn.Kind:
	var sprite := node as SpriteBase3D
	if node.material_override:
		return Drawn.Kind.FOREIGN
	if sprite and (look or not sprite.fixed_size):
		return Drawn.Kind.SPRITE
	return Drawn.Kind.MODEL if look and is_mesh_of_model else Drawn.Kind.FOREIGN


## `holder` is the node that stands for it in Standee.
func _describe_order(drawn: Drawn, holder: Node3D) -> void:
	var own := look_of(holder) if drawn.look.stands_for_parent else drawn.look
	drawn.chain = [holder]
	drawn.orders = [own.order if own else 0]
	drawn.sort_root = holder
	drawn.sort_height = drawn.look.sort_height
	drawn.sort_offset = own.sort_offset if own else 0.0
	var above: Node = holder
	while above:
		var look := look_of(above)
		var member: StandeeMember = _members.get(above)
		var is_joined := member and member.sort_group and _layer_of_member(member) == drawn.layer
		if is_joined or (look and look.group_layer >= 0 and _matched_layer(look) == drawn.layer):
			if above == holder:
				drawn.orders[0] = 0
			drawn.chain.push_front(above)
			drawn.orders = PackedInt64Array([member.order if is_joined else look.order]) + drawn.orders
			drawn.sort_root = member if is_joined else above
			drawn.sort_offset = member.sort_offset if is_joined else look.sort_offset
			drawn.sort_height = 0.0 if is_joined else _sort_height_of(above, look)
		above = above.get_parent()


static func _sort_height_of(group: Node, look: Look) -> float:
	var image := look_of(group.get_child(0)) if group.get_child_count() > 0 else null
	return image.sort_height if image and image.stands_for_parent else look.sort_height


func _member_above(node: Node) -> StandeeMember:
	while node and not _members.is_empty():
		if _members.has(node):
			return _members[node]
		node = node.get_parent()
	return null


## A node inside a level is that level's. One that is beside several goes to whichever asks first.
func _is_ours(node: Node3D) -> bool:
	if node.get_world_3d() != _stage.get_world_3d():
		return false
	var level := _stage.get_parent()
	for other in _other_stages:
		var other_level := other.get_parent()
		var is_nearer := level.is_ancestor_of(other_level) or not level.is_ancestor_of(node)
		if other_level.is_ancestor_of(node) and is_nearer:
			return false
	return true


func _layer_of_member(member: StandeeMember) -> int:
	if member.layer != "" and _ids.has(member.layer):
		return _ids[member.layer]
	if member.layer != "":
		push_error('%s: there is no layer "%s". There are: %s' % [member.get_path(), member.layer, _ids.keys()])
	var above: Node = member
	while above:
		if above is SpriteBase3D and look_of(above):
			return _layer_of_drawn(above as SpriteBase3D)
		if look_of(above) and look_of(above).layer_name != "":
			return _matched_layer(look_of(above))
		above = above.get_parent()
	return 0


## A node that is still on the layer that it was exported on may come from a level with other layers.
func _layer_of_drawn(node: GeometryInstance3D) -> int:
	var id := _lowest_layer(node.layers)
	var above: Node = node
	while above and not (look_of(above) and look_of(above).layer_name != ""):
		above = above.get_parent()
	return _matched_layer(look_of(above)) if above and look_of(above).layer == id else id


## A layer that this level does not have by name keeps its id if that is in use here, or else is 0.
func _matched_layer(look: Look) -> int:
	if _ids.has(look.layer_name):
		return _ids[look.layer_name]
	return look.layer if look.layer in _ids.values() else 0


static func _lowest_layer(mask: int) -> int:
	for id in 32:
		if mask & (1 << id):
			return id
	return 0
