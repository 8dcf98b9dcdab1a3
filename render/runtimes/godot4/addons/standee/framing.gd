@tool
extends RefCounted
## Fits the exported cameras to the window: the places of the composited views, the size of an
## orthographic view, its anchored children, and snapping.

const Claims := preload("claims.gd")
const Lens := preload("lens.gd")
## On a camera: the size of the view for which its children are now placed.
const PLACED_FOR := &"_standee_placed_for"


## Null for a camera of the user's.
static func lens_of(camera: Camera3D) -> Lens:
	return camera.get_meta(Lens.KEY) if camera and camera.has_meta(Lens.KEY) else null


## How many pixels are drawn for each of the viewport's own, which is not 1 in a stretched window.
static func pixel_ratio_of(viewport: Viewport) -> float:
	return viewport.get_texture().get_height() / maxf(viewport.get_visible_rect().size.y, 1.0)


## The container's anchors say which part of the frame it fills. It is scaled down by as much as the
## window stretches it, so that its viewport has a pixel for each of the window's.
static func place_overlay(overlay: SubViewport, frame: Viewport) -> void:
	var container := overlay.get_parent() as SubViewportContainer
	var pixels := frame.get_texture().get_size()
	var scale := frame.get_visible_rect().size / pixels
	# Edges are rounded from the bottom left, halves up.
	var half := Vector2.ONE * (0.5 + 1e-4)
	var least := (Vector2(container.anchor_left, 1.0 - container.anchor_bottom) * pixels + half).floor()
	var most := (Vector2(container.anchor_right, 1.0 - container.anchor_top) * pixels + half).floor()
	var corner := Vector2(least.x, pixels.y - most.y) * scale
	# A viewport's size is its container's, rounded down, and the anchors may leave that a little short.
	var size := most - least + Vector2.ONE * 0.01
	var is_in_place := container.scale == scale and container.position.is_equal_approx(corner)
	if not is_in_place or container.size.distance_to(size) > 0.005:
		container.scale = scale
		container.size = size
		container.position = corner
		# That spare hundredth of a pixel would otherwise blur the picture.
		container.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST


static func fit_camera(camera: Camera3D, pixel_ratio: float) -> void:
	var lens := lens_of(camera)
	if not lens or camera.projection != Camera3D.PROJECTION_ORTHOGONAL:
		return
	var pixels := camera.get_viewport().get_texture().get_size().maxf(1.0)
	var height := pixels.y / pixel_ratio * lens.units_per_pixel
	if height > 0.0 and not is_equal_approx(camera.size, height):
		camera.size = height
	var size := pixels * camera.size / pixels.y
	var before: Vector2 = camera.get_meta(PLACED_FOR, lens.view_size)
	if size.is_equal_approx(before):
		return
	camera.set_meta(PLACED_FOR, size)
	for child in camera.get_children():
		var look := Claims.look_of(child)
		if look and child is Node3D:
			var shift := (look.anchor - Vector2(0.5, 0.5)) * (size - before)
			(child as Node3D).position += Vector3(shift.x, shift.y, 0.0)


## Draws the camera with its view's corner at a whole number of pixels. The node does not move.
static func snap_camera(camera: Camera3D) -> void:
	var pixels := camera.get_viewport().get_texture().get_size().maxf(1.0)
	var pixel := camera.size / pixels.y
	var view := camera.get_camera_transform()
	for axis in 2:
		var corner := view.origin.dot(view.basis[axis]) / pixel - pixels[axis] / 2.0
		view.origin += view.basis[axis] * (floorf(corner + 0.5 + 1.0 / 64.0) - corner) * pixel
	RenderingServer.camera_set_transform(camera.get_camera_rid(), view)
