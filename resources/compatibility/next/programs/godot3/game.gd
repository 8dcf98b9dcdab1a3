extends Reference
# Uses what the add-on for Godot 3 has added for a game's own nodes. The level has the layer "World", and a sprite
# "Hero" with the clip "once".


func use(level: StandeeScene) -> Array:
	var hero: StandeeSprite = level.find_all("Hero")[0]
	hero.show()
	hero.play("once")
	hero.connect("clip_finished", hero, "play")

	var member := StandeeMember.new()
	member.layer = "World"
	member.order = 1
	member.sort_offset = 0.5
	member.sort_group = false
	var own := Sprite3D.new()
	own.name = "Own"
	own.add_child(member)
	level.add_child(own)
	level.reparent(own, hero, false)
	level.set_property(hero, "speed", 9)
	var bounds: AABB = level.bounds_of(hero)
	return [hero.clip_length("once"), level.find_all("Own", hero).size(), bounds.size.y, level.fields_of(hero).speed]
