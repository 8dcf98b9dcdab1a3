@tool
extends RefCounted
## What the stage changes about the game's cameras. It does so in the RenderingServer, so the nodes
## keep their own settings, and get them back afterwards.

const Framing := preload("framing.gd")
const Renderer := preload("renderer.gd")
const StoredBlending := preload("stored_blending.gd")

var _stored_blending: Compositor
## A set of instance ids.
var _changed := {}


func apply(renderer: Renderer, world: World3D) -> void:
	if renderer.has_stored_frame and not _stored_blending:
		_stored_blending = Compositor.new()
		_stored_blending.compositor_effects = [StoredBlending.new(true), StoredBlending.new(false)]
	for view in renderer.views:
		var camera := view.viewport.get_camera_3d()
		if not camera:
			continue
		var rid := camera.get_camera_rid()
		_changed[camera.get_instance_id()] = true
		RenderingServer.camera_set_cull_mask(rid, view.mask | view.own_bit)
		if renderer.has_stored_frame:
			RenderingServer.camera_set_compositor(rid, _stored_blending.get_rid())
		# Under Godot's lighting, a WorldEnvironment comes before the exported camera's own.
		var is_first := view == renderer.views[0] and Framing.lens_of(camera)
		if renderer.is_lit_by_godot and is_first and camera.environment:
			var environment := RID() if world.environment else camera.environment.get_rid()
			RenderingServer.camera_set_environment(rid, environment)


func restore() -> void:
	for id: int in _changed:
		var camera := instance_from_id(id) as Camera3D
		if camera:
			camera.cull_mask = camera.cull_mask
			camera.environment = camera.environment
			camera.compositor = camera.compositor
	_changed.clear()
