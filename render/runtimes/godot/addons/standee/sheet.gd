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
	# To the microsecond, so that 0.3 s is the start of the fourth step although 0.3 is not exact.
	# max() would round to 32 bits.
	var time := floor(seconds * 1e6 + 0.5) / 1e3 if seconds > 0.0 else 0.0
	if clip.loop and ends.back() > 0.0:
		time = fmod(time, ends.back())
	var step := int(min(ends.bsearch(time, false), ends.size() - 1))
	return frames[steps.frames[step]]
