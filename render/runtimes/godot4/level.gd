extends Node3D
## The root of an exported scene that has prefabs or game data, or that is a level of a project.

const GameData := preload("game_data.gd")
const Player := preload("player.gd")

## The PackedScene of each prefab, by its name.
@export var prefabs: Dictionary = {}
## In a project, the levels.gd that lists its levels.
@export var levels: Resource
## Public: null when the level has no player.
@export var player: Player
## Public: things walk in XY, and not in XZ.
@export var top_down := false


func _notification(what: int) -> void:
	if what == NOTIFICATION_SCENE_INSTANTIATED:
		GameData.index(self)


## Public: the node with this id in Standee, or null. Only an export with game data has ids.
func find_by_id(id: int) -> Node3D:
	return GameData.find(self, id)


## Public: the node that walks, or null.
func find_player() -> Node3D:
	return GameData.find(self, player.node_id) if player else null


## Public: the nodes of a class, spawned ones too, in the order of the tree.
func nodes_of_class(name_of_class: String) -> Array[Node3D]:
	return GameData.nodes_of_class(self, name_of_class)


## Public: the name of the node's class, or "".
func class_of(node: Node) -> String:
	return GameData.of(node).get("class", "")


## Public: the node's fields and other properties, by name. A reference is its target, or null when
## that is gone. One into another level is {"level": NAME, "node": ID}.
func fields_of(node: Node) -> Dictionary:
	return GameData.fields_of(node, self)


## Public: changes or adds one of the node's fields or properties. It may be a node. Null removes it.
func set_property(node: Node, property: String, value: Variant) -> void:
	GameData.set_property(node, property, value)


## Public: the static body or the area of a shape, a sprite or a model, or null.
func body_of(node: Node) -> CollisionObject3D:
	return GameData.body_of(node)


## Public: the shape, the sprite or the model that a static body or an area stands for.
func node_of_body(body: Node) -> Node3D:
	return GameData.node_of_body(body)


## Public: adds a copy of the prefab under `parent`, or else under this scene, and returns its top
## node. Returns null, and logs an error, when there is no such prefab.
func spawn(prefab_name: String, parent: Node = null) -> Node3D:
	if not prefabs.has(prefab_name):
		push_error('There is no prefab "%s". There are: %s' % [prefab_name, prefabs.keys()])
		return null
	var prefab: PackedScene = prefabs[prefab_name]
	var top := prefab.instantiate() as Node3D
	GameData.index(top)
	(parent if parent else self).add_child(top, true)
	return top


## Public: a new copy of a level of the same project, which is not in the tree yet. Returns null,
## and logs an error, when there is no such level.
func load_level(level_name: String) -> Node3D:
	if not levels:
		push_error('There is no level "%s": this scene was exported without a project' % level_name)
		return null
	return levels.call("load_level", level_name)
