tool
extends Reference
# The nodes that a scene draws, in the flat form from which frames are planned. Only nodes that have
# changed are placed again. The game's own nodes may be anywhere among them, and act as groups.

signal part_left(part)

const Clock := preload("clock.gd")
const Link := preload("link.gd")
const Part := preload("part.gd")
const Placement := preload("placement.gd")
const Quad := preload("quad.gd")
const View := preload("view.gd")
const UNANCHORED := Vector2(0.5, 0.5)

var clock := Clock.new()
# The game's own nodes that have joined a layer: the Part of each, by its GeometryInstance.
var parts := {}
# The links of the sprites, models and parts in the order that breaks ties: the tree's, with each sort
# group's members together.
var sequence := []
# Increases whenever a sprite, a model or their order changes.
var revision := 0
# The links that have changed since the last update, as keys.
var changed_links := {}
# False when `sequence` must be built again.
var is_order_current := false

var _cameras := []
# These two have links as keys: of the members, and of the nodes outside the scene that it draws.
var _members := {}
var _guests := {}
# The link of a member, by its parent.
var _member_of := {}
# A cache of the placements of the game's own nodes. Those report no changes, so each update
# clears it.
var _game_placements := {}


# Call when the link has joined this stage.
func admit(link: Link) -> void:
	if link.kind == Link.Kind.MEMBER:
		_members[link] = true
	elif link.kind == Link.Kind.SPRITE and link.node.get("clip"):
		clock.watch(link)


func dismiss(link: Link) -> void:
	clock.forget(link)
	_members.erase(link)
	_guests.erase(link)


# Takes in the nodes of the scene's world that are outside every scene.
func take_guests(root: Spatial) -> void:
	for node in root.get_tree().get_nodes_in_group(Link.STRAYS):
		if node.get_world() == root.get_world():
			node.remove_from_group(Link.STRAYS)
			node._standee.join(root)
			_guests[node._standee] = true


# Call when the scene leaves the tree. Another scene may then take over the game's nodes.
func release_guests() -> void:
	for link in _guests.keys():
		link.leave()
		link.node.add_to_group(Link.STRAYS)
	for geometry in parts.keys():
		_drop_part(geometry)


# Call for each node that enters the tree.
func notice(node: Node) -> void:
	if _member_of.empty() or not node is GeometryInstance:
		return
	while node and not _member_of.has(node):
		node = node.get_parent()
	if node:
		is_order_current = false


# Gives the views of the visible cameras, in drawing order.
func update(root: Spatial, frame_size: Vector2) -> Array:
	_game_placements.clear()
	if not is_order_current:
		_arrange(root)
	var ranked := []
	for link in _cameras:
		_placement_of(link.node)
		var view := View.new(link.node, link, frame_size)
		if link.extent != view.extent():
			link.extent = view.extent()
			link.mark_subtree_changed()
		if link.visible:
			ranked.append([link.node.priority, ranked.size(), view])
	for link in changed_links:
		if link.stage == self:
			_placement_of(link.node)
	changed_links.clear()
	for geometry in parts:
		if parts[geometry].measure(_placement_of(geometry).origin):
			revision += 1
	return _in_rank_order(ranked)


func _placement_of(node: Spatial) -> Placement:
	var link: Link = node.get("_standee") if node else null
	if link and link.stage == self:
		if link.stale:
			_refresh(link)
		return link
	if not _game_placements.has(node):
		var placement := Placement.new()
		if node:
			placement.place(node, _parent_placement(node), UNANCHORED)
		_game_placements[node] = placement
	return _game_placements[node]


func _parent_placement(node: Spatial) -> Placement:
	return _placement_of(null if node.is_set_as_toplevel() else node.get_parent_spatial())


func _refresh(link: Link) -> void:
	var node = link.node
	link.place(node, _parent_placement(node), UNANCHORED if link.kind == Link.Kind.MEMBER else node.anchor)
	link.stale = false
	link.visible = node.is_visible_in_tree()
	match link.kind:
		Link.Kind.SPRITE:
			link.bounding_radius = Quad.bounding_radius_of(link)
			if node.asset and link.checked_names != [node.asset, node.clip, node.frame]:
				link.checked_names = [node.asset, node.clip, node.frame]
				node.asset.check_clip(node.clip, node)
				node.asset.check_frame(node.frame, node)
		Link.Kind.MODEL:
			link.bounding_radius = node.asset.bounding_radius(link.basis) if node.asset else 0.0
		Link.Kind.GROUP, Link.Kind.CAMERA, Link.Kind.MEMBER:
			pass
		_:
			push_error("Standee cannot measure a node of kind %d" % link.kind)
	if link.kind != Link.Kind.CAMERA or node.sort_group:
		revision += 1


