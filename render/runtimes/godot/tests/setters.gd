extends SceneTree
# Sets each property that res://trials.json lists on a new node, and prints what became of it.


func _initialize() -> void:
	var file := File.new()
	var status := file.open("res://trials.json", File.READ)
	for trial in parse_json(file.get_as_text()):
		var script: Script = load("res://addons/standee/%s.gd" % trial.script)
		var node: Spatial = script.call("new")
		node.name = "Hero"
		print("answer: ", _try(node, trial.property, trial.given))
		node.free()
	quit(status)


func _try(node: Spatial, property: String, numbers: Array) -> String:
	if not node.has_method("_set_" + property):
		return "not a property"
	var before = node.get(property)
	var value = numbers[0]
	match typeof(before):
		TYPE_INT:
			value = int(value)
		TYPE_VECTOR2:
			value = Vector2(numbers[0], numbers[1])
		TYPE_VECTOR3:
			value = Vector3(numbers[0], numbers[1], numbers[2])
		TYPE_RECT2:
			value = Rect2(numbers[0], numbers[1], numbers[2], numbers[3])
	node.set(property, value)
	if node.get(property) == value:
		return "set"
	return "refused" if node.get(property) == before else "changed"
