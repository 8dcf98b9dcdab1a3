tool
extends Reference
# A camera, placed in the world and fitted to a frame.

const Placement := preload("placement.gd")

var camera: Camera
var mask: int
# The layers whose solid geometry earlier cameras have left in the depth buffer.
var depth_mask := 0
var orthogonal: bool
var near: float
var far: float
var pose: Transform
var eye: Vector3
var right: Vector3
var up: Vector3
var back: Vector3
# In pixels, from the bottom left of the frame.
var viewport: Rect2
# Half of the width and height that it sees: at depth 1 under perspective.
var half_size: Vector2

var _to_view: Transform
# The lengths of the side planes' unnormalised normals.
var _slant := Vector2.ONE


# `placement` is null for a camera that is not the scene's.
func _init(lens: Camera, placement: Placement, frame_size: Vector2) -> void:
	camera = lens
	orthogonal = lens.projection == Camera.PROJECTION_ORTHOGONAL
	near = lens.near
	far = lens.far
	pose = Transform(placement.turn, placement.origin) if placement else lens.get_camera_transform()
	eye = pose.origin
	right = pose.basis.x
	up = pose.basis.y
	back = pose.basis.z
	_to_view = pose.inverse()

	var height := lens.size if orthogonal else 2.0 * tan(deg2rad(lens.fov) / 2.0)
	mask = lens.cull_mask | 0xfff00000
	viewport = Rect2(Vector2.ZERO, frame_size)
	if "_standee" in lens:
		mask = lens.get("culling_mask")
		viewport = _in_pixels(lens.get("viewport_rect"), frame_size)
		if orthogonal and lens.get("units_per_pixel") > 0.0:
			height = lens.get("units_per_pixel") * max(viewport.size.y, 1.0)
	var aspect := max(viewport.size.x, 1.0) / max(viewport.size.y, 1.0)
	if lens.keep_aspect == Camera.KEEP_WIDTH:
		height /= aspect
	half_size = Vector2(height * aspect, height) / 2.0
	if not orthogonal:
		_slant = Vector2(Vector2(half_size.x, 1).length(), Vector2(half_size.y, 1).length())


# The width and height that the anchors of the camera's children are fractions of.
func extent() -> Vector2:
	return half_size * 2.0 if orthogonal else Vector2.ZERO


# A cache key: two views with equal signatures draw the same picture.
func signature() -> Array:
	return [pose, mask, depth_mask, orthogonal, near, far, half_size, viewport]


func depth_of(point: Vector3) -> float:
	return (eye - point).dot(back)


# In world units.
func pixel_size_at(depth: float) -> float:
	return 2.0 * half_size.y * (1.0 if orthogonal else depth) / max(viewport.size.y, 1.0)


# The depth bias of the sorted pass, in clip space. It equals an eighth of a pixel's size.
func depth_bias() -> float:
	return 2.0 * (1.0 if orthogonal else near * far) / (far - near) * pixel_size_at(1.0) / 8.0


# Frustum culling: false only when the sphere is wholly outside the view.
func may_see(center: Vector3, radius: float) -> bool:
	var seen: Vector3 = _to_view * center
	var edge := (half_size if orthogonal else half_size * -seen.z) + _slant * radius
	return (
		abs(seen.x) <= edge.x
		and abs(seen.y) <= edge.y
		and radius - seen.z >= near
		and -radius - seen.z <= far
	)


static func _in_pixels(fractions: Rect2, frame_size: Vector2) -> Rect2:
	var start := _pixel(fractions.position, frame_size)
	var size := _pixel(fractions.end, frame_size) - start
	return Rect2(start, Vector2(max(size.x, 0.0), max(size.y, 0.0)))


# Halves round up, also where a 32-bit fraction falls just short of one.
static func _pixel(fraction: Vector2, frame_size: Vector2) -> Vector2:
	return (fraction * frame_size + Vector2(0.501, 0.501)).floor()
