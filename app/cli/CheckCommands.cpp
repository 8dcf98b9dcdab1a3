#include "app/cli/Commands.h"
#include "app/cli/FrameOptions.h"
#include "core/format/JsonText.h"
#include "render/check/Audit.h"
#include "render/check/Explain.h"

namespace standee {
namespace {

constexpr double finestStep = 0.01;

std::string translated(const Text& text) {
    return toQt(text).toStdString();
}

std::string idText(NodeId id) {
    return std::to_string(id);
}

void printList(std::string_view key, const auto& items, const auto& toJson) {
    printResult(JsonObjectText().raw(key, jsonList(items, toJson)).finish());
}

Exit explainAt(const QCommandLineParser& call, Stage& stage, const FrameRequest& request, const Vec2& corner) {
    const FramePlan frame = planFrame(stage, request);
    if (corner.x < 0 || corner.y < 0 || corner.x >= frame.size.x || corner.y >= frame.size.y)
        return wrongCall(Text::tr("the pixel %1 is outside the frame, which is %2 × %3")
                             .arg(toText(call.value("pixel")))
                             .arg(frame.size.x)
                             .arg(frame.size.y));
    const Vec2 pixel = glm::floor(corner) + 0.5;
    const std::vector<ExplainedHit> hits = explainPixel(stage, frame, pixel);
    if (call.isSet("json")) {
        printList("hits", hits, [](const ExplainedHit& hit) {
            JsonObjectText object;
            object.raw("id", idText(hit.node)).raw("camera", idText(hit.camera));
            return object.add("reason", translated(hit.reason)).finish();
        });
        return Exit::Done;
    }
    if (hits.empty())
        printResult(translated(Text::tr("%1.").arg(explainBackground(stage, frame, pixel))));
    for (const ExplainedHit& hit : hits)
        printResult(translated(Text::tr("%1, drawn by %2\n    %3.")
                                   .arg(stage.scene().node(hit.node).mention())
                                   .arg(stage.scene().node(hit.camera).mention())
                                   .arg(hit.reason)));
    return Exit::Done;
}

Exit explainOne(const QCommandLineParser& call, Stage& stage, const FrameRequest& request, NodeId id) {
    const Scene& scene = stage.scene();
    if (id == 0 || !scene.find(id))
        return fail(Text::tr("%1: there is no node %2").arg(toText(call.positionalArguments().front())).arg(id));
    const std::vector<Verdict> verdicts = explainNode(stage, request, scene.slotOf(id));
    const auto sentences = [&scene](const Verdict& verdict) {
        const Text form = verdict.fix ? Text::tr("%1. %2.") : Text::tr("%1.");
        return translated(form.arg(verdict.reason).arg(describeFix(verdict.fix, scene)));
    };
    if (call.isSet("json")) {
        printList("cameras", verdicts, [&](const Verdict& verdict) {
            JsonObjectText object;
            object.raw("id", idText(verdict.camera)).add("seen", verdict.visibility == Visibility::Seen);
            return object.add("reason", sentences(verdict)).finish();
        });
        return Exit::Done;
    }
    if (verdicts.empty())
        printResult(translated(Text::tr("The scene has no camera, so the game shows nothing.")));
    for (const Verdict& verdict : verdicts)
        printResult(sentences(verdict));
    return Exit::Done;
}

Exit runExplain(const QCommandLineParser& call) {
    if (call.isSet("pixel") == call.isSet("node"))
        return wrongCall(Text::tr("say what to explain, with either --pixel X,Y or --node ID"));
    if (call.isSet("pixel")) {
        const auto pixel = numbersOf(call, "pixel", 2, ',', Text::tr("two numbers, such as 400,300"));
        if (!pixel)
            return wrongCall(pixel.error());
        return withStage(
            call, [&](Stage& stage, const FrameRequest& request) { return explainAt(call, stage, request, *pixel); });
    }
    bool isId = false;
    const NodeId id = call.value("node").toULongLong(&isId);
    if (!isId)
        return wrongCall(Text::tr("--node needs a node's id, such as 4, not \"%1\"").arg(toText(call.value("node"))));
    return withStage(call,
                     [&](Stage& stage, const FrameRequest& request) { return explainOne(call, stage, request, id); });
}

std::string findingJson(const Finding& finding) {
    return JsonObjectText()
        .add("kind", std::string(keyOf(finding.kind)))
        .raw("nodes", jsonList(finding.nodes, idText))
        .add("orbit", finding.orbit)
        .add("message", translated(finding.message))
        .finish();
}

Text findingLine(const Finding& finding, const QString& file) {
    constexpr size_t maxIdsShown = 6;
    QStringList ids;
    for (size_t index = 0; index < std::min(finding.nodes.size(), maxIdsShown + 1); ++index)
        ids.append(index < maxIdsShown ? toQt(idText(finding.nodes[index])) : "…");
    return Text::tr("%1: %2 at %3°: %4 [%5]")
        .arg(toText(file))
        .arg(keyOf(finding.kind))
        .arg(finding.orbit)
        .arg(finding.message)
        .arg(toText(ids.join(", ")));
}

Exit runAudit(const QCommandLineParser& call) {
    const auto step = numberOf(call, "step", AuditOptions{}.step), from = numberOf(call, "from", 0),
               to = numberOf(call, "to", 0);
    for (const auto& number : {step, from, to})
        if (!number)
            return wrongCall(number.error());
    if (*step < finestStep)
        return wrongCall(Text::tr("--step needs a number of degrees from %1 up, not %2").arg(finestStep).arg(*step));
    const auto around = aroundOf(call);
    if (!around)
        return wrongCall(around.error());
    const QString file = call.positionalArguments().front();
    const auto opened = openSceneWithAssets(file, Severity::Warning);
    if (!opened)
        return Exit::Problem;

    const OrbitRange& own = opened->scene.header().orbit;
    const OrbitRange orbit{call.isSet("from") ? *from : own.from, call.isSet("to") ? *to : own.to,
                           around->value_or(own.around)};
    Stage stage(opened->scene, opened->assets);
    std::vector<Finding> findings = *audit(stage, {orbit, *step});
    std::erase_if(findings, [](const Finding& finding) { return finding.intended; });
    if (call.isSet("json"))
        printList("findings", findings, findingJson);
    else
        for (const Finding& finding : findings)
            printResult(translated(findingLine(finding, file)));
    return findings.empty() ? Exit::Done : Exit::Problem;
}

} // namespace

Command explainCommand() {
    const QList<QCommandLineOption> own{
        {"pixel", Tr::tr("Says what is at this pixel, from the top left, front to back."), "X,Y"},
        {"node", Tr::tr("Says whether each camera sees this node, and why not."), "ID"},
        {"json", Tr::tr("Prints the answer as JSON.")}};
    return {
        "explain", Tr::tr("Says why a pixel or a node looks as it does."), {"SCENE"}, own + frameOptions(), runExplain};
}

Command auditCommand() {
    return {
        "audit",
        Tr::tr("Sweeps the orbit and lists what goes wrong. It exits 1 when it finds something."),
        {"SCENE"},
        {{"step", Tr::tr("The turn between two looks. The default is 5."), "DEGREES"},
         {"from", Tr::tr("Where the sweep starts. The default is the scene's."), "DEGREES"},
         {"to", Tr::tr("Where it ends. The default is the scene's."), "DEGREES"},
         {"around", Tr::tr("A point of the vertical line that it turns about. The default is the scene's."), "X,Y,Z"},
         {"json", Tr::tr("Prints the findings as JSON.")}},
        runAudit};
}

} // namespace standee
