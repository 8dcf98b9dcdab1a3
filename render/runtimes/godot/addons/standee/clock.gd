tool
extends Reference
# The time of a scene's clips: when each starts, and when one that does not loop has ended.

const Link := preload("link.gd")

# In seconds.
var time := 0.0

# These two have links as keys. The clips of the first start with the next frame.
var _starting := {}
var _running := {}
var _was_drawn := true


# Call when a sprite has entered the scene, or has another clip or asset.
func watch(link: Link) -> void:
	if link.is_clip_waiting:
		_starting[link] = true
	if not link.has_clip_ended:
		_running[link] = true


func forget(link: Link) -> void:
	_starting.erase(link)
	_running.erase(link)


# Call just before a frame is drawn, once the game can no longer set the time of that frame.
func start_clips() -> void:
	for link in _starting:
		if link.is_clip_waiting:
			link.clip_start = time - link.clip_head_start
			link.is_clip_waiting = false
	_starting.clear()
	_was_drawn = true


# Call between two frames, when a game's handlers are free to change the tree.
func report_ends() -> void:
	# Nothing is drawn while the window is minimised.
	if not _was_drawn:
		start_clips()
	_was_drawn = false
	for link in _running.keys():
		if not _running.has(link) or link.is_clip_waiting:
			continue
		var sprite = link.node
		var clip: Dictionary = sprite.asset.clips.get(sprite.clip, {}) if sprite.asset else {}
		if clip.get("loop", true):
			_running.erase(link)
		elif sprite.asset.has_ended(clip, time - link.clip_start):
			_running.erase(link)
			link.has_clip_ended = true
			sprite.emit_signal("clip_finished", sprite.clip)
