#include "core/scene/Node.h"

#include <array>

#include "core/scene/Kinds.h"

namespace standee {

std::optional<UserProperty> UserProperty::of(const std::string& name, const standee::Value& value) {
    return std::visit(
        [&name]<class T>(const T& held) -> std::optional<UserProperty> {
            if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, double> || std::is_same_v<T, bool> ||
                          std::is_same_v<T, NodeReference> || std::is_same_v<T, ValueList> ||
                          std::is_same_v<T, RawJson>)
                return UserProperty{name, held};
            else
                return std::nullopt;
        },
        value);
}

Value UserProperty::toValue() const {
    return std::visit([](const auto& held) { return standee::Value(held); }, value);
}

Node Node::ofType(NodeType type) {
    static const auto blanks = []<class... Kinds>(std::variant<Kinds...>*) {
        return std::array{(std::is_same_v<Kinds, Group> ? Shared<Payload>() : Shared<Payload>(Kinds{}))...};
    }(static_cast<Payload*>(nullptr));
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
    return *visitKind(
        *this, [](const Group&) { return &none; }, [](const Sprite& sprite) { return &sprite.asset; },
        [](const Model& model) { return &model.asset; }, [](const Camera&) { return &none; },
        [](const Instance& instance) { return &instance.asset; }, [](const Terrain&) { return &none; },
        [](const Path& path) { return &path.asset; }, [](const CollisionShape&) { return &none; },
        [](const TextBlock& text) { return &text.font; }, [](const Lamp&) { return &none; });
}

void Node::setAsset(std::string asset) {
    if (asset != this->asset())
        std::visit(Overloaded{[](Group&) {}, [&](Sprite& sprite) { sprite.asset = std::move(asset); },
                              [&](Model& model) { model.asset = std::move(asset); }, [](Camera&) {},
                              [&](Instance& instance) { instance.asset = std::move(asset); }, [](Terrain&) {},
                              [&](Path& path) { path.asset = std::move(asset); }, [](CollisionShape&) {},
                              [&](TextBlock& text) { text.font = std::move(asset); }, [](Lamp&) {}},
                   payload.edit());
}

Text Node::displayName() const {
    return name().empty() ? mention() : Text::verbatim(name());
}

Text Node::mention() const {
    return name().empty() ? Text::tr("node %1").arg(id) : Text::tr("\"%1\" (node %2)").arg(name()).arg(id);
}

} // namespace standee
