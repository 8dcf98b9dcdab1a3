#pragma once

// The reader of glTF 2, for a host that has more decoders than a game has. Not part of the library's public face.

#include "core/assets/Mesh.h"
#include "core/assets/ModelIssue.h"

#include <map>

namespace standee::glb {

constexpr std::string_view dracoExtension = "KHR_draco_mesh_compression";
constexpr std::string_view meshoptExtension = "EXT_meshopt_compression";
constexpr std::string_view webpExtension = "EXT_texture_webp";

/// The values of an accessor: `width` numbers for each element.
struct Elements {
    size_t width = 1;
    std::vector<double> numbers;

    size_t size() const { return numbers.size() / width; }
    /// Missing components are 1.
    Vec4 operator[](size_t index) const;
};

/// A buffer view that is compressed with meshopt, in the extension's own terms.
struct MeshoptView {
    std::string_view bytes, mode, filter;
    size_t count = 0, stride = 0;
};

struct DracoMesh {
    Elements indices;
    /// By their unique id. Integers are not normalised.
    std::map<size_t, Elements> attributes;
};

/// Each function returns nothing when it fails. A host leaves out the decoders that it lacks.
struct Host {
    /// `uri` is as the file writes it, and is never a data URI.
    std::function<std::optional<std::string>(const std::string& uri)> readFile;
    /// `name` is the image's URI, if it is a file of its own.
    std::function<std::optional<Picture>(std::string_view bytes, const std::string& name)> decodeImage;
    /// Hears of what is left out. It may throw the issue, which refuses the model.
    std::function<void(const ModelIssue&)> report;
    bool decodesWebp = false;
    std::function<std::optional<std::string>(const MeshoptView&)> decodeMeshopt;
    std::function<std::optional<DracoMesh>(std::string_view bytes)> decodeDraco;
};

/// One primitive of one node, with all its instances.
struct Part {
    Mesh mesh;
    /// The material's index in the file, if it has one.
    std::optional<size_t> material;
};

/// The triangles of a file's scene in their rest pose, in the order of its nodes. The file is GLB or JSON. There is at
/// least one part: a refusal is thrown, as a ModelIssue.
std::vector<Part> readParts(std::string_view bytes, const Host& host);

} // namespace standee::glb
