#pragma once

#include "render/runtimes/cpp/tests/plan/Checks.h"

#include <gmock/gmock.h>

#include <fstream>
#include <random>

namespace standee::runtime {

/// A temporary folder, whose name is not ASCII, with a copy of the conformance set's `art`.
class Sandbox {
public:
    Sandbox() {
        std::filesystem::create_directories(folder);
        std::filesystem::copy(conformanceFolder / "art", folder / "art");
    }
    Sandbox(const Sandbox&) = delete;
    ~Sandbox() { std::filesystem::remove_all(folder); }

    /// Each version of a file gets a later time than the last, however coarse the file system's clock.
    std::filesystem::path write(const std::string& name, const std::string& bytes) {
        std::filesystem::path file = folder / pathFromUtf8(name);
        std::ofstream(file, std::ios::binary) << bytes;
        std::filesystem::last_write_time(file, m_time += std::chrono::seconds(2));
        return file;
    }
    /// `keys` are the members of a baked scene's JSON, after its version.
    std::filesystem::path writeScene(const std::string& keys, const std::string& name = "level.standee") {
        return write(name, R"({"format": "standee", "version": 2, "baked": true, )" + keys + '}');
    }
    std::string read(const std::string& name) const { return *readFile(folder / pathFromUtf8(name)); }

    const std::filesystem::path folder = std::filesystem::temp_directory_path() /
                                         pathFromUtf8("standee-уровень 風-" + std::to_string(std::random_device()()));

private:
    std::filesystem::file_time_type m_time = std::filesystem::file_time_type::clock::now();
};

auto isRefusedWith(const auto&... words) {
    return testing::ThrowsMessage<Error>(testing::AllOf(testing::HasSubstr(words)...));
}

inline std::vector<std::string> namesOf(const std::vector<Node>& nodes) {
    std::vector<std::string> names;
    names.reserve(nodes.size());
    for (const Node& node : nodes)
        names.push_back(node.get<std::string>("name"));
    return names;
}

inline auto isAt(const Vec3& point) {
    return testing::Pointwise(testing::DoubleNear(1e-5), point);
}

} // namespace standee::runtime