func _arrange(root: Node) -> void:
	_cameras.clear()
	_member_of.clear()
	for link in _members:
		_member_of[link.node.get_parent()] = link
		link.layer = _layer_named_by(link, root)
	for part in parts.values():
		part.stage = null
	var outermost := []
	_collect([root.get_tree().root if _guests else root], 0, {}, outermost, null)
	for geometry in parts.keys():
		if not parts[geometry].stage:
			_drop_part(geometry)
	sequence = []
	_flatten(outermost, null)
	is_order_current = true
	revision += 1


# The id of a member's layer, or -1 when it names none.
func _layer_named_by(link: Link, root: Node) -> int:
	var wanted: String = link.node.get("layer")
	var id: int = root.call("layer_id", wanted) if wanted else -1
	if wanted and id < 0 and link.checked_names != [wanted]:
		var names := []
		for layer in root.get("layers"):
			names.append(layer.name)
		push_error('%s: there is no layer "%s". There are: %s' % [link.node.get_path(), wanted, names])
	link.checked_names = [wanted]
	return id


# `groups` holds, by layer, the entries of the nearest sort group above. An entry is
# [order, index, link], or for an inner group [order, index, link, its entries].
# `joined_by` is the link of the nearest member whose parent is above the nodes, or null.
func _collect(nodes: Array, parent_layer: int, groups: Dictionary, outermost: Array, joined_by: Link) -> void:
	for node in nodes:
		var link: Link = node.get("_standee")
		if link and (link.stage != self or link.kind == Link.Kind.MEMBER):
			link = null
		var layer: int = node.layer if link and node.layer >= 0 else parent_layer
		var groups_below := groups
		var member: Link = _member_of.get(node)
		if not member:
			# A scene's nodes join no member above it.
			member = null if joined_by and "_standee_stage" in node else joined_by
		else:
			layer = member.layer if member.layer >= 0 else layer
			if member.node.sort_group:
				groups_below = _add_entry(member, layer, true, groups_below, outermost)
		if link:
			if link.kind == Link.Kind.CAMERA:
				_cameras.append(link)
			groups_below = _add_entry(link, layer, node.sort_group, groups_below, outermost)
		elif member and node is GeometryInstance:
			groups_below = _add_entry(_part_for(node, member), layer, false, groups_below, outermost)
		if node.get_child_count() > 0:
			_collect(node.get_children(), layer, groups_below, outermost, member)


# Gives the groups for what is below the link.
static func _add_entry(link: Link, layer: int, is_group: bool, groups: Dictionary, outermost: Array) -> Dictionary:
	link.layer = layer
	var siblings: Array = groups.get(layer, outermost)
	# A member's order is that of its group, if it makes one.
	var has_order: bool = groups.has(layer) and not (link.kind == Link.Kind.PART and link.node.sort_group)
	var entry := [link.node.order if has_order else 0, siblings.size(), link]
	siblings.append(entry)
	if not is_group:
		return groups
	entry.append([[0, 0, link]])
	var groups_below := groups.duplicate()
	groups_below[layer] = entry[3]
	return groups_below


func _part_for(geometry: GeometryInstance, member: Link) -> Part:
	if not parts.has(geometry):
		parts[geometry] = Part.new(member.node, geometry)
		geometry.connect("tree_exiting", self, "_drop_part", [geometry])
	var part: Part = parts[geometry]
	part.node = member.node
	part.stage = self
	return part


func _drop_part(geometry: GeometryInstance) -> void:
	var part: Part = parts[geometry]
	parts.erase(geometry)
	part.stage = null
	geometry.disconnect("tree_exiting", self, "_drop_part")
	is_order_current = false
	emit_signal("part_left", part)


func _flatten(entries: Array, group: Spatial) -> void:
	for entry in entries:
		var link: Link = entry[2]
		if entry.size() > 3:
			entry[3].sort_custom(self, "_ranks_before")
			_flatten(entry[3], group if group else link.node)
		elif Link.IS_DRAWN[link.kind]:
			link.sort_group = group
			sequence.append(link)


func _in_rank_order(ranked: Array) -> Array:
	ranked.sort_custom(self, "_ranks_before")
	var items := []
	for entry in ranked:
		items.append(entry[2])
	return items


func _ranks_before(one: Array, other: Array) -> bool:
	return one[0] < other[0] if one[0] != other[0] else one[1] < other[1]
