#include "app/ui/preferences/Preferences.h"

#include "app/base/Language.h"
#include "app/base/Tr.h"
#include "app/ui/preferences/Shortcuts.h"
#include "app/ui/widgets/Fields.h"
#include "app/ui/widgets/Theme.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Preference.h"
#include "app/ui/workspace/Workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QMainWindow>
#include <QSlider>

namespace standee {
namespace {

void visitSnapSettings(auto& tools, const auto& visit) {
    visit("snapping/on", tools.snap);
    visit("snapping/toSurface", tools.snapToSurface);
    visit("snapping/gridStep", tools.gridStep);
    visit("snapping/angleStep", tools.angleStep);
}

void persistSnapping(Workspace& workspace) {
    workspace.changeTools([](ToolSettings& tools) {
        visitSnapSettings(tools, []<class T>(const char* key, T& value) {
            // A step that was damaged in the file reads as 0.
            if (const T kept = Preference<T>{key, value}.get(); std::is_same_v<T, bool> || kept > 0)
                value = kept;
        });
    });
    // Playback emits toolsChanged many times a second, so write to QSettings only when a value has changed.
    const auto keep = [&workspace, kept = QVariantMap()]() mutable {
        visitSnapSettings(workspace.tools(), [&kept]<class T>(const char* key, const T& value) {
            if (std::exchange(kept[key], value) != QVariant(value))
                Preference<T>{key, value}.set(value);
        });
    };
    QObject::connect(&workspace, &Workspace::toolsChanged, &workspace, keep);
}

/// Each change applies as it is made.
class PreferencesDialog : public QDialog {
public:
    PreferencesDialog(QMainWindow& window, Workspace& workspace) : QDialog(&window), m_workspace(workspace) {
        setAttribute(Qt::WA_DeleteOnClose);
        setObjectName("preferences-dialog");
        setWindowTitle(Tr::tr("Preferences"));
        addGeneral();
        m_form->setHorizontalSpacing(12);
        m_form->setVerticalSpacing(7);
        addSnapping();
        addNavigation();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* grid = new QGridLayout(this);
        grid->setHorizontalSpacing(28);
        grid->addLayout(m_form, 0, 0, 2, 1);
        grid->addWidget(heading(Tr::tr("Shortcuts")), 0, 1);
        grid->addWidget(makeShortcutEditor(window), 1, 1);
        grid->addWidget(buttons, 2, 0, 1, 2);
        grid->setColumnStretch(1, 1);
        resize(960, 560);
    }

protected:
    /// Only Esc is handled, so that Enter in a field does not also press the default button.
    void keyPressEvent(QKeyEvent* event) override {
        if (event->matches(QKeySequence::Cancel))
            reject();
    }

private:
    static QLabel* heading(const QString& text) {
        auto* label = new QLabel("<b>" + text.toHtmlEscaped() + "</b>");
        label->setContentsMargins(0, 8, 0, 2);
        return label;
    }

    void addGeneral() {
        m_form->addRow(heading(Tr::tr("General")));
        auto* theme = new QComboBox;
        theme->setObjectName("theme");
        theme->addItems({Tr::tr("Dark"), Tr::tr("Light")});
        theme->setCurrentIndex(static_cast<int>(currentTheme()));
        connect(
            theme, &QComboBox::activated, this, [](int index) { setTheme(static_cast<Theme>(index)); },
            Qt::QueuedConnection);
        m_form->addRow(Tr::tr("Theme"), theme);

        auto* language = new QComboBox;
        language->setObjectName("language");
        language->addItem(Tr::tr("The system's"), QString(""));
        for (const Language& each : languages())
            language->addItem(each.name, each.code);
        language->setCurrentIndex(std::max(language->findData(preference::language.get()), 0));
        connect(language, &QComboBox::activated, this,
                [language] { preference::language.set(language->currentData().toString()); });
        m_form->addRow(Tr::tr("Language"), language);

        auto* sprites = new QComboBox;
        sprites->setObjectName("sprite-path");
        sprites->setToolTip(plainTooltip(Tr::tr(
            "How sprites are handed to OpenGL. It changes the speed, and Automatic suits nearly every computer.")));
        sprites->addItem(Tr::tr("Automatic"), QString(""));
        sprites->addItem(Tr::tr("Graphics card"), QString("gpu"));
        sprites->addItem(Tr::tr("Software rasteriser"), QString("software"));
        sprites->setCurrentIndex(std::max(sprites->findData(preference::spritePath.get()), 0));
        connect(sprites, &QComboBox::activated, this,
                [sprites] { preference::spritePath.set(sprites->currentData().toString()); });
        m_form->addRow(Tr::tr("Sprite drawing"), sprites);
        m_form->addRow(dimLabel(Tr::tr("These two change at the next start.")));
        addSwitch(Tr::tr("Show the welcome page at the start"), preference::welcome);
    }

