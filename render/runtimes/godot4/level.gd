extends Node3D
## The root of an exported scene that has prefabs, or that is a level of a project.

## The PackedScene of each prefab, by its name.
@export var prefabs: Dictionary = {}
## In a project, the levels.gd that lists its levels.
@export var levels: Resource


## Public: adds a copy of the prefab under `parent`, or else under this scene, and returns its top
## node. Returns null, and logs an error, when there is no such prefab.
func spawn(prefab_name: String, parent: Node = null) -> Node3D:
	if not prefabs.has(prefab_name):
		push_error('There is no prefab "%s". There are: %s' % [prefab_name, prefabs.keys()])
		return null
	var prefab: PackedScene = prefabs[prefab_name]
	var top := prefab.instantiate() as Node3D
	(parent if parent else self).add_child(top, true)
	return top


## Public: a new copy of a level of the same project, which is not in the tree yet. Returns null,
## and logs an error, when there is no such level.
func load_level(level_name: String) -> Node3D:
	if not levels:
		push_error('There is no level "%s": this scene was exported without a project' % level_name)
		return null
	return levels.call("load_level", level_name)
