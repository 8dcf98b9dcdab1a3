tool
extends Reference
# How a billboard turns to a camera.

const SpriteNode := preload("sprite.gd")
const View := preload("view.gd")

# A vector shorter than this has no direction.
const TINY := 1e-4


# Its x and y are the world-space axes of the quad. `axis` is the +Y of the sprite's turn.
static func quad_axes(facing: int, tilt: float, origin: Vector3, axis: Vector3, view: View) -> Basis:
	if facing == SpriteNode.Facing.SCREEN:
		return Basis(view.right, view.up, view.back)
	var toward := view.back if facing == SpriteNode.Facing.UPRIGHT else _toward_camera(origin, view)
	if facing == SpriteNode.Facing.CAMERA:
		var side := view.up.cross(toward)
		if side.length() < TINY:
			return Basis(view.right, view.up, view.back)
		side = side.normalized()
		return Basis(side, toward.cross(side), toward)
	var right := _upright_right(axis, toward, view)
	var normal := right.cross(axis)
	if tilt == 0.0:
		return Basis(right, axis, normal)
	var lean := clamp(atan2(toward.dot(axis), toward.dot(normal)), deg2rad(-tilt), deg2rad(tilt))
	return Basis(right, axis * cos(lean) - normal * sin(lean), normal)


# Which of a clip's `count` lists of frames the camera sees.
static func direction_seen(count: int, origin: Vector3, turn: Basis, view: View) -> int:
	var local: Vector3 = turn.xform_inv(_toward_camera(origin, view))
	if Vector2(local.x, local.z).length() < TINY:
		local = turn.xform_inv(-view.up)
	var millidegrees := floor(fposmod(rad2deg(atan2(local.x, local.z)), 360.0) * 1000.0 + 0.5)
	return int((millidegrees * count + 180000.0) / 360000.0) % count


# The normal of the plane whose depth `upright_depth` gives, or zero where it does not apply.
static func upright_normal(origin: Vector3, axis: Vector3, view: View) -> Vector3:
	var normal := _upright_right(axis, view.back, view).cross(axis)
	return normal if _toward_camera(origin, view).dot(normal) > sin(deg2rad(5.0)) else Vector3.ZERO


# How much nearer to the camera the upright plane is than the point, along the point's ray.
static func upright_gain(point: Vector3, origin: Vector3, normal: Vector3, view: View) -> float:
	var depth := view.depth_of(point)
	if depth <= view.near:
		return 0.0
	var approach := (-view.back if view.orthogonal else (point - view.eye) / depth).dot(normal)
	if approach >= 0.0:
		return 0.0
	return clamp((point - origin).dot(normal) / approach, 0.0, depth - view.near)


static func _toward_camera(origin: Vector3, view: View) -> Vector3:
	var toward := view.eye - origin
	return view.back if view.orthogonal or toward.length() < TINY else toward.normalized()


static func _upright_right(axis: Vector3, toward: Vector3, view: View) -> Vector3:
	var right := axis.cross(toward)
	if right.length() < TINY:
		right = view.right - axis * view.right.dot(axis)
	return view.up if right.length() < TINY else right.normalized()
