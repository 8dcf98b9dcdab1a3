tool
extends Reference
# Billboards turn to one camera, so each camera must see its own draw calls and no others. They go
# on the render layers above the 20 that Godot offers, which all the scenes of a world share out.

const FIRST := 20
const META := "standee_render_layers"


# Returns the camera's render layer bit, or 0 when none is free. Call it in every frame: a bit
# that is not asked for again may go to another camera.
static func reserve(camera: Camera, world: World) -> int:
	# The editor's gizmos use those from 24.
	var count := 4 if Engine.editor_hint else 12
	if not world.has_meta(META):
		world.set_meta(META, {"cameras": [], "frames": {}})
	var cameras: Array = world.get_meta(META).cameras
	var frames: Dictionary = world.get_meta(META).frames
	var index := cameras.find(camera.get_instance_id())
	if index < 0:
		index = 0
		while index < cameras.size() and frames[index] >= Engine.get_frames_drawn() - 1:
			index += 1
		if index == count:
			return 0
		if index == cameras.size():
			cameras.append(0)
		cameras[index] = camera.get_instance_id()
	frames[index] = Engine.get_frames_drawn()
	var others := camera.cull_mask & ~((1 << count) - 1 << FIRST)
	VisualServer.camera_set_cull_mask(camera.get_camera_rid(), others | 1 << FIRST + index)
	return 1 << FIRST + index
