#include "core/scene/Node.h"

#include <array>

namespace standee {

Node Node::ofType(NodeType type) {
    static const std::array<Shared<Payload>, 4> blanks{Shared<Payload>(), Payload(Sprite{}), Payload(Model{}),
                                                       Payload(Camera{})};
    Node node;
    node.payload = blanks.at(static_cast<size_t>(type));
    return node;
}

Node Node::named(std::string name, Payload payload) {
    Node node;
    node.payload = std::move(payload);
    node.details.edit().name = std::move(name);
    return node;
}

const std::string& Node::asset() const {
    static const std::string none;
    if (const auto* sprite = as<Sprite>())
        return sprite->asset;
    const auto* model = as<Model>();
    return model ? model->asset : none;
}

void Node::setAsset(std::string asset) {
    if (asset != this->asset())
        (as<Sprite>() ? edit<Sprite>().asset : edit<Model>().asset) = std::move(asset);
}

Text Node::mention() const {
    return name().empty() ? Text::tr("node %1").arg(id) : Text::tr("\"%1\" (node %2)").arg(name()).arg(id);
}

} // namespace standee
