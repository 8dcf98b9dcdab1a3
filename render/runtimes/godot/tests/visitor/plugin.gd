tool
extends EditorPlugin
# Ends Godot's editor once it has scanned the project and opened a scene, and prints what it opened.
# `--quit` would end it after one frame, wherever the scan's thread had got to by then.


func _process(_delta: float) -> void:
	var editor := get_editor_interface()
	var scene := editor.get_edited_scene_root()
	if not scene or editor.get_resource_filesystem().is_scanning():
		return
	set_process(false)
	print("opened %s with %d children" % [scene.filename, scene.get_child_count()])
	get_tree().quit()
