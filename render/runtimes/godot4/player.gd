extends Resource
## Public: the settings of a level's player. They mean what the keys of `player` mean in a scene file.

@export var node_id := 0
@export var radius := 0.3
@export var step := 0.5
@export var height := 1.0
@export var speed := 4.0
@export var walk_clip := ""
## These two are infinite where the scene sets no bounds.
@export var camera_min := -Vector3.INF
@export var camera_max := Vector3.INF
