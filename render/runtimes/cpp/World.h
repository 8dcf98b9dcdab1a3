#pragma once

// What the public handles share. In this namespace, the library's own types are written with `standee::`.

#include "core/bake/PreparedScene.h"
#include "core/collision/CollisionWorld.h"
#include "core/edit/Transaction.h"
#include "core/format/SceneReader.h"
#include "render/plan/Plan.h"
#include "render/runtimes/cpp/Prefabs.h"

#include <standee/Runtime.h>

namespace standee::runtime {

struct World : std::enable_shared_from_this<World> {
    /// `loaded` was read from `file`. Throws when the scene or one of its assets cannot be read.
    World(LoadedScene loaded, const std::filesystem::path& file, std::shared_ptr<SharedAssets> sharedAssets);

    /// The baked scene, as a plain one: a game edits a generated node like any other.
    standee::Scene scene;
    AssetLibrary assets;
    Prefabs prefabs;
    std::vector<std::string> warnings;

    Node handle(Id id) { return {shared_from_this(), id}; }
    /// Throws unless the handle is on a node of this scene.
    Slot slotOf(const Node& node) const;
    /// The world of a handle that is on a node, or else it throws.
    static World& of(const Node& node);

    /// `change` takes a Transaction&.
    void edit(const auto& change) {
        Transaction transaction(scene);
        change(transaction);
        transaction.commit();
        // A game that never asks for a frame must not pile up changes for ever.
        if (++m_edits % (1U << 20) == 0)
            stage();
    }

    /// Changes the header's light and fog, which nothing else is derived from.
    void setLight(const Light& light, const Boxed<Fog>& fog);

    /// Adds and loads those that the scene lacks.
    void addAssets(const std::vector<Shared<Asset>>& generated);

    /// Brought up to date.
    Stage& stage();
    /// Brought up to date. It is made when it is first asked for.
    const CollisionWorld& collision();
    /// It holds until the next edit or plan.
    FramePlan plan(const Frame& frame, bool all);

private:
    std::unique_ptr<Stage> m_stage;
    std::unique_ptr<CollisionWorld> m_collision;
    uint32_t m_edits = 0;
};

[[noreturn]] void fail(const Text& cause);
/// Throws the errors among a file's diagnostics, if it has any, one on each line.
void throwErrors(const Diagnostics& diagnostics, const std::filesystem::path& file);
/// For files that are read later, when the game may have changed its working folder.
std::filesystem::path absolutePath(const std::filesystem::path& path);

inline Vec3 rgbOf(Color color) {
    return {color.r / 255., color.g / 255., color.b / 255.};
}

template <int size, class T>
std::array<T, size> toArray(const glm::vec<size, T>& vector) {
    std::array<T, size> numbers{};
    for (int index = 0; index < size; ++index)
        numbers[index] = vector[index];
    return numbers;
}

template <size_t size>
glm::vec<size, double> toVector(const std::array<double, size>& numbers) {
    glm::vec<size, double> vector(0);
    for (size_t index = 0; index < size; ++index)
        vector[static_cast<int>(index)] = numbers[index];
    return vector;
}

} // namespace standee::runtime
