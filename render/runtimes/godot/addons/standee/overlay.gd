tool
extends TextureRect
# Composites one more camera over the earlier ones, because a Godot viewport has only one camera.

const CameraNode := preload("camera.gd")
const View := preload("view.gd")

var _viewport := Viewport.new()


func _init(shader: Shader) -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	expand = true
	flip_v = true
	material = ShaderMaterial.new()
	material.shader = shader
	var is_linear := OS.get_current_video_driver() == OS.VIDEO_DRIVER_GLES3
	material.set_shader_param("gamma", 2.2 if is_linear else 1.0)
	_viewport.render_target_update_mode = Viewport.UPDATE_ALWAYS
	_viewport.gui_disable_input = true
	add_child(_viewport)


# `density` is the window's pixels for each of the frame's, which a stretch mode can change.
func show_view(view: View, frame_size: Vector2, density: Vector2) -> void:
	rect_position = Vector2(view.viewport.position.x, frame_size.y - view.viewport.end.y)
	rect_size = view.viewport.size
	_viewport.size = (view.viewport.size * density).round()
	var transparent: bool = view.camera.get("clear") != CameraNode.Clear.COLOR
	if _viewport.transparent_bg != transparent:
		_viewport.transparent_bg = transparent
	VisualServer.viewport_attach_camera(_viewport.get_viewport_rid(), view.camera.get_camera_rid())
	texture = _viewport.get_texture()
