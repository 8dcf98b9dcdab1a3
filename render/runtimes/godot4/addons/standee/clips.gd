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
