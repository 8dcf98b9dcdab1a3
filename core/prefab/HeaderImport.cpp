#include "core/prefab/HeaderImport.h"

#include "core/classes/FieldReferences.h"
#include "core/edit/LayerEdits.h"
#include "core/prefab/PrefabFiles.h"
#include "core/scene/AssetPaths.h"

#include <algorithm>
#include <bit>

namespace standee {
namespace {

ReferenceVisitor translatorOf(HeaderImport& headers) {
    return {.asset = [&headers](std::string& id) { id = headers.assetFor(id); },
            .layer = [&headers](LayerId& id) { id = headers.layerFor(id); }};
}

std::string_view fileNameOf(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

} // namespace

HeaderImport::HeaderImport(const Header& from, std::filesystem::path fromFolder, Header& to,
                           std::filesystem::path toFolder, std::string idPrefix)
    : m_from(from), m_to(to), m_fromFolder(std::move(fromFolder)), m_toFolder(std::move(toFolder)),
      m_idPrefix(std::move(idPrefix)),
      m_isSameProject(!from.project.empty() && !to.project.empty() &&
                      prefabKey(m_fromFolder, from.project) == prefabKey(m_toFolder, to.project)) {}

void HeaderImport::translate(Node& node) {
    for (const std::string& name : classesNamedBy(node))
        addClass(name);
    visitReferences(node, m_from, translatorOf(*this));
}

void HeaderImport::translate(Override& changes, const std::optional<std::string>& className) {
    if (className)
        addClass(*className);
    const ReferenceVisitor translator = translatorOf(*this);
    visitAssetFields(changes, className, m_from, translator.asset);
    visitReferences(changes, translator);
}

void HeaderImport::addClass(const std::string& name) {
    const ClassDefinition* source = m_from.classNamed(name);
    if (!source || m_to.classNamed(name))
        return;
    ClassDefinition added = *source;
    added.inProject = m_isSameProject && source->inProject;
    visitAssetDefaults(added, translatorOf(*this).asset);
    m_to.classes.push_back(std::move(added));
}

std::string HeaderImport::assetFor(const std::string& id) {
    if (const auto known = m_assets.find(id); known != m_assets.end())
        return known->second;
    const Asset* source = m_from.asset(id);
    return m_assets[id] = source ? addOrFind(*source) : id;
}

LayerId HeaderImport::layerFor(LayerId id) {
    if (const auto known = m_layers.find(id); known != m_layers.end())
        return known->second;
    const Layer* source = m_from.layer(id);
    if (!source)
        return id;
    const Layer* match = m_isSameProject ? m_to.layer(id) : m_to.layerNamed(source->name);
    return m_layers[id] = match ? match->id : addLayer(*source);
}

std::string HeaderImport::addOrFind(const Asset& source) {
    const bool isShared = m_isSameProject && source.inProject;
    if (isShared && m_to.asset(source.id))
        return source.id;
    Asset wanted = rebased(source, m_fromFolder, m_toFolder);
    for (const Shared<Asset>& known : m_to.assets) {
        if (isShared || known->type != wanted.type || fileNameOf(known->path) != fileNameOf(wanted.path))
            continue;
        wanted.id = known->id;
        wanted.inProject = known->inProject;
        if (rebased(*known, m_toFolder, m_toFolder) == wanted)
            return known->id;
    }
    wanted.id = isShared ? source.id : m_to.freeAssetId(m_idPrefix + source.id);
    wanted.inProject = isShared;
    return m_to.assets.emplace_back(std::move(wanted))->id;
}

LayerId HeaderImport::addLayer(const Layer& source) {
    const LayerMask taken = existingLayers(m_to);
    if (taken == allLayers) {
        m_layersLeftOut.push_back(source.name);
        return 0;
    }
    Layer added = source;
    added.id = m_isSameProject ? source.id : static_cast<LayerId>(std::countr_one(taken));
    added.name = m_to.freeLayerName(source.name);
    // It keeps its place in the drawing order: straight after the nearest earlier layer that both have, or else
    // straight before the nearest later one, or else last.
    std::optional<std::ptrdiff_t> place;
    bool isLater = false;
    for (const Layer& other : m_from.layers) {
        isLater = isLater || &other == &source;
        const Layer* match = m_to.layerNamed(other.name);
        if (match && !(isLater && place))
            place = match - m_to.layers.data() + (isLater ? 0 : 1);
    }
    m_to.layers.insert(m_to.layers.begin() + place.value_or(std::ssize(m_to.layers)), added);
    return added.id;
}

} // namespace standee
