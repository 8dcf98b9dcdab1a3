tool
extends CanvasLayer
# Decides which camera draws where. One draws straight into the viewport that the scene is in:
# the game's own if that is current, or else the scene's first. The others are overlays.

const CameraNode := preload("camera.gd")
const Overlay := preload("overlay.gd")
const Stage := preload("stage.gd")
const View := preload("view.gd")

# Hides the viewport's own camera while none of the scene's fills the frame.
var _backdrop := ColorRect.new()
var _overlays := []
var _overlay_shader: Shader


func _init(overlay_shader: Shader) -> void:
	_overlay_shader = overlay_shader
	# Under the game's own 2D.
	layer = -1
	_backdrop.color = Color.black
	_backdrop.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_backdrop.set_anchors_preset(Control.PRESET_WIDE)
	add_child(_backdrop)


func views_of(scene: Spatial, stage: Stage) -> Array:
	var frame_size := get_viewport().get_visible_rect().size
	var overlaid := []
	for view in stage.update(scene, frame_size):
		if not view.viewport.has_no_area():
			_apply(view)
			if overlaid and view.camera.clear == CameraNode.Clear.NONE:
				view.depth_mask = overlaid.back().mask | overlaid.back().depth_mask
			overlaid.append(view)
	var direct := []
	var current := get_viewport().get_camera()
	if current and not (scene.is_a_parent_of(current) and "_standee" in current):
		direct.append(View.new(current, null, frame_size))
		if overlaid and overlaid[0].camera.clear == CameraNode.Clear.COLOR:
			direct[0].mask &= overlaid.pop_front().mask
	elif overlaid and overlaid[0].viewport == Rect2(Vector2.ZERO, frame_size):
		direct.append(overlaid.pop_front())
		if current != direct[0].camera:
			direct[0].camera.make_current()
	_backdrop.visible = direct.empty() and scene.is_visible_in_tree()

	while _overlays.size() > overlaid.size():
		_overlays.pop_back().free()
	for index in overlaid.size():
		if index == _overlays.size():
			_overlays.append(Overlay.new(_overlay_shader))
			add_child(_overlays[index])
		_overlays[index].show_view(overlaid[index], frame_size, get_viewport().size / frame_size)
	return direct + overlaid


static func _apply(view: View) -> void:
	var camera := view.camera
	VisualServer.camera_set_transform(camera.get_camera_rid(), view.pose)
	if view.orthogonal and camera.get("units_per_pixel") > 0.0:
		camera.set_orthogonal(view.extent().y, view.near, view.far)
