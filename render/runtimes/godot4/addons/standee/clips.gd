@tool
extends RefCounted
## The directions of an AnimatedSprite3D's clip. They are the animations "walk", "walk #1" and so on.
## The sprite plays the first, which is the clock for all of them.


static func direction_name(sprite: AnimatedSprite3D, direction: int) -> StringName:
	return sprite.animation if direction == 0 else StringName("%s #%d" % [sprite.animation, direction])


## The number of steps of each direction.
static func lengths_of(sprite: AnimatedSprite3D) -> PackedInt32Array:
	var lengths := PackedInt32Array()
	var frames := sprite.sprite_frames
	while frames and frames.has_animation(direction_name(sprite, lengths.size())):
		lengths.append(frames.get_frame_count(direction_name(sprite, lengths.size())))
	return lengths


## Which of `count` directions is seen from `toward`. `turn` is the sprite's, and `up` the camera's.
static func direction_seen(count: int, turn: Basis, toward: Vector3, up: Vector3) -> int:
	if count <= 1:
		return 0
	var axes := turn.orthonormalized()
	var local := toward * axes
	if Vector2(local.x, local.z).length() < 1e-4:
		local = -up * axes
	var bearing := roundf(fposmod(rad_to_deg(atan2(local.x, local.z)), 360.0) * 1000.0)
	return floori((bearing * count + 180000.0) / 360000.0) % count


## The length of one pass, which is that of its longest direction.
static func seconds_of(frames: SpriteFrames, clip: StringName) -> float:
	var longest := 0.0
	for each in frames.get_animation_names():
		if each == clip or (each.begins_with(clip + " #") and each.trim_prefix(clip + " #").is_valid_int()):
			longest = maxf(longest, _start_of(frames, each, frames.get_frame_count(each)) / frames.get_animation_speed(each))
	return longest


## Godot starts the `autoplay` clip once a sprite is ready, even if a script has chosen another by then.
static func keep_chosen_clip(node: Node) -> void:
	var sprite := node as AnimatedSprite3D
	if sprite and not sprite.is_node_ready() and sprite.autoplay != "" and sprite.animation != sprite.autoplay:
		var play_again := _play_again.bind(sprite, sprite.animation)
		if not sprite.ready.is_connected(play_again):
			sprite.ready.connect(play_again, CONNECT_ONE_SHOT)


static func _play_again(sprite: AnimatedSprite3D, clip: StringName) -> void:
	if sprite.animation == sprite.autoplay:
		sprite.play(clip)


## What the direction shows now, or null. `laps` is how often the sprite's animation has looped.
static func picture_of(sprite: AnimatedSprite3D, direction: int, laps: int) -> Texture2D:
	var frames := sprite.sprite_frames
	var clip := direction_name(sprite, direction)
	if not frames or not frames.has_animation(clip) or frames.get_frame_count(clip) == 0:
		return null
	var count := frames.get_frame_count(clip)
	var own_count := frames.get_frame_count(sprite.animation)
	if count == own_count:
		return frames.get_frame_texture(clip, sprite.frame)
	if not frames.get_animation_loop(clip):
		var has_ended := sprite.frame == own_count - 1 and sprite.frame_progress >= 1.0
		return frames.get_frame_texture(clip, count - 1 if has_ended else mini(sprite.frame, count - 1))
	var time := laps * _start_of(frames, sprite.animation, own_count)
	time += _start_of(frames, sprite.animation, sprite.frame)
	time += sprite.frame_progress * frames.get_frame_duration(sprite.animation, sprite.frame)
	time = fmod(time + 1e-4, _start_of(frames, clip, count))
	var step := 0
	while step < count - 1 and time >= frames.get_frame_duration(clip, step):
		time -= frames.get_frame_duration(clip, step)
		step += 1
	return frames.get_frame_texture(clip, step)


static func _start_of(frames: SpriteFrames, clip: StringName, step: int) -> float:
	var start := 0.0
	for earlier in step:
		start += frames.get_frame_duration(clip, earlier)
	return start
