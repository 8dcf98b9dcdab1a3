tool
extends Reference
# A sprite as one camera sees it at one time.

const Facing := preload("facing.gd")
const Link := preload("link.gd")
const Sheet := preload("sheet.gd")
const SpriteNode := preload("sprite.gd")
const View := preload("view.gd")


static func frame_of(link: Link, view: View) -> Dictionary:
	var sprite := link.node as SpriteNode
	var sheet := sprite.asset as Sheet
	if not sheet:
		return Sheet.WHITE
	if not sprite.clip:
		return sheet.frame_named(sprite.frame)
	if not sheet.clips.has(sprite.clip):
		return sheet.frames[0]
	var clip: Dictionary = sheet.clips[sprite.clip]
	var direction := Facing.direction_seen(clip.directions.size(), link.origin, link.turn, view)
	return sheet.frame_at(clip, direction, link.clip_time())


# Takes a point of the image, from (0, 0) at its bottom left to (1, 1), into the world.
static func image_to_world(link: Link, frame: Dictionary, view: View) -> Transform:
	var sprite := link.node as SpriteNode
	var axes := link.basis
	var size := _size_of(sprite, frame)
	if sprite.facing != SpriteNode.Facing.FIXED:
		axes = Facing.quad_axes(sprite.facing, sprite.tilt, link.origin, link.turn.y, view)
		if sprite.roll != 0.0:
			axes *= Basis(Vector3.BACK, deg2rad(sprite.roll))
		axes = Basis(axes.x * link.stretch.x, axes.y * link.stretch.y, axes.z)
		if sprite.constant_size:
			size *= view.pixel_size_at(view.depth_of(link.origin))
	if sprite.flip_x:
		size.x = -size.x
	if sprite.flip_y:
		size.y = -size.y
	var start: Vector2 = sprite.offset - (sprite.pivot if sprite.pivot_enabled else frame.pivot) * size
	var corner := link.origin + axes.x * start.x + axes.y * start.y
	return Transform(axes.x * size.x, axes.y * size.y, Vector3.ZERO, corner)


# The height of a node's sort point above its origin.
static func sort_height(link: Link, view: View) -> float:
	var sprite := link.node as SpriteNode
	if not sprite or sprite.sort_point == SpriteNode.SortPoint.PIVOT or _is_sized_in_pixels(sprite):
		return 0.0
	var frame := frame_of(link, view)
	var pivot: Vector2 = sprite.pivot if sprite.pivot_enabled else frame.pivot
	var v: float = 0.5
	if sprite.sort_point == SpriteNode.SortPoint.HEEL:
		v = sprite.heel / frame.region.size.y
	return ((v - pivot.y) * _size_of(sprite, frame).y + sprite.offset.y) * link.stretch.y


# The radius of a sphere around the sprite's origin that bounds it for every camera and time.
static func bounding_radius_of(link: Link) -> float:
	var sprite := link.node as SpriteNode
	if _is_sized_in_pixels(sprite):
		return INF
	var sheet := sprite.asset as Sheet
	var frames := [Sheet.WHITE]
	if sheet:
		frames = sheet.frames if sprite.clip else [sheet.frame_named(sprite.frame)]
	var radius := 0.0
	for frame in frames:
		var pivot: Vector2 = sprite.pivot if sprite.pivot_enabled else frame.pivot
		var farthest := (pivot - Vector2(0.5, 0.5)).abs() + Vector2(0.5, 0.5)
		radius = max(radius, (farthest * _size_of(sprite, frame)).length())
	var stretch := max(abs(link.stretch.x), abs(link.stretch.y))
	if sprite.facing == SpriteNode.Facing.FIXED:
		stretch = sqrt(link.basis.x.length_squared() + link.basis.y.length_squared())
	return (radius + sprite.offset.length()) * stretch


static func _is_sized_in_pixels(sprite: SpriteNode) -> bool:
	return sprite.constant_size and sprite.facing != SpriteNode.Facing.FIXED


static func _size_of(sprite: SpriteNode, frame: Dictionary) -> Vector2:
	if sprite.size.x >= 0.0:
		return sprite.size
	if not sprite.asset or _is_sized_in_pixels(sprite):
		return frame.region.size
	return frame.region.size / sprite.asset.pixels_per_unit
