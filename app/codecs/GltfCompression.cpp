#include "app/codecs/GltfCompression.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

namespace standee {
namespace {

/// False when the filter is unknown, or does not suit the stride.
bool undoMeshoptFilter(const glb::MeshoptView& view, std::string& data) {
    if (view.filter == "OCTAHEDRAL" && (view.stride == 4 || view.stride == 8))
        meshopt_decodeFilterOct(data.data(), view.count, view.stride);
    else if (view.filter == "QUATERNION" && view.stride == 8)
        meshopt_decodeFilterQuat(data.data(), view.count, view.stride);
    else if (view.filter == "EXPONENTIAL")
        meshopt_decodeFilterExp(data.data(), view.count, view.stride);
    else
        return view.filter == "NONE";
    return true;
}

} // namespace

std::optional<std::string> decodeMeshopt(const glb::MeshoptView& view) {
    constexpr size_t longestVertex = 256;
    std::string data(view.count * view.stride, '\0');
    const auto succeeds = [&](auto decode) {
        return decode(data.data(), view.count, view.stride, reinterpret_cast<const unsigned char*>(view.bytes.data()),
                      view.bytes.size()) == 0;
    };
    using Decoder = int (*)(void*, size_t, size_t, const unsigned char*, size_t);
    // The library asserts these conditions, and does not check them.
    const bool holdsIndices = view.stride == 2 || view.stride == 4;
    bool isDecoded = false;
    if (view.mode == "ATTRIBUTES" && view.stride > 0 && view.stride <= longestVertex && view.stride % 4 == 0)
        isDecoded = succeeds(Decoder{meshopt_decodeVertexBuffer}) && undoMeshoptFilter(view, data);
    else if (view.mode == "TRIANGLES" && holdsIndices && view.count % 3 == 0)
        isDecoded = succeeds(Decoder{meshopt_decodeIndexBuffer});
    else if (view.mode == "INDICES" && holdsIndices)
        isDecoded = succeeds(Decoder{meshopt_decodeIndexSequence});
    return isDecoded ? std::optional(std::move(data)) : std::nullopt;
}

std::optional<glb::DracoMesh> decodeDraco(std::string_view bytes) {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    draco::Mesh source;
    if (!draco::Decoder().DecodeBufferToGeometry(&buffer, &source).ok())
        return std::nullopt;
    glb::DracoMesh mesh;
    for (draco::FaceIndex face(0); face < source.num_faces(); ++face)
        for (const draco::PointIndex& corner : source.face(face))
            mesh.indices.numbers.push_back(corner.value());
    for (int index = 0; index < source.num_attributes(); ++index) {
        draco::PointAttribute& attribute = *source.attribute(index);
        // The accessor says whether integers are normalised.
        attribute.set_normalized(false);
        const size_t width = attribute.num_components();
        if (width == 0)
            return std::nullopt;
        glb::Elements values{width, std::vector<double>(source.num_points() * width)};
        for (draco::PointIndex point(0); point < source.num_points(); ++point)
            if (!attribute.ConvertValue(attribute.mapped_index(point), &values.numbers[point.value() * width]))
                return std::nullopt;
        mesh.attributes.emplace(attribute.unique_id(), std::move(values));
    }
    return mesh;
}

} // namespace standee
