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
# The background of the scene's first camera, as it was when that last drew.
var _sky: Environment
# The instance id of the game's camera that has been lent it, or 0.
var _borrower := 0


func _init(overlay_shader: Shader) -> void:
	_overlay_shader = overlay_shader
	# Under the game's own 2D.
	layer = -1
	_backdrop.color = Color.black
	_backdrop.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_backdrop.set_anchors_preset(Control.PRESET_WIDE)
	add_child(_backdrop)


func _exit_tree() -> void:
	_lend_sky_to(null)


func views_of(scene: Spatial, stage: Stage) -> Array:
	var frame_size := get_viewport().get_visible_rect().size
	var overlaid := []
	for view in stage.update(scene, frame_size):
		if not view.viewport.has_no_area():
			_apply(view)
			if overlaid and view.camera.clear == CameraNode.Clear.NONE:
				view.depth_mask = overlaid.back().mask | overlaid.back().depth_mask
			overlaid.append(view)
	if overlaid and overlaid[0].camera.clear == CameraNode.Clear.COLOR:
		_sky = overlaid[0].camera.environment
	var direct := []
	var current := get_viewport().get_camera()
	var is_own := is_games_own(current, scene)
	var lacks_sky := is_own and not current.environment and not scene.get_world().environment
	if is_own:
		direct.append(View.new(current, null, frame_size))
		if overlaid and overlaid[0].camera.clear == CameraNode.Clear.COLOR:
			direct[0].mask &= overlaid.pop_front().mask
	elif overlaid and overlaid[0].viewport == Rect2(Vector2.ZERO, frame_size):
		direct.append(overlaid.pop_front())
		if current != direct[0].camera:
			direct[0].camera.make_current()
	_lend_sky_to(current if lacks_sky and _sky else null)
	_backdrop.visible = direct.empty() and scene.is_visible_in_tree()

	while _overlays.size() > overlaid.size():
		_overlays.pop_back().free()
	for index in overlaid.size():
		if index == _overlays.size():
			_overlays.append(Overlay.new(_overlay_shader))
			add_child(_overlays[index])
		_overlays[index].show_view(overlaid[index], frame_size, get_viewport().size / frame_size)
	return direct + overlaid


static func is_games_own(camera: Camera, scene: Spatial) -> bool:
	return camera and not (scene.is_a_parent_of(camera) and "_standee" in camera)


# It does so in the VisualServer, so the camera's own property stays empty.
func _lend_sky_to(camera: Camera) -> void:
	var last := instance_from_id(_borrower) as Camera if _borrower != 0 else null
	if last and last != camera:
		last.environment = last.environment
	_borrower = camera.get_instance_id() if camera else 0
	if camera:
		VisualServer.camera_set_environment(camera.get_camera_rid(), _sky.get_rid())


static func _apply(view: View) -> void:
	var camera := view.camera
	VisualServer.camera_set_transform(camera.get_camera_rid(), view.pose)
	if view.orthogonal and camera.get("units_per_pixel") > 0.0:
		camera.set_orthogonal(view.extent().y, view.near, view.far)
