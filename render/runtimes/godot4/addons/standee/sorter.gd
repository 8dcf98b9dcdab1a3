@tool
extends RefCounted
## Makes Godot draw one layer of one view in Standee's order.
##
## Godot sorts what is translucent by its distance less its sorting offset. The offsets here are so
## large that the distance is lost in rounding, so they alone decide. Each layer has one power of two.
##
## Nodes that stand still are "settled". They are sorted together when the view turns, and only
## those in cells that the camera can see. A node that moves or is new becomes "loose", and is put
## between two settled ones by bisection, so its cost does not grow with their number.

const Drawn := preload("drawn.gd")

## A key is the rank of the order, then the nearness, and then the place in the document.
const RANK_BITS := 22
const RANK_MASK := (1 << RANK_BITS) - 1
## The number of 32-bit floats from one power of two to the next.
const PLACES := 1 << 23
const NODES_IN_CELL := 96
## Settling costs about as much for each node as placing a loose one this many times.
const COST_OF_SETTLING := 8


class Item:
	var drawn: Drawn
	var instance: RID
	## Its place among the settled. A new item has that of the one before it.
	var rank := 0
	var is_loose := true


class Cell:
	var bounds := AABB()
	var points := PackedVector4Array()
	## The keys of the items, without their nearness.
	var keys := PackedInt64Array()
	var is_sorted := false


## "depth", "ground", "y" or "manual".
var _mode: String
var _first_offset: float
## By their Drawn.
var _items := {}
## Both are in the order that breaks ties.
var _sequence: Array[Item] = []
var _loose: Array[Item] = []

var _cells: Array[Cell] = []
## The part of a key that each order has.
var _order_keys := {}
## By rank. That of an item which has left or become loose is _nothing.
var _instances: Array[RID] = []
var _nothing := RenderingServer.instance_create()
var _sorted_keys := PackedInt64Array()
var _direction := Vector4.INF
var _frustum: Array[Plane] = []

var _must_settle := false
var _moves := 0
## How many times a loose item that had not moved has been placed again.
var _wasted := 0


## `index` is the layer's place in the drawing order.
func _init(mode: String, index: int) -> void:
	_mode = mode
	_first_offset = -pow(2.0, 90.0 - index)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		RenderingServer.free_rid(_nothing)


func add(drawn: Drawn, instance: RID) -> void:
	var item := Item.new()
	item.drawn = drawn
	item.instance = instance
	_items[drawn] = item
	var at := _insert(_sequence, item)
	item.rank = _sequence[at - 1].rank if at > 0 else 0
	_must_settle = _must_settle or not _order_keys.has(drawn.orders[0]) or _loose.size() > _instances.size() + 16
	if not _must_settle:
		_insert(_loose, item)
	_moves += 1


func remove(drawn: Drawn) -> void:
	var item: Item = _items.get(drawn)
	if not item:
		return
	_items.erase(drawn)
	# A level leaves the tree from its last node to its first.
	_sequence.remove_at(_sequence.rfind(item))
	if item.is_loose:
		_loose.erase(item)
	else:
		_instances[item.rank] = _nothing


func move(drawn: Drawn) -> void:
	var item: Item = _items.get(drawn)
	if not item or _mode == "manual":
		return
	_moves += 1
	if not item.is_loose:
		item.is_loose = true
		_instances[item.rank] = _nothing
		_insert(_loose, item)


func update(camera: Basis, frustum: Array[Plane]) -> void:
	if _must_settle or _wasted > COST_OF_SETTLING * _sequence.size():
		_settle()
	var direction := _direction_for(camera)
	var has_turned := direction != _direction
	_direction = direction
	# A camera that only slides keeps its order, so once it reaches a new cell all are sorted.
	var must_sort := has_turned or (frustum != _frustum and _sees_unsorted_cell(frustum))
	_frustum = frustum
	if must_sort:
		_sort_settled(has_turned)
	if must_sort or _moves > 0:
		_place_loose()
		_wasted += maxi(_loose.size() - _moves, 0)
		_moves = 0


func _direction_for(camera: Basis) -> Vector4:
	var along := Vector3.UP if _mode == "y" else -camera.z
	if _mode == "ground":
		along.y = 0.0
		along = camera.y if along.length() < 1e-4 else along.normalized()
	elif _mode == "manual":
		along = Vector3.ZERO
	along *= Drawn.STEPS_PER_UNIT
	return Vector4(along.x, along.y, along.z, 1.0)


