#include "app/base/Tr.h"
#include "app/ui/inspector/PropertyRow.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "core/scene/Kinds.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFontDatabase>
#include <QGridLayout>
#include <QWheelEvent>

namespace standee {
namespace {

using Options = Binding::Options;

Options optionsOf(const PropertyRow& row) {
    const SceneTree& scene = row.document().scene();
    const Header& header = scene.header();
    const Node* node = scene.find(row.document().selection().active());
    const Asset* shown = node ? header.asset(node->asset()) : nullptr;
    // The baked header also has what only the prefabs use, which the file's own nodes cannot refer to.
    const Header& own = row.document().authored().header();
    const Role role = row.binding().info.role;
    Options options = row.binding().options;
    const auto offer = [&options](const std::string& name) { options.emplace_back(name, toQt(name)); };
    for (const Choice& choice : row.binding().info.choices)
        options.emplace_back(static_cast<double>(options.size()), toQt(choice.label));
    if (role == Role::Layer && node) {
        const Layer* inherited = header.layer(scene.layerOf(scene.slotOf(node->parent)));
        options.emplace_back(
            row.binding().info.defaultValue,
            (node->parent == 0 ? Tr::tr("%1 (default)") : Tr::tr("%1 (parent's)")).arg(toQt(inherited->name)));
        for (const Layer& layer : (scene.isGenerated(scene.slotOf(node->id)) ? header : own).layers)
            options.emplace_back(static_cast<double>(layer.id), toQt(layer.name));
    } else if (role == Role::Asset && node) {
        if (!node->as<Instance>())
            options.emplace_back(std::string(), node->as<TextBlock>() ? Tr::tr("Built-in") : Tr::tr("None"));
        for (const auto& asset : own.assets)
            if (traitsOf(*node).accepts(asset->type) && !asset->label)
                offer(asset->id);
    } else if (role == Role::Frame && shown) {
        options.emplace_back(std::string(), Tr::tr("First"));
        std::ranges::for_each(shown->frames, offer, &Frame::name);
    } else if (role == Role::Clip && shown) {
        options.emplace_back(std::string(), Tr::tr("None"));
        std::ranges::for_each(shown->clips, offer, &Clip::name);
    } else if (role == Role::Font) {
        options.emplace_back(std::string(), Tr::tr("Default"));
        for (const QString& family : QFontDatabase::families())
            offer(family.toStdString());
    }
    return options;
}

class ChoiceBox : public QComboBox {
public:
    explicit ChoiceBox(PropertyRow& row) {
        setFocusPolicy(Qt::TabFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMaxVisibleItems(24);
        connect(this, &QComboBox::activated, &row, [this, &row](int index) {
            row.set(m_options.at(static_cast<size_t>(index)).first);
            focusSceneView(this);
        });
        row.onRefresh([this, &row] { display(optionsOf(row), row.binding().common()); });
    }

protected:
    /// The wheel scrolls the inspector, and never changes a value on the way.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    void display(const Options& options, const Value* value) {
        const auto* name = std::get_if<std::string>(value);
        if (std::exchange(m_options, options) != options) {
            clear();
            for (const auto& option : options)
                addItem(option.second);
        }
        const auto found =
            std::ranges::find_if(options, [value](const auto& option) { return value && option.first == *value; });
        setPlaceholderText(name ? toQt(*name) : QString(QChar(0x2014)));
        setCurrentIndex(found == options.end() ? -1 : static_cast<int>(found - options.begin()));
    }

    Options m_options;
};

LayerMask maskOf(const Value& value) {
    return static_cast<LayerMask>(static_cast<int64_t>(std::get<double>(value)));
}

QCheckBox* layerBox(PropertyRow& row, const Layer& layer) {
    auto* box = new QCheckBox(withoutMnemonic(toQt(layer.name)));
    box->setObjectName("mask:" + toQt(layer.name));
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto state = [&row, bit = layerBit(layer.id)] {
        const std::vector<Value>& masks = row.binding().values;
        const auto seeing =
            std::ranges::count_if(masks, [bit](const Value& mask) { return (maskOf(mask) & bit) != 0; });
        return seeing == 0 ? Qt::Unchecked : seeing == std::ssize(masks) ? Qt::Checked : Qt::PartiallyChecked;
    };
    QObject::connect(box, &QCheckBox::clicked, &row, [&row, state, bit = layerBit(layer.id)] {
        row.applyUpdate([bit, on = state() != Qt::Checked](const Value& mask) {
            return static_cast<double>(on ? maskOf(mask) | bit : maskOf(mask) & ~bit);
        });
    });
    row.onRefresh([box, state] {
        box->setCheckState(state());
        box->setTristate(state() == Qt::PartiallyChecked);
    });
    return box;
}

} // namespace

void addChoiceField(PropertyRow& row) {
    row.addField(new ChoiceBox(row));
}

void addMaskField(PropertyRow& row) {
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins(0, 0, 0, 2);
    grid->setSpacing(4);
    for (const LayerMask mask : {allLayers, LayerMask{0}}) {
        QToolButton* button = iconButton({}, mask == 0 ? Tr::tr("Draws no layer") : Tr::tr("Draws every layer"),
                                         [&row, mask] { row.set(static_cast<double>(mask)); });
        button->setText(mask == 0 ? Tr::tr("None") : Tr::tr("All"));
        button->setObjectName(mask == 0 ? "mask-none" : "mask-all");
        button->setProperty("raised", true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grid->addWidget(button, 0, mask == 0 ? 1 : 0);
    }
    for (const Layer& layer : row.document().authored().header().layers)
        grid->addWidget(layerBox(row, layer), grid->rowCount(), 0, 1, 2);
    row.addField(holder);
}

} // namespace standee
