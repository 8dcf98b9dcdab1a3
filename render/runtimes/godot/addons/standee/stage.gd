tool
extends Reference
# The nodes under a scene, in the flat form from which frames are planned. Only nodes that have
# changed are placed again. The game's own nodes may be anywhere among them, and act as groups.

const Link := preload("link.gd")
const Placement := preload("placement.gd")
const Quad := preload("quad.gd")
const View := preload("view.gd")

# In seconds, for clips.
var time := 0.0
# The links of the sprites and models in the order that breaks ties: the tree's, with each sort
# group's members together.
var sequence := []
# Increases whenever a sprite, a model or their order changes.
var revision := 0
# The links that have changed since the last update, as keys.
var changed_links := {}
# False when `sequence` must be built again.
var is_order_current := false

var _cameras := []
# A cache of the placements of the game's own nodes. Those report no changes, so each update
# clears it.
var _game_placements := {}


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
			placement.place(node, _parent_placement(node), Vector2(0.5, 0.5))
		_game_placements[node] = placement
	return _game_placements[node]


func _parent_placement(node: Spatial) -> Placement:
	return _placement_of(null if node.is_set_as_toplevel() else node.get_parent_spatial())


func _refresh(link: Link) -> void:
	var node = link.node
	link.place(node, _parent_placement(node), node.anchor)
	link.stale = false
	link.visible = node.is_visible_in_tree()
	match link.kind:
		Link.Kind.SPRITE:
			link.bounding_radius = Quad.bounding_radius_of(link)
		Link.Kind.MODEL:
			link.bounding_radius = node.asset.bounding_radius(link.basis) if node.asset else 0.0
		Link.Kind.GROUP, Link.Kind.CAMERA:
			pass
		_:
			push_error("Standee cannot measure a node of kind %d" % link.kind)
	if link.kind != Link.Kind.CAMERA or node.sort_group:
		revision += 1


func _arrange(root: Node) -> void:
	var outermost := []
	_cameras.clear()
	_collect(root, 0, {}, outermost)
	sequence = []
	_flatten(outermost, null)
	is_order_current = true
	revision += 1


# `groups` holds, by layer, the members of the nearest sort group above. A member is
# [order, index, link], or for an inner group [order, index, link, its members].
func _collect(parent: Node, parent_layer: int, groups: Dictionary, outermost: Array) -> void:
	for node in parent.get_children():
		var link: Link = node.get("_standee")
		if not link or link.stage != self:
			_collect(node, parent_layer, groups, outermost)
			continue
		link.layer = parent_layer if node.layer < 0 else node.layer
		if link.kind == Link.Kind.CAMERA:
			_cameras.append(link)
		var siblings: Array = groups.get(link.layer, outermost)
		var member := [node.order if groups.has(link.layer) else 0, siblings.size(), link]
		siblings.append(member)
		var groups_below := groups
		if node.sort_group:
			member.append([[0, 0, link]])
			groups_below = groups.duplicate()
			groups_below[link.layer] = member[3]
		if node.get_child_count() > 0:
			_collect(node, link.layer, groups_below, outermost)


func _flatten(members: Array, group: Spatial) -> void:
	for member in members:
		var link: Link = member[2]
		if member.size() > 3:
			member[3].sort_custom(self, "_ranks_before")
			_flatten(member[3], group if group else link.node)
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
