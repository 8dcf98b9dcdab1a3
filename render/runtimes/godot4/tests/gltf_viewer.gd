# Shows a .glb through its first camera, with no add-on, and saves the picture: -- FILE PICTURE WIDTH HEIGHT
extends SceneTree


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	document.append_from_file(arguments[0], state)
	var view := SubViewport.new()
	view.size = Vector2i(int(arguments[2]), int(arguments[3]))
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.add_child(document.generate_scene(state))
	root.add_child(view)
	await process_frame
	(view.find_children("*", "Camera3D", true, false)[0] as Camera3D).make_current()
	await process_frame
	await RenderingServer.frame_post_draw
	view.get_texture().get_image().save_png(arguments[1])
	quit()
