extends CollisionShape
# Collides only while it is visible in the tree, as a shape does in Standee.


func _enter_tree() -> void:
	if disabled == is_visible_in_tree():
		_follow_visibility()


func _notification(what: int) -> void:
	if what == NOTIFICATION_VISIBILITY_CHANGED:
		# A shape must not change while Godot reports contacts, which is when a game hides things.
		call_deferred("_follow_visibility")


func _follow_visibility() -> void:
	if is_inside_tree():
		disabled = not is_visible_in_tree()
