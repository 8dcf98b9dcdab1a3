tool
extends Reference
# What a camera draws, and in which order.

# DEPTH draws no colour. It stands in for the depth buffer, which viewports cannot share.
enum Pass { DEPTH, SOLID, SORTED, TOP }

const Link := preload("link.gd")
const Quad := preload("quad.gd")
const SpriteNode := preload("sprite.gd")
const View := preload("view.gd")

# Array.sort() is fast only on plain numbers, so the sort key is packed into two integers. Draws
# are grouped by the first, the band, and sorted within a band by the second. Sizes are in bits:
#     band: | pass (2) | layer's index (5) | order + 2^31 (32) |
#     draw: | 2^39 - distance (41) | index in the sequence (22) |
const PASS_SHIFT := 37
const INDEX_BITS := 22
const FARTHEST := 549755813888.0


# Gives a list of links for each pass. A model with translucent and other meshes is in two.
# `layers` is the scene's, and `all` turns frustum culling off.
static func plan(sequence: Array, layers: Array, view: View, all: bool) -> Array:
	var rules := {} if view.viewport.has_no_area() else _rules_of(layers, view)
	var bands := {}
	for index in sequence.size():
		var link: Link = sequence[index]
		if not (link.visible and rules.has(link.layer)):
			continue
		if not (all or view.may_see(link.origin, link.bounding_radius)):
			continue
		var rule: Dictionary = rules[link.layer]
		var root: Link = link.sort_group.get("_standee") if link.sort_group else link
		var draw: int = int(FARTHEST - _distance(root, rule.direction, view)) << INDEX_BITS | index
		for each in _passes_of(link, rule.cutouts_are_solid):
			if rule.depth_only:
				if each != Pass.SOLID:
					continue
				each = Pass.DEPTH
			var band: int = each << PASS_SHIFT | rule.band + root.node.order
			if bands.has(band):
				bands[band].append(draw)
			else:
				bands[band] = [draw]

	var passes := [[], [], [], []]
	var keys := bands.keys()
	keys.sort()
	for band in keys:
		var links: Array = passes[band >> PASS_SHIFT]
		bands[band].sort()
		for draw in bands[band]:
			links.append(sequence[draw & (1 << INDEX_BITS) - 1])
	return passes


# How to sort each layer that the view draws, by layer id.
static func _rules_of(layers: Array, view: View) -> Dictionary:
	var level := Vector3(-view.back.x, 0, -view.back.z)
	var directions := {
		"depth": -view.back,
		"ground": view.up if level.length() < 1e-4 else level.normalized(),
		"y": Vector3.UP,
		"manual": Vector3.ZERO,
	}
	var rules := {}
	for index in layers.size():
		var layer: Dictionary = layers[index]
		if (view.mask | view.depth_mask) & 1 << layer.id:
			rules[layer.id] = {
				"depth_only": not view.mask & 1 << layer.id,
				"band": (index << 32) + (1 << 31),
				"direction": directions[layer.sort],
				"cutouts_are_solid": layer.sort == "depth" or layer.sort == "ground",
			}
	return rules


# The sort distance, in steps of 1/1024. It avoids Vector3.dot(), which has only 32 bits.
static func _distance(link: Link, direction: Vector3, view: View) -> float:
	var point := link.origin
	var distance: float = point.x * direction.x + point.z * direction.z - link.node.sort_offset
	if direction.y != 0.0:
		distance += (point.y + Quad.sort_height(link, view)) * direction.y
	return clamp(floor(distance * 1024.0 + 0.5), -FARTHEST, FARTHEST)


static func _passes_of(link: Link, cutouts_are_solid: bool) -> Array:
	var passes := []
	match link.kind:
		Link.Kind.SPRITE:
			var sprite := link.node as SpriteNode
			if sprite.on_top:
				return [Pass.TOP]
			var is_cutout: bool = sprite.blend == SpriteNode.Blend.CUTOUT
			return [Pass.SOLID if is_cutout and cutouts_are_solid and not link.sort_group else Pass.SORTED]
		Link.Kind.MODEL:
			var geometry: Resource = link.node.get("asset")
			for each in [Pass.SOLID, Pass.SORTED]:
				if geometry and geometry.has_surfaces(each == Pass.SORTED):
					passes.append(each)
		Link.Kind.PART:
			return [Pass.SORTED]
		_:
			push_error("Standee cannot draw a node of kind %d" % link.kind)
	return passes
