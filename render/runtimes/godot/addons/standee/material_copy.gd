tool
extends Reference
# A material that looks like one of the game's, and has a render priority of its own. The game's
# may be shared by nodes that stand far apart in the order.

var _copy := VisualServer.material_create()
var _shader: RID
# By name, as they were last copied.
var _parameters := {}
# Another of these, for the material's next pass.
var _next: Reference


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		VisualServer.free_rid(_copy)


# Call it in every frame, since a material reports no changes. Gives an empty RID for no material.
func follow(material: Material, priority: int) -> RID:
	var source := material.get_rid() if material else RID()
	var shader := VisualServer.material_get_shader(source) if material else RID()
	if shader.get_id() == 0:
		return source
	if shader != _shader:
		_shader = shader
		VisualServer.material_set_shader(_copy, shader)
		_parameters.clear()
		for parameter in VisualServer.shader_get_param_list(shader):
			_parameters[parameter.name] = null
	for name in _parameters:
		# A parameter may have any type.
		var value = VisualServer.material_get_param(source, name)
		if typeof(value) != typeof(_parameters[name]) or value != _parameters[name]:
			_parameters[name] = value
			VisualServer.material_set_param(_copy, name, value)
	VisualServer.material_set_render_priority(_copy, priority)
	if material.next_pass and not _next:
		_next = get_script().new()
	if _next:
		VisualServer.material_set_next_pass(_copy, _next.call("follow", material.next_pass, priority))
	return _copy
