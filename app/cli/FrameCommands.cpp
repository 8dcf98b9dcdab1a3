#include "app/cli/Commands.h"
#include "app/cli/FrameOptions.h"
#include "app/files/SafeSave.h"
#include "app/files/StagedFiles.h"
#include "app/import/Images.h"
#include "core/format/JsonText.h"
#include "render/gl/HeadlessContext.h"
#include "render/gl/Offscreen.h"
#include "render/plan/Report.h"

#include <chrono>
#include <ctime>

namespace standee {
namespace {

double wallMs() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Of every thread of the process.
double cpuMs() {
    return static_cast<double>(std::clock()) * 1000 / CLOCKS_PER_SEC;
}

/// Until this is initialised the process has only been linking its libraries, so its CPU time is its age.
const double processStartMs = wallMs() - cpuMs();

std::filesystem::path frameFile(QString pattern, int index) {
    return toPath(pattern.replace("{}", QString("%1").arg(index, 4, 10, QChar('0'))));
}

Exit drawFrames(const QCommandLineParser& call, Stage& stage, FrameRequest request, int count, double step) {
    const auto context = HeadlessContext::create();
    if (!context)
        return fail(context.error());
    const auto target = Offscreen::create();
    if (!target)
        return fail(target.error());
    const QString output = call.value("output");
    StagedFiles numbered(std::filesystem::current_path() / frameFile(output, 0).parent_path());
    const double firstOrbit = request.orbit;
    double loadMs = 0;
    std::vector<std::string> frames;
    for (int index = 0; index < count; ++index) {
        request.orbit = firstOrbit + step * index;
        const double wallStart = wallMs(), cpuStart = cpuMs();
        const FramePlan plan = planFrame(stage, request);
        const double planned = wallMs();
        const auto stats = (*target)->draw(stage, plan);
        if (!stats)
            return fail(stats.error());
        const double wallEnd = wallMs(), cpuEnd = cpuMs();
        loadMs = index == 0 ? wallEnd - processStartMs : loadMs;
        frames.push_back(JsonObjectText()
                             .add("wallMs", roundOffNoise(wallEnd - wallStart))
                             .add("cpuMs", roundOffNoise(cpuEnd - cpuStart))
                             .add("planMs", roundOffNoise(planned - wallStart))
                             .raw("drawn", std::to_string(stats->drawn))
                             .raw("drawCalls", std::to_string(stats->drawCalls))
                             .finish());
        if (!call.isSet("output"))
            continue;
        const std::string png = encodePng(toQImage((*target)->read()));
        if (const Status written =
                call.isSet("frames") ? numbered.add(frameFile(output, index), png) : saveFile(toPath(output), png);
            !written)
            return fail(written.error());
    }
    if (const Status committed = numbered.commit(); !committed)
        return fail(committed.error());
    if (call.isSet("stats"))
        printResult(JsonObjectText()
                        .add("loadMs", roundOffNoise(loadMs))
                        .raw("frames", jsonList(frames, std::identity{}))
                        .finish());
    return Exit::Done;
}

Exit runRender(const QCommandLineParser& call) {
    const auto frames = numberOf(call, "frames", 1), step = numberOf(call, "step", 0);
    if (!frames || !step)
        return wrongCall((frames ? step : frames).error());
    if (*frames < 1 || *frames > 1e6 || *frames != std::floor(*frames))
        return wrongCall(Text::tr("--frames needs a whole number from 1 to 1000000, not %1").arg(*frames));
    if (!call.isSet("output") && !call.isSet("frames") && !call.isSet("stats"))
        return wrongCall(Text::tr("say where the picture goes, with -o OUT.png"));
    if (call.isSet("output") && *frames > 1 && !call.value("output").contains("{}"))
        return wrongCall(Text::tr("with several frames, -o needs {} where the number goes, as in 'turn/{}.png'"));
    if (call.isSet("output") && !call.value("output").endsWith(".png", Qt::CaseInsensitive))
        return wrongCall(Text::tr("the picture is a PNG, so the name after -o must end in .png"));
    return withStage(call, [&](Stage& stage, FrameRequest request) {
        return drawFrames(call, stage, std::move(request), static_cast<int>(*frames), *step);
    });
}

Exit runInspect(const QCommandLineParser& call) {
    const auto convention = QStringList{"gl", "xna", "d3d"}.indexOf(call.value("convention"));
    if (convention < 0)
        return wrongCall(
            Text::tr("--convention needs gl, xna or d3d, not \"%1\"").arg(toText(call.value("convention"))));
    return withStage(call, [&](Stage& stage, FrameRequest request) {
        request.options.all = call.isSet("all");
        printResult(inspectFrame(stage, request, static_cast<Convention>(convention)));
        return Exit::Done;
    });
}

} // namespace

Command renderCommand() {
    const QList<QCommandLineOption> own{
        {{"o", "output"}, Tr::tr("The PNG file. With --frames, {} in it becomes the frame's number."), "OUT.png"},
        {"frames", Tr::tr("Draws this many frames. Without -o they are discarded."), "N"},
        {"step", Tr::tr("Orbits each frame this much further."), "DEGREES"},
        {"stats", Tr::tr("Prints the frames' times and counts as JSON.")}};
    return {"render", Tr::tr("Draws what the game will show."), {"SCENE"}, own + frameOptions(), runRender};
}

Command inspectCommand() {
    const QList<QCommandLineOption> own{
        {"all", Tr::tr("Lists the nodes outside the view too.")},
        {"convention", Tr::tr("The engine's handedness and depth range: gl, xna or d3d."), "NAME", "gl"}};
    return {"inspect", Tr::tr("Prints the plan of a frame as JSON."), {"SCENE"}, own + frameOptions(), runInspect};
}

} // namespace standee
