#pragma once

// What the public handles share. In this namespace, the library's own types are written with `standee::`.

#include "core/bake/PreparedScene.h"
#include "core/collision/CollisionWorld.h"
#include "core/edit/Transaction.h"
#include "core/format/SceneReader.h"
#include "render/plan/Plan.h"
#include "render/runtimes/cpp/ClipEnds.h"
#include "render/runtimes/cpp/GameEdits.h"
#include "render/runtimes/cpp/LevelLoading.h"

#include <standee/Runtime.h>

namespace standee::runtime {

/// The game's own drawing at a node; see Drawings.h.
struct Drawing {
    Node::Painter painter;
    /// It goes when its parent leaves the file.
    bool isAttached = false;
};

/// A running level.
struct World : LoadedLevel, std::enable_shared_from_this<World> {
    World(LoadedLevel level, LevelSource levelSource, WatchedFiles files);

    LevelSource source;
    WatchedFiles watched;
    GameEdits edits;
    std::unordered_map<Id, Drawing> drawings;
    ClipEnds clipEnds;
    /// Of the last frame, in seconds.
    double lastTime = 0;
    /// The game's painters may then be running.
    bool isBeingDrawn = false;

    Node handle(Id id) { return {shared_from_this(), id}; }
    /// Throws unless the handle is on a node of this scene.
    Slot slotOf(const Node& node) const;
    /// The world of a handle that is on a node, or else it throws.
    static World& of(const Node& node);

    /// Throws when there is none.
    LayerId layerNamed(std::string_view name) const;
    /// Throws while it is being drawn.
    void requireIdle() const;

    /// `change` takes a Transaction&.
    void edit(const auto& change) {
        requireIdle();
        Transaction transaction(scene);
        change(transaction);
        transaction.commit();
        // A game that never asks for a frame must not pile up changes for ever.
        if (++m_edits % (1U << 20) == 0)
            stage();
    }

    /// With its descendants, and all that is kept beside them.
    void remove(Id id);
    /// Gives a node what is kept beside another: where its clip stands, and its painter.
    void copyState(World& from, Id original, Id id);
    /// Runs on with another version of the level. A node that is in both keeps what is kept beside it.
    void replace(LoadedLevel level, GameEdits gameEdits);

    /// Changes the header's light and fog, which nothing else is derived from.
    void setLight(const Light& light, const Boxed<Fog>& fog);

    /// Adds and loads those that the scene lacks.
    void addAssets(const std::vector<Shared<Asset>>& generated);
    /// Loads those that the header has gained.
    void loadAssets();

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

Matrix toMatrix(const glm::dmat4& matrix);
Matrix worldMatrixOf(const Placement& placement, standee::Convention convention);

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
