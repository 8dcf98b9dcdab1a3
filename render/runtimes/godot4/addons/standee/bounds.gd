@tool
extends RefCounted
## The box in the world around what a node and its visible descendants draw. A sprite's corners are
## worked out as sprite.gdshaderinc does.

const Claims := preload("claims.gd")
const Clips := preload("clips.gd")
const Look := preload("look.gd")
## A vector shorter than this has no direction.
const TINY := 1e-4

var _claims: Claims
var _viewer := Transform3D.IDENTITY
var _is_orthographic := true
## At depth 1 under perspective.
var _pixel_size := 1.0
var _corners := PackedVector3Array()


## Without a camera, billboards face +Z.
func _init(claims: Claims, camera: Camera3D) -> void:
	_claims = claims
	if camera:
		_viewer = camera.get_camera_transform()
		_is_orthographic = camera.projection == Camera3D.PROJECTION_ORTHOGONAL
		var height := 2.0 / camera.get_camera_projection().y.y
		_pixel_size = height / maxf(camera.get_viewport().get_visible_rect().size.y, 1.0)


## An AABB, or null when nothing is drawn.
func of(top: Node) -> Variant:
	_corners.clear()
	for node: Node in [top] + top.find_children("*", "GeometryInstance3D", true, false):
		var geometry := node as GeometryInstance3D
		if geometry and geometry.is_visible_in_tree():
			_add(geometry)
	if _corners.is_empty():
		return null
	var box := AABB(_corners[0], Vector3.ZERO)
	for corner in _corners:
		box = box.expand(corner)
	return box


func _add(geometry: GeometryInstance3D) -> void:
	var sprite := geometry as SpriteBase3D
	var look := _claims.look_to_draw(sprite) if sprite else null
	if look:
		_add_sprite(sprite, look)
	elif geometry.get_aabb().has_surface():
		for index in 8:
			_corners.append(geometry.global_transform * geometry.get_aabb().get_endpoint(index))


func _add_sprite(sprite: SpriteBase3D, look: Look) -> void:
	var placement := sprite.global_transform
	var toward := _viewer.basis.z
	if not _is_orthographic:
		toward = _unit_or(_viewer.origin - placement.origin, toward)
	var rectangle := _rectangle_of(sprite, look, toward)
	if rectangle.size.x <= 0.0:
		return
	var plane := placement.basis
	if look.facing != Look.Facing.FIXED:
		plane = _billboard_axes(look, (plane * look.turn.y).normalized(), toward)
		plane *= Basis(Vector3.BACK, deg_to_rad(look.roll)) * Basis.from_scale(placement.basis.get_scale().abs())
		if look.screen_pixel > 0.0:
			var depth := 1.0 if _is_orthographic else (_viewer.origin - placement.origin).dot(_viewer.basis.z)
			var growth := _pixel_size * depth / look.screen_pixel
			rectangle = Rect2((rectangle.position - look.screen_shift) * growth + look.offset, rectangle.size * growth)
	for x: float in [rectangle.position.x, rectangle.end.x]:
		for y: float in [rectangle.position.y, rectangle.end.y]:
			_corners.append(placement.origin + plane.x * x + plane.y * y)


## In the sprite's own plane and units. It is empty for one with no picture.
func _rectangle_of(sprite: SpriteBase3D, look: Look, toward: Vector3) -> Rect2:
	var animated := sprite as AnimatedSprite3D
	var picture: Texture2D = Clips.picture_of(animated, 0, 0) if animated else (sprite as Sprite3D).texture
	if not picture:
		return Rect2()
	var texels := sprite.get_item_rect()
	if animated and picture.has_meta(&"pivot") and look.clip_size != Vector2.ZERO:
		var turn := sprite.global_basis * look.turn
		var direction := Clips.direction_seen(Clips.lengths_of(animated).size(), turn, toward, _viewer.basis.y)
		var drawn := Claims.drawn_of(sprite)
		var box := look.box_of_frame(Clips.picture_of(animated, direction, drawn.laps if drawn else 0))
		box.size.x *= look.fill
		var flipped := look.clip_size - box.end
		box.position = Vector2(flipped.x if sprite.flip_h else box.position.x, flipped.y if sprite.flip_v else box.position.y)
		texels = Rect2(texels.position + box.position, box.size)
	return Rect2(texels.position * sprite.pixel_size, texels.size * sprite.pixel_size)


## Its x and y are the quad's R and U.
func _billboard_axes(look: Look, axis: Vector3, toward_camera: Vector3) -> Basis:
	var view := _viewer.basis
	var toward := view.z if look.facing == Look.Facing.UPRIGHT else toward_camera
	if look.facing == Look.Facing.SCREEN:
		return view
	if look.facing == Look.Facing.CAMERA:
		var across := view.y.cross(toward)
		return view if across.length() < TINY else Basis(across.normalized(), toward.cross(across.normalized()), toward)
	var right := _unit_or(axis.cross(toward), _unit_or(view.x - axis * view.x.dot(axis), view.y))
	var normal := right.cross(axis)
	var lean := clampf(atan2(toward.dot(axis), toward.dot(normal)), deg_to_rad(-look.tilt), deg_to_rad(look.tilt))
	return Basis(right, axis * cos(lean) - normal * sin(lean), normal)


static func _unit_or(vector: Vector3, fallback: Vector3) -> Vector3:
	return fallback if vector.length() < TINY else vector.normalized()
