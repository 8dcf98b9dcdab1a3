extends SceneTree
# Does the jobs that testing/godot3.js lists in res://jobs.json, and writes res://answers.json.

const Report := preload("report.gd")


func _initialize() -> void:
	var file := File.new()
	var status := file.open("res://jobs.json", File.READ)
	var answers := []
	for job in parse_json(file.get_as_text()):
		answers.append(yield(_do(job), "completed"))
	status |= file.open("res://answers.json", File.WRITE)
	file.store_string(to_json(answers))
	file.close()
	quit(status)


func _do(job: Dictionary) -> Dictionary:
	yield(self, "idle_frame")
	var viewport := root
	var scene_path: String = job.get("scene", ProjectSettings.get("application/run/main_scene"))
	var top: Node = load(scene_path).instance()
	var scene: Spatial = top if "_standee_stage" in top else top.get_child(0)
	if job.has("size"):
		viewport = Viewport.new()
		viewport.size = Vector2(job.size[0], job.size[1])
		viewport.own_world = true
		viewport.render_target_update_mode = Viewport.UPDATE_ALWAYS
		root.add_child(viewport)
	viewport.add_child(top)
	scene.set_process(false)
	scene.set("time", job.get("time", 0.0))
	for view in Report.views_of(scene, null):
		if job.has("camera") and view.camera.name != job.camera:
			view.camera.viewport_rect = Rect2()
	var views: Array = Report.views_of(scene, job.get("camera"))
	if job.has("orbit"):
		var around := Vector3(job.around[0], job.around[1], job.around[2])
		var turn := Basis(Vector3.UP, deg2rad(job.orbit))
		var camera: Camera = views[0].camera
		camera.global_transform = Transform(turn, around - turn * around) * camera.global_transform

	var answer := {"results": []}
	for source in job.get("steps", []):
		yield(_next_frame(), "completed")
		var script := GDScript.new()
		script.source_code = "static func step(scene):\n" + source
		if script.reload() == OK:
			answer.results.append(script.call("step", scene))
	if job.has("picture"):
		yield(_next_frame(), "completed")
		var image := viewport.get_texture().get_data()
		image.flip_y()
		answer.status = image.save_png(job.picture)
		answer.calls = viewport.get_render_info(Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME)
	if job.get("plan"):
		scene.propagate_call("force_update_transform")
		answer.plan = Report.of(scene, job.get("camera"))
	top.free()
	if viewport != root:
		viewport.free()
	return answer


func _next_frame() -> void:
	yield(VisualServer, "frame_post_draw")
	yield(self, "idle_frame")
