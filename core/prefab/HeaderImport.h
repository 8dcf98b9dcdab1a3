#pragma once

#include "core/scene/Header.h"
#include "core/scene/Node.h"

#include <filesystem>

namespace standee {

/// Carries nodes from one scene's header to another's, as between a prefab and a level. Layers and classes are matched
/// by name and assets by what they hold, or both by id within one project. What the target lacks is added to it.
class HeaderImport {
public:
    /// Each header's paths are relative to its folder. `idPrefix` goes before the id of an asset that is added.
    HeaderImport(const Header& from, std::filesystem::path fromFolder, Header& to, std::filesystem::path toFolder,
                 std::string idPrefix = {});

    /// Points the node's references at the target. One to something that the source lacks is left as it is.
    void translate(Node& node);
    /// `className` is that of the overridden part, where it is known.
    void translate(Override& changes, const std::optional<std::string>& className);
    std::string assetFor(const std::string& id);
    LayerId layerFor(LayerId id);
    /// Adds the source's class with this name, unless the target has one.
    void addClass(const std::string& name);

    /// The names of the layers that did not fit among the target's 32. Layer 0 stands in for them.
    const std::vector<std::string>& layersLeftOut() const { return m_layersLeftOut; }

private:
    std::string addOrFind(const Asset& source);
    LayerId addLayer(const Layer& source);

    const Header& m_from;
    Header& m_to;
    std::filesystem::path m_fromFolder, m_toFolder;
    std::string m_idPrefix;
    bool m_isSameProject;
    std::map<std::string, std::string> m_assets;
    std::map<LayerId, LayerId> m_layers;
    std::vector<std::string> m_layersLeftOut;
};

} // namespace standee
