tool
extends Reference
# The nodes under a scene, in the flat form from which frames are planned. Only what was touched
# is placed again. The game's own nodes may stand anywhere among them, and act as groups.

const Link := preload("link.gd")
const Placement := preload("placement.gd")
const Quad := preload("quad.gd")
const View := preload("view.gd")

# In seconds, for clips.
var time := 0.0
# The links of the sprites and models in the order that breaks ties: the tree's, with each sort
# group's members together.
var sequence := []
# Rises whenever any of those changes.
var revision := 0
# Links report their changes in these two.
var touched := {}
var arranged := false

var _cameras := []
# Placements by node, of nodes that report no changes. They hold for one update.
var _foreign := {}


# Gives the views of the visible cameras, in drawing order.
func update(root: Spatial, frame_size: Vector2) -> Array:
	_foreign.clear()
	if not arranged:
		_arrange(root)
	var ranked := []
	for link in _cameras:
		_placed(link.node)
		var view := View.new(link.node, link, frame_size)
		if link.extent != view.extent():
			link.extent = view.extent()
			link.touch_subtree()
		if link.visible:
			ranked.append([link.node.priority, ranked.size(), view])
	for link in touched:
		if link.stage == self:
			_placed(link.node)
	touched.clear()
	return _in_rank_order(ranked)


func _placed(node: Spatial) -> Placement:
	var link: Link = node.get("_standee") if node else null
	if link and link.stage == self:
		if link.stale:
			_refresh(link)
		return link
	if not _foreign.has(node):
		var placement := Placement.new()
		if node:
			placement.place(node, _placed_parent(node), Vector2(0.5, 0.5))
		_foreign[node] = placement
	return _foreign[node]


func _placed_parent(node: Spatial) -> Placement:
	return _placed(null if node.is_set_as_toplevel() else node.get_parent_spatial())


func _refresh(link: Link) -> void:
	var node = link.node
	link.place(node, _placed_parent(node), node.anchor)
	link.stale = false
	link.visible = node.is_visible_in_tree()
	if link.kind == Link.Kind.SPRITE:
		link.reach = Quad.reach_of(link)
	elif link.kind == Link.Kind.MODEL:
		link.reach = node.asset.reach(link.basis) if node.asset else 0.0
	if link.kind != Link.Kind.CAMERA or node.sort_group:
		revision += 1


func _arrange(root: Node) -> void:
	var outermost := []
	_cameras.clear()
	_collect(root, 0, {}, outermost)
	sequence = []
	_flatten(outermost, null)
	arranged = true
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
		elif link.kind == Link.Kind.SPRITE or link.kind == Link.Kind.MODEL:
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
