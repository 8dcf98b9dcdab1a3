tool
extends Resource
# The levels of an exported project. An export saves one of these as levels.tres, beside them.

# Public: the names of the levels. The game starts in the first.
export var names := []
# The scene file of each of those, in this resource's folder.
export var files := []


# Public: a new copy of the level, which is not in the tree yet. Returns null, and logs an error,
# when there is no such level.
func load_level(level_name: String) -> Spatial:
	var index := names.find(level_name)
	if index < 0:
		push_error('There is no level "%s". There are: %s' % [level_name, names])
		return null
	var level: PackedScene = load(resource_path.get_base_dir().plus_file(files[index]))
	return level.instance() as Spatial