func _settle() -> void:
	var orders: Array[int] = []
	var whole := AABB(_sequence[0].drawn.placement.origin if _sequence else Vector3.ZERO, Vector3.ZERO)
	_order_keys.clear()
	for item in _sequence:
		_order_keys[item.drawn.orders[0]] = 0
		whole = whole.expand(item.drawn.placement.origin)
	orders.assign(_order_keys.keys())
	orders.sort()
	var order_step := 1 << (62 - ceili(log(orders.size() + 1.0) / log(2.0)))
	for index in orders.size():
		_order_keys[orders[index]] = (index + 1) * order_step

	var cell_size := maxf(whole.get_longest_axis_size() / sqrt(1.0 + float(_sequence.size()) / NODES_IN_CELL), 1e-3)
	var cells := {}
	_instances = [_nothing]
	for item in _sequence:
		var drawn := item.drawn
		item.is_loose = false
		item.rank = _instances.size()
		_instances.append(item.instance)
		var bounds := drawn.bounds.grow(drawn.cull_margin)
		var place := Vector3i((drawn.placement.origin - whole.position) / cell_size)
		var cell: Cell = cells.get(place)
		if not cell:
			cell = Cell.new()
			cell.bounds = bounds
			cells[place] = cell
		cell.bounds = cell.bounds.merge(bounds)
		cell.points.append(drawn.sort_point)
		cell.keys.append(_order_keys[drawn.orders[0]] + item.rank)
	_cells.assign(cells.values())
	_loose.clear()
	_direction = Vector4.INF
	_must_settle = false
	_wasted = 0


func _sees_unsorted_cell(frustum: Array[Plane]) -> bool:
	for cell in _cells:
		if not cell.is_sorted and _is_in_view(cell.bounds, frustum):
			return true
	return false


static func _is_in_view(bounds: AABB, frustum: Array[Plane]) -> bool:
	var centre := bounds.get_center()
	var half := bounds.size / 2.0
	for side in frustum:
		if side.distance_to(centre) > side.normal.abs().dot(half):
			return false
	return true


## Its two inner loops are all that a turning camera costs for each sprite.
func _sort_settled(only_in_view: bool) -> void:
	var keys := PackedInt64Array()
	var direction := _direction
	for cell in _cells:
		cell.is_sorted = not only_in_view or _is_in_view(cell.bounds, _frustum)
		if not cell.is_sorted:
			continue
		var at := keys.size()
		keys.append_array(cell.keys)
		for point in cell.points:
			keys[at] -= floori(point.dot(direction)) * (RANK_MASK + 1)
			at += 1
	keys.sort()
	_sorted_keys = keys
	var instances := _instances
	var step := _gap() * _offset_of_one_place()
	var offset := _first_offset
	for key in keys:
		offset += step
		RenderingServer.instance_set_pivot_data(instances[key & RANK_MASK], offset, false)


func _place_loose() -> void:
	var keys := PackedInt64Array()
	for item in _loose:
		var nearness := -floori(item.drawn.sort_point.dot(_direction))
		keys.append(_order_keys[item.drawn.orders[0]] + nearness * (RANK_MASK + 1) + keys.size())
	keys.sort()
	var gap := _gap()
	var unit := _offset_of_one_place()
	var place := 0
	for key in keys:
		var item := _loose[key & RANK_MASK]
		var settled_before := _sorted_keys.bsearch((key & ~RANK_MASK) + item.rank, false)
		place = clampi(place + 1, settled_before * gap + 1, (settled_before + 1) * gap - 1)
		RenderingServer.instance_set_pivot_data(item.instance, _first_offset + place * unit, false)


## In places, from one settled item to the next.
func _gap() -> int:
	return maxi(floori(float(PLACES) / (_sorted_keys.size() + 1)), 2)


func _offset_of_one_place() -> float:
	return -_first_offset / 2.0 / PLACES


static func _insert(items: Array[Item], item: Item) -> int:
	var is_last := items.is_empty() or _precedes(items[-1], item)
	var at := items.size() if is_last else items.bsearch_custom(item, _precedes)
	items.insert(at, item)
	return at


## By the tree, but with the members of each sort group together and in their order.
static func _precedes(one: Item, other: Item) -> bool:
	var a := one.drawn
	var b := other.drawn
	for depth in mini(a.chain.size(), b.chain.size()):
		if a.chain[depth] == b.chain[depth]:
			continue
		if depth > 0 and a.orders[depth] != b.orders[depth]:
			return a.orders[depth] < b.orders[depth]
		return b.chain[depth].is_greater_than(a.chain[depth])
	return b.is_greater_than(a)
