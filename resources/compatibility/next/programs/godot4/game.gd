extends RefCounted
# Uses all that is public in the add-on for Godot 4. The level has a sprite "Hero", and the layers "World" and "UI".


func use(level: Node3D) -> Array[int]:
	var stage: StandeeStage = level.get_node("Standee")
	stage.lighting = StandeeStage.Lighting.STANDEE
	stage.exact_blending = false
	stage.shadows = false
	stage.fog_enabled = true
	stage.fog_color = Color.GRAY
	stage.fog_start = 5.0
	stage.fog_end = 20.0
	stage.environment = stage.environment.duplicate()
	var hero: Sprite3D = level.get_node("Hero")
	stage.restyle(hero, {order = 1, sort_offset = 0.5, facing = 1, tilt = 10.0, roll = 5.0, upright_depth = true, blend = 2})
	stage.restyle(hero, {alpha_cutoff = 0.4, on_top = true, unlit = false, shadow = false, glow = 0.2, glow_color = Color.RED, fill = 1.0})
	stage.refresh(hero)

	var member := StandeeMember.new()
	member.layer = "World"
	member.order = 1
	member.sort_offset = 0.5
	member.sort_group = false
	member.facing = StandeeMember.Facing.UPRIGHT_CAMERA
	member.tilt = 20.0
	member.upright_depth = true
	var own := Sprite3D.new()
	own.add_child(member)
	level.add_child(own)
	var bounds: AABB = stage.bounds_of(stage.find_all("Hero", level)[0])
	var animated := AnimatedSprite3D.new()
	animated.sprite_frames = SpriteFrames.new()
	level.add_child(animated)
	assert(bounds.has_surface() and stage.clip_length(animated, &"default") == 0.0)
	return [stage.layer_id("UI"), stage.layer_id("No such layer")]
