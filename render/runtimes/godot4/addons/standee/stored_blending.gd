@tool
extends CompositorEffect
## Makes Forward+ blend on stored values, as Standee does. One of these converts the frame from linear
## light before the transparent pass, and another converts it back after that.

const GROUP_SIDE := 8
const CODE := """#version 450
layout(local_size_x = %d, local_size_y = %d) in;
layout(rgba16f, set = 0, binding = 0) uniform restrict image2D frame;
void main() {
	ivec2 at = ivec2(gl_GlobalInvocationID.xy);
	if (any(greaterThanEqual(at, imageSize(frame))))
		return;
	vec4 pixel = imageLoad(frame, at);
	vec3 c = max(pixel.rgb, 0.0);
	imageStore(frame, at, vec4(%s, pixel.a));
}"""
const TO_STORED := "mix(1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, 12.92 * c, lessThan(c, vec3(0.0031308)))"
const TO_LINEAR := "mix(pow((c + 0.055) / 1.055, vec3(2.4)), c / 12.92, lessThan(c, vec3(0.04045)))"

var _device := RenderingServer.get_rendering_device()
var _shader := RID()
var _pipeline := RID()


func _init(is_before: bool = true) -> void:
	effect_callback_type = EFFECT_CALLBACK_TYPE_PRE_TRANSPARENT if is_before else EFFECT_CALLBACK_TYPE_POST_TRANSPARENT


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _shader.is_valid():
		_device.free_rid(_shader)


## A multisampled frame cannot be converted in place, and nor can that of the Mobile renderer.
static func is_possible_in(viewport: Viewport) -> bool:
	var is_forward_plus := RenderingServer.get_current_rendering_method() == "forward_plus"
	return is_forward_plus and viewport.msaa_3d == Viewport.MSAA_DISABLED


func _render_callback(stage: int, render_data: RenderData) -> void:
	if not _shader.is_valid():
		var source := RDShaderSource.new()
		var conversion := TO_STORED if stage == EFFECT_CALLBACK_TYPE_PRE_TRANSPARENT else TO_LINEAR
		source.source_compute = CODE % [GROUP_SIDE, GROUP_SIDE, conversion]
		_shader = _device.shader_create_from_spirv(_device.shader_compile_spirv_from_source(source))
		_pipeline = _device.compute_pipeline_create(_shader)
	var buffers := render_data.get_render_scene_buffers() as RenderSceneBuffersRD
	var groups := (Vector2(buffers.get_internal_size()) / GROUP_SIDE).ceil()
	for eye in buffers.get_view_count():
		var frame := RDUniform.new()
		frame.uniform_type = RenderingDevice.UNIFORM_TYPE_IMAGE
		frame.add_id(buffers.get_color_layer(eye))
		var uniforms := UniformSetCacheRD.get_cache(_shader, 0, [frame])
		var list := _device.compute_list_begin()
		_device.compute_list_bind_compute_pipeline(list, _pipeline)
		_device.compute_list_bind_uniform_set(list, uniforms, 0)
		_device.compute_list_dispatch(list, int(groups.x), int(groups.y), 1)
		_device.compute_list_end()
