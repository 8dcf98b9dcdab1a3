tool
extends Reference
# Makes Godot draw a camera's calls, and the game's own nodes among them, in the order of the plan.
#
# Godot draws what is translucent by ascending priority, and then from far to near by each instance's
# origin. A call may stand anywhere, but a node of the game's only where it is. So each of those gets
# a priority of its own. Where they are too many for that, they share one for as long as they come
# from far to near, or do so once each is moved toward the camera by less than a pixel's size.

const Part := preload("part.gd")
const View := preload("view.gd")

# The game's translucent nodes that have joined no layer have priority 0, and come after all of these.
const LAST_PRIORITY := -1
const PRIORITIES := 128
# Two depths that differ by this share of the coordinates still differ after Godot's rounding.
const LEAST_STEP := 1.0 / 524288.0


# `parts` has an entry for each draw, in order: its Part, or null for a call of the add-on's.
# Gives {"priority", "depth"} for each.
static func places_of(parts: Array, view: View) -> Array:
	var must_share := 2 * (parts.size() - parts.count(null)) >= PRIORITIES
	var places := _shared_places(parts, view) if must_share else _own_places(parts, view)
	var last: int = places.back().priority if places else 0
	for place in places:
		place.priority = LAST_PRIORITY - int(min(last - place.priority, PRIORITIES - 1))
	return places


# Half way between the near and the far plane for one call, and evenly spread for more.
static func depth_in_row(index: int, count: int, view: View) -> float:
	return lerp(view.far, view.near, (index + 1.0) / (count + 1.0))


# The part's transform once it has moved to that depth, which leaves its picture as it is.
static func transform_at(part: Part, depth: float, view: View) -> Transform:
	var own_depth := view.depth_of(part.origin)
	if view.orthogonal or own_depth <= view.near:
		return Transform(part.basis, part.origin + view.back * (own_depth - depth))
	var share := depth / own_depth
	return Transform(part.basis.scaled(Vector3.ONE * share), part.origin.linear_interpolate(view.eye, 1.0 - share))


static func _own_places(parts: Array, view: View) -> Array:
	var places := []
	var priority := 0
	for index in parts.size():
		var part: Part = parts[index]
		if index > 0 and (part or parts[index - 1]):
			priority += 1
		var depth := _biased_depth(part, view) if part else depth_in_row(index, parts.size(), view)
		places.append({"priority": priority, "depth": depth})
	return places


static func _shared_places(parts: Array, view: View) -> Array:
	var places := []
	var priority := 0
	var depth := view.far
	for part in parts:
		depth -= (view.eye.length() + abs(depth) + 1.0) * LEAST_STEP
		if part:
			var own_depth := _biased_depth(part, view)
			var is_too_far := own_depth - depth > _pixel_size_at(own_depth, view)
			priority += int(is_too_far)
			if is_too_far or own_depth < depth:
				depth = own_depth
		places.append({"priority": priority, "depth": depth})
	return places


# It has the depth bias of the sorted pass, so that it shows on a solid face in its own plane.
static func _biased_depth(part: Part, view: View) -> float:
	var depth := view.depth_of(part.origin)
	return depth - _pixel_size_at(depth, view) / 8.0


static func _pixel_size_at(depth: float, view: View) -> float:
	return view.pixel_size_at(max(depth, view.near))
