extends SceneTree
# Does the jobs that testing/godot4.js lists in the file named after `--`, and prints their answers.


func _initialize():
	var answers = []
	for job in JSON.parse_string(FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0])):
		answers.append(await _do(job))
	print("ANSWERS ", JSON.stringify(answers))
	quit()


func _do(job):
	await process_frame
	var viewport = root
	var level = load(job.get("scene", ProjectSettings.get_setting("application/run/main_scene"))).instantiate()
	if job.has("size"):
		viewport = SubViewport.new()
		viewport.size = Vector2i(job.size[0], job.size[1])
		viewport.own_world_3d = true
		viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
		root.add_child(viewport)
	var holder = Node3D.new()
	holder.add_child(level)
	viewport.add_child(holder)
	var clips = [] if job.get("plays", false) else level.find_children("*", "AnimatedSprite3D", true, false)
	for sprite in clips:
		sprite.stop()
	var cameras = _drawing_cameras(level, viewport, job.get("camera"))
	if job.has("orbit"):
		var around = Vector3(job.around[0], job.around[1], job.around[2])
		var turn = Basis(Vector3.UP, deg_to_rad(job.orbit))
		cameras[0].global_transform = Transform3D(turn, around - turn * around) * cameras[0].global_transform

	if job.get("time", 0.0) > 0.0:
		await next_frame()
		for sprite in clips:
			_wind_clip_to(sprite, job.time)

	var answer = {"results": []}
	if job.has("script"):
		var script = GDScript.new()
		script.source_code = job.script
		script.reload()
		var steps = script.new()
		steps.level = level
		holder.add_child(steps)
		for index in int(job.count):
			await next_frame()
			answer.results.append(await steps.call("step%d" % index))
	if job.has("picture"):
		await next_frame()
		viewport.get_texture().get_image().save_png(job.picture)
	holder.free()
	if viewport != root:
		viewport.free()
	return answer


func next_frame():
	await RenderingServer.frame_post_draw
	await process_frame


func _wind_clip_to(sprite, seconds):
	var frames = sprite.sprite_frames
	var starts = [0]
	for step in frames.get_frame_count(sprite.animation):
		var length = frames.get_frame_duration(sprite.animation, step) / frames.get_animation_speed(sprite.animation)
		starts.append(starts[-1] + roundi(length * 1e6))
	var now = roundi(seconds * 1e6)
	while frames.get_animation_loop(sprite.animation) and now >= starts[-1]:
		now -= starts[-1]
		sprite.animation_looped.emit()
	var step = mini(starts.bsearch(now, false), starts.size() - 1) - 1
	sprite.set_frame_and_progress(step, minf(inverse_lerp(starts[step], starts[step + 1], now), 1.0))


# With a name, only that camera is left to draw.
func _drawing_cameras(level, viewport, only):
	var cameras = []
	for each in [viewport] + level.find_children("SubViewport", "SubViewport", true, false):
		var camera = each.get_camera_3d()
		if camera and (only == null or camera.name == only) and camera.has_meta("_standee_lens"):
			cameras.append(camera)
		elif camera and only != null:
			camera.cull_mask = 0
			camera.environment = Environment.new()
			if each != viewport:
				each.get_parent().hide()
	return cameras
