tool
extends Resource
# An image asset. Its textures are premultiplied.

const WHITE := {"name": "", "texture": null, "region": Rect2(0, 0, 1, 1), "pivot": Vector2(0.5, 0)}

# generated properties: imageAsset
export var pixels_per_unit := 100.0
# end
# Each has the keys of WHITE. A region is in texels, from the texture's top left.
export var frames := [WHITE]
# By name: {"loop", "directions"}. A direction is {"frames": indices, "ends": milliseconds}.
export var clips := {}

var _frames_by_name := {}


# Returns the first frame when no frame has this name.
func frame_named(name: String) -> Dictionary:
	if _frames_by_name.empty():
		for index in range(frames.size() - 1, -1, -1):
			_frames_by_name[frames[index].name] = frames[index]
	return _frames_by_name.get(name, frames[0])


func frame_at(clip: Dictionary, direction: int, seconds: float) -> Dictionary:
	var steps: Dictionary = clip.directions[direction]
	var ends: Array = steps.ends
	var time := _milliseconds(seconds)
	if clip.loop and ends.back() > 0.0:
		time = fmod(time, ends.back())
	var step := int(min(ends.bsearch(time, false), ends.size() - 1))
	return frames[steps.frames[step]]


# The length of one pass, which is that of its longest direction.
func milliseconds_of(clip: Dictionary) -> float:
	var lengths := []
	for steps in clip.directions:
		lengths.append(steps.ends.back())
	return lengths.max()


func has_ended(clip: Dictionary, seconds: float) -> bool:
	return _milliseconds(seconds) >= milliseconds_of(clip)


# Reports an error for the sprite, and returns false, when a name that is not empty is no clip's.
func check_clip(name: String, sprite: Node) -> bool:
	if name and not clips.has(name):
		push_error('%s: "%s" has no clip "%s". It has: %s' % [sprite.name, resource_name, name, clips.keys()])
		return false
	return true


func check_frame(name: String, sprite: Node) -> void:
	if name and frame_named(name).name != name:
		push_error('%s: "%s" has no frame "%s"' % [sprite.name, resource_name, name])


# To the microsecond, so that 0.3 s is the start of the fourth step although 0.3 is not exact.
# max() would round to 32 bits.
static func _milliseconds(seconds: float) -> float:
	return floor(seconds * 1e6 + 0.5) / 1e3 if seconds > 0.0 else 0.0
