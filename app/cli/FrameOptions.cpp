#include "app/cli/FrameOptions.h"

#include "core/property/Tables.h"

namespace standee {

QList<QCommandLineOption> frameOptions() {
    return {{"size", Tr::tr("The frame's size. The default is the scene's resolution."), "WxH"},
            {"camera", Tr::tr("Draws only this camera."), "NAME"},
            {"time", Tr::tr("The time for clips. The default is 0."), "SECONDS"},
            {"orbit", Tr::tr("Turns the first camera drawn about a vertical line."), "DEGREES"},
            {"around", Tr::tr("A point of that line. The default is the scene's."), "X,Y,Z"}};
}

Result<Vec3> optionNumbers(const QCommandLineParser& parser, const QString& option, int count, QChar separator,
                           const Text& form) {
    const QStringList parts = parser.value(option).split(separator, Qt::KeepEmptyParts, Qt::CaseInsensitive);
    bool valid = parts.size() == count;
    Vec3 numbers(0);
    for (int index = 0; valid && index < count; ++index) {
        numbers[index] = parts[index].toDouble(&valid);
        valid = valid && Range{}.contains(numbers[index]);
    }
    if (!valid)
        return Text::tr("--%1 needs %2, not \"%3\"").arg(toText(option)).arg(form).arg(toText(parser.value(option)));
    return numbers;
}

Result<double> optionNumber(const QCommandLineParser& parser, const QString& option, double fallback) {
    if (!parser.isSet(option))
        return fallback;
    const auto number = optionNumbers(parser, option, 1, ',', Text::tr("a number, such as 1.5"));
    return number ? Result<double>(number->x) : number.error();
}

Result<std::optional<Vec3>> orbitCentreOf(const QCommandLineParser& parser) {
    if (!parser.isSet("around"))
        return std::optional<Vec3>();
    const auto around = optionNumbers(parser, "around", 3, ',', Text::tr("three numbers, such as 0,0,0"));
    if (!around)
        return around.error();
    return std::optional(*around);
}

Result<FrameRequest> frameRequest(const QCommandLineParser& parser) {
    const auto time = optionNumber(parser, "time", 0), orbit = optionNumber(parser, "orbit", 0);
    if (!time || !orbit)
        return (time ? orbit : time).error();
    FrameRequest request{.orbit = *orbit, .options = {.time = *time}};
    if (parser.isSet("size")) {
        const auto size = optionNumbers(parser, "size", 2, 'x', Text::tr("a width and a height, such as 800x600"));
        if (!size)
            return size.error();
        PropertyInfo rule = *findProperty(headerTable(), "resolution");
        rule.key = "--size";
        if (const Text invalid = rule.whyInvalid(Vec2(*size)); !invalid.empty())
            return invalid;
        request.size = glm::ivec2(*size);
    }
    const auto around = orbitCentreOf(parser);
    if (!around)
        return around.error();
    request.around = *around;
    return request;
}

Result<Slot> chosenCamera(const QCommandLineParser& parser, const Stage& stage) {
    if (!parser.isSet("camera"))
        return noSlot;
    const std::string wanted = parser.value("camera").toStdString();
    QStringList names;
    Slot hidden = noSlot;
    for (const Slot slot : stage.scene().cameras()) {
        const std::string& name = stage.scene()[slot].name();
        if (name == wanted && stage[slot].visible)
            return slot;
        hidden = name == wanted ? slot : hidden;
        names.append('"' + toQt(name) + '"');
    }
    if (hidden != noSlot)
        return Text::tr("the camera \"%1\" is not visible, so it draws nothing").arg(wanted);
    if (names.empty())
        return Text::tr("there is no camera named \"%1\"; the scene has none").arg(wanted);
    return Text::tr("there is no camera named \"%1\"; the scene has %2").arg(wanted).arg(toText(names.join(", ")));
}

Exit withStage(const QCommandLineParser& parser, const std::function<Exit(Stage&, FrameRequest)>& work) {
    auto request = frameRequest(parser);
    if (!request)
        return usageError(request.error());
    const QString file = parser.positionalArguments().front();
    const auto opened = openSceneWithAssets(file, Severity::Warning);
    if (!opened)
        return Exit::Failure;
    Stage stage(opened->baked(), opened->assets());
    const auto camera = chosenCamera(parser, stage);
    if (!camera)
        return fail(Text::tr("%1: %2").arg(toText(file)).arg(camera.error()));
    request->camera = *camera;
    if (std::ranges::none_of(opened->baked().cameras(), [&stage](Slot slot) { return stage[slot].visible; }))
        printMessage(
            toQt(Diagnostic{Severity::Warning, {}, Text::tr("no camera is visible, so the frame is black")}.inFile(
                file.toStdString())));
    return work(stage, *request);
}

} // namespace standee