    void addSnapping() {
        m_form->addRow(heading(Tr::tr("Snapping")));
        addToolSwitch("snap-by-default", Tr::tr("Snap to Grid and Angles"), &ToolSettings::snap);
        addToolSwitch("snap-to-surfaces", Tr::tr("Snap to Surfaces"), &ToolSettings::snapToSurface);
        addStep("snap-step", Tr::tr("Step"), &ToolSettings::gridStep);
        addStep("snap-angle", Tr::tr("Angle"), &ToolSettings::angleStep);
    }

    void addNavigation() {
        m_form->addRow(heading(Tr::tr("Navigation")));
        addSpeed(Tr::tr("Orbit speed"), preference::orbitSpeed);
        addSpeed(Tr::tr("Zoom speed"), preference::zoomSpeed);
        addSpeed(Tr::tr("Flight speed"), preference::flySpeed);
        addSwitch(Tr::tr("Invert up and down when orbiting"), preference::invertOrbit);
        addSwitch(Tr::tr("Invert the wheel"), preference::invertZoom);
    }

    void addCheckBox(const char* id, const QString& label, bool checked, const std::function<void(bool)>& set) {
        auto* box = new QCheckBox(label);
        box->setObjectName(id);
        box->setChecked(checked);
        connect(box, &QCheckBox::toggled, this, set);
        m_form->addRow(box);
    }

    void addSwitch(const QString& label, const Preference<bool>& choice) {
        addCheckBox(choice.key, label, choice.get(), [choice](bool on) { choice.set(on); });
    }

    void addToolSwitch(const char* id, const QString& label, bool ToolSettings::*member) {
        addCheckBox(id, label, m_workspace.tools().*member, [this, member](bool on) {
            m_workspace.changeTools([=](ToolSettings& tools) { tools.*member = on; });
        });
    }

    void addStep(const char* id, const QString& label, double ToolSettings::*member) {
        auto* field = new NumberField(
            [=, this](double step) { m_workspace.changeTools([=](ToolSettings& tools) { tools.*member = step; }); });
        field->setObjectName(id);
        const auto refresh = [=, this] { field->displayNumber(m_workspace.tools().*member); };
        connect(&m_workspace, &Workspace::toolsChanged, field, refresh);
        refresh();
        m_form->addRow(label, field);
    }

    /// From a quarter of the standard speed to four times it, which puts the standard in the middle.
    void addSpeed(const QString& label, const Preference<double>& speed) {
        constexpr int stepsToDouble = 4;
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(speed.key);
        slider->setRange(-2 * stepsToDouble, 2 * stepsToDouble);
        slider->setPageStep(stepsToDouble);
        slider->setMinimumHeight(fontMetrics().height() + 6);
        slider->setValue(qRound(std::log2(std::clamp(speed.get(), 0.25, 4.)) * stepsToDouble));
        connect(slider, &QSlider::valueChanged, this,
                [speed](int steps) { speed.set(std::exp2(static_cast<double>(steps) / stepsToDouble)); });
        m_form->addRow(label, slider);
    }

    Workspace& m_workspace;
    QFormLayout* m_form = new QFormLayout;
};

} // namespace

void addPreferences(Actions& actions, Workspace& workspace) {
    QMainWindow& window = actions.window();
    actions.menu("edit")->addSeparator();
    actions.add(actions.menu("edit"), {.id = "preferences",
                                       .text = Tr::tr("Preferences…"),
                                       .keys = {Qt::CTRL | Qt::Key_Comma},
                                       .tip = Tr::tr("Theme, language, snapping, navigation and shortcuts."),
                                       .run = [&] { (new PreferencesDialog(window, workspace))->open(); }});
    persistSnapping(workspace);
    restoreShortcuts(window);
}

} // namespace standee
