extends SceneTree
## Prints the processor time of a frame, over all of Godot's threads. The window is small, so that a
## software rasteriser's pixels count for little. The two sides take turns, and each keeps its best round.

const ROUNDS := 3
const FRAMES := 20
## The camera's distance from the middle, and its height.
const VIEWS := {"all in view": Vector2(150.0, 110.0), "among them": Vector2(10.0, 6.0)}
const PLAIN_PROPERTIES: Array[StringName] = [
	&"position", &"texture", &"region_enabled", &"region_rect", &"centered", &"offset", &"billboard"
]

var _camera := Camera3D.new()
var _add_on_started := 0
var _add_on_microseconds := 0


func _initialize() -> void:
	root.add_child(_camera)
	_camera.fov = 45.0
	await process_frame
	var exported := _level(10000)
	var plain := _plain_copy_of(exported)
	for view: String in VIEWS:
		var place: Vector2 = VIEWS[view]
		var ours := INF
		var theirs := INF
		for _round in ROUNDS:
			ours = minf(ours, await _turning_frame(exported, place))
			theirs = minf(theirs, await _turning_frame(plain, place))
		var figures := [view, ours, theirs, ours / theirs]
		print("RESULT Turning, %s: the export %.1f ms, plain Sprite3D %.1f ms, ratio %.2f" % figures)
	exported.free()
	plain.free()
	for count: int in [1000, 10000]:
		print("RESULT Still camera, one of %d sprites moving: the add-on %.3f ms" % [count, await _add_on_cost(count)])
	quit()


func _level(count: int) -> Node3D:
	var scene: PackedScene = load("res://field-%d/scene.tscn" % count)
	var level := scene.instantiate() as Node3D
	level.get_node("Camera").free()
	return level


func _plain_copy_of(level: Node3D) -> Node3D:
	var copy := Node3D.new()
	for child in level.get_children():
		var original := child as Sprite3D
		if original:
			var sprite := Sprite3D.new()
			for property in PLAIN_PROPERTIES:
				sprite.set(property, original.get(property))
			copy.add_child(sprite)
	return copy


## In milliseconds.
func _turning_frame(level: Node3D, place: Vector2) -> float:
	root.add_child(level)
	var started := 0.0
	for frame in range(-3, FRAMES):
		if frame == 0:
			started = _processor_milliseconds()
		_camera.look_at_from_position(Vector3(0.0, place.y, place.x).rotated(Vector3.UP, frame * 0.02), Vector3.ZERO)
		await process_frame
	var each := (_processor_milliseconds() - started) / FRAMES
	root.remove_child(level)
	return each


## The median time, in milliseconds, between two listeners that stand around the add-on's own.
func _add_on_cost(count: int) -> float:
	var level := _level(count)
	_camera.look_at_from_position(Vector3(0.0, 110.0, 150.0), Vector3.ZERO)
	RenderingServer.frame_pre_draw.connect(_start_clock)
	root.add_child(level)
	RenderingServer.frame_pre_draw.connect(_stop_clock)
	var times: Array[int] = []
	for _frame in FRAMES:
		(level.get_node("Sprite") as Node3D).position.z += 0.1
		await process_frame
		times.append(_add_on_microseconds)
	RenderingServer.frame_pre_draw.disconnect(_start_clock)
	RenderingServer.frame_pre_draw.disconnect(_stop_clock)
	level.free()
	times.sort()
	return times[FRAMES >> 1] / 1000.0


func _start_clock() -> void:
	_add_on_started = Time.get_ticks_usec()


func _stop_clock() -> void:
	_add_on_microseconds = Time.get_ticks_usec() - _add_on_started


static func _processor_milliseconds() -> float:
	var nanoseconds := 0
	for thread in DirAccess.get_directories_at("/proc/self/task"):
		var statistics := FileAccess.open("/proc/self/task/%s/schedstat" % thread, FileAccess.READ)
		nanoseconds += statistics.get_line().get_slice(" ", 0).to_int()
	return nanoseconds / 1e6
