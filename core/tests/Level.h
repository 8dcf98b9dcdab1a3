#pragma once

#include "core/bake/SceneDiagnostics.h"
#include "core/prefab/PartEdits.h"
#include "core/prefab/PrefabEdits.h"
#include "core/prefab/PrefabFiles.h"
#include "core/tests/Support.h"

namespace standee::test {

inline std::string version2(const std::vector<std::string>& nodes, const std::string& topLevel = {}) {
    return replaced(sceneFile(nodes, topLevel), "\"version\": 1", "\"version\": 2");
}

/// Declares NAME.standee as the prefab NAME, for each name.
inline std::string prefabAssets(const std::vector<std::string>& names) {
    std::string list;
    for (const std::string& name : names) {
        list.append(list.empty() ? "" : ",").append("\n    ").append(R"({"id": ")").append(name);
        list.append(R"(", "type": "prefab", "path": ")").append(name).append(R"(.standee"})");
    }
    return R"("assets": [)" + list + "\n  ]";
}

inline std::string instance(NodeId id, const std::string& asset, const std::string& members = {}) {
    return R"({"id": )" + std::to_string(id) + R"(, "type": "instance", "asset": ")" + asset +
           (members.empty() ? "\"" : "\", ") + members + "}";
}

/// A folder of files, one of which is open as the editor would have it.
class Level : public testing::Test {
protected:
    /// Returns its diagnostics.
    std::string open(std::string_view text) {
        LoadedScene loaded = readSceneFile(folder.write("level.standee", text));
        if (!loaded.scene)
            return listed(loaded.diagnostics);
        level = std::make_unique<PreparedScene>(std::move(*loaded.scene), folder.path(), AssetLibrary(imageLoader()));
        return listed(allDiagnostics(loaded, baked().diagnostics(), level->assets(), Severity::Error));
    }

    /// Returns the error, or else an empty text.
    std::string tryEdit(const PartScope& scope, const std::function<Status(Transaction&)>& change) {
        Transaction transaction(level->authored());
        const Result<MovedIds> result = editWithParts(transaction, *level, scope, change);
        if (result)
            history.push_back(transaction.commit());
        transaction.rollBack();
        sync();
        return result ? "" : result.error().str();
    }

    void edit(const PartScope& scope, const std::function<void(Transaction&)>& change) {
        const auto infallible = [&change](Transaction& transaction) -> Status {
            change(transaction);
            return Done{};
        };
        ASSERT_EQ(tryEdit(scope, infallible), "");
    }

    /// With `openInstance`, this edits its prefab in place.
    void update(NodeId id, const std::function<void(Node&)>& change, NodeId openInstance = 0) {
        edit({{id}, openInstance}, [&](Transaction& transaction) { transaction.update(id, change); });
    }

    void undo() {
        history.back().undo(level->authored());
        history.pop_back();
        sync();
    }

    void sync() { level->update(level->authored().takeChanges()); }
    const BakedScene& baked() const { return level->baked(); }
    std::string line(NodeId id) const { return nodeText(level->authored().node(id)); }
    std::string prefabText(const std::string& asset) const {
        return sceneText(*prefabSceneOf(baked().header(), folder.path(), asset));
    }

    TemporaryFolder folder;
    std::unique_ptr<PreparedScene> level;
    std::vector<Edit> history;
};

} // namespace standee::test
