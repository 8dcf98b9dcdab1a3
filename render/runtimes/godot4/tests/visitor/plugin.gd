@tool
extends EditorPlugin
# The arguments after `--` are the scene, the picture's file, and its width and height.


func _ready():
	var arguments = OS.get_cmdline_user_args()
	if arguments.is_empty():
		return
	await get_tree().create_timer(0.5).timeout
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	EditorInterface.open_scene_from_path(arguments[0])
	EditorInterface.set_main_screen_editor("3D")
	await get_tree().process_frame
	var own = EditorInterface.get_edited_scene_root().find_children("*", "Camera3D")[0]
	var viewport = EditorInterface.get_editor_viewport_3d(0)
	var camera = viewport.get_camera_3d()
	viewport.get_parent().stretch = false
	for frame in 3:
		viewport.size = Vector2i(int(arguments[2]), int(arguments[3]))
		camera.global_transform = own.global_transform
		camera.fov = own.fov
		# This leaves out the grid and the gizmos.
		camera.cull_mask = own.cull_mask
		camera.environment = own.environment
		camera.force_update_transform()
		RenderingServer.force_draw()
	viewport.get_texture().get_image().save_png(arguments[1])
	EditorInterface.mark_scene_as_unsaved()
	EditorInterface.save_scene_as(arguments[0], false)
	get_tree().quit()
