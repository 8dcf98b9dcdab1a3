tool
extends Reference
# Shows a scene in the 3D viewports of Godot's editor, and in its preview of a camera.

const Stage := preload("stage.gd")
const View := preload("view.gd")

var _viewports := []


func _init(scene: Spatial) -> void:
	_find_viewports(scene.get_tree().root, false)
	for layer in scene.get("layers"):
		var setting: String = "layer_names/3d_render/layer_%d" % (layer.id + 1)
		if ProjectSettings.has_setting(setting) and not ProjectSettings.get_setting(setting):
			ProjectSettings.set_setting(setting, layer.name)


func views_of(scene: Spatial, stage: Stage) -> Array:
	var views := []
	for viewport in _viewports:
		if viewport.get_parent().is_visible_in_tree() and viewport.get_camera():
			views.append(View.new(viewport.get_camera(), null, viewport.size))
	if views.empty():
		return []
	var own := stage.update(scene, views[0].viewport.size)
	for view in views:
		# A HUD, which is measured in pixels, would fill the view.
		if own:
			view.mask = own[0].mask
	return views + own


func _find_viewports(node: Node, in_editor_viewport: bool) -> void:
	if in_editor_viewport and node is Viewport:
		_viewports.append(node)
	for child in node.get_children():
		_find_viewports(child, in_editor_viewport or node.is_class("SpatialEditorViewport"))
